package algebra_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"letx/core/algebra"
	"letx/lab/datatest"
)

func TestMain(m *testing.M) {
	datatest.Seed()
	os.Exit(m.Run())
}

var kinds = []string{"syntax", "too complex", "divide by zero", "no solution", "infinite", "unsupported"}

func kindOf(err error) string {
	if e, ok := errors.AsType[*algebra.Error](err); ok {
		return kinds[e.Kind]
	}
	return ""
}

func TestTranscript(t *testing.T) {
	datatest.Transcript(t, "testdata/solve.txt", func(input string) string {
		system, err := algebra.Parse(input)
		if err != nil {
			return kindOf(err) + ": " + err.Error()
		}
		out := system.String() + "\n"
		solutions, err := algebra.Solve(system, system.Variables())
		if err != nil {
			return out + kindOf(err) + ": " + err.Error()
		}
		for _, solution := range solutions {
			out += fmt.Sprintln(system.Variables(), solution)
		}
		return out
	})
}

func TestNestingLimit(t *testing.T) {
	nested := func(n int) string { return strings.Repeat("(", n) + "x" + strings.Repeat(")", n) + " = 1" }
	if _, err := algebra.Parse(nested(algebra.MaxDepth)); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	for _, text := range []string{nested(algebra.MaxDepth + 1), strings.Repeat("-", 3000) + "x = 1", "x = 2" + strings.Repeat("^1", 99)} {
		if _, err := algebra.Parse(text); kindOf(err) != "too complex" {
			t.Errorf("%.20s…: got %v, want too complex", text, err)
		}
	}
}

func TestFloatSurvivesCancellation(t *testing.T) {
	system, _ := algebra.Parse("x^2 - 100000000000000000000x + 1 = 0")
	solutions, err := algebra.Solve(system, []string{"x"})
	if err != nil {
		t.Fatal(err)
	}
	if got := solutions[0][0].Float(); got != 1e-20 {
		t.Errorf("got %g, want 1e-20", got)
	}
}

func expression(t *rapid.T, names []string, depth int) *algebra.Expr {
	if depth == 0 || rapid.IntRange(0, 3).Draw(t, "leaf") == 0 {
		if rapid.Bool().Draw(t, "variable") {
			return algebra.Variable(rapid.SampledFrom(names).Draw(t, "name"))
		}
		return algebra.Rat(big.NewRat(rapid.Int64Range(-9, 9).Draw(t, "above"), rapid.Int64Range(1, 3).Draw(t, "below")))
	}
	left := expression(t, names, depth-1)
	switch op := rapid.SampledFrom([]algebra.Op{algebra.Add, algebra.Sub, algebra.Mul, algebra.Div, algebra.Neg, algebra.Pow}).Draw(t, "op"); op {
	case algebra.Neg:
		return &algebra.Expr{Op: op, Left: left}
	case algebra.Pow:
		return algebra.Binary(op, left, algebra.Int(2))
	default:
		return algebra.Binary(op, left, expression(t, names, depth-1))
	}
}

// approximate shares no code with the engine.
func approximate(e *algebra.Expr, at map[string]float64) float64 {
	switch e.Op {
	case algebra.Num:
		f, _ := e.Value.Float64()
		return f
	case algebra.Var:
		return at[e.Name]
	case algebra.Neg:
		return -approximate(e.Left, at)
	}
	l, r := approximate(e.Left, at), approximate(e.Right, at)
	return map[algebra.Op]float64{algebra.Add: l + r, algebra.Sub: l - r, algebra.Mul: l * r, algebra.Div: l / r, algebra.Pow: math.Pow(l, r)}[e.Op]
}

func TestEverySolutionSatisfiesItsEquations(t *testing.T) {
	solved, surds := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			names := []string{"x", "y"}[:rapid.IntRange(1, 2).Draw(t, "unknowns")]
			var system algebra.System
			for range names {
				system = append(system, algebra.Equation{Left: expression(t, names, 2), Right: expression(t, names, 2)})
			}
			solutions, _ := algebra.Solve(system, names)
			for _, solution := range solutions {
				solved++
				if _, rational := solution[0].Rat(); !rational {
					surds++
				}
				at := map[string]float64{}
				for i, name := range names {
					at[name] = solution[i].Float()
				}
				for _, eq := range system {
					gap := algebra.Binary(algebra.Sub, eq.Left, eq.Right)
					exact, err := algebra.Eval(gap, names, solution)
					if err != nil || !exact.IsZero() || !(math.Abs(approximate(gap, at)) < 1e-6) {
						t.Fatalf("%v does not satisfy %v (%v)", solution, eq, err)
					}
				}
			}
		}
	})
	if solved < 300 || surds < 10 {
		t.Errorf("only %d solutions, %d of them surds: the property was hardly tried", solved, surds)
	}
}

func TestPlantedSolutionIsFound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := []string{"x", "y", "z", "w"}[:rapid.IntRange(1, 4).Draw(t, "unknowns")]
		planted := rapid.SliceOfN(rapid.IntRange(-20, 20), len(names), len(names)).Draw(t, "solution")
		var equations []string
		for row := range names {
			left, right := "0", 0
			for i, name := range names {
				c := rapid.IntRange(-9, 9).Draw(t, "coefficient")
				left, right = fmt.Sprintf("%s + %d%s", left, c, name), right+c*planted[i]
			}
			if row == 0 && rapid.Bool().Draw(t, "quadratic") {
				left, right = left+" + x^2", right+planted[0]*planted[0]
			}
			equations = append(equations, fmt.Sprintf("%s = %d", left, right))
		}
		system, err := algebra.Parse(strings.Join(equations, "\n"))
		if err != nil {
			t.Fatal(err)
		}
		solutions, err := algebra.Solve(system, names)
		if kind := kindOf(err); kind == "infinite" || kind == "unsupported" && len(names) > 1 {
			t.Skip("the equations depend on each other")
		}
		if !slices.ContainsFunc(solutions, func(s algebra.Solution) bool { return fmt.Sprint(s) == fmt.Sprint(planted) }) {
			t.Fatalf("%v: got %v, %v; want %v", system, solutions, err, planted)
		}
	})
}

func TestPrintedExpressionReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := []string{"x", "y"}
		at := []algebra.Number{algebra.Rational(big.NewRat(13, 7)), algebra.Rational(big.NewRat(-17, 11))}
		for range 20 {
			e := expression(t, names, 4)
			back, err := algebra.ParseExpr(e.String())
			if err != nil {
				t.Fatalf("%v: %v", e, err)
			}
			want, err := algebra.Eval(e, names, at)
			if err != nil {
				continue
			}
			if got, err := algebra.Eval(back, names, at); err != nil || got.String() != want.String() {
				t.Fatalf("%v reads back as %v (%v)", e, back, err)
			}
		}
	})
}

func TestAnyTextGivesASolutionOrAnError(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 30 {
			text := rapid.StringOfN(rapid.RuneFrom([]rune("xy0129 .,/()=+-^*²½√%")), 0, 14, -1).Draw(t, "text") + "=x"
			var solutions []algebra.Solution
			system, err := algebra.Parse(text)
			if err == nil {
				solutions, err = algebra.Solve(system, system.Variables())
			}
			if (len(solutions) == 0) == (kindOf(err) == "") {
				t.Fatalf("%q: %v, %v", text, solutions, err)
			}
		}
	})
}
