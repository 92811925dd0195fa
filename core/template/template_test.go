package template_test

import (
	"fmt"
	"math"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"letx/core/algebra"
	"letx/core/key"
	"letx/core/quantity"
	"letx/core/template"
	"letx/core/text"
	"letx/lab/datatest"
)

func TestMain(m *testing.M) {
	datatest.Seed()
	os.Exit(m.Run())
}

func parse(t interface{ Fatal(...any) }, text string) *template.Template {
	parsed, err := template.Parse(text)
	if err != nil {
		t.Fatal(text, err)
	}
	return parsed
}

// Each row is one system, written in several ways.
var spellings = [][]string{
	{"a*x + b*y = c; x + y = d", "a - y = x; b = y*d + c*x", "2(x + y) = 2b; c*x = a - d*y"},
	{"a*x + b*y = c; x - y = d", "y = x + a; b*y + c*x = d"},
	{"x = a*y; x - b = c(y - b)", "y - a*x = -1*a*b + b; y - c*x = 0"},
	{"x = a - b", "x + a = b", "b - x = a"},
	{"x = a + b", "x - b = a"},
	{"x = a*b", "x/a = b", "b = x/a"},
	{"a*x = b*c", "a/b = c/x", "x = (a/c)*b"},
	{"1/a + 1/b = 1/x", "x/a + x/b = 1", "x = a*b/(a + b)"},
	{"x(x + a) = b", "x^2 + b*x - a = 0"},
	{"x(x - a) = b"},
	{"a*x + b*y = c; d*x + e*y = f"},
	{"x = a + b + c + d + e + f"},
	{"x + y + z = a; y = b*x; z = x + c"},
	{"x^2 + y^2 = a^2; y = x + b"},
	{"a/x + b/y = c; d/x + e/y = f"},
	{"2x + 1 = a", "2x + 1 = a ? x; x + 1", "a = y + y + 1 ? y + 1 ? a * y"},
}

func TestOneKeyForEachSystem(t *testing.T) {
	owner := map[string]string{}
	for _, row := range spellings {
		first := parse(t, row[0])
		if other, taken := owner[first.Key]; taken {
			t.Errorf("%q and %q have one key", row[0], other)
		}
		owner[first.Key] = row[0]
		for _, text := range row {
			got := parse(t, text)
			if got.Key != first.Key {
				t.Errorf("%q and %q have different keys", text, row[0])
			}
			if again := parse(t, got.String()); again.String() != got.String() {
				t.Errorf("%q reads back as %q", got, again)
			}
		}
	}
}

func TestWrittenFormIsKept(t *testing.T) {
	var quantities []quantity.Quantity
	for range 3 {
		quantities = append(quantities, quantity.Quantity{Amount: big.NewRat(4, 1)})
	}
	got := parse(t, "y = a*x; y - b = c(x - b)").Fill(quantities, []int{0, 1, 2}).Equations.String()
	if want := "x = 4y; x - 4 = 4(y - 4)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func sortedRoles(lists ...[]key.Key) (out []string) {
	for _, roles := range lists {
		out = append(out, fmt.Sprint(slices.Sorted(slices.Values(roles))))
	}
	return out
}

func TestKeyAndRolesIgnoreNamesAndOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		original := parse(t, rapid.SampledFrom(spellings).Draw(t, "row")[0])
		names := map[string]string{}
		for _, letters := range []string{"xyzw"[:original.Unknowns], "abcdef"[:original.Slots]} {
			for i, name := range rapid.Permutation(strings.Split(letters, "")).Draw(t, "names") {
				names[letters[i:i+1]] = name
			}
		}
		system := algebra.System(rapid.Permutation(original.Equations).Draw(t, "order")).Replace(func(e *algebra.Expr) *algebra.Expr {
			if e.Op == algebra.Var {
				return algebra.Variable(names[e.Name])
			}
			return e
		})
		for i, eq := range system {
			if rapid.Bool().Draw(t, "flip") {
				system[i] = algebra.Equation{Left: eq.Right, Right: eq.Left}
			}
		}
		got := parse(t, system.String())
		describe := func(t *template.Template) string {
			return fmt.Sprint(t.Key, t.After, sortedRoles(t.Roles.Whole), sortedRoles(t.Roles.Slot...), sortedRoles(t.Links().Pair...))
		}
		if describe(got) != describe(original) {
			t.Fatalf("%v and %v differ:\n%s\n%s", got, original, describe(got), describe(original))
		}
	})
}

func TestScreenAgreesWithTheEngine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, row := range spellings {
			tmpl := parse(t, row[0])
			var quantities []quantity.Quantity
			var amounts []float64
			var alignment []int
			for s := range tmpl.Slots {
				amount := big.NewRat(rapid.Int64Range(-12, 12).Draw(t, "above"), rapid.SampledFrom([]int64{1, 3, 10}).Draw(t, "below"))
				f, _ := amount.Float64()
				quantities, amounts, alignment = append(quantities, quantity.Quantity{Amount: amount}), append(amounts, f), append(alignment, s)
			}
			instance := tmpl.Fill(quantities, alignment)
			exact, _ := algebra.Solve(instance.Equations, instance.Unknowns)
			roots := tmpl.Screen(amounts, nil)
			if len(roots) != len(exact) {
				t.Fatalf("%v: screen %v, engine %v", instance.Equations, roots, exact)
			}
			for _, solution := range exact {
				if !slices.ContainsFunc(roots, func(root template.Root) bool {
					return slices.EqualFunc(solution, root[:len(solution)], func(n algebra.Number, f float64) bool { return math.Abs(n.Float()-f) < 1e-6 })
				}) {
					t.Fatalf("%v: screen %v, engine %v", instance.Equations, roots, exact)
				}
			}
		}
	})
}

func TestInduce(t *testing.T) {
	datatest.Transcript(t, "testdata/induce.txt", func(input string) string {
		source, equations, _ := strings.Cut(input, " | ")
		system, err := algebra.Parse(equations)
		if err != nil {
			t.Fatal(err)
		}
		quantities := quantity.Find(text.Read(source))
		options, err := template.Induce(system, nil, quantities)
		if err != nil {
			return err.Error()
		}
		var out string
		for _, o := range options {
			out += fmt.Sprintf("%v  |  %v\n", o.Template, o.Template.Fill(quantities, o.Alignment).Equations)
		}
		return out
	})
}
