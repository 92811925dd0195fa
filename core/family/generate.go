package family

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"letx/core/algebra"
	"letx/core/quantity"
	"letx/core/text"
)

var unknowns = []string{"x", "y", "z", "w"}

// Problem is a frame with names and numbers.
type Problem struct {
	Text      string
	Equations algebra.System
	Asked     []*algebra.Expr
	Answers   []float64
	Labels    map[string]string // of the unknowns
}

// Generate makes a problem that ends in one of the frame's questions.
func (f *Frame) Generate(ask Ask, random *rand.Rand) (Problem, error) {
	return f.generate(ask, random, func(v values) *writer { return newWriter(v, random) })
}

// Wording fixes all of a problem but its numbers.
type Wording struct {
	Seed     uint64 // draws the names, the things and the order of the sentences
	Currency string // a sign, such as £
}

// Worded is Generate with random drawing only the numbers, so that two calls give two versions of one problem.
func (f *Frame) Worded(ask Ask, wording Wording, random *rand.Rand) (Problem, error) {
	return f.generate(ask, random, func(v values) *writer {
		w := newWriter(v, rand.New(rand.NewPCG(wording.Seed, 0)))
		w.numerals, w.currency = random, wording.Currency+"%s"
		return w
	})
}

func (f *Frame) generate(ask Ask, random *rand.Rand, write func(values) *writer) (Problem, error) {
	const draws, readings = 3000, 20
	var err error
	for draw, read := 0, 0; draw < draws && read < readings; draw++ {
		v := values{}
		if failed := slices.IndexFunc(f.numbers, func(r rule) bool { return !v.apply(r, random) }); failed >= 0 {
			if read == 0 {
				err = fmt.Errorf("no numbers meet %q; set each name before it is used", f.numbers[failed].text)
			}
			continue
		}
		// Equal numbers leave it open which goes where, so they are a last resort.
		if draw < draws/10 && f.repeats(v, ask) {
			continue
		}
		read++
		var p Problem
		if p, err = f.problem(v, ask, write(v)); err == nil {
			return p, nil
		}
	}
	return Problem{}, fmt.Errorf("%s: %w", f.Place, err)
}

// equationsFor returns the equations with what is asked. An answer that takes further numbers gets an equation of its own.
func (f *Frame) equationsFor(ask Ask) (system algebra.System, asked []*algebra.Expr, err error) {
	system = slices.Clone(f.equations)
	for _, e := range ask.values {
		names := system.Variables()
		needs := algebra.System{{Left: e, Right: e}}.Variables()
		if f.equations == nil || slices.ContainsFunc(needs, func(name string) bool { return !slices.Contains(names, name) }) {
			free := slices.IndexFunc(unknowns, func(name string) bool { return !slices.Contains(names, name) })
			if free < 0 || f.equations == nil && slices.ContainsFunc(needs, func(name string) bool { return slices.Contains(unknowns, name) }) {
				return nil, nil, errors.New("x, y, z and w are the only unknowns, and they need an equations line")
			}
			system = append(system, algebra.Equation{Left: algebra.Variable(unknowns[free]), Right: e})
			e = system[len(system)-1].Left
		}
		asked = append(asked, e)
	}
	return system, asked, nil
}

// repeats reports whether two numbers of the equations that have different names are equal.
func (f *Frame) repeats(v values, ask Ask) (repeats bool) {
	system, _, _ := f.equationsFor(ask)
	owners := map[string]string{}
	system.Walk(func(e *algebra.Expr) {
		if number := v.fill(e); number.Op == algebra.Num {
			owner, taken := owners[number.Value.RatString()]
			repeats, owners[number.Value.RatString()] = repeats || taken && owner != e.Name, e.Name
		}
	})
	return repeats
}

func (f *Frame) problem(v values, ask Ask, w *writer) (Problem, error) {
	system, asked, err := f.equationsFor(ask)
	if err != nil {
		return Problem{}, err
	}
	p := Problem{Text: w.story(f.Story, ask.Question), Equations: system.Replace(v.fill), Labels: map[string]string{}}
	for _, name := range system.Variables() {
		switch {
		case !slices.Contains(unknowns, name) && !slices.Contains(w.shown, name):
			w.fail("the equations use %s, and the text does not give {%[1]s}", name)
		case f.labels[name] != "":
			p.Labels[name] = w.expand(f.labels[name])
		}
	}
	if w.err != nil {
		return p, w.err
	}
	for _, e := range asked {
		p.Asked = append(p.Asked, e.Replace(v.fill))
	}
	if p.Answers, err = solve(p, v, ask.rounding); err != nil {
		return p, fmt.Errorf("%v: %w", p.Equations, err)
	}
	found := quantity.Find(text.Read(p.Text))
	for _, name := range system.Variables() {
		if !slices.Contains(unknowns, name) && !slices.ContainsFunc(found, func(q quantity.Quantity) bool { return q.Value.Cmp(v[name].Value) == 0 }) {
			return p, fmt.Errorf("the solver does not read {%s} as %v in %q", name, v[name], p.Text)
		}
	}
	return p, nil
}

// solve takes the largest root that agrees with the unknowns which the numbers line has set.
func solve(p Problem, v values, rounding int) ([]float64, error) {
	names := p.Equations.Variables()
	solutions, err := algebra.Solve(p.Equations, names)
	if err != nil {
		return nil, err
	}
	solutions = slices.DeleteFunc(solutions, func(s algebra.Solution) bool {
		for i, name := range names {
			if r, rational := s[i].Rat(); v[name] != nil && (!rational || r.Cmp(v[name].Value) != 0) {
				return true
			}
		}
		return false
	})
	if len(solutions) == 0 {
		return nil, errors.New("the solution is not the one in the numbers line")
	}
	var answers []float64
	for _, e := range p.Asked {
		value, err := algebra.Eval(e, names, solutions[len(solutions)-1])
		if err != nil {
			return nil, err
		}
		answer := value.Float()
		if rounding != 0 {
			answer = float64(rounding) * math.Ceil(float64(rounding)*answer)
		}
		answers = append(answers, answer)
	}
	return answers, nil
}
