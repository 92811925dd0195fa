package model

import (
	"cmp"
	"encoding/binary"
	"maps"
	"slices"

	"letx/core/key"
	"letx/core/weights"
)

// appendWeights orders columns and rows so that like stands with like, which makes the file compress a tenth better.
// Each role gets a column too, with or without weights. It returns the number of every column.
func appendWeights(body []byte, table *weights.Table, roles []key.Key) ([]byte, map[key.Key]int32) {
	columns, block := orderColumns(table)
	numbers := map[key.Key]int32{}
	var keys []byte
	for _, column := range slices.Concat(columns, roles) {
		if _, known := numbers[column]; !known {
			numbers[column] = int32(len(numbers))
			keys = binary.LittleEndian.AppendUint32(keys, uint32(column))
		}
	}
	body = append(binary.AppendUvarint(body, uint64(len(numbers))), keys...)

	rows := map[key.Key][]weights.Cell{}
	var unit int64
	for f, weight := range table.All() {
		rows[f.Row] = append(rows[f.Row], weights.Cell{Column: numbers[f.Column], Weight: weight})
		for rest := max(int64(weight), -int64(weight)); rest != 0; {
			unit, rest = rest, unit%rest
		}
	}
	order := slices.SortedFunc(maps.Keys(rows), func(a, b key.Key) int {
		return cmp.Or(cmp.Compare(block(columns[rows[a][0].Column]), block(columns[rows[b][0].Column])), len(rows[a])-len(rows[b]), cmp.Compare(a, b))
	})
	body = binary.AppendUvarint(body, uint64(len(rows)))
	var counts, steps, values []byte
	var lastRow key.Key
	for _, row := range order {
		cells := rows[row]
		slices.SortFunc(cells, func(a, b weights.Cell) int { return cmp.Compare(a.Column, b.Column) })
		body, lastRow = binary.AppendUvarint(body, uint64(row-lastRow)), row
		counts = binary.AppendUvarint(counts, uint64(len(cells)))
		lastColumn := int32(-1)
		for _, c := range cells {
			steps, lastColumn = binary.AppendUvarint(steps, uint64(c.Column-lastColumn)), c.Column
			values = binary.AppendVarint(values, int64(c.Weight)/unit)
		}
	}
	return slices.Concat(body, counts, steps, binary.AppendUvarint(nil, uint64(unit)), values), numbers
}

// orderColumns puts columns that share rows into one block, named by its least key, and within it the most used first.
func orderColumns(table *weights.Table) (columns []key.Key, block func(key.Key) key.Key) {
	uses, joined := map[key.Key]int{}, map[key.Key]key.Key{}
	block = func(column key.Key) key.Key {
		if to, ok := joined[column]; ok {
			joined[column] = block(to)
			return joined[column]
		}
		return column
	}
	var last weights.Feature
	for f := range table.All() {
		if a, b := block(f.Column), block(last.Column); len(uses) > 0 && f.Row == last.Row && a != b {
			joined[max(a, b)] = min(a, b)
		}
		uses[f.Column]++
		last = f
	}
	return slices.SortedFunc(maps.Keys(uses), func(a, b key.Key) int {
		return cmp.Or(cmp.Compare(block(a), block(b)), uses[b]-uses[a], cmp.Compare(a, b))
	}), block
}

func (r *reader) weights() (weights.Table, []key.Key) {
	columns := make([]key.Key, r.count(4))
	for i := range columns {
		columns[i] = key.Key(binary.LittleEndian.Uint32(r.bytes(4)))
	}
	rows := make([]key.Key, r.count(4)) // a key, a count, and a cell's column and weight
	var row key.Key
	for i := range rows {
		row += key.Key(r.unsigned())
		rows[i] = row
	}
	counts, total := make([]int, len(rows)), 0
	for i := range counts {
		counts[i] = r.count(2)
		total += counts[i]
	}
	if r.failed || total > len(r.rest)/2 || repeats(columns) || repeats(rows) {
		r.fail()
		return weights.Table{}, nil
	}
	all, cells := make([]weights.Cell, total), make([][]weights.Cell, len(rows))
	rest := all
	for i, count := range counts {
		cells[i], rest = rest[:count:count], rest[count:]
		r.columns(cells[i], len(columns))
	}
	r.values(all, int32(r.unsigned()))
	return weights.NewTable(columns, rows, cells), columns
}

// repeats finds a key that stands twice in a row, as all do in a stretch of zeros. Indexing those would take hours.
func repeats(keys []key.Key) bool {
	for i := 1; i < len(keys); i++ {
		if keys[i] == keys[i-1] {
			return true
		}
	}
	return false
}

// columns and values take a number of one byte, as nearly all are, without a call: a million would hold up the page.
func (r *reader) columns(row []weights.Cell, columns int) {
	column, rest := -1, r.rest
	for c := range row {
		var step uint64
		if len(rest) > 0 && rest[0] < 0x80 {
			step, rest = uint64(rest[0]), rest[1:]
		} else {
			r.rest = rest
			step = r.unsigned()
			rest = r.rest
		}
		if step == 0 || step >= uint64(columns-column) {
			r.fail()
			return
		}
		column += int(step)
		row[c].Column = int32(column)
	}
	r.rest = rest
}

func (r *reader) values(cells []weights.Cell, unit int32) {
	rest := r.rest
	for c := range cells {
		if len(rest) > 0 && rest[0] < 0x80 {
			cells[c].Weight, rest = unit*(int32(rest[0]>>1)^-int32(rest[0]&1)), rest[1:]
		} else {
			r.rest = rest
			cells[c].Weight = unit * r.signed()
			rest = r.rest
		}
	}
	r.rest = rest
}
