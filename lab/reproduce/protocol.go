package reproduce

import (
	"math/rand/v2"
	"slices"

	"letx/core"
	"letx/core/mixedsp"
	"letx/core/template"
	"letx/lab/eval"
	"letx/lab/overlap"
)

// A protocol says what supervision the learner gets.
type protocol string

// The protocols of section 6.1, then the weak settings of section 6.2.
const (
	explicitOnly   protocol = "Explicit"
	pseudoOnly     protocol = "Pseudo"
	implicitOnly   protocol = "Implicit"
	explicitPseudo protocol = "E+P"
	mixed          protocol = "MixedSP"
	mixedMined     protocol = "MixedSP on the mined problems"

	allTemplates   protocol = "all templates, answers only"
	fiveAndAnswers protocol = "five equations and answers"
	fiveAlone      protocol = "five equations alone"
)

// A trial is one model. Equal trials give equal models.
type trial struct {
	protocol protocol
	split    *split
	config   mixedsp.Config
}

// supervision returns what the learner is given. It also gets the templates of the explicit examples.
func (t trial) supervision(d *Data) ([]*template.Template, []mixedsp.Example) {
	random := rand.New(rand.NewPCG(t.config.Seed, 2))
	own, templates := t.split.examples, t.split.templates
	switch t.protocol {
	case pseudoOnly:
		return templates, pseudo(t.split.standIn(), random)
	case implicitOnly:
		return templates, d.standIn
	case explicitPseudo:
		return templates, slices.Concat(own, pseudo(t.split.standIn(), random))
	case mixed:
		return templates, slices.Concat(own, d.standIn)
	case mixedMined:
		return templates, slices.Concat(own, d.mined)
	case allTemplates:
		return templates, keepGold(own, nil)
	case fiveAndAnswers:
		return nil, keepGold(own, representatives(t.split, 5, random))
	case fiveAlone:
		return nil, slices.DeleteFunc(keepGold(own, representatives(t.split, 5, random)), func(x mixedsp.Example) bool { return x.Gold == nil })
	}
	return templates, own
}

// keepGold hides the derivations of all examples but those at the given places.
func keepGold(examples []mixedsp.Example, places []int) []mixedsp.Example {
	examples = slices.Clone(examples)
	for i := range examples {
		if !slices.Contains(places, i) {
			examples[i].Gold = nil
		}
	}
	// The learner takes any derivation for a match of no answers.
	return slices.DeleteFunc(examples, func(x mixedsp.Example) bool { return x.Gold == nil && len(x.Answers.Values) == 0 })
}

// representatives returns the places of n examples: a random one for each of the commonest templates.
func representatives(s *split, n int, random *rand.Rand) (places []int) {
	users := map[string][]int{}
	for i, x := range s.examples {
		if x.Gold != nil {
			users[x.Gold.Template.Key] = append(users[x.Gold.Template.Key], i)
		}
	}
	ranked := slices.Clone(s.templates)
	slices.SortStableFunc(ranked, func(a, b *template.Template) int { return len(users[b.Key]) - len(users[a.Key]) })
	for _, t := range ranked[:min(n, len(ranked))] {
		places = append(places, users[t.Key][random.IntN(len(users[t.Key]))])
	}
	return places
}

func fit(templates []*template.Template, examples []mixedsp.Example, config mixedsp.Config) *core.Model {
	model := &core.Model{}
	for _, t := range templates {
		model.Add(t)
	}
	config.Budget = config.K * core.WorkPerTemplate
	mixedsp.Train(&model.Model, examples, config, func() {})
	return model
}

// run trains the model, and scores what the solver answers with it from each test problem's text.
func (t trial) run(d *Data) map[test]eval.Tally {
	templates, examples := t.supervision(d)
	solver := core.NewSolver(fit(templates, examples, t.config))
	solver.Beam = t.config.K
	tallies := map[test]eval.Tally{}
	for name, problems := range t.split.tests {
		tallies[name] = eval.Count(eval.Score(solver, problems, &overlap.Index{}), nil)
	}
	return tallies
}
