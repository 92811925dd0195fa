package browser

import (
	"bytes"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"letx/ui"
)

func TestTypeAndSolveWhileLoading(t *testing.T) {
	tab := newTab(t)
	release := make(chan struct{})
	tab.breakFile(moduleFile, held(release))
	tab.open(site)
	tab.enter(equation)
	tab.click("#solve")
	tab.wantText("#queued", ui.English.Queued)
	tab.do(`probe.until(() => probe.find("progress").value > 0.4)`)
	if amount := tab.text("#amount"); !regexp.MustCompile(`^\d\.\d of \d\.\d MB$`).MatchString(amount) {
		t.Errorf("the progress reads %q", amount)
	}

	close(release)
	tab.wantThree(tab.result())
	tab.wantTyped(equation)
	if tab.shows("#loading") {
		t.Error("the progress bar outlived the loading")
	}
}

func dropped(w http.ResponseWriter, _ *http.Request, content []byte) {
	w.Header().Set("Content-Length", strconv.Itoa(len(content)))
	_, _ = w.Write(content[:len(content)/2])
}

func offline(http.ResponseWriter, *http.Request, []byte) { panic(http.ErrAbortHandler) }

func altered(edit func(content []byte) []byte) fault {
	return func(w http.ResponseWriter, r *http.Request, content []byte) { whole(w, r, edit(content)) }
}

func firstHalf(content []byte) []byte { return content[:len(content)/2] }
func signInPage([]byte) []byte        { return []byte("<!doctype html><title>Sign in</title>") }

func scrambled(content []byte) []byte {
	middle := len(content) / 2
	return slices.Concat(content[:middle], bytes.Repeat([]byte{7}, 64), content[middle+64:])
}

// retry checks that a failure is shown with its cause, mends the host, and tries again by keyboard.
func (t *tab) retry(cause ...string) {
	t.tb.Helper()
	t.await("#failure")
	for _, part := range cause {
		t.wantText("#cause", part)
	}
	t.wantTyped(equation)
	t.mend()
	t.do(`probe.find("#retry").focus()`)
	t.press(kb.Enter)
	t.wantThree(t.result())
	if t.shows("#failure") || t.focused() != "solve" {
		t.tb.Errorf("after the retry: failure shown %v, focus on %q", t.shows("#failure"), t.focused())
	}
}

func TestFailedLoadShowsCauseAndRetries(t *testing.T) {
	for _, c := range []struct {
		name, file string
		fault      fault
		cause      string
	}{
		{"module missing", moduleFile, notFound, "error 404"},
		{"model missing", modelFile, notFound, "error 404"},
		{"worker missing", workerFile, notFound, "could not be downloaded"},
		{"offline", moduleFile, offline, "could not be downloaded"},
		{"connection dropped", moduleFile, dropped, "cut short"},
		{"model truncated", modelFile, altered(firstHalf), "cut short"},
		{"module scrambled", moduleFile, altered(scrambled), "damaged"},
		{"sign-in page instead", modelFile, altered(signInPage), "damaged"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tab := newTab(t)
			tab.breakFile(c.file, c.fault)
			tab.open(site).await("#failure")
			tab.enter(equation)
			tab.click("#solve")
			tab.retry(c.cause, c.file)
		})
	}
}

func TestStalledDownloadGivesUp(t *testing.T) {
	tab := newTab(t)
	tab.breakFile(moduleFile, held(nil))
	tab.open(site).enter(equation)
	tab.click("#solve")
	tab.do(`probe.until(() => probe.workers[0]?.listening && probe.find("progress").value > 0.4).then(probe.losePatience)`)
	tab.retry("stopped moving")
}

func TestHostThatUnpacksOnTheWay(t *testing.T) {
	tab := newTab(t)
	tab.breakFile(".gz", func(w http.ResponseWriter, r *http.Request, content []byte) {
		w.Header().Set("Content-Encoding", "gzip")
		whole(w, r, content)
	})
	tab.wantThree(tab.open(site).solve(equation))
	if got := tab.requests(moduleFile); len(got) != 1 || !strings.HasSuffix(got[0], ".gz") {
		t.Errorf("downloaded %q, want the gzipped module", got)
	}
}

// Firefox 91 has none of what this deletes.
func TestOlderBrowser(t *testing.T) {
	tab := newTab(t)
	tab.setPolicy("default-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'")
	tab.script(`delete globalThis.DecompressionStream; delete globalThis.CompressionStream; delete globalThis.TransformStream;
		delete globalThis.WritableStream; delete ReadableStream.prototype.pipeThrough; delete ShadowRoot.prototype.adoptedStyleSheets`)
	tab.wantThree(tab.open(site).solve(equation))
	if got := tab.requests(".gz"); len(got) > 0 {
		t.Errorf("downloaded %q, which this browser cannot unpack", got)
	}
	if got := value[string](tab, `getComputedStyle(probe.find("label")).display`); got != "block" {
		t.Errorf("the styles are missing: the label is %s", got)
	}
}

func TestPolicyThatForbidsWebAssembly(t *testing.T) {
	tab := newTab(t)
	tab.setPolicy("default-src 'self'")
	tab.open(site).await("#failure")
	tab.wantText("#cause", "will not let the solver run")
}
