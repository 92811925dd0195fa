package core

import (
	"cmp"
	"slices"

	"letx/core/beam"
	"letx/core/features"
)

// Reranked is how many derivations a Reranker chooses among.
const Reranked = 8

// A Reranker reads a problem with a second model, which is too slow to guide the search.
type Reranker func(p *features.Problem) Judge

// A Judge says what to add to the solver's own scores, in units of about one update of the weights.
type Judge interface {
	Derivation(d *beam.Derivation) float64
	Choice(d *beam.Derivation, c features.Choice) float64
}

// shortlist returns the best derivations, each with what it takes the question to ask.
func (s *Solver) shortlist(space *beam.Space, p *features.Problem) beam.Found {
	query := beam.Query{K: s.Beam, Budget: s.Beam * WorkPerTemplate, Keep: readings + 1}
	found := space.Search(query)
	if s.Reranker == nil || len(found.Best) == 0 {
		for i := range found.Best {
			space.Ask(&found.Best[i])
		}
		return found
	}
	// A search of its own, so that keeping more cannot be what cuts the first one short.
	query.Keep = Reranked
	judge := s.Reranker(p)
	found.Best = rerank(space.Search(query).Best, judge)
	for i := range found.Best {
		d := &found.Best[i]
		choices := space.Choices(d)
		slices.SortStableFunc(choices, func(a, b beam.Scored) int {
			return cmp.Compare(b.Score+points(judge.Choice(d, b.Choice)), a.Score+points(judge.Choice(d, a.Choice)))
		})
		d.Choose(choices)
	}
	return found
}

func points(units float64) int32 { return int32(units * scoreUnit) }

// rerank orders derivations by both scores. The best then leads each rival by the lesser of its own lead and the joint
// one: the confidence was fitted without the judge, which may therefore lower it but not raise it.
func rerank(derivations []beam.Derivation, judge Judge) []beam.Derivation {
	type judged struct {
		beam.Derivation
		joint int32
	}
	var all []judged
	for _, d := range derivations {
		all = append(all, judged{d, d.Score + points(judge.Derivation(&d))})
	}
	slices.SortStableFunc(all, func(a, b judged) int { return cmp.Compare(b.joint, a.joint) })
	for i, d := range all {
		d.Score = all[0].Score - max(min(all[0].Score-d.Score, all[0].joint-d.joint), 0)
		derivations[i] = d.Derivation
	}
	return derivations[:min(len(all), readings+1)]
}
