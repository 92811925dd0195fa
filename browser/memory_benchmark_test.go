package browser

import (
	"fmt"
	"slices"
	"testing"

	"letx/core"
	"letx/lab/datatest"
)

// BenchmarkMemory reads the size of the module's memory, which never shrinks, in the course of 10,000 solves and 500
// lessons. Go runs on the main thread here, since a worker's memory cannot be seen.
func BenchmarkMemory(b *testing.B) {
	const stages, solves, lessons = 10, 1000, 50
	all := textsOf(b, "textbook/train.jsonl")
	var toTeach []core.Lesson
	for _, p := range problems(b, datatest.Path(b, "data/mawps/questions.json")) {
		if len(p.Equations) > 0 {
			toTeach = append(toTeach, core.Lesson{Text: p.Text, Equations: p.Equations})
		}
	}
	for b.Loop() {
		tab := newTab(b).withoutWorkers()
		tab.script(`{
			const instantiate = WebAssembly.instantiate;
			WebAssembly.instantiate = async (...args) => (globalThis.made = await instantiate(...args));
		}`)
		tab.open(tab.page(`<script src="letx.js"></script>`))
		for stage, batch := range slices.Collect(slices.Chunk(toTeach, 2*lessons))[:stages] {
			size := value[float64](tab, `Letx.load().then(async (letx) => {
				const texts = %s;
				for (let i = 0; i < %s; i++) await letx.solve(texts[i %% texts.length]);
				let left = %s;
				for (const {text, equations} of %s) if (left > 0 && (await letx.teach(text, {equations})).learned) left--;
				if (left > 0) throw new Error("too few lessons were learned");
				return made.instance.exports.mem.buffer.byteLength;
			})`, all, solves, lessons, batch)
			if stage == 0 || stage%5 == 4 {
				b.ReportMetric(size/1e6, fmt.Sprintf("MB-after-%d", (stage+1)*solves))
			}
		}
	}
	b.ReportMetric(0, "ns/op")
}
