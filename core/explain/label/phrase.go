package label

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"letx/core/quantity"
	"letx/core/text"
)

// A span is the tokens from first up to end.
type span struct{ first, end int }

func (s span) empty() bool { return s.end <= s.first }

// maxPhrase is the most tokens that still read as a name.
const maxPhrase = 10

var noToken text.Token

func (s *Story) at(i int) *text.Token {
	if i < 0 || i >= len(s.Doc.Tokens) {
		return &noToken
	}
	return &s.Doc.Tokens[i]
}

func (s *Story) word(i int) string  { return s.at(i).Word }
func (s *Story) lemma(i int) string { return s.at(i).Lemma }
func (s *Story) typed(i int) string { return text.Unescape(s.Doc.Source[s.at(i).Start:s.at(i).End]) }

func (s *Story) all() span { return span{0, len(s.Doc.Tokens)} }

func (s *Story) sentence(i int) span {
	sentence := s.Doc.Sentences[s.at(i).Sentence]
	return span{sentence.First, sentence.End}
}

// find returns the first token of a span that is wanted, or -1.
func (s *Story) find(in span, wanted func(i int) bool) int {
	for i := in.first; i < in.end; i++ {
		if wanted(i) {
			return i
		}
	}
	return -1
}

// findLemma returns the first token of the story with a lemma in the set, or -1.
func (s *Story) findLemma(set map[string]bool) int {
	return s.find(s.all(), func(i int) bool { return set[s.lemma(i)] })
}

func (s *Story) has(lemma string) bool {
	return s.find(s.all(), func(i int) bool { return s.lemma(i) == lemma }) >= 0
}

// stated returns the number, other than an implied one, of which token i is a part.
func (s *Story) stated(i int) *quantity.Quantity {
	for n := range s.Quantities {
		if q := &s.Quantities[n]; q.First <= i && i < q.End && q.Form != quantity.Implied {
			return q
		}
	}
	return nil
}

func (s *Story) isWord(i int) bool {
	first, _ := utf8.DecodeRuneInString(s.word(i))
	return unicode.IsLetter(first)
}

func (s *Story) isCapital(i int) bool {
	first, _ := utf8.DecodeRuneInString(s.typed(i))
	return unicode.IsUpper(first)
}

func (s *Story) isPlural(i int) bool {
	word, lemma := s.word(i), s.lemma(i)
	return word != lemma && strings.HasSuffix(word, "s") || word != "" && plurals[lemma] == word
}

// isName reports whether token i has a capital for a better reason than that it begins a sentence.
func (s *Story) isName(i int) bool {
	if !s.isCapital(i) || i != s.sentence(i).first {
		return s.isCapital(i)
	}
	if s.isFunction(i) {
		return s.word(i) == "i"
	}
	if other := s.find(s.all(), func(j int) bool { return s.lemma(j) == s.lemma(i) && j != s.sentence(j).first }); other >= 0 {
		return s.isCapital(other)
	}
	return s.at(i).Tag == text.PROPN || s.word(i+1) == "'s" && !s.isPlural(i) || !s.isPlural(i) && s.isVerb(i+1)
}

func (s *Story) isFunction(i int) bool {
	word := s.word(i)
	return determiners[word] || pronouns[word] || prepositions[word] || links[word] || adverbs[word] || s.isAuxiliary(i)
}

func (s *Story) isAuxiliary(i int) bool {
	if s.lemma(i) == "can" { // a can of soup
		return !strings.HasSuffix(s.word(i), "s") && s.word(i+1) != "of"
	}
	return auxiliaries[s.lemma(i)]
}

func (s *Story) isVerb(i int) bool {
	before := s.word(i - 1)
	switch {
	case s.isAuxiliary(i) || commands[s.word(i)] && s.word(i) != "work" && i == s.clauseStart(i):
		return true
	case !s.isWord(i) || s.at(i).Hyphenated || s.at(i+1).Hyphenated || s.isCapital(i) || before == "'s" || before == "of":
		return false
	case before == "many": // "how many melted", but "how many used cars"
		return (s.word(i) != s.lemma(i) || verbs[s.word(i)]) && !s.isPlural(i) && !s.isPlural(i+1) && !s.isPlural(i+2)
	case before == "that":
		return verbs[s.lemma(i)]
	case before == "each" || before == "one":
		return verbs[s.lemma(i)] && s.word(i) != s.lemma(i)
	case determiners[before] || s.stated(i-1) != nil && !verbs[s.lemma(i)]:
		return false
	case s.stated(i-1) != nil && s.isWord(i+1) && !s.isFunction(i+1):
		return false // 2 used books
	}
	return verbs[s.lemma(i)] || s.at(i).Tag == text.VERB
}

