package passage

import (
	_ "embed"
	"math/big"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"letx/core/quantity"
	"letx/core/question"
	"letx/core/reader/wordpiece"
	"letx/core/text"
	"letx/core/text/wordlist"
)

//go:embed data/words.txt
var wordLists string

var (
	commonWords  = wordlist.Members(wordLists, "common")
	percentWords = wordlist.Members(wordLists, "percent")
)

// longestSentence is in pieces. A longer one, such as a pasted table, counts as several.
const longestSentence = 96

// Text is a passage or a question.
type Text struct {
	Source    string
	Pieces    []Piece
	Sentences []Range
	Numbers   []Number
	Foreign   bool // it does not seem to be English
}

// Range is the pieces from First up to End.
type Range struct{ First, End int }

// Piece is a word piece, with what the encoder is told of its whole word.
type Piece struct {
	wordpiece.Piece
	word, stem string // empty for a mark; a common word has no stem
	shape      shape
}

// Number is a possible operand.
type Number struct {
	Range
	Value    *big.Rat
	Unit     string // as in package quantity
	Fraction bool   // it is written as one
	Whole    bool   // it is the 100 that "percent" stands for
	per      string // the hour of 60 km/h
	counts   string // its unit, or else the word after it
}

// Read accepts any bytes.
func Read(tokenizer *wordpiece.Tokenizer, source string) *Text {
	pieces := tokenizer.Split(source)
	t := &Text{Source: source, Pieces: make([]Piece, len(pieces))}
	for i, p := range pieces {
		t.Pieces[i].Piece = p
	}
	doc := text.Read(source)
	t.describeWords(doc)
	t.findSentences(doc)
	quantities := quantity.Find(doc)
	t.Foreign = question.Screen(doc, quantities) == question.NotEnglish
	t.findNumbers(doc, quantities)
	t.markExtremes()
	return t
}

// Covering returns the pieces that share a byte with Source[start:end].
func (t *Text) Covering(start, end int) Range {
	return Range{
		sort.Search(len(t.Pieces), func(i int) bool { return t.Pieces[i].End > start }),
		sort.Search(len(t.Pieces), func(i int) bool { return t.Pieces[i].Start >= end }),
	}
}

// Bytes returns where some pieces lie in Source.
func (t *Text) Bytes(r Range) (start, end int) { return t.Pieces[r.First].Start, t.Pieces[r.End-1].End }

// stemLength is how many letters "employer" and "employment" must share to count as alike.
const stemLength = 5

func (t *Text) describeWords(doc *text.Doc) {
	for _, token := range doc.Tokens {
		first, _ := utf8.DecodeRuneInString(t.Source[token.Start:])
		if token.Tag == text.PUNCT && !unicode.IsLetter(first) && !unicode.IsDigit(first) {
			continue
		}
		stem := token.Lemma
		if commonWords[stem] {
			stem = ""
		} else if !token.IsNumeral() {
			stem = stem[:min(len(stem), stemLength)]
		}
		for r := t.Covering(token.Start, token.End); r.First < r.End; r.First++ {
			p := &t.Pieces[r.First]
			if p.word, p.stem = token.Word, stem; unicode.IsUpper(first) {
				p.shape = capital
			}
		}
	}
}

func (t *Text) findSentences(doc *text.Doc) {
	first := 0
	cutAt := func(end int) {
		for first < end {
			stop := min(end, first+longestSentence)
			// Where it can, a forced cut falls on a space, and so parts no word and no numeral.
			for i := stop; stop < end && i > first+longestSentence/2; i-- {
				if t.Pieces[i].Start > t.Pieces[i-1].End {
					stop = i
					break
				}
			}
			t.Sentences, first = append(t.Sentences, Range{first, stop}), stop
		}
	}
	for _, s := range doc.Sentences {
		start := doc.Tokens[s.First].Start
		cutAt(t.Covering(start, start).First)
	}
	cutAt(len(t.Pieces))
}

func (t *Text) findNumbers(doc *text.Doc, quantities []quantity.Quantity) {
	for _, q := range quantities {
		start, end := doc.Tokens[q.First].Start, doc.Tokens[q.End-1].End
		n := Number{Range: t.Covering(start, end), Value: q.Value, Unit: q.Unit, Fraction: q.Form == quantity.Fraction, per: q.Per, counts: q.Unit}
		// 3:15 is no amount, and nor is "the 1980s".
		clock, decade := q.Unit == "o'clock", q.Unit == "second" && strings.HasPrefix(t.Source[end:], "s")
		if q.Form == quantity.Implied || clock || decade || n.First == n.End {
			continue
		}
		if n.counts == "" && q.End < len(doc.Tokens) && doc.Tokens[q.End].Tag == text.NOUN {
			n.counts = doc.Tokens[q.End].Lemma
		}
		t.Numbers = append(t.Numbers, n)
	}
}

// markExtremes tells the encoder what it can hardly learn from word pieces: which number of a kind is the largest.
func (t *Text) markExtremes() {
	type extremes struct {
		least, most *big.Rat
		count       int
	}
	kinds := map[string]extremes{}
	for _, n := range t.Numbers {
		e := kinds[n.counts]
		if e.count++; e.least == nil || n.Value.Cmp(e.least) < 0 {
			e.least = n.Value
		}
		if e.most == nil || n.Value.Cmp(e.most) > 0 {
			e.most = n.Value
		}
		kinds[n.counts] = e
	}
	for _, n := range t.Numbers {
		s := number
		if e := kinds[n.counts]; e.count > 1 && n.Value.Cmp(e.most) == 0 {
			s = largest
		} else if e.count > 1 && n.Value.Cmp(e.least) == 0 {
			s = smallest
		}
		for i := n.First; i < n.End; i++ {
			t.Pieces[i].shape = s
		}
	}
}
