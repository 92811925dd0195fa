package core

import (
	"slices"
	"strconv"
	"strings"

	"letx/core/algebra"
	"letx/core/features"
	"letx/core/mixedsp"
	"letx/core/template"
)

const (
	// lessonMargin is wider than training's, since the lead must outlast other names and numbers.
	lessonMargin = 2 * scoreUnit
	mostUpdates  = 25
	borrowed     = 4 // how many earlier lessons lend their templates to one that has only answers
)

// learn runs MixedSP on one lesson, from the solver's own weights, and puts the change in the cache.
func (p *Pupil) learn(e *entry, earlier []*entry) (change Change, reason *Reason) {
	defer func() {
		if fault := recover(); fault != nil {
			reason = because(Internal, fault)
		}
	}()
	problem, reason := readStory(e.Text)
	if reason != nil {
		return change, reason
	}
	example := mixedsp.Example{Problem: problem, Answers: mixedsp.Answers{Values: e.Answers}}
	var gold *alignment
	if len(e.Equations) > 0 {
		gold, reason = p.solver.align(e.Lesson, problem)
	} else {
		gold, change.Widened, reason = p.solver.search(example, p.lent(e, earlier))
	}
	if reason != nil {
		return change, reason
	}
	change.NewTemplate = p.solver.model.Own(gold.Template) == nil
	change.Fixed = fixedNumbers(gold.Template.Fill(problem.Quantities, gold.Alignment).Equations)

	learner := p.solver.learner(gold.Template)
	example.Gold = mixedsp.Gold(problem, gold.Aligned)
	right := []mixedsp.Answers{example.Answers}
	if len(e.Answers) == 0 {
		if right = gold.solutions; len(right) == 1 {
			example.Answers = right[0]
		}
	} else if len(e.Equations) > 0 && !learner.Agrees(example) {
		return change, because(Disagree, listNumbers(gold.solutions[0].Values), listNumbers(e.Answers))
	}
	change.Updates = learner.Drill(example, mostUpdates)

	// The check uses the packed change, which is what every later solve will use.
	note := newNote(gold.Template, learner.Model.Weights.Delta())
	if solver := p.solver.with(note, 100); solver != nil {
		change.After = solver.Solve(e.Text)
	}
	if !slices.ContainsFunc(right, func(a mixedsp.Answers) bool { return change.After.Match(a) >= mixedsp.Covers }) {
		if len(e.Equations) == 0 {
			return change, because(NeedEquations, listNumbers(e.Answers))
		}
		return change, because(NotLearned)
	}
	e.vouch(e.Text, &change.After)
	p.cache.put(e.key, note)
	return change, nil
}

// learner works on a clone of the model, which has these templates too.
func (s *Solver) learner(templates ...*template.Template) *mixedsp.Learner {
	model := s.model.Clone()
	for _, t := range templates {
		model.Put(t)
	}
	return &mixedsp.Learner{Model: &model, Config: mixedsp.Config{K: DefaultBeam, Budget: DefaultBeam * WorkPerTemplate, Margin: lessonMargin}}
}

// search finds the derivation for a lesson that has only answers.
func (s *Solver) search(x mixedsp.Example, lent []*template.Template) (_ *alignment, widened bool, _ *Reason) {
	found, widened := s.learner(lent...).Explain(x)
	if found == nil {
		return nil, widened, because(NeedEquations, listNumbers(x.Answers.Values))
	}
	return &alignment{Aligned: *found}, widened, nil
}

func readStory(source string) (*features.Problem, *Reason) {
	if len(source) <= MaxCharacters {
		if _, typed := solveTyped(source); typed {
			return nil, because(NotAStory)
		}
	}
	return Read(source)
}

// lent returns the templates of the earlier lessons with equations that are worded most like e.
func (p *Pupil) lent(e *entry, earlier []*entry) []*template.Template {
	explicit := slices.DeleteFunc(slices.Clone(earlier), func(other *entry) bool { return len(other.Equations) == 0 })
	var templates []*template.Template
	for _, near := range nearest(explicit, &e.wording, related/2) {
		lesson := explicit[near.at].Lesson
		if problem, reason := Read(lesson.Text); reason == nil && len(templates) < borrowed {
			if aligned, reason := p.solver.align(lesson, problem); reason == nil {
				templates = append(templates, aligned.Template)
			}
		}
	}
	return templates
}

func fixedNumbers(system algebra.System) (fixed []string) {
	system.Walk(func(e *algebra.Expr) {
		if e.Op != algebra.Num || e.Source != 0 {
			return
		}
		if n := e.Numeral(); n != "0" && n != "1" && !slices.Contains(fixed, n) {
			fixed = append(fixed, n)
		}
	})
	return fixed
}

func listNumbers(values []float64) string {
	var written []string
	for _, v := range values {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'g', 10, 64), 64)
		written = append(written, strconv.FormatFloat(rounded, 'f', -1, 64))
	}
	return strings.Join(written, " and ")
}
