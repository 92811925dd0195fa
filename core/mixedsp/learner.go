package mixedsp

import (
	"math/rand/v2"

	"letx/core/beam"
	"letx/core/features"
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
}

// Learner updates a model, one example at a time.
type Learner struct {
	Config
	Model *beam.Model

	space beam.Space
	steps int64
	late  map[weights.Feature]int64 // Σ step × update: what the average lacks because updates came late
}

// Train is Algorithm 1. The model gets the templates of the explicit examples, and in the end the average of
// its weights over all steps. It calls progress after each example.
func Train(model *beam.Model, examples []Example, config Config, progress func()) {
	for _, x := range examples {
		if x.Gold != nil {
			model.Add(x.Gold.Template)
		}
	}
	l := &Learner{Config: config, Model: model, late: map[weights.Feature]int64{}}
	random := rand.New(rand.NewPCG(config.Seed, 0))
	for t := 1; t <= config.Epochs; t++ {
		for _, i := range random.Perm(len(examples)) {
			if x := examples[i]; x.Gold != nil || float64(t) >= config.Gamma*float64(config.Epochs) {
				l.Learn(x)
				l.steps++
			}
			progress()
		}
	}
	l.average()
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
	if rival == nil {
		return false
	}
	l.update(x.Problem, right, +1)
	l.update(x.Problem, rival, -1)
	return true
}

// right is y for an explicit example, and for an implicit one ỹ: the best candidate that matches the answers.
func (l *Learner) right(x Example) *beam.Derivation {
	matches := func(least Match) func(*beam.Derivation) bool {
		return func(d *beam.Derivation) bool { return len(x.Answers.Values) == 0 || x.Answers.Of(d) >= least }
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

// rival is ŷ, the best candidate, unless that is right and leads all others by the margin.
func (l *Learner) rival(x Example, right *beam.Derivation) *beam.Derivation {
	floor := right.Score - l.Margin - 1
	query := beam.Query{Floor: &floor, Accept: func(d *beam.Derivation) bool {
		return !beam.SameAnswers(d.Answers, right.Answers) && (x.Gold != nil || x.Answers.Of(d) < x.Answers.Of(right))
	}}
	if rank := l.space.Rank(right.Template); rank >= l.K {
		query.Floor = nil // no score helps a derivation that the beam has lost
	}
	return l.best(query)
}

func (l *Learner) best(q beam.Query) *beam.Derivation {
	q.K, q.Budget, q.Keep = l.K, l.Budget, 1
	if found := l.space.Search(q); len(found.Best) > 0 {
		return &found.Best[0]
	}
	return nil
}

func (l *Learner) update(p *features.Problem, d *beam.Derivation, sign int32) {
	p.Phi(d.Template, d.Alignment, d.Flags, func(f weights.Feature, step int32) {
		l.Model.Weights.Add(f, sign*step)
		if l.late != nil {
			l.late[f] += l.steps * int64(sign*step)
		}
	})
}

func (l *Learner) average() {
	for f, late := range l.late {
		half := l.steps / 2
		if late < 0 {
			half = -half
		}
		l.Model.Weights.Add(f, -int32((late+half)/l.steps))
	}
}
