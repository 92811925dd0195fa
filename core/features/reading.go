package features

import (
	_ "embed"
	"slices"
	"strings"

	"letx/core/key"
	"letx/core/quantity"
	"letx/core/question"
	"letx/core/text"
	"letx/core/text/wordlist"
)

// A reading is the text as the observations see it: one word for each quantity, cut into clauses.
type reading struct {
	*Problem
	words    []word
	numbers  []number
	question []key.Key // the content words of the sentences that ask
	wanted   span      // from "how" or "find" to the end of what is asked
	modifier word      // of the focus: "sale" in "the sale price"
	asker    key.Key   // whom the question is about
	deed     key.Key   // its verb: "give" in "How many did he give away?"
	moments  []key.Key // the classes of its words that say which amount it wants: the start, the rest, the total
	inverse  bool      // the text speaks of inverse variation
	focus    word      // the word for what is asked: "area" in "What is the area of the rug?"

	terms, termsAsked []int // of a ratio, as question.Shares gives them
}

type word struct {
	key              key.Key // the lemma, or the kind of a quantity
	class            key.Key // from data/classes.txt, or zero
	moves            string  // from data/moves.txt
	tag              text.Tag
	sentence, clause int
	asks             bool
	content          bool // a noun, name, adjective or verb
	opens            bool // "how", "find"
	number, plural   bool
	pivot            bool // "than" or "as": what follows is the other side of a comparison
}

type span struct{ first, end int }

// A number is what stands around one quantity.
type number struct {
	at               int // in words
	sentence, clause span
	kind, dimension  key.Key
	unit, per        key.Key // zero if there is none
	noun             key.Key
	verb             word
	owner            key.Key   // its subject, or the name for which that stands
	receives         bool      // the verb acts on a pronoun: "gave him 5"
	subject, label   word      // the first and the last noun before it in its clause
	phrase           []key.Key // the content words that directly follow
	topic            []key.Key // the content words of its clause, up to the quantities beside it
}

var (
	clauseBreaks = []string{",", ";", "and", "but", "while", "whereas", "if", "then", "or"}
	pivots       = []string{"than", "as"}
	openers      = []string{"how", "what", "which", "find", "calculate", "determine", "compute", "work"}

	//go:embed data/classes.txt
	classFile string
	classes   = wordlist.Heads(classFile)
	eachClass = key.Of("each")
	lessClass = key.Of("less")
)

func optional(s string) key.Key {
	if s == "" {
		return 0
	}
	return key.Of(s)
}

// kindOf stands for a quantity among the words.
func kindOf(q quantity.Quantity, doc *text.Doc) key.Key {
	switch {
	case isYear(q, doc):
		return key.Of("<year>")
	case q.Unit == "o'clock":
		return key.Of("<clock>")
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

// isYear tells "in 2015" from "in 2015 boxes" and from 2,015.
func isYear(q quantity.Quantity, doc *text.Doc) bool {
	token := doc.Tokens[q.First]
	return q.Unit == "" && token.End-token.Start == 4 && len(token.Word) == 4 && "1700" < token.Word && token.Word < "2100" && q.Value.IsInt() &&
		q.First > 0 && (doc.Tokens[q.First-1].Tag == text.ADP || doc.Tokens[q.First-1].Tag == text.PROPN) &&
		(q.End == len(doc.Tokens) || doc.Tokens[q.End].Tag != text.NOUN)
}

func newReading(p *Problem) *reading {
	r := &reading{Problem: p, words: make([]word, 0, len(p.Doc.Tokens))}
	clause := 0
	for t := 0; t < len(p.Doc.Tokens); t++ {
		token := new(p.Doc.Tokens[t])
		token.Tag = retag(p.Doc, t)
		if t > 0 && token.Sentence != p.Doc.Tokens[t-1].Sentence || slices.Contains(clauseBreaks, token.Word) {
			clause++
		}
		w := word{
			key: key.Of(token.Lemma), tag: token.Tag, sentence: token.Sentence, clause: clause,
			asks:    p.Doc.Sentences[token.Sentence].Question,
			content: token.Tag == text.NOUN || token.Tag == text.PROPN || token.Tag == text.ADJ || token.Tag == text.VERB,
			plural:  token.Tag == text.NOUN && token.Word != token.Lemma && strings.HasSuffix(token.Word, "s"),
			opens:   slices.Contains(openers, token.Word),
			pivot:   slices.Contains(pivots, token.Word),
			class:   optional(classes[token.Lemma]),
			moves:   moves[token.Lemma],
		}
		if n := len(r.numbers); n < len(p.Quantities) && p.Quantities[n].First == t {
			q := p.Quantities[n]
			r.numbers = append(r.numbers, number{at: len(r.words), kind: kindOf(q, p.Doc), unit: optional(q.AmountUnit), per: optional(q.AmountPer),
				dimension: key.Key(quantity.DimensionOf(q.Unit, q.Per))})
			if q.Form != quantity.Implied {
				w.key, w.tag, w.content, w.number, t = kindOf(q, p.Doc), text.NUM, false, true, q.End-1
			}
			// "$5" and "5 dollars" must look alike.
			if w.number && (q.IsMoney() || q.Unit == "%") && t+1 < len(p.Doc.Tokens) && p.Doc.Tokens[t+1].Lemma == q.Unit &&
				(n+1 == len(p.Quantities) || p.Quantities[n+1].First > t+1) {
				t++
			}
		}
		if n := len(r.words); token.Word == "of" && n > 0 && r.words[n-1].number {
			w.pivot = true // 40% of the price
		}
		r.inverse = r.inverse || classes[token.Lemma] == "inverse"
		if w.asks && w.content {
			r.question = append(r.question, w.key)
		}
		r.words = append(r.words, w)
	}
	for i := range r.numbers {
		r.surround(&r.numbers[i])
	}
	r.readQuestion()
	r.terms, r.termsAsked = question.Shares(p.Doc, p.Quantities)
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
	for at := n.sentence.first; at < n.sentence.end && (at < n.at || n.verb.key == 0); at++ {
		if w := r.words[at]; w.tag == text.VERB || w.tag == text.AUX {
			n.verb = w
		}
	}
	for _, w := range r.words[n.clause.first:n.at] {
		if noun := w.tag == text.NOUN || w.tag == text.PROPN || w.tag == text.PRON; noun && n.subject.key == 0 {
			n.subject = w
		}
		if w.tag == text.NOUN {
			n.label = w
		}
	}
	n.owner, n.receives = r.resolve(n.subject), r.word(n, -1).tag == text.PRON && r.word(n, -2).tag == text.VERB
	// "Each box holds 6 eggs" is a rate too.
	for at := n.clause.first; at+1 < n.clause.end && n.per == 0; at++ {
		if next := r.words[at+1]; r.words[at].class == eachClass && at != n.at-1 {
			n.per = r.words[at].key
			if noun := slices.IndexFunc(r.words[at+1:min(at+3, n.clause.end)], func(w word) bool { return w.tag == text.NOUN }); noun >= 0 && !next.number {
				n.per = r.words[at+1+noun].key
			}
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
