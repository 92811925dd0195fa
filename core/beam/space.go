package beam

import (
	"slices"

	"letx/core/features"
	"letx/core/key"
)

// Space is the derivations of one problem under one model, with their scores in tables.
// It keeps its memory from one problem to the next, and is for one goroutine.
type Space struct {
	model   *Model
	problem *features.Problem
	n       int // quantities

	whole   []int32   // by column: the weights of the whole text's observations, summed
	slot    []int32   // by quantity × column: the same for each quantity's observations
	cued    flagTable // what the flags of a solution earn, whatever the template
	ranked  []ranking // the first places, as far as anyone has asked
	waiting []ranking // the other templates that fit, as a heap
	scores  []int32   // scratch for slotScores

	// A pair role is scored when a template first needs it.
	seen      []int32         // by column: 1 + the index into seenIn of that observation, or −1 − the number of that flag
	seenIn    [][]int32       // the pairs i*n+j in which an observation was made
	pairAt    map[key.Key]int // where in pairScore a role's n×n scores begin
	pairScore []int32
	askScores map[key.Key]int32 // by role
	expansion expansion
}

func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// Reset makes s the space of p under m. Call it again after the weights change.
func (s *Space) Reset(m *Model, p *features.Problem) {
	s.model, s.problem, s.n = m, p, len(p.Quantities)
	columns := m.Weights.Columns()
	s.whole, s.slot = zeroed(s.whole, columns), zeroed(s.slot, columns*s.n)
	s.addRows(s.whole, p.Whole)
	for i, observations := range p.Slot {
		s.addRows(s.slot[i*columns:][:columns], observations)
	}
	s.indexPairs()
	s.cued = flagTable{}
	if len(m.templates) > 0 {
		for group, columns := range m.flags {
			for value, column := range columns {
				s.seen[column] = -int32(group*features.FlagValues+value) - 1
			}
		}
		s.addFlags(&s.cued, p.Cues)
	}
	s.rank()
}

func (s *Space) addRows(sums []int32, rows []key.Key) {
	for _, row := range rows {
		for _, c := range s.model.Weights.Row(row) {
			sums[c.Column] += c.Weight
		}
	}
}

func (s *Space) indexPairs() {
	if s.pairAt == nil {
		s.pairAt, s.askScores = map[key.Key]int{}, map[key.Key]int32{}
	}
	clear(s.pairAt)
	clear(s.askScores)
	s.seen, s.seenIn, s.pairScore = zeroed(s.seen, s.model.Weights.Columns()), s.seenIn[:0], s.pairScore[:0]
	for j := range s.n {
		for i := range j {
			for _, observation := range s.problem.Pair(i, j) {
				column, ok := s.model.Weights.Column(observation)
				if !ok {
					continue
				}
				if s.seen[column] == 0 {
					s.seenIn = slices.Grow(s.seenIn, 1)[:len(s.seenIn)+1]
					s.seenIn[len(s.seenIn)-1] = s.seenIn[len(s.seenIn)-1][:0]
					s.seen[column] = int32(len(s.seenIn))
				}
				pairs := &s.seenIn[s.seen[column]-1]
				*pairs = append(*pairs, int32(i*s.n+j))
			}
		}
	}
}

// pairScores returns the score of a role for each pair of quantities i*n+j, where i < j.
func (s *Space) pairScores(role key.Key) []int32 {
	at, ok := s.pairAt[role]
	if !ok {
		at = len(s.pairScore)
		s.pairAt[role], s.pairScore = at, append(s.pairScore, make([]int32, s.n*s.n)...)
		for _, c := range s.model.Weights.Row(role) {
			if index := s.seen[c.Column]; index > 0 {
				for _, pair := range s.seenIn[index-1] {
					s.pairScore[at+int(pair)] += c.Weight
				}
			}
		}
	}
	return s.pairScore[at : at+s.n*s.n]
}

func (s *Space) wholeScore(c *entry) (score int32) {
	for _, column := range c.Whole {
		score += s.whole[column]
	}
	return score
}

// slotScores writes into scores, by slot × quantity, what each quantity earns in each slot.
func (s *Space) slotScores(c *entry, scores []int32) []int32 {
	scores = zeroed(scores, len(c.Slot)*s.n)
	for i := range s.n {
		sums := s.slot[i*len(s.whole):][:len(s.whole)]
		for slot, roles := range c.Slot {
			var score int32
			for _, column := range roles {
				score += sums[column]
			}
			scores[slot*s.n+i] = score
		}
	}
	return scores
}

// addFlags adds to scores what each flag of a solution earns in these rows.
func (s *Space) addFlags(scores *flagTable, rows []key.Key) {
	for _, row := range rows {
		for _, c := range s.model.Weights.Row(row) {
			if flag := -s.seen[c.Column] - 1; flag >= 0 {
				scores[flag/features.FlagValues][flag%features.FlagValues] += c.Weight
			}
		}
	}
}
