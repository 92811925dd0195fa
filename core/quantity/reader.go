package quantity

import (
	"letx/core/text"
	"letx/core/text/wordlist"
)

// reader reads the quantities of one sentence at a time. Its indices are those of Doc.Tokens.
type reader struct {
	tokens     []text.Token
	entries    []numberWord // what each token is as part of a number
	claimed    []bool       // the token is what some quantity's rate is counted by
	first, end int          // the sentence
	topics     topics
	mentioned  map[string]bool // the implied numbers given so far
}

// topics are facts about the whole text that settle what a word means.
type topics struct {
	money     bool // so "a quarter" may be a coin
	mainUnit  bool // it counts in dollars or the like, or names coins, so cents are hundredths
	ratio     bool // so 2:15 is no time
	clock     bool // so "noon" is a number
	angles    bool // so "its complement" implies 90
	lastOther int  // the last "other" or "another", so an earlier "one car" only picks a car out
}

func newReader(tokens []text.Token) *reader {
	r := &reader{tokens: tokens, entries: make([]numberWord, len(tokens)), claimed: make([]bool, len(tokens)), topics: topicsOf(tokens)}
	for i := range tokens {
		r.entries[i] = numberWords[tokens[i].Word]
	}
	return r
}

func topicsOf(tokens []text.Token) topics {
	var t topics
	for i := range tokens {
		lemma := tokens[i].Lemma
		isCoin := lemma != tokens[i].Word && numberWords[lemma].kind == coin
		t.mainUnit = t.mainUnit || isCoin || currencies[lemma] && (lemma != "pound" || tokens[i].Word == "£")
		t.money = t.money || t.mainUnit || subunits[lemma] || lemma == "coin"
		t.ratio = t.ratio || ratioWords[lemma]
		t.clock = t.clock || i > 0 && tokens[i-1].IsNumeral() && (clockWords[lemma] || lemma == ":")
		t.angles = t.angles || lemma == "angle"
		if contrasts[lemma] {
			t.lastOther = i
		}
	}
	return t
}

// enter makes the sentence of token i the one that is read.
func (r *reader) enter(doc *text.Doc, i int) {
	s := doc.Sentences[doc.Tokens[i].Sentence]
	r.first, r.end = s.First, s.End
}

var noToken text.Token

// at returns a token of the sentence, or an empty one past either end.
func (r *reader) at(i int) *text.Token {
	if i < r.first || i >= r.end {
		return &noToken
	}
	return &r.tokens[i]
}

func (r *reader) word(i int) string  { return r.at(i).Word }
func (r *reader) lemma(i int) string { return r.at(i).Lemma }

// entry returns what a word is as part of a number. "Hundreds" is nothing, so it goes by the word, not the lemma.
func (r *reader) entry(i int) numberWord {
	if i < r.first || i >= r.end {
		return numberWord{}
	}
	return r.entries[i]
}

func (r *reader) startsNumber(i int) bool {
	k := r.entry(i).kind
	return r.at(i).IsNumeral() || k == small || k == tens
}

// endsClause reports whether there is punctuation at i, or nothing.
func (r *reader) endsClause(i int) bool { return r.word(i) == "" || punctuation[r.word(i)] }

// isContent reports whether a token may be part of a noun phrase. It trusts the tagger with the closed classes only.
func (r *reader) isContent(i int) bool {
	switch t := r.at(i); t.Tag {
	case text.NOUN, text.PROPN, text.ADJ, text.VERB:
		return t.Word[0] >= 'a' && t.Lemma != "have" && t.Lemma != "be"
	default:
		return false
	}
}

// mentionsAny reports whether the text has one of the lemmas.
func (r *reader) mentionsAny(lemmas wordlist.Set) bool {
	return r.lemmaIn(text.Clause{End: len(r.tokens)}, lemmas)
}

func (r *reader) lemmaIn(c text.Clause, lemmas wordlist.Set) bool {
	for i := c.First; i < c.End; i++ {
		if lemmas[r.tokens[i].Lemma] {
			return true
		}
	}
	return false
}
