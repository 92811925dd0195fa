package core

import (
	"slices"
	"sync"
	"unicode/utf8"

	"letx/core/beam"
	"letx/core/features"
	"letx/core/question"
	"letx/core/text"
)

// Model is all that training produces.
type Model struct {
	beam.Model
	Calibration Calibration
}

// The settings of the search.
const (
	DefaultBeam = 10
	// WorkPerTemplate times the beam is the budget of one search.
	WorkPerTemplate = 2000
	readings        = 3 // the best and its alternatives
)

// Solver solves problems with one model. Many goroutines may use it at once.
type Solver struct {
	Beam int // K: how many templates are expanded
	// Reranker, if set, has a say in the best derivation, except where a lesson has one. It is for one goroutine.
	Reranker Reranker

	model  *Model
	spaces *sync.Pool
}

// NewSolver returns a solver with the default beam.
func NewSolver(model *Model) *Solver {
	return &Solver{Beam: DefaultBeam, model: model, spaces: &sync.Pool{New: func() any { return new(beam.Space) }}}
}

// Solve solves a word problem, or a text that is only equations. Whatever the text, it returns a result.
func (s *Solver) Solve(source string) (result Result) {
	// A fault of ours must not take down the page's worker, or the rest of a batch.
	defer func() {
		if fault := recover(); fault != nil {
			result = refuse(because(Internal, fault))
		}
	}()
	if utf8.RuneCountInString(source) > MaxCharacters {
		return refuse(because(TooLong))
	}
	if result, ok := solveTyped(source); ok {
		return result
	}
	problems, parts, doc := question.Divide(source)
	if problems != nil {
		result = refuse(because(SeveralProblems, len(problems)))
		result.Problems = problems
		return result
	}
	if doc == nil {
		doc = text.Read(source)
	}
	if parts == nil {
		return s.solveOne(doc)
	}
	if _, _, reason := screen(doc); reason != nil {
		return refuse(reason)
	}
	return s.solveParts(source, parts)
}

func (s *Solver) solveOne(doc *text.Doc) Result {
	problem, reason := observe(doc)
	if reason != nil {
		return refuse(reason)
	}
	result, _ := s.Derive(problem)
	return result
}

// Derive solves a problem from Read. It also returns the evidence on which the confidence rests,
// which is zero where the result is refused or doubted outright.
func (s *Solver) Derive(p *features.Problem) (Result, Evidence) {
	space := s.spaces.Get().(*beam.Space)
	defer s.spaces.Put(space)
	space.Reset(&s.model.Model, p)
	found := s.shortlist(space, p)
	var atOdds bool
	found.Best, atOdds = inDirection(p, inTimeOrder(p, found.Best))

	result := newResult()
	if d := found.Singular; blamesProblem(p, found) {
		if reading, err := solveDerivation(p, d); err != nil {
			result.Status, result.Reason = Refused, engineReason(err)
			result.Reading, result.Quantities = reading, listQuantities(p, d.Alignment)
			return result, Evidence{}
		}
	}
	// The search solves in floats; a derivation counts only once the exact engine agrees.
	var best []beam.Derivation
	var opinion secondOpinion
	for _, d := range found.Best {
		if best == nil {
			opinion = reconsider(space, p, &d)
		}
		if len(best) == readings || best != nil && isAbsurd(p, &d) || slices.ContainsFunc(best, func(b beam.Derivation) bool { return beam.SameAnswers(b.Answers, d.Answers) }) {
			continue
		}
		if reading, err := solveDerivation(p, &d); err == nil {
			best, result.Alternatives = append(best, d), append(result.Alternatives, reading)
		}
	}
	if len(best) == 0 {
		result.Status, result.Reason, result.Quantities = Refused, because(NoReading), listQuantities(p, nil)
		return result, Evidence{}
	}
	result.Reading, result.Alternatives = result.Alternatives[0], result.Alternatives[1:]
	result.Quantities = listQuantities(p, best[0].Alignment)
	result.explain(p)

	evidence := weigh(&s.model.Model, p, space, s.Beam, best, opinion)
	result.Status, result.Confidence = Unsure, s.model.Calibration.Confidence(evidence)
	if result.Reason = flaw(p); result.Reason == nil {
		result.Reason = doubt(p, &best[0], found, opinion)
	}
	switch {
	case result.Reason != nil:
		result.Confidence, evidence = min(result.Confidence, doubtful), Evidence{}
	case atOdds, strayMoney(p, &best[0]):
		result.Reason, result.Confidence = whyUnsure(p, &best[0]), min(result.Confidence, doubtful)
	case result.Confidence < trusted:
		result.Reason = whyUnsure(p, &best[0])
	default:
		result.Status = Solved
	}
	return result, evidence
}

// blamesProblem reports whether the plain reading of p is one with no single solution.
// A number that the text repeats makes many a wrong reading singular, so each repeat asks for a wider lead.
func blamesProblem(p *features.Problem, found beam.Found) bool {
	if found.Singular == nil || len(found.Best) == 0 {
		return found.Singular != nil
	}
	lead, amounts := int32(scoreUnit/2), map[float64]bool{}
	for _, i := range found.Singular.Alignment {
		if amounts[p.Amounts[i]] {
			lead += 2 * scoreUnit
		}
		amounts[p.Amounts[i]] = true
	}
	return found.Singular.Score > found.Best[0].Score-found.Best[0].Sense+lead
}
