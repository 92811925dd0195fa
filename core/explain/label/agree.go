package label

import (
	"slices"
	"strings"

	"letx/core/algebra"
	"letx/core/quantity"
)

var (
	highest = words("highest")
	lowest  = words("lowest")
)

// asksFor reports whether a "how many" asks for just what a phrase names, word for word. Only then may the answer be
// stated in the words of the question: "How many marbles does Liam have" for "the number of marbles Liam has".
func (s *Story) asksFor(a ask, phrase string) bool {
	counted, ok := strings.CutPrefix(strings.ToLower(phrase), "the number of ")
	if !ok || s.word(a.first+1) != "many" {
		return false
	}
	named, rest := strings.Fields(counted), span{a.first + 2, a.end}
	for _, word := range named {
		if s.find(rest, func(i int) bool { return s.word(i) == word || word == "has" && s.word(i) == "have" }) < 0 {
			return false
		}
	}
	return s.find(rest, func(i int) bool {
		return !slices.Contains(named, s.word(i)) && (adverbs[s.word(i)] || !s.isVerb(i) && !pronouns[s.word(i)])
	}) < 0
}

// misranks reports whether a question for the largest or smallest of consecutive numbers is answered with another.
func (r *reading) misranks(a ask, asked *algebra.Expr) (beaten bool) {
	rank := r.find(span(a), func(i int) bool { return highest[r.word(i)] || lowest[r.word(i)] })
	if rank < 0 || r.unknowns != 1 || !r.has("consecutive") {
		return false
	}
	value := r.value(asked)
	r.system.Walk(func(e *algebra.Expr) {
		member := (e.Op == algebra.Add || e.Op == algebra.Sub) && e.Right.Op == algebra.Num && r.source(e.Right) == nil &&
			(e.Left.Op == algebra.Var || e.Left.Op == algebra.Mul && e.Left.Right.Op == algebra.Var && r.source(e.Left.Left) == nil)
		if member && !near(r.value(e), value) && r.value(e) > value == highest[r.word(rank)] {
			beaten = true
		}
	})
	return beaten
}

// fronted restates "In how many days can they finish it" as "they can finish it in …", given the frame that takes the
// days for the object. Other questions that begin with a preposition get no frame.
func (s *Story) fronted(a ask, unit Unit, f frame) frame {
	lead := s.word(a.first - 1)
	aux := a.first + 3
	if lead != "in" && lead != "after" || s.clauseStart(a.first) != a.first-1 || !f.counts ||
		!s.isAuxiliary(aux) || s.lemma(aux) == "be" || quantity.DimensionOf(unit.Name, unit.Per) != quantity.Time {
		return frame{}
	}
	clause := join(f.before, f.after)
	if s.word(aux) == "will" && pronouns[s.word(aux+1)] && a.end-aux <= maxStatement {
		clause = join(s.quote(span{aux + 1, aux + 2}), "will", s.quote(span{aux + 2, a.end}))
	} else if f.before == "" {
		return frame{}
	}
	return frame{before: join(clause, lead), noun: f.noun, counts: true}
}
