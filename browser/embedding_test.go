package browser

import (
	"encoding/binary"
	"os"
	"slices"
	"strings"
	"testing"

	"letx/core"
	"letx/model"
)

const script = `<script src="letx.js"></script>`

func TestElementsShareOneWorker(t *testing.T) {
	tab := newTab(t)
	// The script is included twice, as when each widget is pasted with its own.
	tab.open(tab.page(script + `<letx-solver problem="` + equation + `"></letx-solver>` +
		script + `<letx-solver problem="y - 1 = 41"></letx-solver>`))
	tab.wantThree(tab.result())
	tab.result()
	tab.wantTyped(equation)
	if got := value[string](tab, `probe.find(".answers", 1).textContent`); got != "y=42" {
		t.Errorf("the second element shows %q", got)
	}
	tab.wantThree(value[core.Result](tab, `Letx.load().then((letx) => letx.solve(%s))`, equation))
	if workers, modules := value[int](tab, `probe.workers.length`), tab.requests(moduleFile); workers != 1 || len(modules) != 1 {
		t.Errorf("%d workers and downloads %q, want one of each", workers, modules)
	}
}

func TestElementMadeAndMovedByScript(t *testing.T) {
	tab := newTab(t)
	tab.open(tab.page(script + "<body>"))
	if got := tab.requests(moduleFile); len(got) > 0 {
		t.Errorf("downloaded %q before anything asked for the solver", got)
	}
	tab.do(`globalThis.solver = document.createElement("letx-solver");
		solver.setAttribute("problem", "x = 1 + 1");
		document.body.append(solver);
		solver.remove();
		solver.setAttribute("problem", %s);
		document.body.append(solver)`, equation)
	tab.wantThree(tab.result())
	tab.do(`solver.remove(); document.body.append(solver)`)
	tab.wantText(".answers", "x=3")
	tab.wantThree(tab.solve(equation))
}

func TestScriptFromAnotherOrigin(t *testing.T) {
	const policy = "default-src 'self' http://cdn.test 'wasm-unsafe-eval'; worker-src "
	for _, c := range []struct {
		name, workers, tolerated string
		mainThread               bool
	}{
		{"worker from a blob", "blob: http://cdn.test", "", false},
		{"workers forbidden", "'none'", "worker-src", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			tab := newTab(t)
			tab.setPolicy(policy + c.workers)
			tab.tolerated = c.tolerated
			tab.open(tab.page(`<script src="` + cdn + `letx.js"></script><letx-solver></letx-solver>`))
			tab.wantThree(tab.solve(equation))
			if got := value[bool](tab, `"Go" in globalThis`); got != c.mainThread {
				t.Errorf("Go on the main thread: %v, want %v", got, c.mainThread)
			}
		})
	}
}

func shippedModel(tb testing.TB) []byte {
	tb.Helper()
	file, err := os.ReadFile("../model/letx.model")
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

// newer raises the version in a model file's header.
func newer(file []byte) []byte {
	file = slices.Clone(file)
	binary.LittleEndian.PutUint32(file[len("letx"):], model.Version+1)
	return file
}

func TestOwnModel(t *testing.T) {
	tab := newTab(t)
	tab.add("class.model", shippedModel(t))
	tab.open(tab.page(script))
	tab.wantThree(value[core.Result](tab, `Letx.load({model: "class.model"}).then((letx) => letx.solve(%s))`, equation))
	if got := tab.requests(modelFile); len(got) != 1 || got[0] != "class.model" {
		t.Errorf("downloaded the models %q, want only the one named", got)
	}
}

func TestUnusableModel(t *testing.T) {
	good := shippedModel(t)
	seen := map[string]bool{}
	for name, file := range map[string][]byte{
		"truncated": firstHalf(good),
		"damaged":   scrambled(good),
		"newer":     newer(good),
		"foreign":   signInPage(nil),
	} {
		t.Run(name, func(t *testing.T) {
			_, err := model.Decode(file)
			if err == nil || seen[err.Error()] {
				t.Fatalf("decoding gave %v, want a message of its own", err)
			}
			seen[err.Error()] = true
			tab := newTab(t)
			tab.add("class.model", file)
			tab.open(tab.page(script + `<letx-solver model="class.model" problem="` + equation + `"></letx-solver>`))
			got := value[string](tab, `Letx.load({model: "class.model"}).then(() => "loaded", (e) => e.code + ": " + e.message)`)
			if !strings.HasPrefix(got, "model: ") || !strings.Contains(got, err.Error()) {
				t.Errorf("Letx.load gave %q, want the code model and %q", got, err)
			}
			tab.add("class.model", good)
			tab.retry(err.Error())
		})
	}
}
