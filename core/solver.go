package core

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"letx/core/beam"
	"letx/core/features"
	"letx/core/quantity"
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
	problem, reason := Read(source)
	if reason != nil {
		return refuse(reason)
	}
	result, _ = s.Derive(problem)
	return result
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
	switch {
	case unreadable:
		return nil, because(BadNumber, source[doc.Tokens[at].Start:doc.Tokens[at].End])
	case strings.TrimSpace(text.Fold(source)) == "":
		return nil, because(Empty)
	case len(quantities) == 0:
		return nil, because(NoNumbers)
	case stated > MaxNumbers || len(quantities) > beam.MaxQuantities:
		return nil, because(TooManyNumbers)
	}
	return features.Observe(doc, quantities), nil
}

// Derive solves a problem from Read. It also returns the evidence on which the confidence rests.
func (s *Solver) Derive(p *features.Problem) (Result, Evidence) {
	space := s.spaces.Get().(*beam.Space)
	defer s.spaces.Put(space)
	space.Reset(&s.model.Model, p)
	found := space.Search(beam.Query{K: s.Beam, Budget: s.Beam * WorkPerTemplate, Keep: readings})

	result := newResult()
	if d := found.Singular; blamesProblem(p, found) {
		if reading, err := solveDerivation(p, d); err != nil {
			result.Status, result.Reason = Refused, engineReason(err)
			result.Reading, result.Quantities = reading, listQuantities(p, d.Alignment)
			return result, Evidence{}
		}
	}
	// The search solves in floats; a derivation counts only once the exact engine agrees.
	found.Best = slices.DeleteFunc(found.Best, func(d beam.Derivation) bool {
		reading, err := solveDerivation(p, &d)
		if err == nil {
			result.Alternatives = append(result.Alternatives, reading)
		}
		return err != nil
	})
	if len(found.Best) == 0 {
		result.Status, result.Reason, result.Quantities = Refused, because(NoReading), listQuantities(p, nil)
		return result, Evidence{}
	}
	result.Reading, result.Alternatives = result.Alternatives[0], result.Alternatives[1:]
	result.Quantities = listQuantities(p, found.Best[0].Alignment)
	result.explain(p)

	evidence := weigh(&s.model.Model, p, found.Best)
	result.Confidence = s.model.Calibration.Confidence(evidence)
	switch result.Status = Unsure; {
	case !slices.ContainsFunc(p.Doc.Sentences, func(s text.Sentence) bool { return s.Question }):
		result.Reason, result.Confidence = because(NoQuestion), min(result.Confidence, doubtful)
	case found.Cut:
		result.Reason, result.Confidence = because(SearchCut), min(result.Confidence, doubtful)
	case result.Confidence < trusted:
		result.Reason = because(LowConfidence)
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
