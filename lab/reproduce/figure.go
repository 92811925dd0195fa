package reproduce

import (
	"fmt"
	"strings"

	"gonum.org/v1/gonum/stat"

	"letx/lab/eval"
)

// A figure is an accuracy that is known once the plan has run.
type figure struct {
	test  test
	seeds [][]*map[test]eval.Tally // by seed × split
}

// accuracy returns the mean over the seeds, and the spread: their standard deviation.
// A seed's accuracy is over the problems of all folds together, since the folds differ in size.
func (f figure) accuracy() (mean, spread float64) {
	var accuracies []float64
	for _, splits := range f.seeds {
		var sum eval.Tally
		for _, tallies := range splits {
			sum.Problems += (*tallies)[f.test].Problems
			sum.Exact += (*tallies)[f.test].Exact
		}
		accuracies = append(accuracies, sum.Accuracy())
	}
	if len(accuracies) == 1 {
		return accuracies[0], 0
	}
	return stat.MeanStdDev(accuracies, nil)
}

func (f figure) String() string {
	mean, spread := f.accuracy()
	if len(f.seeds) == 1 {
		return fmt.Sprintf("%.1f", mean)
	}
	return fmt.Sprintf("%.1f ± %.1f", mean, spread)
}

// A verdict is a cell of a table that judges figures, and so must wait for them.
type verdict func() string

func (v verdict) String() string { return v() }

// beats says by how much f is above g, and whether that is more than their spreads together.
func beats(f, g figure) verdict {
	return func() string {
		mean, spread := f.accuracy()
		otherMean, otherSpread := g.accuracy()
		switch gap, noise := mean-otherMean, spread+otherSpread+1e-9; {
		case len(f.seeds) == 1:
			return "one seed: " + signed(gap)
		case gap > noise:
			return "yes: " + signed(gap)
		case gap < -noise:
			return "**no**, the reverse: " + signed(gap)
		default:
			return "**no**, within the spread: " + signed(gap)
		}
	}
}

// reaches says whether the mean of f is at least the target.
func reaches(f figure, target float64) verdict {
	return func() string {
		if mean, _ := f.accuracy(); mean < target-1e-9 {
			return "**no**"
		}
		return "yes"
	}
}

func signed(gap float64) string {
	text := fmt.Sprintf("%+.1f", gap)
	if text[1:] == "0.0" {
		return "0.0"
	}
	return strings.Replace(text, "-", "−", 1)
}
