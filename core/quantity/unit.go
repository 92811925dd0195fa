package quantity

import (
	"maps"
	"strings"

	"letx/core/text"
	"letx/core/text/wordlist"
)

var (
	currencySigns     = words("currency-sign")
	currencies        = words("currency")
	subunits          = words("subunit")
	times             = words("time")
	temperatureScales = words("temperature-scale")
	rangeLeads        = words("range-lead")
	rateLinks         = words("rate-link")
	units             = union(currencies, subunits, times, words("measure"))
	// rateUnits maps "mph" to "mile/hour".
	rateUnits = pairs(wordsFile, "rate")
)

func union(sets ...wordlist.Set) wordlist.Set {
	all := wordlist.Set{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	return all
}

// unitAfter reads the unit of a number that ends at i.
func (r *reader) unitAfter(i int, form Form) (unit, per string, end int) {
	start := i
	if (form == Fraction || strings.HasPrefix(r.word(i-1), "0.")) && r.word(start) == "of" && isArticle(r.word(start+1)) { // a third of a mile
		start += 2
	} else if form == Fraction && isArticle(r.word(start)) || r.word(start) == "more" || r.word(start) == "fewer" {
		start++
	}
	if t := r.at(start); t.Tag == text.ADJ && t.Lemma != "square" && t.Lemma != "cubic" && !units[t.Lemma] && rateUnits[t.Lemma] == "" {
		start++ // 12 Mexican pesos
	}
	if rate, ok := rateUnits[r.lemma(start)]; ok {
		unit, per, _ = strings.Cut(rate, "/")
		return unit, per, start + 1
	}
	if unit, end = r.unit(start); unit == "" {
		return "", "", i
	}
	return unit, "", end
}

// unit reads "meters", "square meters" or "m²".
func (r *reader) unit(i int) (unit string, end int) {
	lemma := r.lemma(i)
	switch {
	case (lemma == "square" || lemma == "cubic") && units[r.lemma(i+1)]:
		return lemma + " " + r.lemma(i+1), i + 2
	case lemma == "fluid" || lemma == "fl":
		if r.lemma(i+1) == "ounce" {
			return "ounce", i + 2
		}
	case currencySigns[r.word(i)]: // the next number's, as in "3 $5 tickets"
	case units[lemma]:
		if next := r.at(i + 1); next.Word == "^2" || next.Word == "2" && next.Glued && strings.HasSuffix(lemma, "meter") {
			return "square " + lemma, i + 2
		} else if next.Word == "^3" || next.Word == "3" && next.Glued && strings.HasSuffix(lemma, "meter") {
			return "cubic " + lemma, i + 2
		}
		return lemma, i + 1
	}
	return "", i
}

// per returns what a rate is counted by. It looks from i, past the name of what is counted: "12 red stamps on each page".
func (r *reader) per(i int, unit string) string {
	for stop := i + 4; i < stop && (r.isContent(i) && r.at(i).Tag != text.VERB || r.word(i) == "of" && unit != "%" || r.word(i) == "more"); {
		i++
	}
	if rateLinks[r.word(i)] && (r.word(i+1) == "each" || r.word(i+1) == "every") {
		i++
	}
	switch word := r.word(i); {
	case word == "per" || word == "/" || word == "each" || word == "every":
	case isArticle(word) && (times[r.lemma(i+1)] || (currencies[unit] || subunits[unit]) && r.word(i-1) != "of"):
	default:
		return ""
	}
	if i++; r.startsNumber(i) { // per 100 km
		i++
	}
	if unit, _ := r.unit(i); unit != "" {
		r.claimed[i] = true
		return unit
	}
	for n := 0; n < 2 && r.at(i).Tag == text.ADJ && r.isContent(i+1); n++ { // each additional mile
		i++
	}
	if !r.isContent(i) || r.word(i) != r.lemma(i) && r.at(i).Tag == text.VERB {
		return ""
	}
	r.claimed[i] = true
	return r.lemma(i)
}

// shareUnits gives a bare number the unit of the next, in "5- and 10-dollar bills" and "from 20 to 30 degrees".
func (r *reader) shareUnits(found []Quantity) {
	for i := len(found) - 2; i >= 0; i-- {
		q, next := &found[i], &found[i+1]
		link := r.word(q.End)
		if q.Unit != "" || next.First != q.End+1 || next.Form == Implied || link != "and" && link != "or" && link != "to" && link != "-" {
			continue
		}
		if rangeLeads[r.word(q.First-1)] || r.at(next.End).Hyphenated || link == "-" && r.at(q.End).Glued {
			if next.Unit != clockUnit && !currencySigns[r.word(next.First)] {
				q.Unit, q.Per = next.Unit, next.Per
			}
		}
	}
}

// IsMoney reports whether q is in a currency. A pound counts as a weight, which it more often is.
func (q Quantity) IsMoney() bool { return currencies[q.Unit] && q.Unit != "pound" || subunits[q.Unit] }
