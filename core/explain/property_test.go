package explain_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"letx/core/algebra"
	"letx/core/explain"
	"letx/core/explain/label"
	"letx/core/explain/work"
	"letx/core/quantity"
	"letx/core/text"
	"letx/model"
)

type point map[string]float64

// at evaluates e in floats, apart from the code under test. The size bounds the rounding error.
func (p point) at(e *algebra.Expr) (value, size float64) {
	switch e.Op {
	case algebra.Num:
		value, _ = e.Value.Float64()
		return value, math.Abs(value)
	case algebra.Var:
		return p[e.Name], math.Abs(p[e.Name])
	}
	a, size := p.at(e.Left)
	b := 0.0
	if e.Right != nil {
		var other float64
		b, other = p.at(e.Right)
		size = max(size, other)
	}
	value = [...]float64{
		algebra.Neg: -a, algebra.Sqrt: math.Sqrt(a), algebra.Add: a + b, algebra.Sub: a - b,
		algebra.Mul: a * b, algebra.Div: a / b, algebra.Pow: math.Pow(a, b),
	}[e.Op]
	return value, max(size, math.Abs(value))
}

func (p point) fits(s algebra.System) bool {
	return !slices.ContainsFunc(s, func(eq algebra.Equation) bool {
		difference, size := p.at(algebra.Binary(algebra.Sub, eq.Left, eq.Right))
		return !(math.Abs(difference) <= 1e-9*size)
	})
}

// solutionsOf solves each case exactly. It reports false if one has a root sign, which the engine cannot read.
func solutionsOf(cases []algebra.System, names []string) (all []string, points []point, ok bool) {
	for _, system := range cases {
		solutions, err := algebra.Solve(system, names)
		if err != nil && strings.Contains(system.String(), "√") {
			return nil, nil, false
		}
		for _, solution := range solutions {
			p := point{}
			for i, name := range names {
				p[name] = solution[i].Float()
			}
			all, points = append(all, fmt.Sprint(solution)), append(points, p)
		}
	}
	slices.Sort(all)
	return all, points, true
}

func within(some, all []string) bool {
	return !slices.ContainsFunc(some, func(s string) bool { return !slices.Contains(all, s) })
}

var dropping = []explain.Kind{work.Exclude, work.DropNegative, work.DropFraction, work.Choose}

// audit checks the steps of a system, as typed and as a story's, and reports whether they show the working.
func audit(t *testing.T, system algebra.System) (worked bool) {
	t.Helper()
	names := system.Variables()
	solutions, _ := algebra.Solve(system, names)
	s := explain.Solution{System: system}
	for _, solution := range solutions {
		s.Unknowns = nil
		for i, n := range solution {
			value := explain.Value{Exact: n.Expr(), Number: n.Float()}
			s.Unknowns, s.Answers = append(s.Unknowns, value), append(s.Answers, explain.Answer{Value: value, Asked: algebra.Variable(names[i])})
		}
	}
	truth, points, _ := solutionsOf([]algebra.System{system}, names)
	worked = follow(t, &s, truth, points)
	if len(solutions) > 1 {
		s.Story, s.Answers = label.New(text.Read("Find a positive number."), nil), s.Answers[len(s.Answers)-len(names):]
		follow(t, &s, []string{fmt.Sprint(solutions[len(solutions)-1])}, points[len(points)-1:])
	}
	return worked
}

func follow(t *testing.T, s *explain.Solution, wanted []string, points []point) (worked bool) {
	t.Helper()
	s.Name()
	steps, names := s.Steps(), s.System.Variables()
	if len(steps) == 0 {
		t.Errorf("%v has no steps", s.System)
	}
	before, _, _ := solutionsOf([]algebra.System{s.System}, names)
	var last []algebra.System
	for _, step := range steps {
		fault := func(what string) { t.Errorf("%v: %q gives %v, which %s", s.System, step.Text, step.After, what) }
		if strings.Contains(step.Text, "{") || strings.Contains(step.Text, "(0)") && len(s.System) > 1 || step.Text == "" && step.Kind != explain.Equation {
			fault("is badly worded")
		}
		written := []algebra.System{step.To}
		if step.Either {
			written = slices.Collect(slices.Chunk(step.To, 1))
		}
		if step.Kind != explain.Calculation && !slices.ContainsFunc(points, func(p point) bool { return slices.ContainsFunc(written, p.fits) }) {
			fault("is false")
		}
		if step.Cases == nil {
			continue
		}
		last = step.Cases
		if slices.ContainsFunc(points, func(p point) bool { return !slices.ContainsFunc(step.Cases, p.fits) }) {
			fault("loses a solution")
		}
		after, _, exact := solutionsOf(step.Cases, names)
		switch {
		case !exact:
			if len(step.Cases) > len(before) {
				fault("has too many cases")
			}
			continue
		case step.Kind == work.Clear || step.Kind == work.CrossMultiply: // a later step must drop what these let in
			if !within(before, after) {
				fault("loses a solution")
			}
		case slices.Contains(dropping, step.Kind) || step.Kind == work.Outright:
			if !within(after, before) {
				fault("adds a solution")
			}
		case !slices.Equal(before, after):
			fault(fmt.Sprintf("changes the solutions from %v to %v", before, after))
		}
		before = after
	}
	if final, _, exact := solutionsOf(last, names); last != nil && (len(last) != len(wanted) || exact && !slices.Equal(final, wanted)) {
		t.Errorf("%v ends at %v, want %v", s.System, last, wanted)
	}
	return !slices.ContainsFunc(steps, func(step explain.Step) bool { return step.Kind == work.Outright })
}

