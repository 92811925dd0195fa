package label

import (
	"strings"

	"letx/core/quantity"
)

// A product of units: each with its power, which is not 0. Nil is a plain number.
type product []factor

type factor struct {
	name  string
	power int
}

func (p product) power(name string) int {
	for _, f := range p {
		if f.name == name {
			return f.power
		}
	}
	return 0
}

func (p product) times(other product, power int) (out product) {
	if len(other) == 0 {
		return p
	}
	for _, f := range p {
		if f.power += other.power(f.name) * power; f.power != 0 {
			out = append(out, f)
		}
	}
	for _, f := range other {
		if p.power(f.name) == 0 && power != 0 {
			out = append(out, factor{f.name, f.power * power})
		}
	}
	return out
}

// Clock is the unit of a time of day, in hours from midnight.
const Clock = "o'clock"

var powerNames = []string{1: "", 2: "square ", 3: "cubic "}

func productOf(unit string) product {
	for power := 2; power <= 3; power++ {
		if side, ok := strings.CutPrefix(unit, powerNames[power]); ok {
			return product{{side, power}}
		}
	}
	if quantity.DimensionOf(unit, "") == quantity.Unknown && unit != "calorie" || unit == "%" {
		return nil
	}
	return product{{unit, 1}}
}

// isMultiplied reports whether p has each unit once, and one of them is a time.
func (p product) isMultiplied() (timed bool) {
	for _, f := range p {
		name, power := f.name, f.power
		if power != 1 {
			return false
		}
		timed = timed || quantity.DimensionOf(name, "") == quantity.Time
	}
	return timed
}

// unit words a product, if it is a unit that a school would use.
func (p product) unit() (u Unit) {
	for _, f := range p {
		name, power := f.name, f.power
		switch {
		case power == -1 && u.Per == "":
			u.Per = name
		case u.Name == "" && (power == 1 || (power == 2 || power == 3) && quantity.DimensionOf(name, "") == quantity.Length):
			u.Name = powerNames[power] + name
		default:
			return Unit{}
		}
	}
	if u.Per == Clock { // the time between two times of day
		u.Per = "hour"
	}
	if u.Name == "" || u.Name == Clock && u.Per != "" || quantity.DimensionOf(u.Name, "") == quantity.DimensionOf(u.Per, "") {
		return Unit{}
	}
	return u
}
