package lessons

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"letx/core"
	"letx/core/algebra"
	"letx/core/mixedsp"
	"letx/lab/corpus"
	"letx/lab/datatest"
	"letx/lab/vary"
)

// A problem has the equations that its set's authors wrote, and the values of their unknowns.
type problem struct {
	set    string
	text   string
	system algebra.System
	values []float64
}

func newProblem(set, text string, equations ...string) (problem, bool) {
	system, err := algebra.Parse(strings.Join(equations, ";"))
	if err != nil {
		return problem{}, false
	}
	p := problem{set: set, text: text, system: system, values: solve(system)}
	return p, p.values != nil
}

// solve returns nil unless there is one solution.
func solve(system algebra.System) (values []float64) {
	if solutions, err := algebra.Solve(system, system.Variables()); err == nil && len(solutions) == 1 {
		for _, value := range solutions[0] {
			values = append(values, value.Float())
		}
	}
	return values
}

// right marks a result. The sets give every unknown, and do not say which the question asks for.
func (p problem) right(r core.Result) bool {
	if len(p.values) == 1 {
		return r.Match(mixedsp.Answers{Values: p.values}) >= mixedsp.Covers
	}
	return r.Match(mixedsp.Answers{Values: p.values, OfUnknowns: true}) >= mixedsp.Covers
}

// problems returns the three sets, shuffled together.
func problems(tb testing.TB) []problem {
	tb.Helper()
	all := slices.Concat(
		loaded(tb, "draw", "draw1k/draw.json", "@draw-dev.txt"), paraphrases(tb), loaded(tb, "gsm8k", "gsm8k/train.jsonl.gz", "")[:200],
	)
	rand.New(rand.NewPCG(1, 0)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// loaded returns the problems of a set whose equations give a published answer.
func loaded(tb testing.TB, set, file, ids string) (all []problem) {
	records, err := corpus.Load(datatest.Path(tb, "data/"+file) + ids)
	must(tb, err)
	for _, r := range records {
		answers := mixedsp.Answers{Values: r.Answers, OfUnknowns: true}
		if p, ok := newProblem(set, r.Text, r.Equations...); ok && answers.Compare(p.values) != mixedsp.None {
			all = append(all, p)
		}
	}
	return all
}

// paraphrases takes one rewording of each MAWPS problem, so that no two are related.
func paraphrases(tb testing.TB) (all []problem) {
	file, err := os.ReadFile(datatest.Path(tb, "data/paramawps/validset.json"))
	must(tb, err)
	var records []struct {
		ID       int
		Text     string `json:"original_text"`
		Equation string
	}
	must(tb, json.Unmarshal(file, &records))
	const variant = 10_000_000 // an id is the original's plus a multiple of this
	seen := map[int]bool{}
	for _, r := range records {
		if p, ok := newProblem("paramawps", r.Text, r.Equation); ok && r.ID > variant && !seen[r.ID%variant] {
			all, seen[r.ID%variant] = append(all, p), true
		}
	}
	return all
}

// vary asks p again with other names and numbers.
func (p problem) vary(random *rand.Rand) (problem, bool) {
	asked := vary.Problem{Text: p.text, System: p.system, Values: p.values}
	for _, name := range p.system.Variables() {
		asked.Asked = append(asked.Asked, algebra.Variable(name))
	}
	v, ok := vary.Numbers(asked, random)
	return problem{p.set, v.Text, v.System, v.Values}, ok
}
