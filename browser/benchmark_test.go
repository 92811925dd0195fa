package browser

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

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

func textsOf(b *testing.B, file string) (all []string) {
	b.Helper()
	for _, p := range problems(b, datatest.Path(b, file)) {
		all = append(all, p.Text)
	}
	return all
}

// withoutWorkers makes Go run on the main thread.
func (t *tab) withoutWorkers() *tab {
	t.script(`delete globalThis.Worker`)
	return t
}

// slow leaves the tab a quarter of the processor. Chromium can slow only the main thread.
func (t *tab) slow() {
	_, err := chromedp.Call(t.withoutWorkers().ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	t.must(err)
}

// times returns the milliseconds of `await letx.solve(text)` for each text.
func (t *tab) times(texts []string) []float64 {
	return value[[]float64](t, `Letx.load().then(async (letx) => {
		const times = [];
		for (const text of %s) {
			const before = performance.now();
			await letx.solve(text);
			times.push(performance.now() - before);
		}
		return times;
	})`, texts)
}

// nativeTimes is times for the same work in this process, JSON included.
func nativeTimes(b *testing.B, texts []string) (times []float64) {
	m, err := model.Decode(shippedModel(b))
	if err != nil {
		b.Fatal(err)
	}
	solver := core.NewSolver(m)
	for _, text := range texts {
		before := time.Now()
		if _, err := json.Marshal(solver.Solve(text)); err != nil {
			b.Fatal(err)
		}
		times = append(times, time.Since(before).Seconds()*1000)
	}
	return times
}

// BenchmarkSolve times each problem of textbook dev once, in a fresh page. A browser compiles as it runs, so there are
// three cases: a script that starts the moment it can; a person who first types, while the page rehearses; and a page
// that has solved other problems.
func BenchmarkSolve(b *testing.B) {
	dev, others := textsOf(b, "textbook/dev.jsonl"), textsOf(b, "textbook/train.jsonl")
	for _, device := range []string{"full", "slowed"} {
		for _, when := range []string{"at-once", "after-typing", "in-use"} {
			b.Run(device+"/"+when, func(b *testing.B) {
				var inBrowser, native []float64
				for b.Loop() {
					tab := newTab(b)
					if device == "slowed" {
						tab.slow()
					}
					tab.open(tab.page(`<script src="letx.js"></script>`)).times([]string{})
					switch when {
					case "after-typing":
						time.Sleep(5 * time.Second)
					case "in-use":
						tab.times(others)
					}
					inBrowser = append(inBrowser, tab.times(dev)...)
					native = append(native, nativeTimes(b, dev)...)
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(percentile(inBrowser, 50), "p50-ms")
				b.ReportMetric(percentile(inBrowser, 95), "p95-ms")
				b.ReportMetric(percentile(native, 50), "native-p50-ms")
				b.ReportMetric(percentile(native, 95), "native-p95-ms")
				b.ReportMetric(percentile(inBrowser, 95)/percentile(native, 95), "p95-ratio")
			})
		}
	}
}

// BenchmarkWorst times texts at the limits: the textbook's sentences run together up to 24 numbers, the same padded to
// 4,000 characters, and 24 numbers that nothing tells apart.
func BenchmarkWorst(b *testing.B) {
	train := textsOf(b, "textbook/train.jsonl")
	const question, padding = "How many are there in all?", "The old farmer walks slowly to the market with his dog. "
	hard := []string{strings.Repeat("Jo has 7 pens. ", core.MaxNumbers) + question, strings.Repeat("12% of ", core.MaxNumbers-1) + "$50 is what?"}
	facts := ""
	for _, text := range train {
		fact, _, _ := strings.Cut(text, ". ")
		if strings.Contains(fact, "?") {
			continue
		}
		if len(core.Numbers(facts+fact)) > core.MaxNumbers {
			room := max(core.MaxCharacters-len(facts)-len(question), 0)
			hard, facts = append(hard, facts+question, facts+strings.Repeat(padding, room/len(padding))+question), ""
		}
		facts += fact + ". "
	}
	tab := newTab(b).open(site)
	tab.times(train)
	for b.Loop() {
		times := tab.times(hard)
		b.ReportMetric(percentile(times, 50), "p50-ms")
		b.ReportMetric(slices.Max(times), "worst-ms")
		b.ReportMetric(slices.Max(nativeTimes(b, hard)), "native-worst-ms")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(hard)), "texts")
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
