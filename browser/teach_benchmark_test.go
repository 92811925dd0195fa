package browser

import (
	"slices"
	"testing"

	"letx/core"
	"letx/lab/datatest"
)

// BenchmarkLessons times a page from navigation to its first result, with no lessons and with 1,000 whose weights are
// cached. On the way it times those lessons against solves of the same texts. The texts are MAWPS's.
func BenchmarkLessons(b *testing.B) {
	const wanted, loads = 1000, 5
	var lessons []core.Lesson
	for _, p := range problems(b, datatest.Path(b, "data/mawps/questions.json")) {
		if len(p.Equations) > 0 {
			lessons = append(lessons, core.Lesson{Text: p.Text, Equations: p.Equations})
		}
	}
	empty, taught := newTab(b).open(site), newTab(b).open(site)
	var total struct{ Lessons, Solving, Teaching float64 }
	for batch := range slices.Chunk(lessons, 50) {
		part := value[[3]float64](taught, `Letx.load().then(async (letx) => {
			const sums = [0, 0, 0];
			for (const {text, equations} of %s) {
				const start = performance.now();
				await letx.solve(text);
				const solved = performance.now();
				const {learned, repeat} = await letx.teach(text, {equations});
				sums[1] += solved - start;
				sums[2] += performance.now() - solved;
				if (learned && !repeat && ++sums[0] === %s) break;
			}
			return sums;
		})`, batch, wanted-total.Lessons)
		total.Lessons, total.Solving, total.Teaching = total.Lessons+part[0], total.Solving+part[1], total.Teaching+part[2]
		if total.Lessons == wanted {
			break
		}
	}
	if n := taught.stored("weights"); n < wanted*99/100 { // a lesson that comes twice has one record
		b.Fatalf("the weights of %d lessons are cached", n)
	}
	times := map[*tab][]float64{}
	for b.Loop() {
		for range loads {
			for _, tab := range []*tab{empty, taught} {
				times[tab] = append(times[tab], value[float64](tab.open(site),
					`Letx.load().then((letx) => letx.solve(%s)).then(() => performance.now())`, story))
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(times[empty], 50), "start-none-ms")
	b.ReportMetric(percentile(times[taught], 50), "start-1000-ms")
	b.ReportMetric(percentile(times[taught], 50)/percentile(times[empty], 50), "START-ratio")
	b.ReportMetric(total.Teaching/wanted, "ms/lesson")
	b.ReportMetric(total.Teaching/total.Solving, "SOLVES/lesson")
}
