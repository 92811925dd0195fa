package label

import (
	"cmp"
	"slices"
	"strings"

	"letx/core/text"
)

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
		if noun := r.find(r.all(), r.isPuzzleNoun); measures[r.lemma(otherHead)] {
			return Name{Phrase: join(phrase, r.lemma(otherHead))}
		} else if noun >= 0 && scale == "" {
			return Name{Phrase: join(phrase, r.lemma(noun))}
		}
		return Name{}
	case r.lemma(head) == "number" && head < p.end-1:
		return Name{phrase, r.counted(p.end - 1)}
	case measures[r.lemma(head)]:
		return Name{Phrase: phrase}
	case scale == "age" || r.lemma(otherHead) == "age":
		if rest, indefinite := strings.CutPrefix(phrase, "a "); indefinite {
			phrase = "the " + rest
		}
		return Name{Phrase: phrase + "’s age now", Unit: Unit{Name: "year"}}
	case scale != "":
		return Name{Phrase: join("the", scale, "of", phrase)}
	case r.lemma(verb) == "be" && measures[r.lemma(otherHead)] && otherHead < other.end-1: // the price of A is twice B
		return Name{Phrase: join("the", r.word(otherHead), "of", phrase)}
	case r.lemma(verb) == "be":
		if r.isName(head) || r.isPlural(head) || r.word(p.first) == "a" || r.word(p.first) == "an" {
			return Name{}
		}
		return Name{Phrase: phrase}
	case p == r.bare(p) && !r.isName(head): // in "a farm has 5 more sheep than goats" the goats have nothing
		return Name{}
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
	case word == "its" || word == "this" || word == "a" && (s.isPossessed(p) || puzzles[s.lemma(p.end-1)]):
		return "the " + s.quote(s.bare(p))
	case !determiners[word] && measures[s.lemma(p.first)]:
		return "the " + s.quote(p)
	case word == "the" && s.lemma(s.head(p)) != "cost" && s.lemma(s.head(p)) != "price": // the story has one rectangle, but many pens
		return particular.Replace(s.quote(p))
	}
	return s.quote(p)
}
