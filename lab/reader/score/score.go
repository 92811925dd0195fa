// Package score runs the reader, as it is shipped, over a set of questions.
package score

import (
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"letx/core"
	"letx/core/reader"
	"letx/core/reader/passage"
	"letx/core/reader/wordpiece"
	"letx/lab/reader/examples"
	"letx/lab/reader/passages"
)

// Outcome is the reader's result for one item, and what it earns: F1 for words, else 1 or 0.
type Outcome struct {
	Set        string        `json:"set"`
	Question   string        `json:"question"`
	Accepted   []string      `json:"accepted"`
	Result     reader.Result `json:"result"`
	Merit      float64       `json:"merit"`
	TwoNumbers bool          `json:"twoNumbers"` // two operands of the passage answer it
}

// Run reads every item of a set, on all cores.
func Run(m *reader.Model, set passages.Set) ([]Outcome, error) {
	tokenizer, err := wordpiece.New(m.Vocabulary)
	if err != nil {
		return nil, err
	}
	outcomes := make([]Outcome, len(set.Items))
	var group errgroup.Group
	share := len(set.Items)/runtime.GOMAXPROCS(0) + 1
	for first := 0; first < len(set.Items); first += share {
		group.Go(func() error {
			r, err := reader.New(m)
			if err != nil {
				return err
			}
			items := set.Items[first:min(first+share, len(set.Items))]
			examples.Pairs(tokenizer, items, func(i int, pair *passage.Pair) {
				item := items[i]
				result := r.Read(item.Passage, item.Question)
				outcomes[first+i] = Outcome{set.Name, item.Question, item.Answers, result, merit(item, pair, result), item.Numeric && examples.TwoOperands(item, pair)}
			})
			return nil
		})
	}
	return outcomes, group.Wait()
}

func merit(item passages.Item, pair *passage.Pair, result reader.Result) float64 {
	var numbers []float64
	switch {
	case item.Numeric:
		for _, answer := range item.Answers {
			if number, err := strconv.ParseFloat(answer, 64); err == nil {
				numbers = append(numbers, number)
			}
		}
		numbers = append(numbers, item.Number)
	case item.Operation != passage.None:
		w := examples.Whole(pair)
		for _, l := range examples.Labels(item, pair, w, passage.None) {
			if c, ok := pair.Calculate(l.Operation(), w.Operands[l[1]].Number, w.Operands[l[2]].Number); ok {
				number, _ := c.Result.Value.Float64()
				numbers = append(numbers, number)
			}
		}
	default:
		return passages.F1(result.Answer, item.Answers)
	}
	if result.Number != nil && slices.ContainsFunc(numbers, func(n float64) bool { return passages.Same(*result.Number, n) }) {
		return 1
	}
	return 0
}

// Summary has a row for the questions that have an answer, and one for each kind apart that the set has.
// Words count as right from an F1 of a half.
func Summary(name string, outcomes []Outcome) string {
	var b strings.Builder
	row := func(title string, keep func(Outcome) bool) {
		var count, merit, solved, right float64
		for _, o := range outcomes {
			if !keep(o) {
				continue
			}
			if count, merit = count+1, merit+o.Merit; o.Result.Status == core.Solved {
				if solved++; o.Merit >= 0.5 {
					right++
				}
			}
		}
		if count > 0 {
			fmt.Fprintf(&b, "%-28s %6.0f questions, score %5.1f, solved %5.1f%%, of which right %5.1f%%\n",
				title, count, 100*merit/count, 100*solved/count, 100*right/max(solved, 1))
		}
	}
	row(name, func(o Outcome) bool { return o.Accepted != nil })
	row("  with no answer", func(o Outcome) bool { return o.Accepted == nil })
	if strings.HasPrefix(name, "drop.") {
		row("  that two operands answer", func(o Outcome) bool { return o.TwoNumbers })
	}
	return b.String()
}
