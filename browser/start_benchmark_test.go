package browser

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkStart times a page whose files are cached, from Letx.load to the first answer, in turns with a page that
// starts an empty Go module in a worker. A new tab compiles everything; the next page in a tab can reuse that.
func BenchmarkStart(b *testing.B) {
	const rounds = 15
	home := newTab(b)
	home.addEmptyModule()
	url := home.page(`<script src="letx.js"></script>`)
	for _, where := range []string{"new-tab", "next-page"} {
		timed := func(work string, args ...any) float64 {
			tab := home
			if where == "new-tab" {
				tab = home.another()
				defer tab.open("about:blank")
			}
			tab.open(url)
			time.Sleep(300 * time.Millisecond) // for the browser to finish opening and closing
			return value[float64](tab, `(async () => {
				const before = performance.now();
				await `+work+`;
				return performance.now() - before;
			})()`, args...)
		}
		b.Run(where, func(b *testing.B) {
			var ours, empty, ratios []float64
			for b.Loop() {
				for round := -1; round < rounds; round++ { // the first fills the cache
					answer := timed(`(await Letx.load()).solve(%s)`, story)
					start := timed(`new Promise((done) => { new Worker("empty.js").onmessage = done; })`)
					if round >= 0 {
						ours, empty, ratios = append(ours, answer), append(empty, start), append(ratios, answer/start)
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(percentile(ours, 50), "answer-ms")
			b.ReportMetric(percentile(empty, 50), "empty-ms")
			b.ReportMetric(percentile(ratios, 50), "ratio")
		})
	}
}

func (t *tab) addEmptyModule() {
	path := filepath.Join(t.tb.TempDir(), "empty.wasm")
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", path, "./testdata/empty")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	t.must(build.Run())
	module, err := os.ReadFile(path)
	t.must(err)
	root, err := exec.Command("go", "env", "GOROOT").Output()
	t.must(err)
	support, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/wasm_exec.js"))
	t.must(err)
	t.add("empty.wasm", module)
	t.add("empty.js", append(support, `
		const go = new Go();
		fetch("empty.wasm")
			.then((response) => response.arrayBuffer())
			.then((bytes) => WebAssembly.instantiate(bytes, go.importObject))
			.then(({instance}) => go.run(instance))
			.then(() => postMessage(""));`...))
}
