package quantity

import (
	"math/big"
	"strings"

	"letx/core/text/wordlist"
)

// Dimension is a kind of thing that can be counted or measured.
type Dimension uint8

// The dimensions. A unit has one of those up to Temperature; only a question has the others.
const (
	Unknown Dimension = iota
	Length
	Area
	Volume
	Weight
	Time
	Money
	Speed
	Percent
	Angle
	Temperature
	Count
	Age
	Number // a plain number, as in a number puzzle
)

var dimensionNames = [...]string{
	"unknown", "length", "area", "volume", "weight", "time", "money", "speed", "percent", "angle", "temperature",
	"count", "age", "number",
}

func (d Dimension) String() string { return dimensionNames[d] }

// DimensionOf returns what a unit measures, or a rate of it. A pound counts as a weight, and a degree as an angle.
func DimensionOf(unit, per string) Dimension {
	switch m := measureOf(unit); {
	case m.dimension == Length && measureOf(per).dimension == Time, unit == "knot":
		return Speed
	case m.dimension != Unknown:
		return m.dimension
	case unit == clockUnit:
		return Time
	case unit == "%":
		return Percent
	case unit == "degree":
		return Angle
	case currencies[unit] || subunits[unit]:
		return Money
	}
	return Unknown
}

// measure is a unit that converts: see data/units.txt.
type measure struct {
	dimension Dimension
	ladder    string // within one, factors are exact
	size      ratio
}

var (
	bridges  = pairs(unitsFile, "bridge")
	bases    = pairs(unitsFile, "base")
	measures = func() map[string]measure {
		all := map[string]measure{}
		for member, head := range wordlist.Heads(unitsFile) {
			name, ladder, _ := strings.Cut(head, "-")
			unit, size, _ := strings.Cut(member, "=")
			for d := Length; d <= Time; d++ {
				if name == d.String() {
					all[unit] = measure{d, ladder, parseRatio(size)}
				}
			}
		}
		return all
	}()
)

func measureOf(unit string) measure {
	side, power := sideOf(unit)
	m := measures[side]
	if power == 1 {
		return m
	}
	if m.dimension != Length {
		return measure{}
	}
	size := m.size
	for range power - 1 {
		m.dimension, m.size = m.dimension+1, ratio{m.size.num * size.num, m.size.den * size.den}
	}
	return m
}

// sideOf returns "foot" and 2 for "square foot".
func sideOf(unit string) (side string, power int) {
	if side, ok := strings.CutPrefix(unit, "square "); ok {
		return side, 2
	}
	if side, ok := strings.CutPrefix(unit, "cubic "); ok {
		return side, 3
	}
	return unit, 1
}

func (m measure) exceeds(other measure) bool {
	return float64(m.size.num)/float64(m.size.den) > float64(other.size.num)/float64(other.size.den)
}

// Factor returns how many of one unit make another: 12 from "foot" to "inch". It is nil if they do not convert.
func Factor(from, to string) *big.Rat {
	a, b := measureOf(from), measureOf(to)
	if a.dimension == Unknown || a.dimension != b.dimension {
		return nil
	}
	f := a.size.value()
	if f.Quo(f, b.size.value()); a.ladder == b.ladder {
		return f
	}
	if listed, ok := bridges[from+">"+to]; ok {
		return parseRatio(listed).value()
	}
	if listed, ok := bridges[to+">"+from]; ok {
		return f.Inv(parseRatio(listed).value())
	}
	if a.dimension == Time {
		return nil
	}
	base, power := parseRatio(bases["length"]).value(), int(a.dimension-Length)+1
	if a.dimension == Weight {
		base, power = parseRatio(bases["weight"]).value(), 1
	}
	if a.ladder == "metric" {
		base.Inv(base)
	}
	for range power {
		f.Mul(f, base)
	}
	return f
}
