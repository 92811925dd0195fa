package reproduce

import (
	"math/rand/v2"
	"slices"

	"letx/core/beam"
	"letx/core/mixedsp"
	"letx/core/template"
)

// exhaustWork, times the number of templates, bounds the search of one problem.
// Fifteen numbers go into six slots in 3.6 million ways, and a few such problems would take all the time.
const exhaustWork = 10_000

// An exhausted example is an implicit one whose derivations have all been tried.
type exhausted struct {
	mixedsp.Example
	matches []template.Aligned // those that give all the answers, or failing any, some of them
	cut     bool               // the work ran out, so there may be more
}

// exhaust is the paper's brute-force search: the usual one, with every template in the beam and no scores to prune by.
func exhaust(examples []mixedsp.Example, templates []*template.Template) []exhausted {
	var blank beam.Model
	for _, t := range templates {
		blank.Add(t)
	}
	var space beam.Space
	all := make([]exhausted, len(examples))
	for i, x := range examples {
		var matches []template.Aligned
		best := mixedsp.Partial
		collect := func(d *beam.Derivation) bool {
			match := min(x.Answers.Reached(x.Problem, d), mixedsp.Covers)
			if match > best {
				best, matches = match, nil
			}
			if match == best {
				matches = append(matches, template.Aligned{Template: d.Template, Alignment: slices.Clone(d.Alignment)})
			}
			return false // a derivation that was kept would prune the rest
		}
		space.Reset(&blank, x.Problem)
		found := space.Search(beam.Query{K: len(templates), Budget: len(templates) * exhaustWork, Keep: 1, Accept: collect})
		all[i] = exhausted{x, matches, found.Cut}
	}
	return all
}

// pseudo commits each example to one of its matches, at random, and drops those that have none.
func pseudo(all []exhausted, random *rand.Rand) (examples []mixedsp.Example) {
	for _, x := range all {
		if len(x.matches) == 0 {
			continue
		}
		chosen := x.matches[random.IntN(len(x.matches))]
		x.Gold = &beam.Choices{Template: chosen.Template}
		for _, quantity := range chosen.Alignment {
			x.Gold.Allowed = append(x.Gold.Allowed, 1<<quantity)
		}
		examples = append(examples, x.Example)
	}
	return examples
}

// ambiguous reports whether more than one template gives the answers.
func (x exhausted) ambiguous() bool {
	return slices.ContainsFunc(x.matches, func(a template.Aligned) bool { return a.Template != x.matches[0].Template })
}
