package reader

import (
	"slices"
	"strings"

	"letx/core/reader/passage"
)

// A guess is the best answer in one window.
type guess struct {
	Result
	chance float64
	clash  bool    // the operands are in different units
	none   float64 // the chance that the window has no answer
}

func bestGuessIn(pair *passage.Pair, w passage.Window, c chances) guess {
	best := bestSpan(pair.Passage, w, c)
	if sum := bestCalculation(pair, w, c); sum.chance > best.chance {
		best = sum
	}
	best.none = c.operation[passage.None]
	return best
}

func bestSpan(t *passage.Text, w passage.Window, c chances) guess {
	first, last, most := 0, 0, -1.0
	for i := range w.Pieces {
		for j := i; j < min(i+longestSpan, len(w.Pieces)) && w.Pieces[j]-w.Pieces[i] == j-i; j++ {
			if chance := c.start[i] * c.end[j]; chance > most {
				first, last, most = i, j, chance
			}
		}
	}
	// "The Bronx" and "Bronx" are one answer, so ends a piece or two away add to its chance.
	around := func(chances []float64, at int) (sum float64) {
		for _, chance := range chances[max(at-2, 0):min(at+3, len(chances))] {
			sum += chance
		}
		return sum
	}
	r := passage.Range{First: w.Pieces[first], End: w.Pieces[last] + 1}
	for r.First > 0 && splits(t, r.First) {
		r.First--
	}
	for r.End < len(t.Pieces) && splits(t, r.End) {
		r.End++
	}
	return guess{Result: quote(t, trim(t, r)), chance: c.operation[passage.Span] * around(c.start, first) * around(c.end, last)}
}

// trim drops the punctuation that only joins some words to their sentence. The last dot of "U.S." stays.
func trim(t *passage.Text, r passage.Range) passage.Range {
	words := func(first, end int) string {
		from, to := t.Bytes(passage.Range{First: first, End: end})
		return t.Source[from:to]
	}
	joins := func(at int) bool { return slices.Contains([]string{",", ";", ":"}, words(at, at+1)) }
	for r.End-r.First > 1 && joins(r.First) {
		r.First++
	}
	for r.End-r.First > 1 && (joins(r.End-1) || words(r.End-1, r.End) == "." && !strings.Contains(words(r.First, r.End-1), ".")) {
		r.End--
	}
	return r
}

// splits reports whether a cut before a piece would fall inside a word or a numeral.
func splits(t *passage.Text, at int) bool {
	glued := t.Pieces[at-1].End == t.Pieces[at].Start
	return t.Pieces[at].Follows || glued && slices.ContainsFunc(t.Numbers, func(n passage.Number) bool { return n.First < at && at < n.End })
}

// bestCalculation adds up the readings that come to the same: both orders of a sum, or a number that is stated twice.
// A difference is taken from the larger, which is how questions ask for it.
func bestCalculation(pair *passage.Pair, w passage.Window, c chances) (best guess) {
	const negligible = 1e-4
	sums := map[string]float64{}
	guesses := map[string]guess{}
	for op := passage.Add; op < passage.Operations; op++ {
		for at, chance := range c.pair {
			if chance *= c.operation[op]; !(chance > negligible) { // a lone operand leaves no number at all
				continue
			}
			left, right := w.Operands[at/len(w.Operands)], w.Operands[at%len(w.Operands)]
			if op == passage.Subtract && left.Value.Cmp(right.Value) < 0 {
				left, right = right, left
			}
			calculation, ok := pair.Calculate(op, left.Number, right.Number)
			if !ok {
				continue
			}
			value := calculation.Result.Value.String()
			if chance > guesses[value].chance {
				guesses[value] = guess{Result: calculated(pair, op, left, right, calculation), chance: chance, clash: passage.Clash(op, left.Number, right.Number)}
			}
			if sums[value] += chance; sums[value] > best.chance {
				best = guesses[value]
				best.chance = sums[value]
			}
		}
	}
	return best
}
