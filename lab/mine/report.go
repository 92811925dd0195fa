package mine

import (
	"fmt"
	"strings"
)

// Fate is what became of a record.
type Fate uint8

// The fates, in the order that they are decided.
const (
	Kept Fate = iota
	Malformed
	Unexplained
	Avoided
	Repeat
	TooManyNumbers
	Unreadable
	TooLong
	NoEquations
	Unsolved
	Unconfirmed
	fates
)

var reasons = [fates]string{
	Kept:           "kept",
	Malformed:      "the record is malformed",
	Unexplained:    "there is no explanation",
	Avoided:        "the question overlaps a set to avoid",
	Repeat:         "the question repeats one that was kept",
	TooManyNumbers: fmt.Sprintf("the question has more than %d numbers", maxNumbers),
	Unreadable:     "the question is garbled, or the solver would refuse it",
	TooLong:        fmt.Sprintf("the explanation has more than %d words and signs", maxTokens),
	NoEquations:    "the explanation has no equation",
	Unsolved:       "the equations cannot be solved",
	Unconfirmed:    "the explanation does not end on a solution of its equations",
}

func (f Fate) String() string { return reasons[f] }

// Report counts the records of each fate, and how the kept ones compare with published answers.
type Report struct {
	Fates    [fates]int
	Compared int // kept, and with a published answer that is a number
	Agreed   int // of those, with a mined value that is a published one
}

// Records counts them all.
func (r *Report) Records() (total int) {
	for _, count := range r.Fates {
		total += count
	}
	return total
}

func (r *Report) String() string {
	var b strings.Builder
	share := func(part, whole int) string {
		return fmt.Sprintf("%d of %d (%.1f%%)", part, whole, 100*float64(part)/float64(max(whole, 1)))
	}
	fmt.Fprintf(&b, "kept %s\n", share(r.Fates[Kept], r.Records()))
	for fate := Kept + 1; fate < fates; fate++ {
		if count := r.Fates[fate]; count > 0 {
			fmt.Fprintf(&b, "%d dropped: %s\n", count, fate)
		}
	}
	if r.Compared > 0 {
		fmt.Fprintf(&b, "the mined answer is the published one in %s\n", share(r.Agreed, r.Compared))
	}
	return b.String()
}
