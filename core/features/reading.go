package features

import (
	"slices"
	"strings"

	"letx/core/key"
	"letx/core/quantity"
	"letx/core/text"
)

// A reading is the text as the observations see it: one word for each quantity, cut into clauses.
type reading struct {
	*Problem
	words    []word
	numbers  []number
	question []key.Key // the content words of the sentences that ask
}

type word struct {
	key              key.Key // the lemma, or the kind of a quantity
	tag              text.Tag
	sentence, clause int
	asks             bool
	content          bool // a noun, name, adjective or verb
	number, plural   bool
	pivot            bool // "than" or "as": what follows is the other side of a comparison
	lesser           bool // "fewer", "slower": a comparison that runs downward
}

type span struct{ first, end int }

// A number is what stands around one quantity.
type number struct {
	at               int // in words
	sentence, clause span
	kind, dimension  key.Key
	unit, per        key.Key // zero if there is none
	noun, verb       key.Key
	subject          key.Key
	phrase           []key.Key // the content words that directly follow
	topic            []key.Key // the content words of its clause, up to the quantities beside it
}

var (
	clauseBreaks = []string{",", ";", "and", "but", "while", "whereas", "if", "then", "or"}
	pivots       = []string{"than", "as"}
	lessers      = []string{"less", "fewer", "younger", "slower", "shorter", "smaller", "cheaper", "lower", "lighter"}
)

func optional(s string) key.Key {
	if s == "" {
		return 0
	}
	return key.Of(s)
}

// kindOf stands for a quantity among the words.
func kindOf(q quantity.Quantity) key.Key {
	switch {
	case q.Unit == "%":
		return key.Of("<percent>")
	case q.Unit == quantity.Pi:
		return key.Of("<pi>")
	case q.Form == quantity.Fraction:
		return key.Of("<fraction>")
	case q.Form == quantity.Multiple:
		return key.Of("<multiple>")
	case q.Form == quantity.Implied:
		return key.Of("<implied>")
	case q.IsMoney():
		return key.Of("<money>")
	}
	return key.Of("<number>")
}

func newReading(p *Problem) *reading {
	r := &reading{Problem: p, words: make([]word, 0, len(p.Doc.Tokens))}
	clause := 0
	for t := 0; t < len(p.Doc.Tokens); t++ {
		token := &p.Doc.Tokens[t]
		if t > 0 && token.Sentence != p.Doc.Tokens[t-1].Sentence || slices.Contains(clauseBreaks, token.Word) {
			clause++
		}
		w := word{
			key: key.Of(token.Lemma), tag: token.Tag, sentence: token.Sentence, clause: clause,
			asks:    p.Doc.Sentences[token.Sentence].Question,
			content: token.Tag == text.NOUN || token.Tag == text.PROPN || token.Tag == text.ADJ || token.Tag == text.VERB,
			plural:  token.Tag == text.NOUN && token.Word != token.Lemma && strings.HasSuffix(token.Word, "s"),
			pivot:   slices.Contains(pivots, token.Word),
			lesser:  slices.Contains(lessers, token.Word),
		}
		if n := len(r.numbers); n < len(p.Quantities) && p.Quantities[n].First == t {
			q := p.Quantities[n]
			r.numbers = append(r.numbers, number{at: len(r.words), kind: kindOf(q), unit: optional(q.AmountUnit), per: optional(q.AmountPer),
				dimension: key.Key(quantity.DimensionOf(q.Unit, q.Per))})
			if q.Form != quantity.Implied {
				w.key, w.tag, w.content, w.number, t = kindOf(q), text.NUM, false, true, q.End-1
			}
			// "$5" and "5 dollars" must look alike.
			if w.number && (q.IsMoney() || q.Unit == "%") && t+1 < len(p.Doc.Tokens) && p.Doc.Tokens[t+1].Lemma == q.Unit &&
				(n+1 == len(p.Quantities) || p.Quantities[n+1].First > t+1) {
				t++
			}
		}
		if w.asks && w.content {
			r.question = append(r.question, w.key)
		}
		r.words = append(r.words, w)
	}
	for i := range r.numbers {
		r.surround(&r.numbers[i])
	}
	return r
}

// extent returns the run of words around at for which same holds.
func (r *reading) extent(at int, same func(word) bool) span {
	s := span{at, at + 1}
	for s.first > 0 && same(r.words[s.first-1]) {
		s.first--
	}
	for s.end < len(r.words) && same(r.words[s.end]) {
		s.end++
	}
	return s
}

func (r *reading) surround(n *number) {
	own := r.words[n.at]
	n.sentence = r.extent(n.at, func(w word) bool { return w.sentence == own.sentence })
	n.clause = r.extent(n.at, func(w word) bool { return w.clause == own.clause })
	near := r.extent(n.at, func(w word) bool { return w.clause == own.clause && !w.number })
	for _, w := range r.words[near.first:near.end] {
		if w.content {
			n.topic = append(n.topic, w.key)
		}
	}
	for _, w := range r.words[n.at:near.end] {
		if w.tag == text.VERB || w.tag == text.AUX {
			break
		}
		if w.content {
			n.phrase = append(n.phrase, w.key)
		}
		if n.noun == 0 && (w.tag == text.NOUN || w.tag == text.PROPN) {
			n.noun = w.key
		}
	}
	for at := n.sentence.first; at < n.sentence.end && (at < n.at || n.verb == 0); at++ {
		if w := r.words[at]; w.tag == text.VERB || w.tag == text.AUX {
			n.verb = w.key
		}
	}
	for _, w := range r.words[n.clause.first:n.at] {
		if w.tag == text.NOUN || w.tag == text.PROPN || w.tag == text.PRON {
			n.subject = w.key
			break
		}
	}
}

// word returns the word at an offset from n, or a mark for the edge of its sentence.
func (r *reading) word(n *number, offset int) word {
	if at := n.at + offset; n.sentence.first <= at && at < n.sentence.end {
		return r.words[at]
	}
	return word{key: key.Of("<edge>")}
}

// shared counts the keys of a that are in b too.
func shared(a, b []key.Key) int {
	count := 0
	for _, k := range a {
		if slices.Contains(b, k) {
			count++
		}
	}
	return count
}

// A set gathers observations.
type set []key.Key

func (s *set) add(name string, values ...key.Key) {
	k := key.Of(name)
	for _, v := range values {
		k = k.And(v)
	}
	*s = append(*s, k)
}

func (s *set) addIf(holds bool, name string, values ...key.Key) {
	if holds {
		s.add(name, values...)
	}
}

// distinct drops the repeats: an observation is there or not.
func (s set) distinct() []key.Key {
	slices.Sort(s)
	return slices.Compact(s)
}

func count(n, most int) key.Key { return key.Key(min(n, most)) }

func truth(values ...bool) key.Key { return key.Key(0).Bools(values...) }
