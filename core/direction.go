package core

import (
	"math"
	"slices"

	"letx/core/beam"
	"letx/core/features"
)

// inDirection puts first a derivation that moves the way the words say, where they leave no room for doubt and the
// best does not. It reports whether the model and the words were at odds.
func inDirection(p *features.Problem, derivations []beam.Derivation) (_ []beam.Derivation, atOdds bool) {
	// With more numbers, or two statements of direction, the words mislead one time in ten.
	plain := len(p.Effects) == 2 && (p.Effects[0].Ground == 0 || p.Effects[1].Ground == 0)
	if !plain || len(derivations) == 0 || derivations[0].Template.Unknowns > 1 || accord(p, &derivations[0]) >= 0 {
		return derivations, false
	}
	if at := slices.IndexFunc(derivations, func(d beam.Derivation) bool { return accord(p, &d) > 0 && len(d.Alignment) == 2 }); at > 0 {
		return derivations[at:], true
	}
	return derivations, true
}

// accord returns −1 if the answer of d moves against the Effect of a quantity, +1 if it moves with all, and 0 if there are none.
func accord(p *features.Problem, d *beam.Derivation) (accord int) {
	for slot, i := range d.Alignment {
		if sign := p.Effects[i].Sign; sign != 0 {
			switch sign * slope(p, d, slot) {
			case -1:
				return -1
			case +1:
				accord = +1
			}
		}
	}
	return accord
}

// slope returns which way the answer of d moves as the quantity in a slot grows: +1, −1, or 0 if that cannot be told.
func slope(p *features.Problem, d *beam.Derivation, slot int) int {
	var amounts []float64
	for _, i := range d.Alignment {
		amounts = append(amounts, p.Amounts[i])
	}
	before := d.Choice.At(amounts, &d.Root, nil)
	amounts[slot] *= 1 + 1e-5
	for _, root := range d.Template.Screen(amounts, nil) {
		if math.Abs(root[0]-d.Root[0]) > 1e-2*(1+math.Abs(d.Root[0])) {
			continue // the other root of a quadratic
		}
		if moved := d.Choice.At(amounts, &root, nil)[0] - before[0]; len(before) == 1 && math.Abs(moved) > 1e-10*math.Abs(before[0]) {
			return int(math.Copysign(1, moved))
		}
	}
	return 0
}
