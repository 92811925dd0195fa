package work

import (
	"math"
	"slices"

	"letx/core/algebra"
)

// maxSize is the most nodes in a system that is solved move by move.
const maxSize = 200

// Goal says which solution the working must arrive at. The zero Goal asks for all of them.
type Goal struct {
	// Exact has the values of the unknowns, in the order that they first appear, and Values their nearest floats.
	Exact  []*algebra.Expr
	Values []float64
	// Measures is set if the unknowns count or measure things, so that a negative root can be called senseless.
	Measures bool
}

type solver struct {
	board
	Goal
	given algebra.System
	ended bool // all unknowns were found at once, from the roots
}

// Solve returns the moves from the given lines, which must have a solution, to the values of their unknowns.
// It returns none only if the lines already state those values.
func Solve(lines []*Line, goal Goal) []Move {
	s := solver{Goal: goal}
	s.lines = slices.Clone(lines)
	s.given = s.system()
	s.names, s.fractions = s.given.Variables(), InFractions(s.given)
	if s.stuck = len(s.names) > algebra.MaxUnknowns || size(s.given) > maxSize; !s.stuck {
		s.solve()
	}
	if s.stuck {
		return s.outright(lines)
	}
	s.number(len(lines))
	return s.moves
}

func (s *solver) solve() {
	var open, aside []int // a line is set aside once its unknown is out of the open ones
	for i := range s.lines {
		open = append(open, i)
	}
	known := map[int]int{} // the line that gives each unknown
	find := func(i, v int) {
		if roots := s.solveFor(i, v); roots != nil {
			s.settle(i, v, roots)
		}
		known[v] = i
	}
	for round := 0; len(open) > 0 && !s.stuck && !s.ended; round++ {
		at := slices.IndexFunc(open, func(i int) bool { return len(s.unknownsOf(i)) < 2 })
		if at < 0 {
			if i := s.reduce(open); i >= 0 {
				open, aside = slices.DeleteFunc(open, func(j int) bool { return j == i }), append(aside, i)
			}
			s.stuck = s.stuck || round > maxMoves
			continue
		}
		i := open[at]
		open = slices.Delete(open, at, at+1)
		if unknowns := s.unknownsOf(i); len(unknowns) == 1 {
			find(i, unknowns[0])
			for _, j := range open {
				if !s.ended {
					s.substitute(i, j)
				}
			}
		}
	}
	for _, i := range slices.Backward(aside) {
		if s.stuck || s.ended {
			return
		}
		for _, v := range s.unknownsOf(i) {
			if from, ok := known[v]; ok {
				s.substitute(from, i)
			}
		}
		if unknowns := s.unknownsOf(i); len(unknowns) == 1 {
			find(i, unknowns[0])
		}
	}
	if !s.ended && !s.arrived(known) {
		s.stuck = true
	}
}

// arrived guards the reader against a slip of ours: working that ends anywhere but at the answer is not shown.
func (s *solver) arrived(known map[int]int) bool {
	for v, i := range known {
		value := Value(s.lines[i].Right)
		if value == nil {
			return false
		}
		if f, _ := value.Float64(); s.Values != nil && !near(f, s.Values[v]) {
			return false
		}
	}
	return len(known) == len(s.names)
}

func near(a, b float64) bool { return a == b || math.Abs(a-b) <= 1e-12*math.Abs(a) }

func (s *solver) wants(solution algebra.Solution) bool {
	return s.Values == nil || slices.EqualFunc(solution, s.Values, func(n algebra.Number, f float64) bool { return near(n.Float(), f) })
}

