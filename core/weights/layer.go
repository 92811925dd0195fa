package weights

import (
	"encoding/binary"
	"slices"

	"letx/core/key"
)

// Layer returns a table that starts with the weights of t and keeps its changes to itself.
// It costs nothing until it is changed. t must not change while it is in use.
func (t *Table) Layer() Table { return Table{under: t, below: int32(t.Columns())} }

// Delta is how a layer differs from the table under it, packed.
//
// An update is a sum of outer products, so most rows change in just the way that some other row does. A Delta is a
// series of groups, each such a change and the rows that it applies to: a count of cells, each as the column's key
// and a varint, then a count of rows and their keys. Keys take four bytes.
type Delta []byte

// Delta returns the changes made to a layer.
func (t *Table) Delta() Delta {
	var changes []string
	rowsOf := map[string][]key.Key{}
	var packed []byte
	for _, row := range slices.Sorted(slices.Values(t.rows.keys)) {
		before, count := t.under.Row(row), uint64(0)
		packed = packed[:0]
		for _, c := range t.Row(row) {
			if len(before) > 0 && before[0].Column == c.Column {
				c.Weight, before = c.Weight-before[0].Weight, before[1:]
			}
			if c.Weight != 0 {
				count++
				packed = binary.AppendVarint(binary.LittleEndian.AppendUint32(packed, uint32(t.name(c.Column))), int64(c.Weight))
			}
		}
		if count == 0 {
			continue
		}
		change := string(append(binary.AppendUvarint(nil, count), packed...))
		if rowsOf[change] == nil {
			changes = append(changes, change)
		}
		rowsOf[change] = append(rowsOf[change], row)
	}
	var d Delta
	for _, change := range changes {
		d = binary.AppendUvarint(append(d, change...), uint64(len(rowsOf[change])))
		for _, row := range rowsOf[change] {
			d = binary.LittleEndian.AppendUint32(d, uint32(row))
		}
	}
	return d
}

// Apply adds that many hundredths of d to the weights. It reports false if d is cut short.
func (t *Table) Apply(d Delta, hundredths int) bool {
	const keySize = 4
	var change []Cell
	for len(d) > 0 {
		count, n := binary.Uvarint(d)
		if n <= 0 {
			return false
		}
		d, change = d[n:], change[:0]
		for range count {
			weight, n := binary.Varint(d[min(keySize, len(d)):])
			if n <= 0 {
				return false
			}
			change = append(change, Cell{t.Intern(key.Key(binary.LittleEndian.Uint32(d))), int32(weight * int64(hundredths) / 100)})
			d = d[keySize+n:]
		}
		slices.SortFunc(change, func(a, b Cell) int { return int(a.Column - b.Column) })
		if count, n = binary.Uvarint(d); n <= 0 || count > uint64(len(d)-n)/keySize {
			return false
		}
		for d = d[n:]; count > 0 && len(change) > 0; count, d = count-1, d[keySize:] {
			row := t.own(key.Key(binary.LittleEndian.Uint32(d)))
			t.cells[row] = merge(t.cells[row], change)
		}
	}
	return true
}

// merge returns the sum of two rows as a new one.
func merge(cells, change []Cell) []Cell {
	sum := make([]Cell, 0, len(cells)+len(change))
	for _, c := range change {
		at, found := find(cells, c.Column)
		sum = append(sum, cells[:at]...)
		if cells = cells[at:]; found {
			c.Weight, cells = c.Weight+cells[0].Weight, cells[1:]
		}
		sum = append(sum, c)
	}
	return append(sum, cells...)
}
