package browser

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letx/core/reader"
	"letx/ui"
)

// Parts of the names of the reader's files.
const (
	readerModule = "reader-"
	readerFile   = ".reader"
	passagePart  = "passage-"
)

var (
	passageText = ui.English.Passage
	fact, sum   = passageText.Examples[0], passageText.Examples[1]
	// longPassage takes several windows, and has the example in its middle.
	filler      = strings.Repeat("The river runs past the old mill and on to the sea. Herons wait in the reeds.\n", 30)
	longPassage = filler + fact.Passage + "\n" + filler
)

// newReaderTab is newTab for a test that needs the site to have the reader.
func newReaderTab(tb testing.TB) *tab {
	tb.Helper()
	t := newTab(tb)
	if files, _ := filepath.Glob(filepath.Join(t.dir, "*"+readerFile+".gz")); files == nil {
		missing(tb, "the reader, and the build said:\n"+buildOutput)
	}
	return t
}

func needsSolverAdapter(tb testing.TB) {
	tb.Helper()
	said, _ := exec.Command(dist(tb, "letx"), "solve", "--reader", equation).CombinedOutput()
	if bytes.Contains(said, []byte("solver.safetensors")) {
		missing(tb, "the solver's adapter: "+string(said))
	}
}

func (t *tab) openPassage() *tab {
	t.tb.Helper()
	t.click("#tab-passage")
	t.do(`probe.until(() => probe.find("#reader"))`)
	return t
}

// getReader agrees to the download and waits for the reader.
func (t *tab) getReader() *tab {
	t.tb.Helper()
	t.await("#reader-get")
	t.click("#reader-get")
	t.awaitText("#announcement", passageText.Live["ready"])
	return t
}

func (t *tab) pose(passage, question string) {
	t.tb.Helper()
	t.do(`probe.find("#passage").value = %s; probe.find("#question").value = %s`, passage, question)
	t.click("#passage-ask")
}

// reading waits for the next letx-read event that has not been taken yet.
func (t *tab) reading() reader.Result {
	t.tb.Helper()
	return value[reader.Result](t, `probe.until(() => probe.readings.length).then(() => probe.readings.shift())`)
}

func (t *tab) ask(passage, question string) reader.Result {
	t.tb.Helper()
	t.pose(passage, question)
	return t.reading()
}

func (t *tab) wantRead(r reader.Result, example ui.PassageExample) {
	t.tb.Helper()
	if r.Answer != example.Answer {
		t.tb.Errorf("%s gave %+v, want %s", example.Question, r, example.Answer)
	}
}

func (t *tab) wantMarks(within string, want ...string) {
	t.tb.Helper()
	got := value[[]string](t, `[...probe.find(%s).querySelectorAll("mark")].map((e) => e.textContent)`, within)
	if diff := cmp.Diff(want, got); diff != "" {
		t.tb.Errorf("the marks in %s, -want +got:\n%s", within, diff)
	}
}

func (t *tab) wantFocus(want string) {
	t.tb.Helper()
	if got := t.focused(); got != want {
		t.tb.Errorf("the focus is on %.60q, want %q", got, want)
	}
}

// commandLine gives dist/letx a line for each record, and returns its results.
func commandLine[T any](t *tab, records []T, args ...string) []any {
	t.tb.Helper()
	var lines bytes.Buffer
	for _, record := range records {
		t.must(json.NewEncoder(&lines).Encode(record))
	}
	command := exec.Command(dist(t.tb, "letx"), args...)
	command.Stdin, command.Stderr, command.Dir = &lines, os.Stderr, t.tb.TempDir()
	output, err := command.Output()
	t.must(err)
	return jsonLines[any](t.tb, output)
}
