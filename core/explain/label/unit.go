package label

import (
	"cmp"
	"strings"

	"letx/core/quantity"
)

// Unit is what a value is measured or counted in.
type Unit struct {
	Name, Per string // singular: "mile" and "hour", "square foot", "%", "ticket"

	scale    string // "million", where the value counts millions of the unit
	several  string // the plural as the story spells it, for things that are counted
	sterling bool   // the pound is money
	british  bool   // "metre" and "litre"
}

var (
	britishCues = words("british")
	respell     = strings.NewReplacer("meter", "metre", "liter", "litre").Replace
)

// spellsBritish goes by the story's own spelling of a unit, and failing that by its money.
func (s *Story) spellsBritish() bool {
	spelled := func(ending string) bool {
		return s.find(s.all(), func(i int) bool {
			return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(strings.TrimSuffix(s.typed(i), ".")), "s"), ending)
		}) >= 0
	}
	if spelled("metre") || spelled("litre") {
		return true
	}
	american := spelled("liter") || s.find(s.all(), func(i int) bool {
		return strings.Contains(s.typed(i), "meter") && quantity.DimensionOf(s.lemma(i), "") == quantity.Length
	}) >= 0
	return !american && s.find(s.all(), func(i int) bool { return britishCues[strings.ToLower(strings.TrimSuffix(s.typed(i), "."))] }) >= 0
}

// Words writes the unit as it follows a number: "miles per hour".
func (u Unit) Words(one bool) string {
	name := u.Name
	if (!one || u.scale != "") && name != "" {
		name = cmp.Or(u.several, plural(name))
	}
	if u.Per != "" && name != "" {
		name += " per " + u.Per
	}
	if u.british && u.several == "" {
		name = respell(name)
	}
	return join(u.scale, name)
}

// IsMoney reports whether u is a currency, or a rate of one.
func (u Unit) IsMoney() bool { return u.sterling || quantity.DimensionOf(u.Name, "") == quantity.Money }

// Write puts the unit with a numeral: "$12.50", "25%", "1 foot".
func (u Unit) Write(numeral string) string {
	sign := signs[u.Name]
	if u.sterling {
		sign = "£"
	}
	switch {
	case u.Name == "%":
		return numeral + "%"
	case u.Name == Clock && strings.Contains(numeral, ":"):
		return numeral
	case sign == "":
		return join(numeral, u.Words(numeral == "1"))
	}
	if point := strings.IndexByte(numeral, '.'); point >= 0 && point == len(numeral)-2 && u.scale == "" {
		numeral += "0"
	}
	if magnitude, negative := strings.CutPrefix(numeral, "-"); negative {
		sign, numeral = "-"+sign, magnitude
	}
	numeral = join(numeral, u.scale)
	if u.Per != "" {
		numeral += " per " + Unit{Name: u.Per, british: u.british}.Words(true)
	}
	return sign + numeral
}

// counted is the unit of things that are called by the noun at token i.
func (s *Story) counted(i int) Unit {
	if s.isPlural(i) {
		return Unit{Name: s.lemma(i), several: s.quote(span{i, i + 1})}
	}
	return Unit{}
}

// UnitOf returns the unit in which a quantity enters the equations.
func (s *Story) UnitOf(q *quantity.Quantity) Unit {
	return Unit{Name: q.AmountUnit, Per: q.AmountPer, scale: q.AmountScale, sterling: s.isSterling(q), british: s.british}
}

// applyScale marks the values that count millions, or the like: the answer, and whatever has the unit of an amount so counted.
func (s *Story) applyScale(names Names) {
	for _, q := range s.Quantities {
		if q.AmountScale == "" {
			continue
		}
		for _, group := range [][]Name{names.Unknowns, names.Answers} {
			for i := range group {
				u := &group[i].Unit
				if u.Name == q.AmountScale {
					u.Name, u.several = "", ""
				} else if (u.Name == "" || u.Name != q.AmountUnit) && (len(names.Answers) > 1 || group[i] != names.Answers[0]) {
					continue
				}
				u.scale = q.AmountScale
			}
		}
	}
}
