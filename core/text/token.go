package text

import "slices"

// Doc is a text cut into tokens and sentences.
type Doc struct {
	Source    string // what the user typed, unchanged
	Tokens    []Token
	Sentences []Sentence
}

// Token is a word, a numeral or a mark.
type Token struct {
	Word       string // the normal form: lower case, plain quotes and digits, no accents
	Lemma      string // Word without its inflection: "boxes" gives "box", "sold" gives "sell"
	Tag        Tag
	Start, End int // Doc.Source[Start:End] is the token as typed; empty only for a bracket that LaTeX implies
	Sentence   int // index into Doc.Sentences

	Glued      bool // no space parts it from the token before: "km" in "5km"
	Hyphenated bool // a hyphen, which is no token, joins it to the token before: "dollar" in "5-dollar"
}

// IsNumeral reports whether the token is a number in digits: "12", "0.5" or "3/4", but not "2nd".
func (t *Token) IsNumeral() bool { return isNumeral(t.Word) }

func isNumeral(word string) bool {
	return word != "" && isDigit(rune(word[0])) && isDigit(rune(word[len(word)-1]))
}

// Sentence is the tokens Doc.Tokens[First:End].
type Sentence struct {
	First, End int
	Question   bool // it asks for something, with or without a question mark: "How many…", "Find…"
	Direction  bool // it only says how to answer, and is no question: "Round to the nearest tenth."
}

// Tag is a part of speech of Universal Dependencies.
type Tag uint8

// The parts of speech.
const (
	X Tag = iota
	ADJ
	ADP
	ADV
	AUX
	CCONJ
	DET
	INTJ
	NOUN
	NUM
	PART
	PRON
	PROPN
	PUNCT
	SCONJ
	SYM
	VERB
)

var tagNames = [...]string{
	"X", "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN", "PUNCT",
	"SCONJ", "SYM", "VERB",
}

// String returns the tag's name in Universal Dependencies.
func (t Tag) String() string {
	if int(t) >= len(tagNames) {
		t = X
	}
	return tagNames[t]
}

// ParseTag returns the tag of that name.
func ParseTag(name string) (Tag, bool) {
	i := slices.Index(tagNames[:], name)
	return Tag(max(i, 0)), i >= 0
}
