package slim

import "slices"

// A region is a run of pieces: one piece, a loop, or the whole function. A jump forward to one of its parts is a
// branch out of a block, and a jump back to its start is a branch to a loop.
//
// A loop can be entered only at its start. One that is jumped into or resumed in the middle therefore keeps the
// counter for that: it looks at it first, and 0 means the start.
type region struct {
	from, to int // its first and last piece
	parts    []*region
	target   bool // a branch in the region around it leads here
	passedTo bool // so does that region's look at the counter
}

// regions returns the whole function. Loops that overlap are stretched until they nest.
func (f *function) regions() *region {
	last := make([]int, len(f.pieces)) // of the loop that starts at a piece, or −1
	for i, p := range f.pieces {
		last[i] = -1
		for _, s := range p.steps {
			if s.to >= 0 && s.to <= i {
				last[s.to] = i
			}
		}
	}
	at := 0
	var next func() *region
	next = func() *region {
		r := &region{from: at, to: max(last[at], at)}
		if at++; last[r.from] >= 0 {
			for r.parts = []*region{{from: r.from, to: r.from}}; at <= r.to; r.to = max(r.to, at-1) {
				r.parts = append(r.parts, next())
			}
		}
		return r
	}
	whole := &region{to: len(f.pieces) - 1}
	for at <= whole.to {
		whole.parts = append(whole.parts, next())
	}
	for i, p := range f.pieces {
		if p.resumed {
			whole.enter(i)
		}
		for _, s := range p.steps {
			if s.to > i {
				part := whole.parting(i, s.to)
				part.target = true
				part.enter(s.to)
			}
		}
	}
	return whole
}

func (r *region) part(piece int) *region {
	at, _ := slices.BinarySearchFunc(r.parts, piece, func(part *region, piece int) int { return part.to - piece })
	return r.parts[at]
}

// parting returns the largest region within r that has the later of two pieces and not the earlier.
func (r *region) parting(earlier, later int) *region {
	for r.from <= earlier {
		r = r.part(later)
	}
	return r
}

// enter makes way from the start of r to one of its pieces.
func (r *region) enter(piece int) {
	for r.from != piece {
		r = r.part(piece)
		r.target, r.passedTo = true, true
	}
}

func (r *region) usesCounter() bool {
	return slices.ContainsFunc(r.parts, func(part *region) bool { return part.passedTo })
}
