package question

import (
	"strconv"
	"strings"

	"letx/core/quantity"
)

var (
	nearest = func() map[string]int {
		all := map[string]int{}
		for member := range words("nearest") {
			word, places, _ := strings.Cut(member, "=")
			all[word], _ = strconv.Atoi(places)
		}
		return all
	}()
	smallCounts = map[string]int{"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "1": 1, "2": 2, "3": 3, "4": 4, "5": 5}
)

// rounding finds how a text wants its answer rounded, which is in the given unit.
func rounding(s span, unit string) (places *int, figures int) {
	for i := range s {
		switch word := s.word(i); word {
		case "nearest":
			if n, ok := nearestPlaces(s, i+1, unit); ok {
				return &n, 0
			}
		case "decimal", "decimals", "dp":
			if n := smallCounts[s.word(i-1)]; n > 0 && (word != "decimal" || s.lemma(i+1) == "place" || !s.isNoun(i+1)) {
				return &n, 0
			}
		case "significant", "sf", "sig":
			if n := smallCounts[s.word(i-1)]; n > 0 {
				return nil, n
			}
		}
	}
	return nil, 0
}

// nearestPlaces reads what follows "nearest". The nearest half, or the nearest shop, is no number of places.
func nearestPlaces(s span, i int, unit string) (places int, ok bool) {
	if s.word(i) == "one" && nearest[s.lemma(i+1)] != 0 || s.word(i) == "$" || s.word(i) == "£" {
		i++
	}
	lemma := s.lemma(i)
	if n, listed := nearest[lemma]; listed {
		if next := nearest[s.lemma(i+1)]; n < 0 && next < 0 { // ten thousand
			n += next
		} else if n < 0 && next > 0 { // ten-thousandth
			n = next - n
		}
		if lemma == unit || lemma == "penny" && unit == "pence" {
			n = 0
		}
		return n, true
	}
	if digits := strings.TrimSuffix(lemma, "th"); strings.Trim(digits, "0.") == "1" {
		if _, decimals, found := strings.Cut(digits, "."); found {
			return len(decimals), true
		}
		if digits != lemma { // 10th
			return len(digits) - 1, true
		}
		return 1 - len(digits), true
	}
	if lemma == "square" || lemma == "cubic" {
		return 0, true
	}
	return 0, lemma == "whole" || lemma == "integer" || lemma == "unit" || lemma == "one" || lemma == "number" || lemma == "percentage" ||
		lemma == "mph" || quantity.DimensionOf(lemma, "") != quantity.Unknown
}
