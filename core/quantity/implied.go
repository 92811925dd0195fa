package quantity

import (
	"math/big"
	"strings"

	"letx/core/text"
)

// implied reads a word that stands for a number: a multiple, a coin, a kind of angle, or a bare "dozen".
func (r *reader) implied(i int) (Quantity, int) {
	t := r.at(i)
	switch w := numberWords[t.Lemma]; {
	case w.kind == multiple && r.multiplies(i):
		return Quantity{Value: w.value(), Form: Multiple, Per: r.perTime(i + 1)}, i + 1
	case t.Word == "time" && r.word(i+1) == "and" && r.word(i+2) == "a" && r.word(i+3) == "half":
		return Quantity{Value: big.NewRat(3, 2), Form: Multiple}, i + 4
	case w.kind == coin && r.isCoin(i):
		return r.firstMention(t.Lemma, w.value(), "dollar"), i + 1
	case w.kind == angle && (r.topics.angles || strings.HasSuffix(t.Word, "ary")): // not a vitamin supplement
		return r.firstMention(strings.TrimSuffix(t.Lemma, "ary"), w.value(), "degree"), i + 1
	case t.Lemma == "dozen" && r.word(i+1) != "of":
		return r.firstMention(t.Lemma, w.value(), ""), i + 1
	}
	return Quantity{}, 0
}

// perTime reads the "a week" of "twice a week".
func (r *reader) perTime(i int) string {
	if per := r.per(i, ""); times[per] {
		return per
	}
	return ""
}

// halfDollar reads the coin. It comes before the stated numbers, which would take its "half".
func (r *reader) halfDollar(i int) (Quantity, int) {
	if !r.isHalfDollar(i) {
		return Quantity{}, 0
	}
	return r.firstMention("half-dollar", big.NewRat(1, 2), "dollar"), i + 2
}

func (r *reader) isHalfDollar(i int) bool {
	return r.word(i) == "half" && (r.word(i+1) == "dollar" || r.word(i+1) == "dollars") && !r.at(i).Hyphenated
}

// firstMention gives an implied number once, since a second copy would only double the alignments to search.
func (r *reader) firstMention(name string, value *big.Rat, unit string) Quantity {
	if r.mentioned[name] {
		return Quantity{}
	}
	if r.mentioned == nil {
		r.mentioned = map[string]bool{}
	}
	r.mentioned[name] = true
	return Quantity{Value: value, Form: Implied, Unit: unit}
}

// multiplies tells "double the price" and "double Ann's age" from "a double room".
func (r *reader) multiplies(i int) bool {
	word, next := r.word(i), r.at(i+1)
	if word == "twice" || word == "thrice" {
		return true
	}
	if r.startsNumber(i-1) || word == r.lemma(i) && isArticle(r.word(i-1)) {
		return false
	}
	return word != r.lemma(i) || !next.Hyphenated && (next.Tag != text.NOUN || r.word(i+2) == "'s" || len(next.Word) == 1)
}

// isCoin tells the coins from the metal, from Penny, and from the quarters of a year.
func (r *reader) isCoin(i int) bool {
	previous := r.at(i - 1)
	if numberWords[previous.Word].kind == ordinal || previous.Word == "last" {
		return false
	}
	if r.word(i) != r.lemma(i) {
		return r.word(i) != "quarters" || r.word(i+1) != "of"
	}
	counted := isArticle(previous.Word) || previous.Word == "one" || previous.Word == "1"
	if r.word(i) == "quarter" {
		return r.topics.money && counted
	}
	return counted || r.word(i) == "dime" || r.topics.money && previous.Tag == text.DET
}
