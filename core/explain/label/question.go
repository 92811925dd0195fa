package label

import (
	"cmp"

	"letx/core/quantity"
)

var (
	commands   = words("command")
	conditions = words("condition")
	trailing   = words("trailing")
)

// An ask is one question, from its "how", "what" or "find" to where its conditions begin.
type ask span

func (s *Story) questions() (asks []ask) {
	for _, sentence := range s.Doc.Sentences {
		for i := sentence.First; i < sentence.End && sentence.Question; i++ {
			word, next := s.word(i), s.word(i+1)
			if next == "out" {
				next = s.word(i + 2)
			} else if word == "work" {
				continue
			}
			if word != "how" && s.lemma(i) != "what" && (!commands[word] || s.clauseStart(i) != i && s.word(i-1) != "to" || next == "how" || next == "what") {
				continue
			}
			end := i + 1
			for end < sentence.End && !conditions[s.word(end)] && (!s.endsClause(end) || links[s.word(end)] && s.word(end+1) != "how" && s.word(end+1) != "what") {
				end++
			}
			asks, i = append(asks, ask{i, end}), end-1
		}
	}
	return asks
}

// answer names what a question asks for, given the unit that the equations suggest, and turns it into a statement.
func (s *Story) answer(a ask, unit Unit) (name Name, f frame) {
	if s.unit.Name != "" {
		unit = Unit{Name: s.unit.Name, Per: s.unit.Per, sterling: s.unit.sterling}
		if s.unit.Per != "" && s.find(span(a), func(i int) bool { return s.lemma(i) == s.unit.Per }) >= 0 && s.word(a.first+1) == "many" {
			unit.Per = "" // the statement says it
		}
	}
	switch {
	case s.word(a.first) != "how":
		return s.what(a, unit)
	case s.word(a.first+1) == "many":
		name, f = s.howMany(a)
	case s.word(a.first+1) == "much":
		name, f = s.howMuch(a, unit)
	default:
		name, f = s.howBig(a, unit)
	}
	if prepositions[s.word(a.first-1)] { // in "after how many weeks" the gap is not the object
		f = s.fronted(a, name.Unit, f)
	}
	return name, f
}

func (s *Story) howMany(a ask) (Name, frame) {
	at, compares := a.first+2, false
	if word := s.word(at); greater[word] || lesser[word] {
		at, compares = at+1, true
	}
	counted := s.phrase(at)
	if q := s.stated(at); q != nil { // how many $8 toys
		if noun := s.noun(s.afterUnit(q)); !noun.empty() {
			counted.end = noun.end
		}
	}
	if counted.empty() || determiners[s.word(at)] {
		if s.word(at) == "of" { // how many of the apples
			return Name{}, frame{}
		}
		f := s.statement(span{at, a.end}, true)
		f.noun = s.quote(span{a.first + 2, at})
		return Name{}, f
	}
	head := s.head(counted)
	if s.unit.Name != "" && s.word(counted.end) == "per" {
		counted.end += 2
	}
	unit := s.counted(head)
	if link, more := s.word(counted.end), s.phrase(counted.end+1); link == "and" || link == "or" {
		if more.empty() {
			return Name{}, frame{}
		}
		counted.end, unit = more.end, Unit{}
	}
	name := Name{"the number of " + s.quote(counted), unit}
	if s.unit.Name != "" {
		name.Unit = Unit{Name: s.unit.Name}
		if s.word(counted.end-2) == "per" {
			name.Unit.Per = s.unit.Per
		}
	}
	f := s.statement(span{counted.end, a.end}, true)
	if f.noun, f.counts = s.quote(span{a.first + 2, counted.end}), true; compares {
		name.Phrase = "the difference"
	} else if name.Unit.IsMoney() && counted.end == at+1 {
		f.noun, f.counts = "", false
	}
	return name, f
}

func (s *Story) howMuch(a ask, unit Unit) (Name, frame) {
	at, name, after := a.first+2, Name{"the amount", unit}, ""
	if word := s.word(at); greater[word] || lesser[word] {
		at, name.Phrase, after = at+1, "the difference", word
	}
	if unit.Per != "" && s.find(span(a), func(i int) bool { return s.lemma(i) == unit.Per }) < 0 && s.unit.Per == "" {
		name.Unit.Per = ""
	}
	if stuff := s.phrase(at); !stuff.empty() && !determiners[s.word(at)] {
		at = stuff.end
		switch noun := s.quote(stuff); {
		case noun == "time" && after == "":
			name.Phrase = "the time"
		case noun == "money" || noun == "time":
		case after != "":
			after += " " + noun
		case unit.IsMoney():
			name.Phrase, after = "the "+noun, "in "+noun
		case unit.Name == "":
			return Name{Phrase: "the amount of " + noun}, frame{}
		default:
			name.Phrase, after = "the amount of "+noun, "of "+noun
		}
	} else if verb := s.find(span{at, a.end}, func(i int) bool { return scales[s.lemma(i)] != "" && s.isVerb(i) }); verb >= 0 && after == "" {
		name.Phrase = "the " + scales[s.lemma(verb)]
	}
	f := s.statement(span{at, a.end}, at > a.first+2)
	f.noun = after
	return name, f
}

// howBig reads "how old", "how far" and their like.
func (s *Story) howBig(a ask, unit Unit) (Name, frame) {
	adjective := s.word(a.first + 1)
	scale, dimension := scales[adjective], quantity.DimensionOf(unit.Name, unit.Per)
	f := s.statement(span{a.first + 2, a.end}, false)
	switch {
	case scale == "":
		return Name{Unit: unit}, frame{}
	case scale == "age":
		unit = Unit{Name: cmp.Or(s.unit.Name, "year")}
	case adjective == "long" && dimension != quantity.Length:
		if scale = "time"; dimension != quantity.Time {
			return Name{}, frame{}
		}
	case scale == "speed" && unit.Per == "" || scale != "speed" && scale != "weight" && dimension != quantity.Length:
		unit = Unit{}
	}
	name := Name{"the " + scale, unit}
	if f.copula && trailing[adjective] && scale != "time" {
		f.noun = adjective
	}
	if who := s.phrase(a.first + 3); scale == "age" && !who.empty() && s.word(a.first+2) == "is" && s.word(who.end) != "and" {
		name.Phrase = s.quote(who) + "’s age"
	}
	return name, f
}
