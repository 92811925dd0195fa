package reader

import "letx/core/reader/passage"

func (r *Reader) Chances(w passage.Window) (operation, first, last, pair []float64) {
	c := r.weigh(w)
	return c.operation, c.start, c.end, c.pair
}

func (r *Reader) Trim(words string) string {
	t := passage.Read(r.tokenizer, words)
	return newSpan(t, trim(t, passage.Range{End: len(t.Pieces)})).Text
}
