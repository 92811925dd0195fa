package question

import (
	"math/big"
	"slices"
	"strings"

	"letx/core/quantity"
	"letx/core/text"
	"letx/core/text/wordlist"
)

var (
	greater, lesser = scales("greater"), scales("lesser")
	greaterOrLesser = func() wordlist.Set {
		all := wordlist.Set{}
		for _, side := range []map[string]string{greater, lesser} {
			for word := range side {
				all[word] = true
			}
		}
		return all
	}()
	states   = words("state")
	outcomes = words("outcome")
	summing  = words("summing")
	fillers  = words("filler")
	shifts   = words("shift")
)

func scales(head string) map[string]string {
	all := map[string]string{}
	for member := range words(head) {
		word, scale, _ := strings.Cut(member, "=")
		all[word] = scale
	}
	return all
}

// A statement is a clause that gives one number for something that is so.
type statement struct {
	text.Clause
	number *quantity.Quantity
	// The words before and after its "than" or "as", without fillers. If it compares nothing, all are in subject.
	subject, other []string
	scale          []string // what is compared: "age", or "amount" and "card"
	leans          int      // +1 if the subject is the greater, −1 if the lesser
}

// FindClash returns two clauses that cannot both be true, as the user typed them, or "" twice. It knows two kinds:
// two numbers for one thing, and two things that are each greater than the other.
func FindClash(doc *text.Doc, quantities []quantity.Quantity) (first, second string) {
	all := problem{doc.Tokens, quantities}.statements(doc.Sentences)
	typed := func(s statement) string { return doc.Source[doc.Tokens[s.First].Start:doc.Tokens[s.End-1].End] }
	for j, b := range all {
		for _, a := range all[:j] {
			if a.clashes(b) {
				return typed(a), typed(b)
			}
		}
	}
	return "", ""
}

func (a statement) clashes(b statement) bool {
	differ := a.number.AmountUnit == b.number.AmountUnit && a.number.Per == b.number.Per && a.number.Amount.Cmp(b.number.Amount) != 0
	switch {
	case a.leans == 0 || b.leans == 0:
		return a.leans == b.leans && differ && slices.Equal(a.subject, b.subject)
	case !slices.Equal(a.scale, b.scale):
		return false
	case slices.Equal(a.subject, b.subject) && slices.Equal(a.other, b.other):
		return a.leans != b.leans
	}
	return slices.Equal(a.subject, b.other) && slices.Equal(a.other, b.subject) && a.leans == b.leans
}

func (p problem) statements(sentences []text.Sentence) (all []statement) {
	for _, s := range sentences {
		sentence := p.tokens[s.First:s.End]
		if s.Question || slices.ContainsFunc(sentence, func(t text.Token) bool { return shifts[t.Word] }) {
			continue
		}
		start, numbers := s.First, 0
		var number *quantity.Quantity
		for i := s.First; i <= s.End; i++ {
			if at := slices.IndexFunc(p.quantities, func(q quantity.Quantity) bool { return q.First == i }); at >= 0 && i < s.End && !p.countsUnknowns(p.quantities[at]) {
				number, numbers = &p.quantities[at], numbers+1
			}
			if word := p.tokens.word(i); i == s.End || numbers > 0 && (word == "and" || word == "," || word == "but" || word == ".") {
				if found, ok := p.statement(text.Clause{First: start, End: i}, number, numbers); ok {
					all = append(all, found)
				}
				for start, numbers = i+1, 0; p.tokens.word(start) == "and" || p.tokens.word(start) == "but"; {
					start++
				}
			}
		}
	}
	return all
}

func (p problem) statement(c text.Clause, number *quantity.Quantity, numbers int) (s statement, ok bool) {
	if numbers != 1 || number.Form == quantity.Implied {
		return s, false
	}
	s = statement{Clause: c, number: number}
	clause := p.clause(c)
	outcome := clause.index(outcomes) >= 0
	if !outcome && !slices.ContainsFunc(clause, func(t text.Token) bool { return states[t.Word] }) {
		return s, false
	}
	pivot := -1
	// The comparison runs from the end of the subject to the end of the other thing, with the number first or last.
	from, to := number.First, c.End
	for i := c.First; i < c.End; i++ {
		switch word := p.tokens.word(i); {
		case i >= number.End && (word == "than" || word == "as"):
			pivot = i
		case word == "than" && p.tokens.word(number.First-1) == "by":
			pivot, from, to = i, i-1, number.First-1
		}
	}
	if pivot < 0 {
		// "A pen" twice may be two pens, and a later clause may owe its place or time to the first of its sentence.
		whole := c.First == 0 || p.tokens.at(c.First-1).Sentence != clause.at(0).Sentence && clause.word(0) != "a" ||
			clause.at(0).Tag == text.PROPN && p.tokens.word(0) == clause.word(0) && clause.at(0).Sentence == 0
		lead := number.First - 1
		for word := p.tokens.word(lead); word == "also" || word == "to" || word == "up"; word = p.tokens.word(lead) {
			lead--
		}
		given := states[p.tokens.word(lead)] || p.tokens.word(lead) == "of" && outcomes[p.tokens.word(lead-1)] && p.tokens.word(lead-2) == "a"
		s.subject = p.gist(c.First, c.End, number)
		return s, given && len(s.subject) > 0 && (outcome || whole && clause.index(greaterOrLesser) < 0)
	}
	for i := from; i < pivot; i++ {
		switch word := p.tokens.word(i); {
		case i >= number.First && i < number.End:
		case greater[word] != "":
			s.leans, s.scale = +1, append(s.scale, greater[word])
		case lesser[word] != "":
			s.leans, s.scale = -1, append(s.scale, lesser[word])
		case word == "as" && p.isShare(*number):
			s.leans = number.Amount.Cmp(big.NewRat(1, 1))
		case word != "times" && p.tokens.lemma(i) != number.Unit:
			s.scale = append(s.scale, p.tokens.lemma(i))
		}
	}
	// "The length of the field" comes back as "the length".
	end := max(from, c.First)
	if of := slices.IndexFunc(p.tokens[c.First:end], func(t text.Token) bool { return t.Word == "of" }); of > 0 && !p.tokens[pivot:c.End].has("of") {
		end = c.First + of
	}
	for end > c.First && states[p.tokens.word(end-1)] {
		if end--; !fillers[p.tokens.word(end)] {
			s.scale = append(s.scale, p.tokens.lemma(end))
		}
	}
	s.subject, s.other = p.gist(c.First, end, number), p.gist(pivot+1, to, number)
	return s, s.leans != 0 && len(s.subject) > 0 && len(s.other) > 0
}

// gist returns the lemmas of some tokens in order of spelling, without the number and the words that add nothing.
func (p problem) gist(first, end int, number *quantity.Quantity) (lemmas []string) {
	for i := first; i < end; i++ {
		letter := p.tokens.word(i) == "a" && (i+1 == end || p.tokens.word(i+1) == "is" || p.tokens.word(i+1) == "has") // the name A
		switch t := p.tokens.at(i); {
		case i >= number.First && i < number.End, fillers[t.Word] && !letter, t.Lemma == number.Unit, smallCounts[t.Word] > 1:
		case summing[t.Lemma] || summing[t.Word]:
			lemmas = append(lemmas, "sum")
		default:
			lemmas = append(lemmas, t.Lemma)
		}
	}
	slices.Sort(lemmas)
	return slices.Compact(lemmas)
}
