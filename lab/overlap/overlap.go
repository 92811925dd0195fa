// Package overlap finds the problems that two sets share, so that no score rests on a problem seen in training.
//
// It reads texts its own simple way, so that what counts as an overlap does not move when the solver's tokeniser does.
package overlap

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The share of their words (Jaccard) that two texts must have in common: to overlap, given the same numbers,
// and to be twins.
const (
	near = 0.6
	twin = 0.7
)

var (
	separator   = regexp.MustCompile(`(\d),(\d{3})`)
	piece       = regexp.MustCompile(`\d*\.?\d+|\pL+`)
	brackets    = strings.NewReplacer("-lrb-", " ", "-rrb-", " ")
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
)

// Print is what is compared of a text.
type Print struct {
	Exact   string   // its letters and digits
	numbers string   // the set of its numbers, apart from 1 and 2
	pieces  []string // the set of its words and numbers
	words   []string // the set of its words
}

// Of takes the print of a text.
func Of(text string) Print {
	text = brackets.Replace(strings.ToLower(text))
	text = separator.ReplaceAllString(separator.ReplaceAllString(text, "$1$2"), "$1$2")
	var p Print
	var numbers []string
	for _, word := range piece.FindAllString(text, -1) {
		value, err := strconv.ParseFloat(word, 64)
		switch spelled := slices.Index(numberWords, word); {
		case err == nil && word[0] <= '9':
			word = strconv.FormatFloat(value, 'f', -1, 64)
			numbers = append(numbers, word)
		case spelled >= 0:
			numbers = append(numbers, strconv.Itoa(spelled))
		default:
			p.words = append(p.words, word)
		}
		p.pieces = append(p.pieces, word)
	}
	p.Exact = strings.Join(p.pieces, "")
	p.numbers = strings.Join(set(slices.DeleteFunc(numbers, func(n string) bool { return n == "1" || n == "2" })), " ")
	p.pieces, p.words = set(p.pieces), set(p.words)
	return p
}

func set(list []string) []string {
	slices.Sort(list)
	return slices.Compact(list)
}

func alike(a, b []string, share float64) bool {
	both, total := 0, len(a)+len(b)
	for len(a) > 0 && len(b) > 0 {
		order := strings.Compare(a[0], b[0])
		if order == 0 {
			both++
		}
		if order <= 0 {
			a = a[1:]
		}
		if order >= 0 {
			b = b[1:]
		}
	}
	return both > 0 && float64(both) >= share*float64(total-both)
}

// Index is a set of texts. The zero value is empty.
type Index struct {
	exact     map[string]bool
	byNumbers map[string][]Print
}

// Add puts a text into the set.
func (x *Index) Add(p Print) {
	if x.exact == nil {
		x.exact, x.byNumbers = map[string]bool{}, map[string][]Print{}
	}
	x.exact[p.Exact] = true
	x.byNumbers[p.numbers] = append(x.byNumbers[p.numbers], p)
}

// Repeats reports whether the set has the same text, but for case, spacing and punctuation.
func (x *Index) Repeats(p Print) bool { return x.exact[p.Exact] }

// Overlaps reports whether the set has the same text, or one with the same numbers and nearly the same words.
func (x *Index) Overlaps(p Print) bool {
	return x.Repeats(p) || p.numbers != "" && slices.ContainsFunc(x.byNumbers[p.numbers], func(q Print) bool {
		return alike(p.pieces, q.pieces, near) || alike(p.words, q.words, near)
	})
}

// HasTwin reports whether the set has a text with nearly the same words, whatever its numbers.
func (x *Index) HasTwin(p Print) bool {
	for _, prints := range x.byNumbers {
		if slices.ContainsFunc(prints, func(q Print) bool { return alike(p.words, q.words, twin) }) {
			return true
		}
	}
	return false
}
