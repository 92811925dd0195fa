package practice

import (
	"maps"
	"math"
	"slices"

	"letx/core/algebra"
)

// A fit shows that equations state the story's facts.
type fit struct {
	things   map[string]int // what each unknown stands for
	uses     set
	farthest rank
	answers  bool // the answers are all among the unknowns
	unknowns bool // the result's own unknowns are
}

// A point has a value for each of the student's unknowns.
type point map[string]float64

// solve returns the solutions of a student's equations. Unknowns that only name a step are worked out last,
// since the engine takes only a few.
func solve(system algebra.System) ([]point, error) {
	var named algebra.System
	for len(system.Variables()) > algebra.MaxUnknowns {
		at := slices.IndexFunc(system, func(eq algebra.Equation) bool {
			return eq.Left.Op == algebra.Var && !slices.Contains(unknownsOf(eq.Right), eq.Left.Name)
		})
		if at < 0 || len(system.String()) > 4*longestSetUp {
			break
		}
		named = append(named, system[at])
		system = substitute(slices.Delete(slices.Clone(system), at, at+1), system[at].Left.Name, system[at].Right)
	}
	names := system.Variables()
	solutions, err := algebra.Solve(system, names)
	var points []point
	for _, solution := range slices.Backward(solutions) {
		at := point{}
		for u, name := range names {
			at[name] = solution[u].Float()
		}
		for _, eq := range slices.Backward(named) {
			at[eq.Left.Name] = at.of(eq.Right)
		}
		points = append(points, at)
	}
	return points, err
}

func (at point) of(e *algebra.Expr) float64 {
	return algebra.Approximate(e, func(name string) float64 { return at[name] })
}

func (at point) holds(eq algebra.Equation) bool {
	left, right := at.of(eq.Left), at.of(eq.Right)
	return !math.IsInf(left-right, 0) && (near(left, right) || math.Abs(left-right) < 1e-7 && min(math.Abs(left), math.Abs(right)) == 0)
}

func substitute(system algebra.System, name string, value *algebra.Expr) algebra.System {
	return system.Replace(func(e *algebra.Expr) *algebra.Expr {
		if e.Name == name {
			return value
		}
		return e
	})
}

// fit returns nil unless the lines determine things of the story, no farther off than a rank, from its facts.
func (p *Problem) fit(lines []line, farthest rank) *fit {
	system := systemOf(lines)
	points, err := solve(system)
	if err == nil {
		return p.fitAt(system, system, points, farthest)
	}
	// An unknown may cancel, as the size of the job does in w/6 + w/3 = w/t. Then any value of it gives the answer.
	for _, name := range system.Variables() {
		var found *fit
		for _, value := range []int64{7919, 104729} {
			pinned := substitute(system, name, algebra.Int(value))
			points, _ := solve(pinned)
			if found = p.fitAt(system, pinned, points, unknown); found == nil || !found.answers {
				found = nil
				break
			}
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// fitAt tries the solutions of a system, which is what was written with perhaps one unknown given a value.
func (p *Problem) fitAt(written, system algebra.System, points []point, farthest rank) *fit {
	names := system.Variables()
	for _, at := range points {
		choices, steps, loose := make([][]int, len(names)), false, false
		for i, name := range names {
			if choices[i] = p.worth(at[name], farthest); choices[i] == nil {
				steps = true
				loose = loose || at[name] < 0 || !slices.ContainsFunc(system, func(eq algebra.Equation) bool { return eq.Left.Name == name || eq.Right.Name == name })
			}
		}
		if loose && p.needed != 0 {
			continue
		}
		if p.twin != nil && !steps {
			for chosen := range combinations(choices, 24) {
				if found := p.prove(system, named(names, chosen)); found != nil {
					return found
				}
			}
		}
		// With no twin, or unknowns that name steps of another way to the answer, the numbers have to vouch for it.
		if p.twin == nil || steps || p.leansOnConstants() {
			if found := p.vouch(written, names, choices); found != nil && (!steps || found.answers) {
				return found
			}
		}
	}
	return nil
}

func named(names []string, places []int) map[string]int {
	things := map[string]int{}
	for i, name := range names {
		things[name] = places[i]
	}
	return things
}

// combinations yields the first few ways to take one from each list.
func combinations[T any](lists [][]T, most int) func(yield func([]T) bool) {
	return func(yield func([]T) bool) {
		for n := range most {
			chosen, rest := make([]T, len(lists)), n
			for i, list := range lists {
				if len(list) == 0 {
					return
				}
				chosen[i], rest = list[rest%len(list)], rest/len(list)
			}
			if rest > 0 || !yield(chosen) {
				return
			}
		}
	}
}

// leansOnConstants reports whether the result has numbers that a teacher worked out in the head, which the twin lacks.
func (p *Problem) leansOnConstants() bool {
	return slices.ContainsFunc(numbersOf(p.system...), func(e *algebra.Expr) bool {
		return e.Source == 0 && !slices.Contains(stock, math.Abs(constant(e)))
	})
}

// prove checks that the equations which state facts are enough. The others are true, and are taken for working.
func (p *Problem) prove(system algebra.System, things map[string]int) *fit {
	var facts algebra.System
	var used set
	for _, eq := range system {
		if from, ok := p.states(eq, things); ok {
			facts, used = append(facts, eq), used|from
		}
	}
	if len(facts) < len(system) {
		if _, err := solve(facts); err != nil || len(facts.Variables()) < len(things) {
			return nil
		}
	}
	if uses(p.stated, facts...) == 0 && !slices.ContainsFunc(facts, func(eq algebra.Equation) bool { _, ok := p.rescales(eq, things); return ok }) {
		return nil
	}
	return p.newFit(things, used|uses(p.stated, facts...))
}

// vouch accepts equations that give the answers from all the story's facts, and have no number from elsewhere.
func (p *Problem) vouch(system algebra.System, names []string, choices [][]int) *fit {
	things := map[string]int{}
	for i, name := range names {
		free := slices.DeleteFunc(slices.Clone(choices[i]), func(place int) bool {
			return p.things[place].rank > converted || slices.Contains(slices.Collect(maps.Values(things)), place)
		})
		if len(free) > 0 {
			things[name] = free[0]
		}
	}
	used := uses(p.stated, system...)
	loose := 0
	for _, q := range p.quantities {
		if isLoose(q) {
			loose++
		}
	}
	if len(things) == 0 || p.stray(system, p.stated) != nil || p.missing(used) >= 0 ||
		p.needed == 0 && len(used.members()) < max(1, min(2, loose)) {
		return nil
	}
	return p.newFit(things, used)
}

func (p *Problem) newFit(things map[string]int, used set) *fit {
	has := func(place int) bool {
		return slices.ContainsFunc(slices.Collect(maps.Values(things)), func(at int) bool {
			return p.things[at].rank <= converted && p.same(at, place)
		})
	}
	found := &fit{things: things, uses: used, answers: true, unknowns: len(p.Unknowns) > 0}
	for _, at := range things {
		found.farthest = max(found.farthest, p.things[at].rank)
	}
	for place, t := range p.things {
		if t.rank == asked && !has(place) {
			found.answers = false
		}
		if t.rank <= unknown && t.expr != nil && t.expr.Op == algebra.Var && !has(place) {
			found.unknowns = false
		}
	}
	return found
}

func (p *Problem) pointOf(found *fit) point {
	at := point{}
	for name, place := range found.things {
		at[name] = p.things[place].value
	}
	return at
}
