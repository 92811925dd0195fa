// Package weights holds the weight vector w of the linear model, as a sparse matrix.
//
// A [Feature] pairs two names, such as a word of the text and a role in a template. Keeping the features of one
// name in one row lets the search score every template in a single pass over the words of a text.
// Weights are integers, so that scores are the same on every platform.
package weights

import (
	"iter"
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
	rows, columns index
	cells         [][]Cell // of each row, sorted by column
	under         *Table   // of a layer: has the rows and columns that the layer lacks
	below         int32    // how many columns that has
}

// NewTable returns a table with these columns, and these rows with their cells, which must be sorted by column.
func NewTable(columns, rows []key.Key, cells [][]Cell) Table {
	t := Table{cells: cells}
	t.columns.add(columns...)
	t.rows.add(rows...)
	return t
}

// Intern returns the number of a column, giving it the next free one if it is new.
func (t *Table) Intern(column key.Key) int32 {
	n, ok := t.Column(column)
	if !ok {
		n = int32(t.Columns())
		t.columns.add(column)
	}
	return n
}

// Column returns the number of a column, if it has one.
func (t *Table) Column(column key.Key) (int32, bool) {
	for ; t != nil; t = t.under {
		if n := t.columns.find(column); n >= 0 {
			return t.below + n, true
		}
	}
	return 0, false
}

// Columns is how many columns have a number.
func (t *Table) Columns() int { return int(t.below) + len(t.columns.keys) }

func (t *Table) name(column int32) key.Key {
	if column < t.below {
		return t.under.name(column)
	}
	return t.columns.keys[column-t.below]
}

// Row returns the cells of a row, for reading only.
func (t *Table) Row(row key.Key) []Cell {
	for ; t != nil; t = t.under {
		if n := t.rows.find(row); n >= 0 {
			return t.cells[n]
		}
	}
	return nil
}

// own returns the number of a row that t may change. A layer takes a copy of the row under it.
func (t *Table) own(row key.Key) int32 {
	n := t.rows.find(row)
	if n < 0 {
		n, t.cells = int32(len(t.cells)), append(t.cells, slices.Clone(t.under.Row(row)))
		t.rows.add(row)
	}
	return n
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
	column, row := t.Intern(f.Column), t.own(f.Row)
	if at, found := find(t.cells[row], column); found {
		t.cells[row][at].Weight += delta
	} else {
		t.cells[row] = slices.Insert(t.cells[row], at, Cell{column, delta})
	}
}

// All yields every weight that is not zero, row after row in the order of their keys.
func (t *Table) All() iter.Seq2[Feature, int32] {
	return func(yield func(Feature, int32) bool) {
		var rows []key.Key
		for layer := t; layer != nil; layer = layer.under {
			rows = append(rows, layer.rows.keys...)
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
