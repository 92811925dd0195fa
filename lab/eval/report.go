package eval

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"gonum.org/v1/gonum/stat/distuv"

	"letx/core"
	"letx/core/mixedsp"
)

// Tally counts outcomes.
type Tally struct{ Problems, Exact, Covered int }

// Count tallies the outcomes for which keep holds, or all if it is nil.
func Count(outcomes []Outcome, keep func(Outcome) bool) (t Tally) {
	for _, o := range outcomes {
		if keep != nil && !keep(o) {
			continue
		}
		t.Problems++
		if o.Match == mixedsp.Exact {
			t.Exact++
		}
		if o.Match >= mixedsp.Covers {
			t.Covered++
		}
	}
	return t
}

// Accuracy is the percentage with exactly the published values.
func (t Tally) Accuracy() float64 { return t.percent(t.Exact) }

func (t Tally) percent(n int) float64 { return 100 * float64(n) / float64(t.Problems) }

// interval is the 95% Jeffreys interval of the accuracy.
func (t Tally) interval() (low, high float64) {
	posterior := distuv.Beta{Alpha: float64(t.Exact) + 0.5, Beta: float64(t.Problems-t.Exact) + 0.5}
	return min(100*posterior.Quantile(0.025), t.Accuracy()), max(100*posterior.Quantile(0.975), t.Accuracy())
}

// Report writes a table: all outcomes, then by status, by twin where there are any, by topic where the set has them,
// and the wrong ones by cause.
func Report(w io.Writer, outcomes []Outcome) error {
	var text strings.Builder
	text.WriteString("\tproblems\texact\t95% interval\tcovered\n")
	row := func(name string, keep func(Outcome) bool) {
		if t := Count(outcomes, keep); t.Problems > 0 {
			low, high := t.interval()
			fmt.Fprintf(&text, "%s\t%d\t%.1f%%\t%.1f–%.1f\t%.1f%%\n", name, t.Problems, t.Accuracy(), low, high, t.percent(t.Covered))
		}
	}
	row("all", nil)
	for _, status := range []core.Status{core.Solved, core.Unsure, core.Refused} {
		row("marked "+string(status), func(o Outcome) bool { return o.Result.Status == status })
	}
	if slices.ContainsFunc(outcomes, func(o Outcome) bool { return o.Twin }) {
		row("with a twin in training", func(o Outcome) bool { return o.Twin })
		row("without a twin", func(o Outcome) bool { return !o.Twin })
	}
	topics := map[string]bool{}
	for _, o := range outcomes {
		topics[o.Problem.Topic] = true
	}
	delete(topics, "")
	for _, topic := range slices.Sorted(maps.Keys(topics)) {
		row("topic "+topic, func(o Outcome) bool { return o.Problem.Topic == topic })
	}
	for _, cause := range causes {
		if n := Count(outcomes, func(o Outcome) bool { return o.Cause == cause }).Problems; n > 0 {
			fmt.Fprintf(&text, "wrong: %s\t%d\t\t\t\n", cause, n)
		}
	}
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	if _, err := io.WriteString(table, text.String()); err != nil {
		return err
	}
	return table.Flush()
}

// Errors writes each wrong outcome, for reading.
func Errors(w io.Writer, outcomes []Outcome) error {
	var text strings.Builder
	for _, o := range outcomes {
		if o.Match == mixedsp.Exact {
			continue
		}
		var got []string
		for _, a := range o.Result.Answers {
			got = append(got, a.Value)
		}
		fmt.Fprintf(&text, "%s: %s\n  want %v  %s\n  got  %v  %s  (%s, %.2f, %s)\n", o.Problem.ID, strings.Join(strings.Fields(o.Problem.Text), " "),
			o.Problem.Answers, strings.Join(o.Problem.Equations, "; "), got, strings.Join(o.Result.Equations, "; "), o.Result.Status, o.Result.Confidence, o.Cause)
	}
	_, err := io.WriteString(w, text.String())
	return err
}
