package weights

import "slices"

// Averager changes a table step by step, and in the end turns it into the average of all its steps.
type Averager struct {
	table  *Table
	frozen bool
	steps  int64
	// late has, beside each cell, Σ step × change: what the average lacks because the changes came late.
	late [][]int64
}

// NewAverager returns an averager for t, which must be no layer and must change only through it.
// A frozen one adds no cell.
func NewAverager(t *Table, frozen bool) *Averager { return &Averager{table: t, frozen: frozen} }

// Add adds delta to the weight of f.
func (a *Averager) Add(f Feature, delta int32) {
	column, row := a.table.Intern(f.Column), a.table.own(f.Row)
	a.late = append(a.late, make([][]int64, len(a.table.cells)-len(a.late))...)
	cells, late := a.table.cells[row], a.late[row]
	at, found := find(cells, column)
	if !found && a.frozen {
		return
	}
	if !found || late == nil {
		late = append(late, make([]int64, len(cells)-len(late))...)
		if !found {
			cells, late = slices.Insert(cells, at, Cell{Column: column}), slices.Insert(late, at, 0)
		}
		a.table.cells[row], a.late[row] = cells, late
	}
	cells[at].Weight += delta
	late[at] += a.steps * int64(delta)
}

// Step ends a step.
func (a *Averager) Step() { a.steps++ }

// Finish replaces each weight by its average, rounded.
func (a *Averager) Finish() {
	for row, late := range a.late {
		cells := a.table.cells[row]
		for i, sum := range late {
			half := a.steps / 2
			if sum < 0 {
				half = -half
			}
			cells[i].Weight -= int32((sum + half) / a.steps)
		}
	}
}
