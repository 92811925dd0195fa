package label

import (
	"cmp"
	"slices"
	"strings"

	"letx/core/quantity"
	"letx/core/text"
)

// A comparison says that one thing is times × another + plus.
type comparison struct {
	times, plus float64
	scale       string // the adjective: "older"
	noun        span   // what is counted: "marbles" in "5 more marbles than"
	start       int    // where its numbers begin
	other       int    // where the other thing is named
}

// fromComparisons names the two sides of each "A is 5 more than twice B". Which thing is A is settled by trying the
// solved values, so that it does not depend on how the equation is written.
func (r *reading) fromComparisons() {
	for i := 0; i < len(r.Doc.Tokens); i++ {
		c, ok := r.comparisonAt(i)
		if !ok {
			continue
		}
		i = c.other
		if places := r.fit(c); places != nil {
			r.give(places, r.sides(c))
		}
	}
}

// multiple reads "twice", "3 times", "half of" or "20% as" at token i, and returns the token after it.
func (s *Story) multiple(i int) (times float64, end int) {
	q := s.stated(i)
	switch {
	case q == nil || q.First != i:
		return 1, i
	case s.word(q.End) == "times":
		return amount(q), q.End + 1
	case q.Form != quantity.Multiple && q.Form != quantity.Fraction && q.Unit != "%" && (q.Unit != "" || amount(q) >= 1):
		return 1, i
	case s.word(q.End) == "of":
		return amount(q), q.End + 1
	case q.Form == quantity.Multiple || s.word(q.End) == "as" || determiners[s.word(q.End)]:
		return amount(q), q.End
	}
	return 1, i
}

func (s *Story) comparisonAt(i int) (c comparison, ok bool) {
	q := s.stated(i)
	if q == nil || q.First != i {
		return c, false
	}
	c.start = i
	times, at := s.multiple(i)
	if c.times = times; at == i {
		if at = s.afterUnit(q); !greater[s.word(at)] && !lesser[s.word(at)] {
			at += 1 + 2*strings.Count(s.word(at+1), "per") // 5 points more, 5 km per hour faster
			if q.Per != "" && s.lemma(at) == q.Per {
				at++
			}
		}
	}
	adjective, closer := s.word(at), "than"
	switch {
	case adjective == "as" && times != 1:
		at++
		adjective, closer = s.word(at), "as"
	case !greater[adjective] && !lesser[adjective]:
		c.other = at
		return c, times != 1
	case times != 1:
	case q.Unit == "%" && greater[adjective]:
		c.times += amount(q)
	case q.Unit == "%":
		c.times -= amount(q)
	case greater[adjective]:
		c.plus = amount(q)
	default:
		c.plus = -amount(q)
	}
	end := s.find(span{at, min(at+8, s.sentence(i).end)}, func(j int) bool { return j > at && s.word(j) == closer })
	if end < 0 {
		return c, false
	}
	c.scale, c.noun = adjective, s.phrase(at+1)
	times, c.other = s.multiple(end + 1)
	c.times *= times
	return c, true
}

// fit returns the one pair of things of which c is true, or nil.
func (r *reading) fit(c comparison) []int {
	// "In 5 years she will be twice as old" is true of the ages once both have moved.
	shifts, sentence := []float64{0}, r.sentence(c.start)
	for n := range r.Quantities {
		if q := &r.Quantities[n]; q.Unit == "year" && q.First >= sentence.first && q.End <= sentence.end && q.First != c.start {
			shifts = append(shifts, amount(q), -amount(q))
		}
	}
	var found []int
	for a := range r.things {
		for b := range r.things {
			if a != b && slices.ContainsFunc(shifts, func(shift float64) bool {
				return near(r.things[a].value+shift, c.times*(r.things[b].value+shift)+c.plus)
			}) {
				found = append(found, a, b)
			}
		}
	}
	if len(found) != 2 {
		return nil
	}
	return found
}

// sides names the two things of a comparison.
func (r *reading) sides(c comparison) []Name {
	at := c.other
	if pronouns[r.word(at)] && r.isAuxiliary(at+1) && r.isContent(at+2) { // as it does brown shoes
		at += 2
	} else if r.word(at) == "that" && r.word(at+1) == "of" {
		at += 2
	}
	other := r.phrase(at)
	if other.empty() || r.isAmbiguous(other.end) {
		return nil
	}
	if !c.noun.empty() && r.isPlural(r.head(c.noun)) && r.isPlural(r.head(other)) && other == r.bare(other) &&
		r.isName(r.head(other)) == r.isName(r.head(c.noun)) {
		return []Name{
			{"the number of " + r.quote(c.noun), r.counted(r.head(c.noun))},
			{"the number of " + r.quote(other), r.counted(r.head(other))},
		}
	}
	subject := r.phrase(r.afterTime(r.clauseStart(c.start)))
	verb := r.find(span{subject.end, c.start}, r.isVerb)
	if subject.empty() || verb < 0 {
		return nil
	}
	// Words between the subject and the number, as in "the price rose by", change what is compared.
	last := c.start - 1
	for adverbs[r.word(last)] {
		last--
	}
	if !r.isVerb(last) || last > verb+1 || r.find(span{subject.end, verb}, r.isName) >= 0 {
		return nil
	}
	return []Name{r.side(subject, other, last, c), r.side(other, subject, last, c)}
}

