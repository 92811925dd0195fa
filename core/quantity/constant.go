package quantity

import (
	"math/big"
	"slices"
	"strings"

	"letx/core/text"
)

var (
	roundShapes = words("round")
	noShapes    = words("no-shape")
)

// addPi marks the value that a text gives for π, or else implies one at the first word for a round shape: 3.14, or
// what a calculator shows where the answer is wanted to so many decimal places or significant figures.
func (r *reader) addPi(found []Quantity) []Quantity {
	at := -1
	for i := range r.tokens {
		if t := &r.tokens[i]; (roundShapes[t.Lemma] || strings.HasPrefix(t.Word, Pi)) && (i == 0 || !noShapes[r.tokens[i-1].Word]) {
			at = i
			break
		}
	}
	if at < 0 || len(found) == 0 {
		return found
	}
	for i := range found {
		if q := &found[i]; q.Unit == "" && r.statesPi(q) {
			q.Unit, q.Per = Pi, ""
			return found
		}
	}
	value := big.NewRat(314, 100)
	for i := 1; i < len(r.tokens); i++ {
		if lemma := r.tokens[i].Lemma; precisions[r.tokens[i].Word] && (lemma != "decimal" || i+1 < len(r.tokens) && r.tokens[i+1].Lemma == "place") {
			value = big.NewRat(314159265, 1e8)
		}
	}
	return insert(found, Quantity{Value: value, Form: Implied, Unit: Pi, First: at, End: at + 1})
}

func (r *reader) statesPi(q *Quantity) bool {
	if v, _ := q.Value.Float64(); v < 3 || v > 3.2 {
		return false
	} else if v >= 3.14 && v < 3.143 {
		return true
	}
	if q.First < 2 { // "take π as 3"
		return false
	}
	name, link := r.tokens[q.First-2].Word, r.tokens[q.First-1].Word
	return (name == Pi || name == "pi") && (link == "=" || link == "as" || link == "≈")
}

// addPair implies 2 at "pairs" where a text counts the same things both in pairs and singly.
func (r *reader) addPair(doc *text.Doc, found []Quantity) []Quantity {
	at := slices.IndexFunc(r.tokens, func(t text.Token) bool { return t.Word == "pairs" })
	if at < 1 {
		return found
	}
	r.enter(doc, at)
	thing := ""
	if r.word(at+1) == "of" {
		thing = r.word(at + 2)
	}
	needed := r.word(at-1) == "many" && slices.ContainsFunc(found, func(q Quantity) bool {
		return q.End < len(r.tokens) && r.tokens[q.End].Word == thing
	})
	for i := at + 1; i+1 < len(r.tokens) && !needed && r.word(at-1) != "many"; i++ {
		next := r.tokens[i+1].Word
		needed = r.tokens[i].Word == "many" && (next == thing || next == "individual" || next == "single")
	}
	if !needed {
		return found
	}
	return insert(found, Quantity{Value: big.NewRat(2, 1), Form: Implied, First: at, End: at + 1})
}

// insert puts a quantity of one token in its place, unless another has that token.
func insert(found []Quantity, q Quantity) []Quantity {
	i := 0
	for i < len(found) && found[i].End <= q.First {
		i++
	}
	if i < len(found) && found[i].First <= q.First {
		return found
	}
	return slices.Insert(found, i, q)
}
