//go:build unix

package lessons

import (
	"math/rand/v2"
	"os"
	"slices"
	"syscall"
	"testing"
	"time"

	"letx/core"
	"letx/core/mixedsp"
	"letx/core/template"
	"letx/lab/corpus"
	"letx/lab/datatest"
	"letx/model"
)

// load returns the model in LETX_MODEL, or else the shipped one.
func load(b *testing.B) *core.Model {
	b.Helper()
	m, err := model.Shipped()
	if path := os.Getenv("LETX_MODEL"); path != "" {
		var file []byte
		file, err = os.ReadFile(path)
		must(b, err)
		m, err = model.Decode(file)
	}
	must(b, err)
	return m
}

func (p problem) withEquations() core.Lesson {
	return core.Lesson{Text: p.text, Equations: p.system.Strings()}
}

func (p problem) withAnswers() core.Lesson { return core.Lesson{Text: p.text, Answers: p.values} }

// fits reports whether the model has a template for the written equations.
func (p problem) fits(m *core.Model) bool {
	read, reason := core.Read(p.text)
	if reason != nil {
		return false
	}
	options, _ := template.Induce(p.system, nil, read.Quantities)
	return slices.ContainsFunc(options, func(a template.Aligned) bool { return m.Own(a.Template) != nil })
}

// BenchmarkTaughtOnce teaches each problem that the model gets wrong, then asks it with other names and numbers.
// A lesson that is refused counts as wrong. With -v it lists the misses.
func BenchmarkTaughtOnce(b *testing.B) {
	b.Run("equations", func(b *testing.B) {
		teachEach(b, problem.withEquations, func(problem, *core.Model) bool { return true })
	})
	b.Run("answers", func(b *testing.B) { teachEach(b, problem.withAnswers, problem.fits) })
}

func teachEach(b *testing.B, lesson func(problem) core.Lesson, wanted func(problem, *core.Model) bool) {
	m, all := load(b), problems(b)
	solver := core.NewSolver(m)
	for b.Loop() {
		random := rand.New(rand.NewPCG(2, 0))
		asked, right := map[string]float64{}, map[string]float64{}
		var solving, teaching time.Duration
		var ratios []float64
		untaught, bytes := 0.0, 0
		for _, p := range all {
			if p.right(solver.Solve(p.text)) || !wanted(p, m) {
				continue
			}
			again, ok := p.vary(random)
			if !ok {
				continue
			}
			cache := core.NewCache(0)
			pupil := solver.Pupil(cache)
			change, reason := pupil.Teach(lesson(p))
			solve, teach := quickest(func() { solver.Solve(p.text) }), quickest(func() { _, _ = solver.Pupil(nil).Teach(lesson(p)) })
			solving, teaching, ratios = solving+solve, teaching+teach, append(ratios, float64(teach)/float64(solve))
			bytes += len(cache.Save())

			asked[p.set]++
			if again.right(solver.Solve(again.text)) {
				untaught++
			}
			if result, _ := pupil.Solve(again.text); again.right(result) {
				right[p.set]++
			} else if testing.Verbose() {
				b.Logf("%s\n%s\nwant %v; learned %q, then gave %q; %v", p.text, again.text, again.system, change.After.Equations, result.Equations, reason)
			}
		}
		n, total := float64(len(ratios)), 0.0
		for set := range asked {
			b.ReportMetric(100*right[set]/asked[set], "of-"+set+"-%")
			total += right[set]
		}
		slices.Sort(ratios)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(n, "problems")
		b.ReportMetric(100*total/n, "RIGHT-%")
		b.ReportMetric(100*untaught/n, "untaught-%")
		b.ReportMetric(float64(teaching)/float64(solving), "SOLVES/lesson")
		b.ReportMetric(ratios[len(ratios)*95/100], "p95-solves/lesson")
		b.ReportMetric(teaching.Seconds()*1000/n, "ms/lesson")
		b.ReportMetric(float64(bytes)/n, "bytes/lesson")
	}
}

// quickest is the least processor time of three runs. On a busy machine the clock would slow long runs more than short ones.
func quickest(run func()) time.Duration {
	used := func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on a bad argument
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	var times []time.Duration
	for range 3 {
		start := used()
		run()
		times = append(times, used()-start)
	}
	return slices.Min(times)
}

// BenchmarkUnrelated gives 200 lessons, half with equations and half with answers, every tenth of them wrong.
// It then scores the problems that were not taught, and the textbook's training set.
func BenchmarkUnrelated(b *testing.B) {
	const lessons = 200
	solver, all := core.NewSolver(load(b)), problems(b)
	textbook, err := corpus.Load(datatest.Path(b, "textbook/train.jsonl"))
	must(b, err)
	for b.Loop() {
		pupil, rest := solver.Pupil(nil), all
		for taught := 0; taught < lessons; rest = rest[1:] {
			lesson := rest[0].withEquations()
			if taught%2 == 1 {
				lesson = rest[0].withAnswers()
			}
			if taught%20 == 0 || taught%20 == 11 {
				lesson = mistaken(rest[0], solver, taught%2 == 1)
			}
			if _, reason := pupil.Teach(lesson); reason == nil {
				taught++
			}
		}
		var before, after, touched, n float64
		score := func(text string, right func(core.Result) bool) {
			result, taught := pupil.Solve(text)
			n, after, touched = n+1, after+count(right(result)), touched+count(taught)
			if taught {
				result = solver.Solve(text)
			}
			before += count(right(result))
		}
		for _, p := range rest {
			score(p.text, p.right)
		}
		for _, p := range textbook {
			score(p.Text, func(r core.Result) bool { return r.Match(mixedsp.Answers{Values: p.Answers}) >= mixedsp.Covers })
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(n, "problems")
		b.ReportMetric(100*before/n, "before-%")
		b.ReportMetric(100*after/n, "after-%")
		b.ReportMetric(100*(before-after)/n, "FALL-points")
		b.ReportMetric(100*touched/n, "near-a-lesson-%")
	}
}

// mistaken teaches a wrong reading, as a user who picks the wrong one does.
func mistaken(p problem, solver *core.Solver, answersOnly bool) core.Lesson {
	for _, other := range solver.Solve(p.text).Alternatives {
		if lesson := other.Lesson(p.text); !p.right(core.Result{Reading: other}) {
			if answersOnly {
				lesson.Equations, lesson.Asked = nil, nil
			}
			return lesson
		}
	}
	return core.Lesson{}
}

func count(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
