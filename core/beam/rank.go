package beam

import (
	"math"
	"slices"

	"letx/core/template"
)

// A ranking is a template's own score plus that of a greedy alignment. The words around each number say more than
// those of the whole text, so this keeps the right template in the beam far more often.
type ranking struct {
	template int
	score    int32
	exact    bool // until then, score is a bound: each slot has its best quantity, even if another has it too
}

func (r ranking) precedes(other ranking) bool {
	return r.score > other.score || r.score == other.score && r.template < other.template
}

// rank gives each template that fits its bound. Only the few that come to the top are then aligned and ordered.
func (s *Space) rank() {
	s.ranked, s.waiting = s.ranked[:0], s.waiting[:0]
	n := s.n
	for index := range s.model.templates {
		e := &s.model.templates[index]
		if len(e.Slot) > n {
			continue
		}
		bound := s.wholeScore(e)
		for _, roles := range e.Slot {
			most := int32(math.MinInt32)
			for sums := s.slot; len(sums) > 0; sums = sums[len(s.whole):] {
				var score int32
				for _, column := range roles {
					score += sums[column]
				}
				most = max(most, score)
			}
			bound += most
		}
		s.waiting = append(s.waiting, ranking{template: index, score: bound})
	}
	for at := len(s.waiting)/2 - 1; at >= 0; at-- {
		s.sink(at)
	}
}

func (s *Space) sink(at int) {
	for heap := s.waiting; 2*at+1 < len(heap); {
		child := 2*at + 1
		if child+1 < len(heap) && heap[child+1].precedes(heap[child]) {
			child++
		}
		if !heap[child].precedes(heap[at]) {
			return
		}
		heap[at], heap[child], at = heap[child], heap[at], child
	}
}

// first returns the first k places, or all if fewer templates fit.
func (s *Space) first(k int) []ranking {
	var alignment [template.MaxSlots]int
	for len(s.ranked) < k && len(s.waiting) > 0 {
		if top, last := &s.waiting[0], len(s.waiting)-1; top.exact {
			s.ranked = append(s.ranked, *top)
			*top, s.waiting = s.waiting[last], s.waiting[:last]
		} else {
			e := &s.model.templates[top.template]
			s.scores = s.slotScores(e, s.scores)
			top.score, top.exact = s.wholeScore(e)+s.greedy(s.scores, alignment[:len(e.Slot)]), true
		}
		s.sink(0)
	}
	return s.ranked[:min(k, len(s.ranked))]
}

func (s *Space) greedy(scores []int32, alignment []int) (total int32) {
	var filled, taken uint64
	for range alignment {
		best, bestSlot, bestQuantity := int32(math.MinInt32), 0, 0
		for slot := range alignment {
			if filled>>slot&1 == 1 {
				continue
			}
			for i, score := range scores[slot*s.n:][:s.n] {
				if score > best && taken>>i&1 == 0 {
					best, bestSlot, bestQuantity = score, slot, i
				}
			}
		}
		alignment[bestSlot] = bestQuantity
		total, filled, taken = total+best, filled|1<<bestSlot, taken|1<<bestQuantity
	}
	return total
}

// Rank returns the place of t among the templates, from 0, or -1 if it is not one that fits.
func (s *Space) Rank(t *template.Template) int {
	for from, k := 0, 1; from < len(s.first(k)); from, k = k, 2*k {
		if at := slices.IndexFunc(s.ranked[from:], func(r ranking) bool { return s.model.templates[r.template].is(t) }); at >= 0 {
			return from + at
		}
	}
	return -1
}

// Ranked returns the template at a place in the ranking with the alignment that ranks it there, and their score.
// It returns no template if fewer fit.
func (s *Space) Ranked(place int) (template.Aligned, int32) {
	if place < 0 || place >= len(s.first(place+1)) {
		return template.Aligned{}, 0
	}
	r := s.ranked[place]
	e := &s.model.templates[r.template]
	a := template.Aligned{Template: e.get(), Alignment: make([]int, len(e.Slot))}
	s.greedy(s.slotScores(e, nil), a.Alignment)
	return a, r.score
}
