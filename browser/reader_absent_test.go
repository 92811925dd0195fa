package browser

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letx/ui"
)

func TestWithoutSIMD(t *testing.T) {
	tab := newReaderTab(t)
	tab.script(`WebAssembly.validate = () => false`)
	tab.open(site).openPassage().awaitText("#reader-why", ui.English.Live.Failures["no-simd"])
	tab.inspect("passage-no-simd")
	code := value[string](tab, `Letx.load().then((letx) => letx.read("A passage.", "What?")).catch((e) => e.code)`)
	if got := tab.readerRequests(); code != "no-simd" || len(got) > 0 || tab.shows("#passage") {
		t.Errorf("read failed with %q, after downloading %q; form shown: %v", code, got, tab.shows("#passage"))
	}
	tab.click("#tab-problem")
	tab.wantThree(tab.solve(equation))
}

func TestReaderAttribute(t *testing.T) {
	tab := newReaderTab(t)
	tab.open(tab.page(script + `<letx-solver></letx-solver><letx-solver reader="off"></letx-solver>` +
		`<letx-solver problem="x = 1"></letx-solver><letx-solver problem="x = 1" reader="on"></letx-solver>`))
	offered := value[[]bool](tab, `[0, 1, 2, 3].map((n) => probe.shows("#tab-passage", n))`)
	if diff := cmp.Diff([]bool{true, false, false, true}, offered); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
	tab.openPassage().do(`document.querySelector("letx-solver").setAttribute("reader", "off")`)
	if tab.shows("#views") || tab.shows("#view-passage") || !tab.shows("#problem") {
		t.Error("turning the reader off did not bring back the solver alone")
	}
}

func TestSiteWithoutTheBaseModel(t *testing.T) {
	tab, out := newReaderTab(t), t.TempDir()
	t.Setenv("LETX_BASE_MODEL", t.TempDir())
	said, err := build("-out", out)
	if err != nil || !strings.Contains(said, "LETX_BASE_MODEL") || !strings.Contains(said, "without the reader") {
		t.Fatalf("the build said %q, %v", said, err)
	}
	tab.change(func() { tab.dir = filepath.Join(out, "site") })
	tab.wantThree(tab.open(site).solve(equation))
	tab.wantStatus("unavailable,false,false")
	code := value[string](tab, `Letx.load().then((letx) => letx.read("A passage.", "What?")).catch((e) => e.code)`)
	if code != "no-reader" || tab.shows("#tab-passage") {
		t.Errorf("read failed with %q; its tab is shown: %v", code, tab.shows("#tab-passage"))
	}
	output, err := exec.Command(filepath.Join(out, "letx"), "read", "What?").CombinedOutput()
	if err == nil || !strings.Contains(string(output), "--reader-file") {
		t.Errorf("letx read said %q, %v", output, err)
	}
}
