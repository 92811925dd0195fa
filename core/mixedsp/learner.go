package mixedsp

import (
	"math/rand/v2"
	"slices"

	"letx/core/beam"
	"letx/core/weights"
)

// Config holds the settings of Algorithm 1.
type Config struct {
	Epochs int     // N
	Gamma  float64 // γ: the share of the epochs that use explicit examples only
	K      int
	Budget int // of each search
	Seed   uint64
	// Margin is how far the right derivation must lead. At 0 the learner is the paper's plain perceptron.
	Margin int32
	// Dropout is the share of the observations that Train hides, anew in each epoch, so that no choice leans on a few.
	Dropout float64
	// Frozen keeps Train to the weights that the model already has.
	Frozen bool
}

// Learner updates a model, one example at a time.
type Learner struct {
	Config
	Model *beam.Model

	space    beam.Space
	averager *weights.Averager // in Train
}

// Train is Algorithm 1. The model gets the templates of the explicit examples, and in the end the average of
// its weights over all steps. It calls progress after each example.
func Train(model *beam.Model, examples []Example, config Config, progress func()) {
	for _, x := range examples {
		if x.Gold != nil {
			model.Add(x.Gold.Template)
		}
	}
	l := &Learner{Config: config, Model: model, averager: weights.NewAverager(&model.Weights, config.Frozen)}
	random := rand.New(rand.NewPCG(config.Seed, 0))
	for t := 1; t <= config.Epochs; t++ {
		for _, i := range random.Perm(len(examples)) {
			if x := examples[i]; x.Gold != nil || float64(t) >= config.Gamma*float64(config.Epochs) {
				l.Learn(x.thinned(config.Dropout, random))
				l.averager.Step()
			}
			progress()
		}
	}
	l.averager.Finish()
}

// Learn moves the weights towards the right derivation of x and away from the best other one.
// It reports whether it changed them.
func (l *Learner) Learn(x Example) bool {
	l.space.Reset(l.Model, x.Problem)
	right := l.right(x)
	if right == nil {
		return false // no match, no update
	}
	rival := l.rival(x, right)
	if rival != nil {
		x.Problem.Phi(right.Template, right.Alignment, right.Flags, l.update(+1))
		x.Problem.Phi(rival.Template, rival.Alignment, rival.Flags, l.update(-1))
	}
	ranked, asked := l.learnRank(x, right), l.learnQuestion(x, right)
	return rival != nil || ranked || asked
}

// right is y for an explicit example, and for an implicit one ỹ: the best candidate that matches the answers.
func (l *Learner) right(x Example) *beam.Derivation {
	matches := func(least Match) func(*beam.Derivation) bool {
		return func(d *beam.Derivation) bool {
			return len(x.Answers.Values) == 0 || x.Answers.Reached(x.Problem, d) >= least
		}
	}
	if d := l.best(beam.Query{Within: x.Gold, Accept: matches(Covers)}); d != nil {
		return d
	}
	if x.Gold != nil {
		return l.best(beam.Query{Within: x.Gold})
	}
	if len(x.Answers.Values) == 1 {
		return nil
	}
	return l.best(beam.Query{Accept: matches(Partial)})
}

// rival is ŷ: the best candidate with other answers, unless the right one leads it by the margin.
func (l *Learner) rival(x Example, right *beam.Derivation) *beam.Derivation {
	floor, good := right.Score-l.Margin-1, max(Partial, x.Answers.Reached(x.Problem, right))
	query := beam.Query{Floor: &floor, Accept: func(d *beam.Derivation) bool {
		if beam.SameAnswers(d.Answers, right.Answers) {
			return false
		}
		reached := x.Answers.Reached(x.Problem, d)
		if x.Answers.OfUnknowns || reached < Covers {
			return reached < good
		}
		// Other equations that give just what is asked are as right as the labelled ones.
		answered := *d
		l.space.Ask(&answered)
		return x.Answers.Of(&answered) != Exact
	}}
	return l.best(query)
}

// learnRank is the same update for the ranking of templates, which sees only a part of Φ. No score helps
// a derivation that the beam has lost, so the right template must stay well inside it.
func (l *Learner) learnRank(x Example, right *beam.Derivation) bool {
	place, edge := l.space.Rank(right.Template), l.K/3
	if place <= edge {
		edge++
	}
	rival, rivalScore := l.space.Ranked(edge)
	if _, score := l.space.Ranked(place); rival.Template == nil || rival.Template.Key == right.Template.Key || score > rivalScore+l.Margin/2 {
		return false
	}
	x.Problem.PhiRank(right.Template, right.Alignment, l.update(+1))
	x.Problem.PhiRank(rival.Template, rival.Alignment, l.update(-1))
	return true
}

// learnQuestion is the same update for the last choice of a derivation: what the question asks for.
func (l *Learner) learnQuestion(x Example, d *beam.Derivation) bool {
	// The solutions of a corpus do not say what was asked, unless there is only one thing to ask.
	if x.Answers.OfUnknowns && (d.Template.Unknowns > 1 || d.Template.Asked != nil) {
		return false
	}
	choices := l.space.Choices(d)
	isRight := func(c beam.Scored) bool { return x.Answers.Compare(c.Values) == Exact }
	right := slices.IndexFunc(choices, isRight)
	rival := slices.IndexFunc(choices, func(c beam.Scored) bool { return !isRight(c) })
	if right < 0 || rival < 0 || choices[right].Score > choices[rival].Score+l.Margin/4 {
		return false
	}
	x.Problem.PhiQuestion(d.Aligned, &d.Root, choices[right].Choice, l.update(+1))
	x.Problem.PhiQuestion(d.Aligned, &d.Root, choices[rival].Choice, l.update(-1))
	return true
}

func (l *Learner) best(q beam.Query) *beam.Derivation {
	q.K, q.Budget, q.Keep = l.K, l.Budget, 1
	if found := l.space.Search(q); len(found.Best) > 0 {
		return &found.Best[0]
	}
	return nil
}

func (l *Learner) update(sign int32) func(weights.Feature, int32) {
	if l.averager != nil {
		return func(f weights.Feature, step int32) { l.averager.Add(f, sign*step) }
	}
	return func(f weights.Feature, step int32) { l.Model.Weights.Add(f, sign*step) }
}