// isContent reports whether token i can be part of a noun or its adjectives.
func (s *Story) isContent(i int) bool {
	return s.isWord(i) && !s.isFunction(i) && !s.isVerb(i) && s.stated(i) == nil
}

// noun reads "adult tickets" or "children's tickets".
func (s *Story) noun(i int) span {
	end := i
	for s.isContent(end) || end > i && (s.word(end) == "'s" || s.word(end) == "'") {
		if end++; s.isPlural(end-1) && !s.isName(end-1) && s.word(end) != "'" && !s.isPlural(end) {
			break
		}
	}
	return span{i, end}
}

// phrase reads a noun with its determiner and what it is "of": "the price of a bag of rice".
func (s *Story) phrase(i int) span {
	start := i
	if determiners[s.word(i)] {
		start++
	}
	noun := s.noun(start)
	if noun.empty() {
		return span{i, i}
	}
	if s.word(noun.end) == "of" {
		if rest := s.phrase(noun.end + 1); !rest.empty() && rest.end-i <= maxPhrase && !s.isGiven(rest) {
			return span{i, rest.end}
		}
	}
	return span{i, noun.end}
}

// isGiven reports whether a phrase only introduces a number, as in "a cone of radius 4 cm".
func (s *Story) isGiven(p span) bool { return s.stated(p.end) != nil && !s.isPlural(p.end-1) }

// bare is a phrase without its determiner.
func (s *Story) bare(p span) span {
	if !p.empty() && determiners[s.word(p.first)] {
		p.first++
	}
	return p
}

// head is the token that a phrase is about: "bag" in "a big bag of rice".
func (s *Story) head(p span) int {
	if of := s.find(p, func(i int) bool { return s.word(i) == "of" }); of > p.first {
		return of - 1
	}
	return p.end - 1
}

// endsClause reports whether token i stands between two clauses.
func (s *Story) endsClause(i int) bool {
	return s.word(i) == "" || links[s.word(i)] || slices.Contains([]string{",", ";", ":", ".", "?", "!"}, s.word(i))
}

// clauseStart returns the first token of the clause that holds token i.
func (s *Story) clauseStart(i int) int {
	for first := s.sentence(i).first; i > first && !s.endsClause(i-1); {
		i--
	}
	return i
}

// quote writes a span as it would stand inside a sentence.
func (s *Story) quote(p span) string {
	var b strings.Builder
	for i := p.first; i < p.end; i++ {
		t, typed := s.at(i), s.typed(i)
		switch {
		case i == p.first:
		case t.Hyphenated:
			b.WriteByte('-')
		case !t.Glued && !slices.Contains([]string{"'s", "'", "n't", "%", ","}, t.Word):
			b.WriteByte(' ')
		}
		if i == s.sentence(i).first && !s.isName(i) {
			typed = strings.ToLower(typed)
		}
		b.WriteString(typed)
	}
	return b.String()
}

// several writes a phrase with its head in the plural.
func (s *Story) several(p span) string {
	head := s.head(p)
	if s.isPlural(head) || strings.HasSuffix(s.word(head), "s") {
		return s.quote(p)
	}
	return join(plural(s.quote(span{p.first, head + 1})), s.quote(span{head + 1, p.end}))
}

// single writes a phrase with its head in the singular.
func (s *Story) single(p span) string {
	head := s.head(p)
	if !s.isPlural(head) {
		return s.quote(p)
	}
	one := s.lemma(head)
	if plural(one) != s.word(head) { // the lemma has another spelling
		one = strings.TrimSuffix(s.word(head), "s")
	}
	return join(s.quote(span{p.first, head}), one, s.quote(span{head + 1, p.end}))
}
