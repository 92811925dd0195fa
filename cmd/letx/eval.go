package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"letx/core"
	"letx/lab/corpus"
	"letx/lab/eval"
	"letx/lab/overlap"
	"letx/lab/train"
)

type evalCommand struct {
	Tests []string `arg:"" name:"file" help:"Problems with answers. FILE@IDS keeps the records that the file IDS lists."`
	modelFlag
	rerankerFlags
	Seen   []string `placeholder:"FILE" sep:"none" help:"What the model was trained on, so that twins are reported apart. Repeats."`
	Cross  string   `enum:"none,explicit,implicit" default:"none" help:"Cross-validate: each file is a fold, and the others train as explicit or as implicit examples."`
	Folds  int      `placeholder:"N" help:"With --cross, cut the problems into N folds instead."`
	Vary   bool     `help:"Ask the problems that a model got right again: with other names and numbers, and with an irrelevant sentence."`
	Errors bool     `help:"List the problems that it got wrong."`

	Training trainingFlags `embed:"" group:"To train a model for each test, less what overlaps the test"`
}

func (c *evalCommand) trains() bool { return len(c.Training.Explicit) > 0 || c.Cross == "explicit" }

func (c *evalCommand) Validate() error {
	switch crosses := c.Cross != "none"; {
	case c.trains() && c.Model != "":
		return errors.New("give either --model or the data to train one")
	case c.trains() && (c.Reader || c.ReaderFile != ""):
		return errors.New("--reader is for a model that is already trained: the reader may have seen any fold")
	case c.trains() && c.Vary:
		return errors.New("--vary is for a model that is already trained")
	case !c.trains() && (crosses || len(c.Training.Implicit) > 0):
		return errors.New("--explicit is needed: templates come from problems with equations")
	case crosses && len(c.Tests) < 2 && c.Folds < 2, !crosses && c.Folds != 0:
		return errors.New("--cross needs several files or --folds of 2 or more, and --folds needs --cross")
	}
	return c.Training.check()
}

func (c *evalCommand) Run() error {
	tests, err := c.tests()
	if err != nil {
		return err
	}
	score := c.scoreModel
	if c.trains() {
		score = c.scoreTraining
	}
	outcomes, err := score(tests)
	if err != nil {
		return err
	}
	if len(outcomes) == 0 {
		return errors.New("none of the problems has answers to score against")
	}
	if c.Errors {
		if err := eval.Errors(os.Stdout, outcomes); err != nil {
			return err
		}
	}
	return eval.Report(os.Stdout, outcomes)
}

// tests returns the folds, or all problems as one test.
func (c *evalCommand) tests() ([][]corpus.Problem, error) {
	var files [][]corpus.Problem
	for _, spec := range c.Tests {
		problems, err := corpus.Load(spec)
		if err != nil {
			return nil, err
		}
		if err := corpus.Label(problems, c.Training.Labels); err != nil {
			return nil, err
		}
		files = append(files, problems)
	}
	if c.Cross != "none" && c.Folds == 0 {
		return files, nil
	}
	all := slices.Concat(files...)
	folds := make([][]corpus.Problem, min(max(c.Folds, 1), len(all)))
	// Runs, not every nth: books print variants of one problem side by side.
	for i := range folds {
		folds[i] = all[i*len(all)/len(folds) : (i+1)*len(all)/len(folds)]
	}
	return folds, nil
}

func (c *evalCommand) solver(m *core.Model, reranker core.Reranker) *core.Solver {
	solver := core.NewSolver(m)
	solver.Beam, solver.Reranker = c.Training.Beam, reranker
	return solver
}

func (c *evalCommand) score(m *core.Model, reranker core.Reranker, test []corpus.Problem, seen *overlap.Index) []eval.Outcome {
	outcomes := eval.Score(c.solver(m, reranker), test, seen)
	eval.Diagnose(m, c.Training.Beam, outcomes)
	return outcomes
}

func (c *evalCommand) scoreModel(tests [][]corpus.Problem) ([]eval.Outcome, error) {
	m, err := c.load()
	if err != nil {
		return nil, err
	}
	newReranker, err := c.rerankers()
	if err != nil {
		return nil, err
	}
	trained, err := corpus.LoadAll(c.Seen)
	if err != nil {
		return nil, err
	}
	var seen overlap.Index
	for _, p := range trained {
		seen.Add(overlap.Of(p.Text))
	}
	outcomes := c.score(m, newReranker(), tests[0], &seen)
	if c.Vary {
		fmt.Print(eval.Vary(c.solver(m, newReranker()), outcomes))
	}
	return outcomes, nil
}

func (c *evalCommand) scoreTraining(tests [][]corpus.Problem) ([]eval.Outcome, error) {
	common, err := c.Training.data()
	if err != nil {
		return nil, err
	}
	outcomes := make([][]eval.Outcome, len(tests))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, test := range tests {
		workers.Go(func() error {
			data, others := common, slices.Concat(slices.Concat(tests[:i]...), slices.Concat(tests[i+1:]...))
			if c.Cross == "explicit" {
				data.Explicit = slices.Concat(others, data.Explicit)
			} else {
				data.Implicit = slices.Concat(others, data.Implicit)
			}
			data.Exclude = slices.Concat(test, data.Exclude)
			set := train.Prepare(data)
			fmt.Fprintf(os.Stderr, "test %d of %d: %s", i+1, len(tests), set.Summary(false))
			var seen overlap.Index
			for _, p := range set.Prints {
				seen.Add(p)
			}
			outcomes[i] = c.score(set.Fit(c.Training.config()), nil, test, &seen)
			return nil
		})
	}
	err = workers.Wait()
	return slices.Concat(outcomes...), err
}
