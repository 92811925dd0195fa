package reader

import "letx/core/reader/passage"

func (r *Reader) Chances(w passage.Window) (operation, first, last, pair []float64) {
	c := r.weigh(w)
	return c.operation, c.start, c.end, c.pair
}
