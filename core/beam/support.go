package beam

import (
	"slices"

	"letx/core/template"
)

// Support says how well the weights know a derivation's case.
type Support struct {
	Own   int32 // what the whole text gives this very template, apart from the roles that others share
	Spare int32 // the most that an unused quantity would earn in one of its slots, or 0 if that is more
}

// Support looks into the score of d, which must come from a search of s.
func (s *Space) Support(d *Derivation) Support {
	place := s.Rank(d.Template)
	c := &s.model.templates[s.ranked[place].template]
	support := Support{Own: s.whole[c.Whole[template.SystemRole]]}
	s.scores = s.slotScores(c, s.scores)
	for at, score := range s.scores {
		if !slices.Contains(d.Alignment, at%s.n) {
			support.Spare = max(support.Spare, score)
		}
	}
	return support
}
