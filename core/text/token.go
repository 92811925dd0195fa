package text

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
	Start, End int // Doc.Source[Start:End] is the token as typed
	Sentence   int // index into Doc.Sentences
}

// Sentence is the tokens Doc.Tokens[First:End].
type Sentence struct {
	First, End int
	Question   bool // it asks for something, with or without a question mark: "How many…", "Find…"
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
