package label

import (
	"slices"
	"strings"

	"letx/core/quantity"
)

var pickers = words("picker")

// subjects returns what each of several rates is about. Things that are set side by side are worded alike, so one
// rule must find them all, and find them different. Otherwise it returns nil.
func (s *Story) subjects(rates []*quantity.Quantity) []span {
	if s.has("respectively") {
		return nil
	}
	for _, rule := range []func(*quantity.Quantity) span{s.coin, s.priceTag, s.recipient, s.subject, s.purchase} {
		var found []span
		var said []string
		for _, q := range rates {
			about := rule(q)
			if about.empty() || q.Form != quantity.Implied && (s.isVague(about) || pickers[s.word(about.first-1)] && about.first < q.First) {
				break
			}
			if words := strings.ToLower(s.several(about)); !slices.Contains(said, words) {
				found, said = append(found, about), append(said, words)
			}
		}
		if len(found) == len(rates) {
			return found
		}
	}
	return nil
}

func (s *Story) isVague(p span) bool {
	head := s.head(p)
	return head < p.first || vague[s.word(head)] || vague[s.lemma(head)] || vague[s.word(p.first)] ||
		s.word(head) == "first" || s.word(head) == "second" || head == p.first && quantity.DimensionOf(s.lemma(head), "") != quantity.Unknown
}

// coin reads "dimes".
func (s *Story) coin(q *quantity.Quantity) span {
	if q.Form != quantity.Implied || !q.IsMoney() {
		return span{}
	}
	return span{q.First, q.End}
}

// afterUnit returns the token after a number and its unit.
func (s *Story) afterUnit(q *quantity.Quantity) int {
	i := q.End
	if q.Unit != "" && s.lemma(i) != q.Unit && strings.HasPrefix(q.Unit, s.lemma(i)+" ") {
		return i + 2 // square feet
	}
	if q.Unit != "" && s.lemma(i) == q.Unit {
		i++
	}
	return i
}

// priceTag reads "5-dollar bills", whose number is part of the name.
func (s *Story) priceTag(q *quantity.Quantity) span {
	noun := s.noun(s.afterUnit(q))
	if !noun.empty() && s.isPlural(noun.end-1) && (s.isMoney(q) || s.word(noun.first) == "point") {
		return span{q.First, noun.end}
	}
	return span{}
}

// recipient reads "$4 for adults" and "$2 per child".
func (s *Story) recipient(q *quantity.Quantity) span {
	i := s.afterUnit(q)
	if s.word(i) == "each" && prepositions[s.word(i+1)] {
		i++
	} else if q.Per != "" && s.lemma(i+1) == q.Per && s.word(i+2) == "for" {
		i += 2
	}
	if link := s.word(i); link != "for" && link != "per" && (link != "on" || !determiners[s.word(i+1)]) {
		return span{}
	}
	return s.bare(s.phrase(i + 1))
}

// subject reads "adult tickets cost $9", "the price of a pen is $2" and "cars with 4 wheels".
func (s *Story) subject(q *quantity.Quantity) span {
	p := s.phrase(s.clauseStart(q.First))
	end := p.end
	if aside := s.phrase(end + 1); s.word(end) == "for" && !aside.empty() {
		// In "tickets for children" the aside tells the tickets apart. In "adult tickets for a play" it does not.
		if end = aside.end; s.bare(p).first == p.end-1 {
			p = aside
		}
	}
	if p.empty() || s.find(span{end, q.First}, func(i int) bool { return s.stated(i) != nil || s.isContent(i) && !s.isName(i) && !vague[s.word(i)] }) >= 0 {
		return span{}
	}
	// In "pens and pencils cost $2 and $3" the nearest subject has the wrong price.
	if s.word(p.first-1) == "and" && s.find(span{s.clauseStart(p.first - 1), p.first}, func(i int) bool { return s.isVerb(i) || s.stated(i) != nil }) < 0 {
		return span{}
	}
	if head := s.head(p); vague[s.lemma(head)] && s.word(head+1) == "of" {
		p.first = head + 2
	}
	return s.bare(p)
}

// purchase reads "bought pens at $2" and "nuts that sell for $4".
func (s *Story) purchase(q *quantity.Quantity) span {
	end := q.First
	for end > q.First-5 && (slices.Contains([]string{"at", "for", "that", "which", "worth", "with", "priced"}, s.word(end-1)) || s.isVerb(end-1)) {
		end--
	}
	first := end
	for s.isContent(first-1) || s.word(first-1) == "'s" && s.isPlural(first-2) {
		first--
	}
	if end == q.First || s.noun(first).end != end || s.word(first-1) == "'s" || s.followsPreposition(first) || s.stated(first-1) != nil || s.word(first-1) == "and" && !s.isMoneyBefore(first) {
		return span{}
	}
	return span{first, end}
}

// followsPreposition reports whether the noun at token i only describes another, as in "wrap in plain colors".
func (s *Story) followsPreposition(i int) bool {
	if determiners[s.word(i-1)] {
		i--
	}
	return prepositions[s.word(i-1)] && s.word(i-1) != "with"
}

// isMoneyBefore reports whether the sentence has already given a price when it comes to token i.
func (s *Story) isMoneyBefore(i int) bool {
	return s.find(span{s.sentence(i).first, i}, func(j int) bool { return s.isMoney(s.stated(j)) }) >= 0
}

// priceOf writes a number with its unit, as the story does.
func (s *Story) priceOf(q *quantity.Quantity) string { return s.quote(span{q.First, s.afterUnit(q)}) }

// Fact writes a number, and the words that go with it: "200" and " tickets", "$9" and " each".
func (s *Story) Fact(q *quantity.Quantity) (number, rest string) {
	number = s.quote(span{q.First, q.End})
	return number, strings.TrimPrefix(s.fact(q), number)
}

func (s *Story) fact(q *quantity.Quantity) string {
	end := s.afterUnit(q)
	if q.Form == quantity.Implied {
		return s.quote(span{q.First, q.End})
	}
	if greater[s.word(end)] || lesser[s.word(end)] {
		end++
	}
	if noun := s.noun(end); noun.end-end <= 3 && (q.Unit == "" || end == q.End && !s.isMoney(q)) {
		end = noun.end
	}
	switch link := s.word(end); {
	case q.Per != "" && s.lemma(end+1) == q.Per && (link == "per" || link == "/" || determiners[link]):
		end += 2
	case link == "each" && !s.isContent(end+1):
		end++
	}
	return s.quote(span{q.First, end})
}