// settle drops the roots that are false or not wanted, and goes on from the rest.
func (s *solver) settle(i, v int, roots []*Line) {
	all, err := algebra.Solve(s.given, s.names)
	wanted := slices.IndexFunc(all, s.wants)
	if s.stuck = err != nil || wanted < 0; s.stuck {
		return
	}
	var kept []algebra.Solution
	for _, root := range slices.Clone(roots) {
		at := slices.IndexFunc(all, func(solution algebra.Solution) bool { return same(solution[v].Expr(), root.Right) })
		kind := Exclude
		if at >= 0 && s.wants(all[at]) {
			kept = append(kept, all[at])
			continue
		} else if at >= 0 {
			kind = s.objection(all[at], all[wanted])
		}
		rest := slices.DeleteFunc(slices.Clone(roots), func(line *Line) bool { return line == root })
		s.stuck = s.stuck || len(rest) == 0 || kind == Exclude && !s.divided
		roots = s.branch(i, Move{Kind: kind, With: []*algebra.Expr{root.Left, root.Right}, Before: roots}, rest)
	}
	if s.stuck = s.stuck || s.Values == nil && len(kept) != len(all); s.stuck {
		return
	}
	if len(roots) == 1 && roots[0].Right.Op == algebra.Num {
		s.lines[i] = roots[0]
		return
	}
	s.ended = true
	cases := s.moves[len(s.moves)-1].Cases
	for k, solution := range kept {
		lines, system := s.state(exact(solution))
		if len(lines) > 1 {
			cases = slices.Clone(cases)
			cases[k] = system
			s.record(Move{
				Kind: FollowRoot, With: []*algebra.Expr{roots[k].Left, roots[k].Right},
				Before: roots[k : k+1], After: slices.Delete(lines, v, v+1), Cases: cases,
			})
		}
	}
}

// objection says what speaks against a solution and not against the one that is wanted.
func (s *solver) objection(dropped, wanted algebra.Solution) Kind {
	only := func(flaw func(algebra.Number) bool) bool {
		return s.Measures && slices.ContainsFunc(dropped, flaw) && !slices.ContainsFunc(wanted, flaw)
	}
	switch {
	case only(func(n algebra.Number) bool { return n.Float() <= 0 }):
		return DropNegative
	case only(func(n algebra.Number) bool { return !isWhole(n.Expr()) }):
		return DropFraction
	}
	return Choose
}

func exact(solution algebra.Solution) (values []*algebra.Expr) {
	for _, n := range solution {
		values = append(values, n.Expr())
	}
	return values
}

func (s *solver) state(solution []*algebra.Expr) (lines []*Line, system algebra.System) {
	for v, value := range solution {
		line := NewLine(algebra.Variable(s.names[v]), value)
		lines, system = append(lines, line), append(system, line.Equation)
	}
	return lines, system
}

// outright gives the solutions with no working: a move for each.
func (s *solver) outright(given []*Line) (moves []Move) {
	all := [][]*algebra.Expr{s.Exact}
	if s.Exact == nil {
		solutions, _ := algebra.Solve(s.given, s.names)
		all = nil
		for _, solution := range solutions {
			all = append(all, exact(solution))
		}
	}
	var cases []algebra.System
	for _, solution := range all {
		lines, system := s.state(solution)
		cases = append(cases, system)
		if len(lines) == 1 && moves != nil {
			moves[0].After, moves[0].Either = append(moves[0].After, lines...), true
		} else {
			moves = append(moves, Move{Kind: Outright, Before: given, After: lines})
		}
	}
	for i := range moves {
		moves[i].Cases = cases
	}
	return moves
}

// Linear writes an equation in two named unknowns as a·x + b·y = c, if it is that simple.
func Linear(eq algebra.Equation, names []string) (a, b, c float64, ok bool) {
	n := notation{names: names, stuck: size(algebra.System{eq}) > maxSize}
	if n.stuck {
		return 0, 0, 0, false
	}
	s := n.expand(n.fold(eq.Left)).minus(n.expand(n.fold(eq.Right)))
	a, _ = s.coefficient(power(0, 1)).Float64()
	b, _ = s.coefficient(power(1, 1)).Float64()
	c, _ = negative(s.coefficient(powers{})).Float64()
	return a, b, c, !n.stuck && s.degree() == 1
}
