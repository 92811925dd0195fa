package browser

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"letx/ui"
)

func oneFile(tb testing.TB) string {
	tb.Helper()
	content, err := os.ReadFile(dist(tb, "letx.html"))
	if err != nil {
		tb.Fatal(err)
	}
	return string(content)
}

// onStick saves a page alone in a folder, and returns its address.
func (t *tab) onStick(page string) string {
	t.tb.Helper()
	path := filepath.Join(t.tb.TempDir(), "letx (1).html")
	t.must(os.WriteFile(path, []byte(page), 0o644))
	return "file://" + path
}

func TestOneFileRunsFromAFolder(t *testing.T) {
	tab := newTab(t)
	address := tab.onStick(oneFile(t))
	tab.open(address).click("#examples button")
	if got := numbers(tab.result()); len(got) != 2 || got[0] != 120 || got[1] != 80 {
		t.Errorf("the first example gave %v", got)
	}
	tab.inspect("one-file")
	tab.teachSnail()
	tab.open(address).awaitText("#count", "(1)")
	for _, view := range value[[]string](tab, `[...probe.find("#views").children].filter((tab) => !tab.hidden).map((tab) => tab.value)`) {
		tab.click("#tab-" + view)
		tab.do(`probe.until(() => !probe.shows("#view-loading") && probe.find(%s).innerText)`, "#view-"+view)
	}
	tab.click("#tab-practice")
	tab.click("#view-practice [data-topics]")
	tab.await("#view-practice .own-answer")
	if workers, got := value[int](tab, `probe.workers.length`), tab.requests(""); workers != 1 || len(got) > 0 || tab.shows("#tab-passage") {
		t.Errorf("%d workers and the requests %q, want one, none and no reader", workers, got)
	}
}

func TestOneFileThatIsCutShortSaysSo(t *testing.T) {
	tab, page := newTab(t), oneFile(t)
	for _, size := range []int{len(page) / 2, len(page) - 1000} {
		tab.open(tab.onStick(page[:size])).awaitText("#cause", ui.EnglishApp().Incomplete)
	}
}

func TestSiteMakesTheOneFile(t *testing.T) {
	tab := newTab(t)
	tab.breakFile("classroom", altered(scrambled))
	tab.open(site).clickInPage("save")
	tab.awaitInPage("save-status", "arrived damaged")

	tab.mend()
	tab.breakFile("classroom", func(w http.ResponseWriter, r *http.Request, content []byte) {
		w.Header().Set("Content-Encoding", "gzip")
		whole(w, r, content)
	})
	page := tab.saved(func() { tab.clickInPage("save") })
	if built := len(oneFile(t)); len(page) > built+built/10 || strings.Count(page, `<script type="application/json" id="letx-sheet"></script>`) != 1 {
		t.Errorf("it has %d bytes to the build's %d, or lacks its one place for a worksheet", len(page), built)
	}
	tab.wantThree(tab.open(tab.onStick(page)).solve(equation))
}

func TestSiteRunsFromAFolderToo(t *testing.T) {
	tab := newTab(t)
	tab.wantThree(tab.open("file://" + dist(t, "site/index.html")).solve(equation))
}
