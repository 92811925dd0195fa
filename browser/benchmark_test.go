package browser

import (
	"encoding/json"
	"math"
	"slices"
	"testing"
	"time"

	"letx/core"
	"letx/lab/corpus"
	"letx/lab/datatest"
	"letx/lab/eval"
	"letx/model"
)

func problems(b *testing.B, path string) []corpus.Problem {
	b.Helper()
	all, err := corpus.Load(path)
	if err != nil || len(all) == 0 {
		b.Fatalf("%d problems in %s: %v", len(all), path, err)
	}
	return all
}

// percentile is by nearest rank.
func percentile(values []float64, p float64) float64 {
	return slices.Sorted(slices.Values(values))[int(math.Ceil(p/100*float64(len(values))))-1]
}

// BenchmarkSolve times `await letx.solve(text)` over DRAW-1K dev, and the same work natively, JSON included.
// Each case opens a fresh page. With -benchtime 1x no problem is solved twice.
func BenchmarkSolve(b *testing.B) {
	// The first solves of a script that starts the moment it can also pay for compiling the module.
	b.Run("at-once", func(b *testing.B) { timeSolves(b, 0) })
	// While a person types, the page rehearses.
	b.Run("after-typing", func(b *testing.B) { timeSolves(b, 3*time.Second) })
}

func timeSolves(b *testing.B, pause time.Duration) {
	b.Helper()
	var texts []string
	for _, p := range problems(b, datatest.Path(b, "data/draw1k/draw.json")+"@draw-dev.txt") {
		texts = append(texts, p.Text)
	}
	m, err := model.Decode(shippedModel(b))
	if err != nil {
		b.Fatal(err)
	}
	solver := core.NewSolver(m)
	tab := newTab(b).open(site)
	start := value[float64](tab, `Letx.load().then(() => performance.now())`)
	time.Sleep(pause)

	var inBrowser, native []float64
	for b.Loop() {
		inBrowser = append(inBrowser, value[[]float64](tab, `Letx.load().then(async (letx) => {
			const times = [];
			for (const text of %s) {
				const before = performance.now();
				await letx.solve(text);
				times.push(performance.now() - before);
			}
			return times;
		})`, texts)...)
		for _, text := range texts {
			before := time.Now()
			_, err := json.Marshal(solver.Solve(text))
			native = append(native, time.Since(before).Seconds()*1000)
			tab.must(err)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(start, "ready-ms")
	b.ReportMetric(percentile(inBrowser, 50), "browser-p50-ms")
	b.ReportMetric(percentile(inBrowser, 95), "browser-p95-ms")
	b.ReportMetric(percentile(native, 50), "native-p50-ms")
	b.ReportMetric(percentile(native, 95), "native-p95-ms")
	b.ReportMetric(percentile(inBrowser, 95)/percentile(native, 95), "p95-ratio")
}

// BenchmarkTextbook puts each textbook problem through the page as a student would, and marks the answers.
func BenchmarkTextbook(b *testing.B) {
	all := problems(b, datatest.Path(b, "textbook/dev.jsonl"))
	tab := newTab(b).open(site)
	count := map[string]float64{}
	for b.Loop() {
		clear(count)
		for _, p := range all {
			r := tab.solve(p.Text)
			count[string(r.Status)]++
			if eval.Exact(numbers(r), p.Answers) {
				count["exact"]++
			}
			if eval.Covers(numbers(r), p.Answers) {
				count["covered"]++
			} else if r.Status == core.Solved {
				count["solved-but-wrong"]++
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(all)), "problems")
	for _, name := range []string{"exact", "covered", "solved", "unsure", "refused", "solved-but-wrong"} {
		b.ReportMetric(100*count[name]/float64(len(all)), name+"-%")
	}
}
