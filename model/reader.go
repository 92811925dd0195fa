package model

import (
	"encoding/binary"

	"letx/core/key"
	"letx/core/weights"
)

// A reader takes a body apart. After a failure it gives zeros, so that callers check once, at the end.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) fail() { r.rest, r.failed = nil, true }

func (r *reader) unsigned() uint64 {
	v, n := binary.Uvarint(r.rest)
	if n <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[n:]
	return v
}

func (r *reader) signed() int32 {
	v := r.unsigned()
	return int32(v>>1) ^ -int32(v&1)
}

// count reads how many items follow. Each takes a byte at least, which bounds what a false count can allocate.
func (r *reader) count() int {
	n := r.unsigned()
	if n > uint64(len(r.rest)) {
		r.fail()
		return 0
	}
	return int(n)
}

func (r *reader) bytes(n int) []byte {
	if n > len(r.rest) {
		r.fail()
		return make([]byte, n)
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) weights(table *weights.Table) {
	for range r.count() {
		table.Intern(key.Key(binary.LittleEndian.Uint32(r.bytes(4))))
	}
	rows := make([]key.Key, r.count())
	var row key.Key
	for i := range rows {
		row += key.Key(r.unsigned())
		rows[i] = row
	}
	starts := make([]int, len(rows)+1)
	for i := range rows {
		starts[i+1] = starts[i] + r.count()
	}
	if starts[len(rows)] > len(r.rest) {
		r.fail()
		return
	}
	cells := make([]weights.Cell, starts[len(rows)]) // one block for all rows
	for i, row := range rows {
		column, own := -1, cells[starts[i]:starts[i+1]]
		for c := range own {
			step := r.unsigned()
			if step == 0 || step >= uint64(table.Columns()-column) {
				r.fail()
				return
			}
			column += int(step)
			own[c].Column = int32(column)
		}
		if len(own) > 0 {
			table.SetRow(row, own)
		}
	}
	unit := int32(r.unsigned())
	for c := range cells {
		cells[c].Weight = unit * r.signed()
	}
}
