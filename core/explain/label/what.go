package label

import (
	"cmp"

	"letx/core/quantity"
)

// what reads "what is the area", "find the area" and "12 is what percent of 40".
func (s *Story) what(a ask, unit Unit) (Name, frame) {
	at, verb := a.first+1, "is"
	if s.word(at) == "out" {
		at++
	}
	if !commands[s.word(a.first)] {
		switch {
		case s.word(at) == "'s":
			at++
		case s.lemma(at) == "be":
			at, verb = at+1, s.word(at)
		case s.word(at+1) == "be" && s.isAuxiliary(at):
			at, verb = at+2, s.word(at)+" be"
		case s.isAuxiliary(at) && s.word(a.end-1) == "be":
			at, verb, a.end = at+1, s.word(at)+" be", a.end-1
		default:
			return s.which(a, unit)
		}
	}
	p := s.phrase(at)
	if p.end == at+1 && len(s.word(at)) == 1 { // the story's own letter, which may not be ours
		return Name{Unit: unit}, frame{}
	}
	if p.empty() || s.isPlural(s.head(p)) && s.word(p.end) != "and" && verb != "is" {
		return Name{Unit: unit}, s.inPlace(a, a.first+1)
	}
	switch head := s.head(p); {
	case s.lemma(head) == "number" && head < p.end-1 && s.unit.Name == "":
		unit = s.counted(p.end - 1)
	case s.lemma(head) == "age":
		unit = Unit{Name: cmp.Or(s.unit.Name, "year")}
	case s.lemma(head) == "angle":
		unit = Unit{Name: "degree"}
	case !suits(s.lemma(head), unit):
		unit = Unit{}
	}
	if s.word(p.end) == "and" && s.word(p.end-2) != "between" {
		return Name{Unit: unit}, frame{} // two things are asked for, and only one was found
	}
	name := Name{s.definite(p), unit}
	// The rest of the question belongs to the name unless it gives numbers or a unit.
	if rest := (span{p.end, a.end}); s.find(rest, func(i int) bool {
		return s.stated(i) != nil || s.word(i) == "nearest" || s.word(i) == "in" && s.lemma(i+1) == unit.Name
	}) < 0 && !rest.empty() {
		if whole := join(name.Phrase, s.quote(rest)); a.end-at <= maxPhrase {
			name.Phrase = whole
		} else {
			return name, frame{before: join(whole, verb)}
		}
	}
	return name, frame{before: join(name.Phrase, verb), counts: unit.several != ""}
}

// suits reports whether a unit that was worked out could be that of the noun.
func suits(noun string, unit Unit) bool {
	dimension := quantity.DimensionOf(unit.Name, unit.Per)
	switch noun {
	case "area":
		return dimension == quantity.Area
	case "volume":
		return dimension == quantity.Volume
	case "length", "width", "breadth", "height", "perimeter", "radius", "diameter":
		return dimension == quantity.Length || dimension == quantity.Time
	case "speed":
		return dimension == quantity.Speed
	case "ratio", "fraction", "probability":
		return false
	}
	return true
}

// which reads a "what" that is not followed by "is".
func (s *Story) which(a ask, unit Unit) (Name, frame) {
	noun := s.noun(a.first + 1)
	name := Name{Unit: unit}
	if s.lemma(a.first+1) == "%" {
		noun.end, name.Phrase = a.first+2, "the percent"
	} else if !noun.empty() {
		name.Phrase = "the " + s.quote(noun)
	}
	if !suits(s.lemma(noun.end-1), unit) {
		name.Unit = Unit{}
	}
	if noun.empty() && s.clauseStart(a.first) == a.first {
		if verb := s.find(span(a), func(i int) bool { return scales[s.lemma(i)] != "" && s.isVerb(i) }); verb >= 0 {
			name.Phrase = "the " + scales[s.lemma(verb)]
		}
		return name, s.statement(span{a.first + 1, a.end}, false)
	}
	return name, s.inPlace(a, noun.end)
}