// afterTime skips the "in 5 years" or "3 years ago" with which a clause may begin.
func (s *Story) afterTime(i int) int {
	q := cmp.Or(s.stated(i), s.stated(i+1))
	if q == nil || q.Unit != "year" || q.First > i && !prepositions[s.word(i)] {
		return i
	}
	for i = s.afterUnit(q); adverbs[s.word(i)] || s.word(i) == "from"; {
		i++
	}
	return i
}

// isAmbiguous reports whether what follows a phrase may be a part of it: "than Tom and Ann together".
func (s *Story) isAmbiguous(i int) bool {
	return s.word(i) == "and" && !s.isVerb(s.phrase(i+1).end) && !s.phrase(i+1).empty() && s.word(s.phrase(i+1).end) != "is"
}

// side names one side of a comparison, whose other side may supply words that it leaves out.
func (r *reading) side(p, other span, verb int, c comparison) Name {
	head, otherHead := r.head(p), r.head(other)
	phrase, scale := r.definite(p), scales[c.scale]
	if scale == "" {
		scale = scales[r.lemma(verb)]
	}
	switch {
	case r.word(p.first) == "one" || r.word(p.first) == "another" || r.word(r.bare(p).first) == "other" || r.word(p.first) == "a" && puzzles[r.lemma(head)]:
		return Name{}
	case r.word(p.end-1) == "'s" && r.isPossessed(other): // than Tom's
		return Name{Phrase: join(phrase, r.word(otherHead))}
	case head == r.bare(p).first && (greater[r.word(head)] || lesser[r.word(head)] || isOrdinal(r.at(head))):
		if noun := r.findLemma(puzzles); measures[r.lemma(otherHead)] {
			return Name{Phrase: join(phrase, r.lemma(otherHead))}
		} else if noun >= 0 {
			return Name{Phrase: join(phrase, r.lemma(noun))}
		}
		return Name{}
	case r.lemma(head) == "number" && head < p.end-1:
		return Name{phrase, r.counted(p.end - 1)}
	case measures[r.lemma(head)] && r.lemma(verb) == "be":
		return Name{Phrase: phrase}
	case scale == "age" || r.lemma(otherHead) == "age":
		return Name{Phrase: phrase + "’s age now", Unit: Unit{Name: "year"}}
	case scale != "":
		return Name{Phrase: join("the", scale, "of", phrase)}
	case r.lemma(verb) == "be" && measures[r.lemma(otherHead)] && otherHead < other.end-1: // the price of A is twice B
		return Name{Phrase: join("the", r.word(otherHead), "of", phrase)}
	case r.lemma(verb) == "be":
		if r.isName(head) || r.isPlural(head) {
			return Name{}
		}
		return Name{Phrase: phrase}
	case !c.noun.empty() && r.isPlural(r.head(c.noun)):
		return Name{join("the number of", r.quote(c.noun), phrase, r.word(verb)), r.counted(r.head(c.noun))}
	}
	return Name{Phrase: join("the amount", phrase, r.word(verb))}
}

func (s *Story) isPossessed(p span) bool { return s.word(p.end-2) == "'s" }

func isOrdinal(t *text.Token) bool {
	return slices.Contains([]string{"first", "second", "third", "largest", "smallest"}, t.Word)
}

var particular = strings.NewReplacer(" of a ", " of the ", " of an ", " of the ")

// definite writes a phrase so that it can stand alone: "its length" as "the length".
func (s *Story) definite(p span) string {
	switch word := s.word(p.first); {
	case word == "its" || word == "this" || word == "a" && s.isPossessed(p):
		return "the " + s.quote(s.bare(p))
	case !determiners[word] && measures[s.lemma(p.first)]:
		return "the " + s.quote(p)
	case word == "the" && s.lemma(s.head(p)) != "cost" && s.lemma(s.head(p)) != "price": // the story has one rectangle, but many pens
		return particular.Replace(s.quote(p))
	}
	return s.quote(p)
}
