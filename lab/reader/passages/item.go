package passages

import (
	"hash/fnv"
	"strings"
	"unicode"
	"unicode/utf8"

	"letx/core/reader/passage"
)

// Item is a question on a passage, with what is known of its answer.
type Item struct {
	Passage, Question string
	Answers           []string // each is accepted; none where the passage has no answer

	Spans     [][2]int // where the answer may stand in Passage, in bytes
	Numeric   bool     // the answer is Number
	Number    float64
	Operation passage.Operation // with Operands, where the set gives them
	Operands  [2]Place
}

// Place is where an operand stands.
type Place struct {
	InQuestion bool
	At         int // a byte of it, or -1 for the 100 of "percent"
}

// Set is a named list of items. The name ends in .train, .tune (for comparing runs, and for calibration) or .test.
type Set struct {
	Name  string
	Items []Item
}

// split gives all the questions on one passage to one use. The shares are in hundredths.
func split(name string, items []Item, tune, test uint32) []Set {
	sets := []Set{{Name: name + ".test"}, {Name: name + ".tune"}, {Name: name + ".train"}}
	for _, item := range items {
		h := fnv.New32a()
		_, _ = h.Write([]byte(item.Passage))
		use := 2
		if lot := h.Sum32() >> 8 % 100; lot < test {
			use = 0
		} else if lot < test+tune {
			use = 1
		}
		sets[use].Items = append(sets[use].Items, item)
	}
	if test == 0 {
		return sets[1:]
	}
	return sets
}

// occurrences finds an answer as whole words.
func occurrences(text, answer string) (spans [][2]int) {
	inWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for from := 0; answer != ""; {
		at := strings.Index(text[from:], answer)
		if at < 0 {
			break
		}
		start := from + at
		from = start + len(answer)
		if !inWord(utf8.DecodeLastRuneInString(text[:start])) && !inWord(utf8.DecodeRuneInString(text[from:])) {
			spans = append(spans, [2]int{start, from})
		}
	}
	return spans
}
