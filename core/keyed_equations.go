package core

import (
	"slices"

	"letx/core/algebra"
	"letx/core/features"
)

// A root is one solution of a key's equations.
type root struct {
	p      *features.Problem // nil for typed equations
	system algebra.System
	names  []string
	values algebra.Solution
}

// readKey solves a key's equations and settles what is asked of them: what its answer says, or else what the solver
// took the question to want. It reports true where that is not certain.
func readKey(p *features.Problem, system algebra.System, asked []*algebra.Expr, stated []statedAnswer, solved Result) (Reading, bool, *Reason) {
	names := system.Variables()
	solutions, err := algebra.Solve(system, names)
	if err != nil {
		return Reading{}, false, badKey("its equations have no single answer, since %v", err)
	}
	var roots []root
	for _, solution := range slices.Backward(solutions) { // a story most often wants the larger
		roots = append(roots, root{p, system, names, solution})
	}
	wanted := stated
	for _, a := range solved.Answers {
		if stated == nil {
			wanted = append(wanted, statedAnswer{value: a.Number})
		}
	}
	for _, r := range roots {
		if stated == nil && !r.shares(solved.Unknowns) {
			continue
		}
		if reading, ok := r.giving(wanted, asked, stated != nil); ok && (p != nil || stated != nil) {
			return reading, stated == nil && solved.Status != Solved && len(names)*len(roots) > 1, nil
		}
	}
	all := newReading(system)
	all.Unknowns = roots[0].reading().Unknowns
	for _, r := range slices.Backward(roots) {
		for u, name := range names {
			all.addAnswer(algebra.Variable(name), r.values[u])
		}
	}
	if stated != nil {
		if all.Answers = chooseStated(all.Answers, stated); all.Answers == nil { // both roots of a quadratic
			return all, false, badKey("its answer does not follow from its equations")
		}
		return all, false, nil
	}
	if p == nil {
		return all, false, nil
	}
	all.Answers = all.Answers[len(all.Answers)-len(names):]
	for i := range all.Answers {
		value := roots[0].values[i]
		all.Answers[i].round(value, rounding(p, features.Choice{}, value.Float()))
	}
	return all, len(names)*len(roots) > 1, nil
}

func (r root) reading() Reading {
	reading := newReading(r.system)
	for u, name := range r.names {
		reading.addUnknown(name, r.values[u])
	}
	return reading
}

// shares reports whether the solver found one of the values too, and so may have read the question well.
func (r root) shares(unknowns []Unknown) bool {
	return slices.ContainsFunc(unknowns, func(u Unknown) bool {
		return slices.ContainsFunc(r.values, func(n algebra.Number) bool { return statedAnswer{value: u.Number}.is(n.Float()) })
	})
}

// giving returns the reading whose answers are those wanted. Exact values come first, and then rounded ones.
func (r root) giving(wanted []statedAnswer, asked []*algebra.Expr, far bool) (Reading, bool) {
	reading, candidates := r.reading(), asked
	if asked == nil {
		candidates = r.askable(far)
	}
	for i, want := range wanted {
		if len(asked) == len(wanted) {
			candidates = asked[i : i+1]
		}
		unused := slices.DeleteFunc(slices.Clone(candidates), func(e *algebra.Expr) bool {
			return slices.ContainsFunc(reading.Answers, func(a Answer) bool { return a.Asked == e })
		})
		answer, ok := r.answer(want, unused, Rounding{})
		if asked == nil {
			// Among many candidates, one would round to any number.
			unused = slices.DeleteFunc(unused, func(e *algebra.Expr) bool { return e.Op != algebra.Var })
		}
		for _, how := range r.roundings(want) {
			if !ok {
				answer, ok = r.answer(want, unused, how)
			}
		}
		if !ok {
			return reading, false
		}
		reading.Answers = append(reading.Answers, answer)
	}
	return reading, len(wanted) > 0
}

func (r root) roundings(want statedAnswer) (ways []Rounding) {
	if r.p != nil {
		ways = append(ways, rounding(r.p, features.Choice{}, want.value))
	}
	if want.places() > 0 {
		return append(ways, Rounding{RoundNearest, want.places()})
	}
	return append(ways, Rounding{Mode: RoundUp}, Rounding{Mode: RoundDown})
}

func (r root) answer(want statedAnswer, candidates []*algebra.Expr, how Rounding) (Answer, bool) {
	for _, e := range candidates {
		value, err := algebra.Eval(e, r.names, r.values)
		if err != nil {
			continue
		}
		var one Reading
		one.addAnswer(e, value)
		if one.Answers[0].round(value, how); want.is(one.Answers[0].Number) {
			one.Answers[0].Unit = want.unit
			return one.Answers[0], true
		}
	}
	return Answer{}, false
}

// askable lists what a question may want, the plainest first. With far, it goes one step beyond the equations.
func (r root) askable(far bool) (all []*algebra.Expr) {
	for _, name := range r.names {
		all = append(all, algebra.Variable(name))
	}
	unknowns := slices.Clone(all)
	r.system.Walk(func(e *algebra.Expr) {
		if e.Left != nil && len(algebra.System{{Left: e}}.Variables()) > 0 {
			all = append(all, e)
		}
	})
	for i, x := range unknowns {
		for _, y := range unknowns[i+1:] {
			all = append(all, algebra.Binary(algebra.Add, x, y), algebra.Binary(algebra.Sub, x, y),
				algebra.Binary(algebra.Sub, y, x), algebra.Binary(algebra.Mul, x, y))
		}
	}
	if !far || r.p == nil {
		return all
	}
	for _, x := range unknowns {
		all = append(all, algebra.Binary(algebra.Mul, algebra.Int(100), x))
		for i, q := range r.p.Quantities {
			n := &algebra.Expr{Value: q.Amount, Source: i + 1}
			all = append(all, algebra.Binary(algebra.Add, x, n), algebra.Binary(algebra.Sub, x, n),
				algebra.Binary(algebra.Sub, n, x), algebra.Binary(algebra.Mul, n, x))
		}
	}
	return all
}
