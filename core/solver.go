package core

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"letx/core/beam"
	"letx/core/features"
	"letx/core/quantity"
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
	spaces sync.Pool
}

// NewSolver returns a solver with the default beam.
func NewSolver(model *Model) *Solver {
	return &Solver{Beam: DefaultBeam, model: model, spaces: sync.Pool{New: func() any { return new(beam.Space) }}}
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
	if problems := question.Split(source); problems != nil {
		result = refuse(because(SeveralProblems, len(problems)))
		result.Problems = problems
		return result
	}
	if parts := question.Parts(source); parts != nil {
		if _, reason := Read(source); reason == nil {
			return s.solveParts(source, parts)
		}
	}
	return s.solveOne(source)
}

func (s *Solver) solveOne(source string) Result {
	problem, reason := Read(source)
	if reason != nil {
		return refuse(reason)
	}
	result, _ := s.Derive(problem)
	return result
}

var faults = map[question.Fault]Code{
	question.NotEnglish: NotEnglish, question.OtherMathematics: OtherMathematics, question.NeedsFigure: NeedsFigure,
}

// Read prepares a word problem for the search, or says why it cannot be one.
func Read(source string) (*features.Problem, *Reason) {
	if utf8.RuneCountInString(source) > MaxCharacters {
		return nil, because(TooLong)
	}
	doc := text.Read(source)
	quantities := quantity.Find(doc)
	stated := 0
	for _, q := range quantities {
		if q.Form != quantity.Implied {
			stated++
		}
	}
	at, unreadable := quantity.Unreadable(doc)
	fault, faulty := faults[question.Screen(doc, quantities)]
	switch {
	case unreadable:
		return nil, because(BadNumber, source[doc.Tokens[at].Start:doc.Tokens[at].End])
	case strings.TrimSpace(text.Fold(source)) == "":
		return nil, because(Empty)
	case stated > MaxNumbers || len(quantities) > beam.MaxQuantities:
		return nil, because(TooManyNumbers)
	case faulty:
		return nil, because(fault)
	case len(quantities) == 0 || stated == 0 && quantities[0].Unit == quantity.Pi:
		return nil, because(NoNumbers)
	}
	return features.Observe(doc, quantities), nil
}

// Derive solves a problem from Read. It also returns the evidence on which the confidence rests,
// which is zero where the result is refused or doubted outright.
func (s *Solver) Derive(p *features.Problem) (Result, Evidence) {
	space := s.spaces.Get().(*beam.Space)
	defer s.spaces.Put(space)
	space.Reset(&s.model.Model, p)
	found := s.shortlist(space, p)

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
		if len(best) == readings || slices.ContainsFunc(best, func(b beam.Derivation) bool { return beam.SameAnswers(b.Answers, d.Answers) }) {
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
	switch result.Reason = doubt(p, &best[0], found, opinion); {
	case result.Reason != nil:
		result.Confidence, evidence = min(result.Confidence, doubtful), Evidence{}
	case strayMoney(p, &best[0]):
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
