package features

import (
	"math"
	"slices"

	"letx/core/key"
)

// A solution is described by one of FlagValues values in each of FlagGroups groups.
// Having few of them lets the search bound what any solution can score.
const (
	FlagGroups = 5
	FlagValues = 6
)

// Flags describe a solution: its signs, how round it is, its size, and what it repeats.
type Flags [FlagGroups]uint8

// The groups.
const (
	sign = iota
	roundness
	small
	large
	repeats
)

// Negative reports whether a value is zero or below.
func (f Flags) Negative() bool { return f[sign] > 0 }

// Untidy reports whether a value has more than two decimal places.
func (f Flags) Untidy() bool { return f[roundness] > 3 }

// Worse reports whether f is less positive or less round than other.
func (f Flags) Worse(other Flags) bool {
	return f[sign] > other[sign] || f[roundness] > other[roundness]
}

// Repeats reports whether a value equals another, or a number of the text.
func (f Flags) Repeats() bool { return f[repeats] > 0 }

// FlagName is the column of one value of one group.
func FlagName(group, value int) key.Key { return key.Of("flag").Ints(group, value) }

// Describe returns the flags of the answers to p.
func (p *Problem) Describe(answers []float64) Flags {
	var flags Flags
	largest := 0.0
	for _, amount := range p.Amounts {
		largest = max(largest, math.Abs(amount))
	}
	for i, v := range answers {
		size := math.Abs(v)
		flags[sign] = max(flags[sign], first(v > 1e-9, v > -1e-9))
		flags[roundness] = max(flags[roundness], first(whole(v), whole(2*v), whole(10*v), whole(100*v), whole(12*v)))
		flags[small] = max(flags[small], first(size > 1+1e-9, size > 1-1e-9, size > 0.1))
		flags[large] = max(flags[large], first(size < largest/10, size < largest*(1+1e-9), size < largest*10, size < largest*100))
		equal := func(other float64) bool { return math.Abs(v-other) < 1e-9 }
		if slices.ContainsFunc(p.Amounts, equal) {
			flags[repeats] |= 1
		}
		if slices.ContainsFunc(answers[:i], equal) {
			flags[repeats] |= 2
		}
	}
	return flags
}

// first returns the index of the first condition that holds, or their number.
func first(conditions ...bool) uint8 {
	for i, holds := range conditions {
		if holds {
			return uint8(i)
		}
	}
	return uint8(len(conditions))
}

func whole(v float64) bool { return math.Abs(v-math.RoundToEven(v)) < 1e-7 }
