package slim

import (
	"encoding/binary"
	"slices"
)

type writer struct {
	*function
	code   []byte
	labels []*region // each open block or loop leads to the start of a region; nil stands for one that does not
}

// write returns the function's body with a block or a loop for each region that needs one.
func (f *function) write() []byte {
	w := writer{function: f, code: slices.Clone(f.head)}
	w.writeParts(f.regions())
	return append(w.code, unreachable, end)
}

func (w *writer) open(opcode byte, r *region) {
	w.code, w.labels = append(w.code, opcode, void), append(w.labels, r)
}

func (w *writer) close() { w.code, w.labels = append(w.code, end), w.labels[:len(w.labels)-1] }

// label returns the innermost one whose region is wanted.
func (w *writer) label(wanted func(*region) bool) (depth int, r *region) {
	for i, r := range slices.Backward(w.labels) {
		if r != nil && wanted(r) {
			return len(w.labels) - 1 - i, r
		}
	}
	panic("a jump has no label")
}

func (w *writer) branch(opcode byte, depth int) {
	w.code = binary.AppendUvarint(append(w.code, opcode), uint64(depth))
}

func (w *writer) setCounter(value int) {
	w.code = append(appendConstant(w.code, value), localSet, counter)
}

func (w *writer) writeParts(r *region) {
	var passedTo []*region
	for _, part := range slices.Backward(r.parts[1:]) {
		if part.target {
			w.open(block, part)
		}
		if part.passedTo {
			passedTo = append(passedTo, part)
		}
	}
	if passedTo != nil {
		w.writeDispatch(passedTo)
	}
	for i, part := range r.parts {
		if i > 0 && part.usesCounter() {
			w.setCounter(0)
		}
		if i > 0 && part.target {
			w.close()
		}
		if part.parts == nil {
			w.writePiece(part.from)
			continue
		}
		w.open(loop, part)
		w.writeParts(part)
		w.close()
	}
}

// writeDispatch goes to the part that the counter is in. It is nearly always 0, and then this costs one test.
func (w *writer) writeDispatch(lastFirst []*region) {
	w.code = append(w.code, localGet, counter)
	w.open(ifThen, nil)
	for _, part := range lastFirst {
		w.code = append(appendConstant(append(w.code, localGet, counter), w.pieces[part.from].first), i32GeU)
		depth, _ := w.label(func(r *region) bool { return r == part })
		w.branch(brIf, depth)
	}
	w.close()
}

func (w *writer) writePiece(at int) {
	for _, s := range foldAddresses(w.pieces[at].steps) {
		switch {
		case s.to == unwind:
			// Longer than a branch, but the same everywhere, so it compresses better.
			w.code = append(w.code, ifThen, void, i32Const, 1, leave, end)
		case s.to != within:
			w.writeJump(s.opcode(), at, s.to)
		case s.opens():
			w.code, w.labels = append(w.code, s.instruction...), append(w.labels, nil)
		case s.opcode() == end:
			w.close()
		default:
			w.code = append(w.code, s.instruction...)
		}
	}
}

func (w *writer) writeJump(opcode byte, from, to int) {
	depth, r := w.label(func(r *region) bool { return r.from == to || from < r.from && r.from < to && to <= r.to })
	if r.from != to {
		w.setCounter(w.pieces[to].first)
	} else if r.usesCounter() {
		w.setCounter(0)
	}
	w.branch(opcode, depth)
}
