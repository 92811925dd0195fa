package beam_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"letx/core"
	"letx/core/beam"
	"letx/core/features"
	"letx/core/template"
	"letx/core/weights"
	"letx/lab/datatest"
)

func TestMain(m *testing.M) {
	datatest.Seed()
	os.Exit(m.Run())
}

var templates = []string{
	"x = a + b", "x = a - b", "x = a + b + c", "a*x = b*c", "x + y = a; x - y = b", "a*x + b*y = c; x + y = d",
	"x(x + a) = b", "1/a + 1/b = 1/x", "x = a*b + c*d", "2x + 1 = a ? x; x + 1",
}

// enumerate lists every derivation, with no tables, bounds or symmetries.
func enumerate(m *beam.Model, p *features.Problem, visit func(beam.Derivation)) {
	for _, t := range m.Templates() {
		var extend func(alignment []int, amounts []float64)
		extend = func(alignment []int, amounts []float64) {
			if len(alignment) == t.Slots {
				for _, root := range t.Screen(amounts, nil) {
					d := beam.Derivation{Aligned: template.Aligned{Template: t, Alignment: slices.Clone(alignment)}, Root: root}
					d.Answers = d.Unknowns()
					d.Flags = p.Describe(d.Answers)
					visit(d)
				}
				return
			}
			for i, amount := range p.Amounts {
				if !slices.Contains(alignment, i) {
					extend(append(alignment, i), append(amounts, amount))
				}
			}
		}
		extend(nil, nil)
	}
}

func setUp(t interface{ Fatal(...any) }, text string, seed uint64) (*beam.Model, *features.Problem) {
	p, refusal := core.Read(text)
	if refusal != nil {
		t.Fatal(refusal)
	}
	m := &beam.Model{}
	for _, text := range templates {
		parsed, err := template.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		m.Add(parsed)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for _, t := range m.Templates() {
		for range 8 * min(1, max(0, len(p.Amounts)-t.Slots+1)) {
			flags := p.Describe([]float64{float64(random.IntN(40)-10) / 4})
			p.Phi(t, random.Perm(len(p.Amounts))[:t.Slots], flags, func(f weights.Feature, _ int32) { m.Weights.Add(f, random.Int32N(201)-100) })
		}
	}
	return m, p
}

func TestSearchEqualsBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := ""
		for range rapid.IntRange(1, 5).Draw(t, "quantities") {
			phrase := rapid.SampledFrom([]string{"Ann has %d pens. ", "Bo has %d more pens than Ann, ", "each costs $%d and ", "%d%% are red. "}).Draw(t, "phrase")
			text += fmt.Sprintf(phrase, rapid.IntRange(0, 12).Draw(t, "number"))
		}
		m, p := setUp(t, text+"How many pens?", rapid.Uint64().Draw(t, "seed"))
		var all []beam.Derivation
		enumerate(m, p, func(d beam.Derivation) {
			p.Phi(d.Template, d.Alignment, d.Flags, func(f weights.Feature, _ int32) { d.Score += m.Weights.Get(f) })
			all = append(all, d)
		})
		slices.SortFunc(all, func(a, b beam.Derivation) int { return cmp.Compare(b.Score, a.Score) })
		var want, got []int32
		for i, d := range all {
			if len(want) < 3 && !slices.ContainsFunc(all[:i], func(better beam.Derivation) bool { return beam.SameAnswers(better.Answers, d.Answers) }) {
				want = append(want, d.Score)
			}
		}

		var space beam.Space
		space.Reset(m, p)
		found := space.Search(beam.Query{K: len(templates), Budget: math.MaxInt32, Keep: 3})
		for _, d := range found.Best {
			got = append(got, d.Score)
		}
		if !slices.Equal(got, want) || found.Cut {
			t.Fatalf("%s: search %v (cut: %v), brute force %v", text, got, found.Cut, want)
		}
	})
}

const crowded = "Ann has 3 pens, 5 pads, 7 cups, 11 hats, 13 maps, 17 keys, 19 bags and 23 toys. How many?"

func TestBudgetCutsTheSearchButLeavesAGuess(t *testing.T) {
	m, p := setUp(t, crowded, 1)
	var space beam.Space
	space.Reset(m, p)
	if found := space.Search(beam.Query{K: 10, Budget: 60, Keep: 3}); !found.Cut || len(found.Best) == 0 {
		t.Errorf("cut: %v, derivations: %d", found.Cut, len(found.Best))
	}
}

func TestOnlyKTemplatesAreExpanded(t *testing.T) {
	m, p := setUp(t, crowded, 2)
	var space beam.Space
	space.Reset(m, p)
	seen := map[int]bool{}
	space.Search(beam.Query{K: 3, Budget: math.MaxInt32, Keep: 1, Accept: func(d *beam.Derivation) bool {
		seen[space.Rank(d.Template)] = true
		return false
	}})
	if len(seen) != 3 || !seen[0] || !seen[1] || !seen[2] {
		t.Errorf("expanded the templates of rank %v", seen)
	}
}
