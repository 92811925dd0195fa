package label

import (
	"strings"

	"letx/core/text"
)

var (
	chains    = words("chain")
	timeLeads = words("time-lead")
)

// A frame is a statement with a gap for the answer. The zero frame is none.
type frame struct {
	before, noun, after string
	counts              bool // the noun takes the place of a unit
	copula              bool // the gap follows "is"
}

// maxStatement is the most tokens that are worth saying again.
const maxStatement = 22

// inPlace makes a statement of a question that has the order of one: "12 is what percent of 40".
func (s *Story) inPlace(a ask, gapEnd int) frame {
	start := s.clauseStart(a.first)
	rest := span{gapEnd, a.end}
	aux := s.find(rest, func(i int) bool { return s.isAuxiliary(i) })
	inverted := aux >= 0 && (s.lemma(aux) != "be" || pronouns[s.word(aux+1)] || determiners[s.word(aux+1)] || s.isName(aux+1))
	if inverted || s.find(span{start, a.end}, s.isVerb) < 0 || a.end-start > maxStatement || commands[s.word(a.first)] || start < a.first && !s.isVerb(a.first-1) && s.word(a.first-1) != "of" {
		return frame{}
	}
	return frame{before: s.quote(span{start, a.first}), after: s.quote(rest)}
}

// statement turns round what follows "how many apples": "does Tom have" becomes "Tom has …".
// If the apples can be the subject, as in "were sold", that is tried too.
func (s *Story) statement(tail span, subject bool) frame {
	aux := tail.first
	if tail.empty() || tail.end-aux > maxStatement || !s.isVerb(aux) || s.find(tail, func(i int) bool { return s.word(i) == "and" || s.word(i) == "or" }) >= 0 {
		return frame{}
	}
	next := aux + 1
	switch {
	case s.word(next) == "there" && s.lemma(aux) == "be":
		return frame{before: "there " + s.word(aux), after: s.quote(span{next + 1, tail.end})}
	case s.word(next) == "there" && s.word(next+1) == "be":
		return frame{before: "there " + s.word(aux) + " be", after: s.quote(span{next + 2, tail.end})}
	case !s.isAuxiliary(aux) || next == tail.end || !s.startsSubject(next):
		if subject {
			return frame{after: s.quote(tail)}
		}
		return frame{}
	case s.lemma(aux) == "be":
		who := s.subjectAt(next)
		if who.empty() || s.find(span{who.end, tail.end}, s.isVerb) >= 0 || prepositions[s.word(tail.end-1)] {
			return frame{}
		}
		if s.word(who.end) == "than" || adverbs[s.word(who.end)] {
			return frame{before: join(s.quote(who), s.word(aux)), after: s.quote(span{who.end, tail.end}), copula: true}
		}
		return frame{before: join(s.quote(span{next, tail.end}), s.word(aux)), copula: true}
	}
	verb := s.find(span{next + 1, tail.end}, func(i int) bool {
		return s.isVerb(i) && s.word(i-1) != "to" && (s.word(i) == s.lemma(i)) == (s.lemma(aux) != "have")
	})
	if verb < 0 || s.word(verb+1) == s.lemma(verb+1) && verbs[s.word(verb+1)] && s.isVerb(verb+1) {
		return frame{} // in "did the work cost" either word may be the verb
	}
	said := join(s.word(aux), s.word(verb))
	if s.lemma(aux) == "do" {
		said = inflect(s.word(verb), s.word(aux))
	}
	gap := s.gap(verb, tail.end)
	if gap < 0 {
		return frame{}
	}
	return frame{
		before: join(s.quote(span{next, verb}), said, s.quote(span{verb + 1, gap})),
		after:  s.quote(span{gap, tail.end}), copula: s.word(verb) == "be",
	}
}

func (s *Story) startsSubject(i int) bool {
	return pronouns[s.word(i)] || determiners[s.word(i)] || s.isName(i) || s.stated(i) != nil || s.isContent(i) && s.at(i).Tag == text.NOUN
}

func (s *Story) subjectAt(i int) span {
	if pronouns[s.word(i)] {
		return span{i, i + 1}
	}
	return s.phrase(i)
}

// gap returns the place after a verb from which the question took what it asks about, or -1 if that is unclear.
func (s *Story) gap(verb, end int) int {
	at := verb + 1
	switch word := s.word(at); {
	case at >= end:
		return end
	case word == "to" && end == at+3 && s.word(end-1) == "with": // to start with
	case s.word(verb) == "have" && s.isVerb(at) && word != s.lemma(at) && word != "left" && word != "remaining": // would have made
		return s.gap(at, end)
	case prepositions[s.word(end-1)] && s.word(end-1) != "over" || s.word(verb) == "be" && s.isVerb(at):
		if s.word(end-1) == "with" || s.word(end-1) == "for" || s.word(end-1) == "into" {
			return end
		}
		return -1
	case word == "to" && chains[s.word(verb)]:
		// "Needs to buy" lacks an object, but "needs to buy a bike" has one.
		if at+2 >= end || prepositions[s.word(at+2)] || adverbs[s.word(at+2)] {
			return at + 2
		}
		if s.word(verb) != "need" {
			return -1
		}
	case timeLeads[word] && s.word(verb) != "give" && s.word(verb) != "take":
	case word == "her" && s.word(at+1) == "to":
		return at + 1
	case s.startsSubject(at): // "take the train", "give Tom"
		if object := s.subjectAt(at); !object.empty() {
			return object.end
		}
		return -1
	}
	return at
}

// Figure is an answer as it is said.
type Figure struct {
	Numeral string
	About   bool // it is not exact
}

func (f Figure) with(u Unit) string {
	if f.About {
		return "about " + u.Write(f.Numeral)
	}
	return u.Write(f.Numeral)
}

// Sentence states the answers, which have these figures.
func (n Names) Sentence(figures []Figure) string {
	if f := n.frame; f.before+f.after != "" && (figures[0].Numeral != "1" || !f.counts) {
		unit := n.Answers[0].Unit
		if f.counts {
			unit = Unit{}
		} else if unit.Per != "" && (strings.Contains(f.before+" "+f.after, " "+unit.Per)) {
			unit.Per = ""
		}
		return capital(join(f.before, figures[0].with(unit), f.noun, f.after)) + "."
	}
	var clauses, values []string
	for i, name := range n.Answers {
		values = append(values, figures[i].with(name.Unit))
		if len(n.Answers) == 1 && name.Unit.several == "" && name.Phrase == "the number of "+name.Unit.Words(false) {
			continue // "3 hours" says it better than "the number of hours is 3"
		}
		if strings.HasPrefix(name.Phrase, "the number of ") {
			clauses = append(clauses, name.Phrase+" is "+figures[i].with(Unit{}))
		} else if name.Phrase != "" {
			clauses = append(clauses, name.Phrase+" is "+values[i])
		}
	}
	switch {
	case len(clauses) == len(values):
		return capital(list(clauses)) + "."
	case len(values) == 1:
		return "The answer is " + values[0] + "."
	}
	return "The answers are " + list(values) + "."
}

func list(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}