// In these shapes each # is a number.
var shapes = []string{
	"x = (# + #)/# - # * #", "#x + # = #x - #", "#(x - #) - (# - x) = #x + #(x + #)", "(x + #)/# - x/# = #", "-(#x - #)/# = #",
	"#/x = #/#", "#/(x + #) = #/(x - #)", "#/x + #/(x + #) = #", "(1/x + 1/#) * # = 1", "x^2/(x - 3) = 9/(x - 3)",
	"x/(x - 2) + #/(x + 2) = 8/(x^2 - 4)", "#x^2 = #", "#x^2 + #x = #", "(x + #)(#x - #) = 0", "x(x + #) = #x", "(x + #)^2 = x^2 + #",
	"x + y = #; #x + #y = #", "#x + #y = #; #x - #y = #", "y = #x + #; y = #x - #", "#x = #y + #; #(x - #) = y - #",
	"x/# + y/# = #; x - y = #", "x/y = #/#; x + y = #", "#(x + y) = #; #(x - y) = #", "x - y = #; x * y = #", "x^2 + y^2 = #; y = x + #",
	"x * y = #; (x + #)(y - #) = #", "x + y + z = #; x = #y; z = y + #", "#x + #y + #z = #; #x - #y + z = #; #x + #y - #z = #",
	"x + y = #; y + z = #; z + x = #", "x + #y + z + w = #; #x - y + #w = #; #y + #z - w = #; #x + #z + #w = #",
}

func randomNumber(random *rand.Rand) string {
	switch n := 1 + random.IntN(12); random.IntN(12) {
	case 0:
		return fmt.Sprintf("(-%d)", n)
	case 1:
		return fmt.Sprintf("(%d/%d)", n, 2+random.IntN(5))
	case 2:
		return fmt.Sprintf("%d.%d", n-1, 5*random.IntN(20))
	default:
		return fmt.Sprint(n)
	}
}

func TestEachStepKeepsTheSolutions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, shape := range shapes {
		solvable, worked := 0, 0
		for range 40 {
			written := shape
			for strings.Contains(written, "#") {
				written = strings.Replace(written, "#", randomNumber(random), 1)
			}
			system, err := algebra.Parse(written)
			if err != nil {
				t.Fatalf("%s: %v", written, err)
			}
			if _, err := algebra.Solve(system, system.Variables()); err != nil {
				continue
			}
			if solvable++; audit(t, system) {
				worked++
			}
		}
		if solvable == 0 || worked*10 < solvable*9 {
			t.Errorf("%s: the working is shown for %d of %d", shape, worked, solvable)
		}
	}
}

func TestEveryShippedTemplateHasSoundSteps(t *testing.T) {
	m, err := model.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(3, 4))
	solvable, worked := 0, 0
	for _, template := range m.Templates() {
		for range 10 { // some numbers leave a template with no solution
			quantities, alignment := make([]quantity.Quantity, template.Slots), make([]int, template.Slots)
			for i := range quantities {
				quantities[i].Amount, alignment[i] = big.NewRat(1+random.Int64N(60), []int64{1, 1, 1, 4}[random.IntN(4)]), i
			}
			system := template.Fill(quantities, alignment).Equations
			if _, err := algebra.Solve(system, system.Variables()); err == nil {
				if solvable++; audit(t, system) {
					worked++
				} else {
					t.Log("no working:", system)
				}
				break
			}
		}
	}
	t.Logf("%d templates, %d solvable, %d with the working shown", len(m.Templates()), solvable, worked)
	if solvable == 0 || worked*100 < solvable*95 {
		t.Errorf("the working is shown for only %d of %d templates", worked, solvable)
	}
}
