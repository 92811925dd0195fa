package lessons

import (
	"compress/gzip"
	"encoding/json"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"letx/core"
	"letx/core/algebra"
	"letx/core/mixedsp"
	"letx/lab/corpus"
	"letx/lab/datatest"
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
	all := slices.Concat(draw(tb), paraphrases(tb), gradeSchool(tb))
	rand.New(rand.NewPCG(1, 0)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func draw(tb testing.TB) (all []problem) {
	records, err := corpus.Load(datatest.Path(tb, "data/draw1k/draw.json") + "@draw-dev.txt")
	must(tb, err)
	for _, r := range records {
		if p, ok := newProblem("draw", r.Text, r.Equations...); ok {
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

var (
	step    = regexp.MustCompile(`<<([^=>]+)=([^>]+)>>`)
	numeral = regexp.MustCompile(`[0-9]*\.?[0-9]+`)
)

// gradeSchool makes one equation of the steps of a GSM8K solution, by putting each into the next.
func gradeSchool(tb testing.TB) (all []problem) {
	const wanted = 200
	file, err := os.Open(datatest.Path(tb, "data/gsm8k/train.jsonl.gz"))
	must(tb, err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	must(tb, err)
	for lines := json.NewDecoder(unpacked); len(all) < wanted; {
		var r struct{ Question, Answer string }
		must(tb, lines.Decode(&r))
		worked, last := map[string]string{}, ""
		for _, s := range step.FindAllStringSubmatch(r.Answer, -1) {
			last = numeral.ReplaceAllStringFunc(s[1], func(n string) string {
				if worked[n] != "" {
					return "(" + worked[n] + ")"
				}
				return n
			})
			worked[s[2]] = last
		}
		_, final, _ := strings.Cut(r.Answer, "#### ")
		answer, _ := strconv.ParseFloat(final, 64)
		if p, ok := newProblem("gsm8k", r.Question, "x = "+last); ok && p.values[0] == answer {
			all = append(all, p)
		}
	}
	return all
}
