package mine

import (
	"errors"
	"maps"
	"math/bits"
	"slices"

	"letx/core/algebra"
)

// Limits on the work for one explanation.
const (
	maxBytes   = 100_000
	maxTokens  = 4000
	maxSide    = 200 // tokens in which a lost line break is looked for
	maxBlowUps = 10  // systems that use up the engine's own budget
	maxWaiting = 6   // equations that cannot be solved yet
)

// Solve mines an explanation. It returns the first solution of its equations that the explanation also ends on or,
// unchecked, simply the first, as the paper does. Given are the numbers of the question.
// The fate says why there is none.
func Solve(explanation string, given []float64, unchecked bool) ([]float64, Fate) {
	ts, ok := lex(explanation)
	if !ok {
		return nil, TooLong
	}
	ending := conclusion(ts)
	s := solver{known: map[string]*algebra.Expr{}}
	fate := NoEquations
	for _, eq := range extract(ts) {
		if fate == NoEquations {
			fate = Unsolved
		}
		solutions, calculated := s.add(eq)
		for _, values := range solutions {
			if unchecked {
				return values, Kept
			}
			if values = confirm(values, calculated, ending, given); values != nil {
				return values, Kept
			}
			fate = Unconfirmed
		}
	}
	return nil, fate
}

// A solver takes equations from the top.
type solver struct {
	waiting algebra.System
	known   map[string]*algebra.Expr
	blowUps int
}

// add returns the solutions that eq makes possible, and whether it took arithmetic alone to find them.
func (s *solver) add(eq algebra.Equation) (solutions [][]float64, calculated bool) {
	names := algebra.System{eq}.Variables()
	arithmetic := !hasUnknown(eq.Right)
	if !slices.ContainsFunc(names, func(name string) bool { return s.known[name] == nil }) {
		// With x known to be 9, "3x = 27" works out 3x.
		if arithmetic && eq.Left.Op != algebra.Var {
			delete(s.known, result)
			solutions = s.solve(algebra.System{{Left: algebra.Variable(result), Right: eq.Left}})
			if solutions != nil && gives(eq.Right, solutions[0][0]) {
				return solutions, true
			}
		}
		// The letter is used afresh, or its value came of a misreading.
		maps.DeleteFunc(s.known, func(name string, _ *algebra.Expr) bool { return slices.Contains(names, name) })
	}
	return s.join(eq), arithmetic && eq.Left.Op == algebra.Var
}

// join solves eq with the fewest of the waiting equations, or else lets it wait. One that the engine cannot use is
// rejected by never being part of a system that is solved, so it cannot spoil those below it.
func (s *solver) join(eq algebra.Equation) [][]float64 {
	for size := range algebra.MaxUnknowns {
		for chosen := range uint(1) << len(s.waiting) {
			if bits.OnesCount(chosen) != size {
				continue
			}
			var system algebra.System
			for i, earlier := range s.waiting {
				if chosen>>i&1 == 1 {
					system = append(system, earlier)
				}
			}
			if solutions := s.solve(append(system, eq)); solutions != nil {
				return solutions
			}
		}
	}
	if s.waiting = append(s.waiting, eq); len(s.waiting) > maxWaiting {
		s.waiting = s.waiting[1:]
	}
	return nil
}

// solve returns the solutions with the fewest values below zero first, and takes the first as known.
func (s *solver) solve(system algebra.System) [][]float64 {
	system = system.Replace(func(leaf *algebra.Expr) *algebra.Expr {
		if value := s.known[leaf.Name]; value != nil {
			return value
		}
		return leaf
	})
	names := system.Variables()
	if len(names) != len(system) || s.blowUps == maxBlowUps {
		return nil
	}
	solutions, err := algebra.Solve(system, names)
	if fault, failed := errors.AsType[*algebra.Error](err); failed {
		if fault.Kind == algebra.TooComplex {
			s.blowUps++
		}
		return nil
	}
	slices.SortStableFunc(solutions, func(a, b algebra.Solution) int { return negatives(a) - negatives(b) })
	for i, name := range names {
		s.known[name] = solutions[0][i].Expr()
	}
	all := make([][]float64, len(solutions))
	for i, solution := range solutions {
		for _, n := range solution {
			all[i] = append(all[i], n.Float())
		}
	}
	return all
}

func gives(e *algebra.Expr, value float64) bool {
	n, err := algebra.Eval(e, nil, nil)
	return err == nil && n.Float() == value
}

func negatives(solution algebra.Solution) (count int) {
	for _, n := range solution {
		if n.Float() < 0 {
			count++
		}
	}
	return count
}
