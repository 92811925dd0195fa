package passages

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

// Same reports whether a value is a published answer. An answer with decimals may have been rounded to two.
func Same(value, answer float64) bool {
	if answer == math.Round(answer) {
		return math.Abs(value-answer) < 1e-6
	}
	return math.Abs(value-answer) < 0.0051
}

var (
	punctuation = regexp.MustCompile(`[[:punct:]]`)
	articles    = regexp.MustCompile(`\b(a|an|the)\b`)
)

// F1 is SQuAD's measure of the words that an answer shares with the nearest accepted one.
func F1(answer string, accepted []string) (best float64) {
	words := func(text string) []string {
		return strings.Fields(articles.ReplaceAllString(punctuation.ReplaceAllString(strings.ToLower(text), ""), " "))
	}
	given := words(answer)
	for _, a := range accepted {
		left := words(a)
		shared, total := 0, len(given)+len(left)
		for _, word := range given {
			if i := slices.Index(left, word); i >= 0 {
				shared, left = shared+1, slices.Delete(left, i, i+1)
			}
		}
		best = max(best, 2*float64(shared)/float64(max(total, 1)))
	}
	return best
}
