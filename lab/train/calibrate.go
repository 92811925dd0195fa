package train

import (
	"math/rand/v2"
	"slices"
	"strings"

	"letx/core"
	"letx/core/key"
	"letx/core/mixedsp"
	"letx/lab/corpus"
	"letx/lab/overlap"
)

const (
	heldOutShare = 5   // without sets to calibrate on, one example in this many is held out
	heldOutMost  = 600 // of each set to calibrate on
	fewest       = 50  // predictions that are ground for any confidence
	damagedShare = 5   // one held-out problem in this many is also tried with damage
)

// Calibration is the plan for fitting a model's confidence.
type Calibration struct {
	kept, heldOut []mixedsp.Example
}

// PlanCalibration sets problems aside: some of each set given, or else a share of the examples.
// The sets should be like what users will type, and need not be among the training data.
func (s *Set) PlanCalibration(sets [][]corpus.Problem) *Calibration {
	c := &Calibration{}
	var aside overlap.Index
	hash := func(p overlap.Print) key.Key { return key.Of(p.Exact).And(0) }
	for _, records := range sets {
		set := Prepare(Data{Implicit: records, Exclude: s.excluded})
		for i, x := range set.Examples {
			if int(hash(set.Prints[i])%key.Key(len(set.Examples))) < heldOutMost {
				c.heldOut = append(c.heldOut, x)
				aside.Add(set.Prints[i])
			}
		}
	}
	for i, x := range s.Examples {
		if sets == nil && hash(s.Prints[i])%heldOutShare == 0 && len(x.Answers.Values) > 0 {
			c.heldOut = append(c.heldOut, x)
			aside.Add(s.Prints[i])
		}
	}
	for i, x := range s.Examples {
		if !aside.Overlaps(s.Prints[i]) {
			c.kept = append(c.kept, x)
		}
	}
	return c
}

// Examples is how many examples Fit trains on.
func (c *Calibration) Examples() int { return len(c.kept) }

// Fit trains a model without the problems set aside, and fits the confidence to how it does on them.
// A result counts as right if it has just what was asked, or all of a corpus's solutions.
func (c *Calibration) Fit(config Config) core.Calibration {
	solver := core.NewSolver(fit(c.kept, config))
	var evidence []core.Evidence
	var right []bool
	try := func(x mixedsp.Example) {
		if result, e := solver.Derive(x.Problem); e != (core.Evidence{}) {
			// A corpus that gives fewer values than there are unknowns gives what was asked.
			x.Answers.OfUnknowns = x.Answers.OfUnknowns && len(x.Answers.Values) >= len(result.Unknowns)
			evidence, right = append(evidence, e), append(right, result.Match(x.Answers) == mixedsp.Exact)
		}
	}
	random := rand.New(rand.NewPCG(config.Seed, 1))
	for _, x := range c.heldOut {
		try(x)
		if random.IntN(damagedShare) > 0 {
			continue
		}
		if damaged, refusal := core.Read(damage(x, c.heldOut[random.IntN(len(c.heldOut))], random)); refusal == nil {
			try(mixedsp.Example{Problem: damaged, Answers: x.Answers})
		}
	}
	if len(evidence) < fewest {
		return nil
	}
	return regress(evidence, right)
}

// damage takes a fact out of a problem, or gives it another's question.
func damage(x, other mixedsp.Example, random *rand.Rand) string {
	facts, asks := sentences(x)
	if len(facts) > 1 && random.IntN(3) > 0 {
		at := random.IntN(len(facts))
		facts = slices.Delete(facts, at, at+1)
	} else {
		_, asks = sentences(other)
	}
	return strings.Join(slices.Concat(facts, asks), " ")
}

func sentences(x mixedsp.Example) (facts, asks []string) {
	doc := x.Problem.Doc
	for _, s := range doc.Sentences {
		if text := doc.Source[doc.Tokens[s.First].Start:doc.Tokens[s.End-1].End]; s.Question {
			asks = append(asks, text)
		} else {
			facts = append(facts, text)
		}
	}
	return facts, asks
}
