package quantity

import (
	_ "embed" // for the data files
	"math/big"
	"strconv"
	"strings"

	"letx/core/text/wordlist"
)

var (
	//go:embed data/numbers.txt
	numbersFile string
	//go:embed data/words.txt
	wordsFile string
	//go:embed data/units.txt
	unitsFile string
)

// kind is the part that a word plays in a number: see data/numbers.txt.
type kind uint8

const (
	none kind = iota
	small
	tens
	scale
	suffix
	ordinal
	multiple
	coin
	angle
)

// numberWord is a word's part in a number, and its value.
type numberWord struct {
	kind     kind
	num, den int64
}

func (w numberWord) value() *big.Rat { return big.NewRat(w.num, w.den) }

var numberWords = func() map[string]numberWord {
	all := map[string]numberWord{}
	heads := [...]string{small: "small", tens: "tens", scale: "scale", suffix: "suffix", ordinal: "ordinal",
		multiple: "multiple", coin: "coin", angle: "angle"}
	for k := small; k <= angle; k++ {
		for member := range wordlist.Members(numbersFile, heads[k]) {
			word, value, _ := strings.Cut(member, "=")
			f := parseRatio(value)
			all[word] = numberWord{k, f.num, f.den}
		}
	}
	return all
}()

// words returns a list of data/words.txt, which says what each is for.
func words(head string) wordlist.Set { return wordlist.Members(wordsFile, head) }

// pairs returns the members of a list that are written "key=value".
func pairs(file, head string) map[string]string {
	all := map[string]string{}
	for member := range wordlist.Members(file, head) {
		key, value, _ := strings.Cut(member, "=")
		all[key] = value
	}
	return all
}

// ratio is a number of the data files. It becomes a big.Rat only when a text needs it.
type ratio struct{ num, den int64 }

func parseRatio(s string) ratio {
	top, bottom, _ := strings.Cut(s, "/")
	num, _ := strconv.ParseInt(top, 10, 64)
	den, _ := strconv.ParseInt(bottom, 10, 64)
	return ratio{num, max(den, 1)}
}

func (f ratio) value() *big.Rat { return big.NewRat(f.num, f.den) }
