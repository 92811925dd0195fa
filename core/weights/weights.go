// Package weights holds the weight vector w of the linear model, as a sparse matrix.
//
// A [Feature] pairs two names, such as a word of the text and a role in a template. Keeping the features of one
// name in one row lets the search score every template in a single pass over the words of a text.
// Weights are integers, so that scores are the same on every platform.
package weights

import (
	"iter"
	"maps"
	"slices"

	"letx/core/key"
)

// Feature is one coordinate of Φ.
type Feature struct{ Row, Column key.Key }

// Cell is a weight in a row.
type Cell struct {
	Column int32 // as numbered by Table.Intern
	Weight int32
}

// Table is a set of weights. The zero value is empty and ready to use. Many may read it at once.
type Table struct {
	rows    map[key.Key][]Cell // each sorted by column
	columns map[key.Key]int32
	names   []key.Key
	under   *Table // of a layer: has the rows and columns that the layer lacks
}

// Intern returns the number of a column, giving it the next free one if it is new.
func (t *Table) Intern(column key.Key) int32 {
	n, ok := t.Column(column)
	if !ok {
		if t.columns == nil {
			t.columns, t.rows = map[key.Key]int32{}, map[key.Key][]Cell{}
		}
		n = int32(t.Columns())
		t.columns[column], t.names = n, append(t.names, column)
	}
	return n
}

// Column returns the number of a column, if it has one.
func (t *Table) Column(column key.Key) (int32, bool) {
	if t.under != nil {
		if n, ok := t.under.Column(column); ok {
			return n, true
		}
	}
	n, ok := t.columns[column]
	return n, ok
}

// Columns is how many columns have a number.
func (t *Table) Columns() int {
	if t.under != nil {
		return t.under.Columns() + len(t.names)
	}
	return len(t.names)
}

func (t *Table) name(column int32) key.Key {
	if own := int(column) - (t.Columns() - len(t.names)); own >= 0 {
		return t.names[own]
	}
	return t.under.name(column)
}

// Row returns the cells of a row, for reading only.
func (t *Table) Row(row key.Key) []Cell {
	cells, ok := t.rows[row]
	if !ok && t.under != nil {
		return t.under.Row(row)
	}
	return cells
}

func find(cells []Cell, column int32) (int, bool) {
	if len(cells) == 0 || cells[len(cells)-1].Column < column {
		return len(cells), false
	}
	// Written out because it is the innermost loop of training.
	low, high := 0, len(cells)-1
	for low < high {
		if middle := (low + high) / 2; cells[middle].Column < column {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low, cells[low].Column == column
}

// Get returns the weight of f.
func (t *Table) Get(f Feature) int32 {
	if column, ok := t.Column(f.Column); ok {
		cells := t.Row(f.Row)
		if at, found := find(cells, column); found {
			return cells[at].Weight
		}
	}
	return 0
}

// Add adds delta to the weight of f.
func (t *Table) Add(f Feature, delta int32) {
	column := t.Intern(f.Column)
	cells, own := t.rows[f.Row]
	if !own && t.under != nil {
		cells = t.copyUp(f.Row)
	}
	if at, found := find(cells, column); found {
		cells[at].Weight += delta
	} else {
		t.rows[f.Row] = slices.Insert(cells, at, Cell{column, delta})
	}
}

// SetRow replaces a row. The cells must be sorted by column; the table keeps them.
func (t *Table) SetRow(row key.Key, cells []Cell) { t.rows[row] = slices.Clip(cells) }

// All yields every weight that is not zero, row after row in the order of their keys.
func (t *Table) All() iter.Seq2[Feature, int32] {
	return func(yield func(Feature, int32) bool) {
		var rows []key.Key
		for layer := t; layer != nil; layer = layer.under {
			rows = slices.AppendSeq(rows, maps.Keys(layer.rows))
		}
		slices.Sort(rows)
		for _, row := range slices.Compact(rows) {
			for _, c := range t.Row(row) {
				if c.Weight != 0 && !yield(Feature{row, t.name(c.Column)}, c.Weight) {
					return
				}
			}
		}
	}
}
