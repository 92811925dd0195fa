package question

import (
	"slices"

	"letx/core/quantity"
	"letx/core/text"
)

var (
	largest  = words("largest")
	smallest = words("smallest")
	ordinals = []string{"first", "second", "third", "fourth"}
)

// Shares returns the terms of a text's one ratio, and those of them that its question is about, in the order that it
// names them: by size, by place, or by what the text lists them for. Both are indexes into the quantities.
func Shares(doc *text.Doc, quantities []quantity.Quantity) (terms, asked []int) {
	p := problem{doc.Tokens, quantities}
	if terms = p.ratio(); terms == nil {
		return nil, nil
	}
	clauses := doc.Asks()
	if len(clauses) != 1 {
		return terms, nil
	}
	ask, items := p.clause(clauses[0]), p.list(len(terms), quantities[terms[0]].First)
	bySize := slices.SortedFunc(slices.Values(terms), func(a, b int) int { return quantities[a].Amount.Cmp(quantities[b].Amount) })
	for i := range ask {
		word, term := ask.word(i), -1
		has := func(item span) bool { return item.has(ask.lemma(i)) }
		switch item, place := slices.IndexFunc(items, has), slices.Index(ordinals, word); {
		case ask.at(i).IsNumeral() || word == "ratio":
		case item >= 0 && (word != "a" || !ask.isNoun(i+1) || ask.lemma(i+1) == "get") && !slices.ContainsFunc(items[item+1:], has):
			term = terms[item]
		case largest[word] && ask.word(i+1) != "than" && ask.word(i-1) != "much":
			term = bySize[len(terms)-1]
		case smallest[word] && ask.word(i+1) != "than" && ask.word(i-1) != "much":
			term = bySize[0]
		case word == "middle" && len(terms) == 3:
			term = bySize[1]
		case place >= 0 && place < len(terms) && ask.word(i-1) == "the" && !largest[ask.word(i+1)] && !smallest[ask.word(i+1)]:
			term = terms[place]
		case place >= 0 && ask.word(i-1) == "the": // the second largest
			return terms, nil
		}
		if term >= 0 && !slices.Contains(asked, term) {
			asked = append(asked, term)
		}
	}
	return terms, asked
}

// ratio returns the quantities of "2 : 3 : 4" or "2 to 3", or nil unless the text has just one such run.
func (p problem) ratio() (terms []int) {
	if !p.tokens.has("ratio") {
		return nil
	}
	for i := 1; i < len(p.quantities); i++ {
		link := p.quantities[i-1].End
		switch word := p.tokens.word(link); {
		case p.quantities[i].First != link+1 || word != ":" && word != "to":
		case terms == nil:
			terms = []int{i - 1, i}
		case terms[len(terms)-1] == i-1:
			terms = append(terms, i)
		default:
			return nil
		}
	}
	return terms
}

// list returns the last list of n things that ends before a token: "Ann, Ben and Cal", "red to blue to green".
func (p problem) list(n, before int) []span {
	s := p.tokens
	for last := before - 2; last > 0; last-- {
		link := s.word(last)
		if link != "and" && link != "to" && link != ":" {
			continue
		}
		// Nothing marks where the outer items end, so they are taken to be as long as an inner one.
		first, size := last+1, 1
		if s.at(first).Tag == text.DET && s.isNoun(first+1) {
			first++
		}
		end := last
		if s.word(end-1) == "," {
			end--
		}
		if s.word(first+1) == s.word(end-1) { // red beads to blue beads
			size = 2
		}
		items := []span{s[first:min(first+size, len(s))]}
		for start := end - 1; len(items) < n-1 && start > 0 && end-start <= 4; start-- {
			if word := s.word(start - 1); word == "," || word == link {
				items, end = append(items, s[start:end]), start-1
				start--
			}
		}
		if len(items) == n-1 && end >= size && (s.isNoun(first) || s.at(first).Tag == text.ADJ || len(s.word(first)) == 1 || n > 2) {
			items = append(items, s[end-size:end])
			slices.Reverse(items)
			return items
		}
	}
	return nil
}
