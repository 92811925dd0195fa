package browser

import (
	"bytes"
	"cmp"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"letx/lab/datatest"
	"letx/ui"
	"letx/worksheet"
)

// crash makes Go panic with a file that is not bytes, which ends it just as a bug in the solver would.
const crash = `probe.workers.at(-1).postMessage({id: 0, request: {op: "load"}, file: [1]})`

func TestDeadWorkerIsReplaced(t *testing.T) {
	tab := newTab(t).classroom(beginner)
	tab.teachSnail()
	stillTaught := func() {
		t.Helper()
		tab.wantAnswer(tab.result(), 132, true)
		tab.wantTyped(otherSnail)
		tab.wantText("#count", "(1)")
		if tab.shows("#failure") {
			t.Errorf("the page says %q", tab.text("#cause"))
		}
	}

	// One that exits is replaced before it is needed.
	tab.enter(otherSnail)
	tab.do(crash + `; probe.until(() => probe.workers[1]?.listening)`)
	tab.click("#solve")
	stillTaught()

	// One that the browser ends only falls silent, and the next takes over its problem.
	tab.do(`probe.workers.at(-1).terminate()`)
	tab.click("#solve")
	tab.do(`probe.losePatience()`)
	stillTaught()

	// A problem that ends every worker must not start them without end.
	tab.do(`const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message, ...rest) {
			post.call(this, message.request.op === "show" && !globalThis.cured ? {...message, file: [1]} : message, ...rest);
		}; 0`)
	tab.click("#solve")
	tab.await("#failure")
	tab.wantText("#cause", ui.English.Live.Failures["stopped"])
	if n := value[int](tab, `globalThis.cured = true; probe.workers.length`); n != 4 {
		t.Errorf("%d workers were started, want 4", n)
	}
	tab.click("#retry")
	stillTaught()
}

func TestEndlessAndCompressedFilesAreRefused(t *testing.T) {
	tab := newTab(t)
	tab.add("bomb.gz", datatest.GzipBomb("letx", 0))
	tab.add("endless", []byte("letx"))
	tab.breakFile("endless", func(w http.ResponseWriter, _ *http.Request, content []byte) {
		for block := bytes.Repeat(content, 1<<18); ; {
			if _, err := w.Write(block); err != nil {
				return
			}
		}
	})
	tab.open(tab.page(script))
	for _, c := range [][3]string{{"model", "bomb.gz", "50 MB"}, {"profile", "bomb.gz", "20 MB"}, {"profile", "endless", "20 MB"}} {
		got := value[string](tab, `Letx.load({[%s]: %s}).then(() => "loaded", (e) => e.code + ": " + e.message)`, c[0], c[1])
		if !strings.HasPrefix(got, c[0]+": ") || !strings.Contains(got, c[2]) {
			t.Errorf("%s as a %s gives %q", c[1], c[0], got)
		}
	}
}

func TestAStaleScriptSaysToReloadAndThatHelps(t *testing.T) {
	tab := newTab(t)
	current, err := os.ReadFile(filepath.Join(tab.dir, "letx.js"))
	tab.must(err)
	tab.add("letx.js", regexp.MustCompile(`-[0-9a-f]{8}\.model`).ReplaceAll(current, []byte("-00000000.model")))
	tab.open(tab.page(script + `<letx-solver problem="` + equation + `"></letx-solver>`)).await("#failure")
	fetched := `probe.until(() => performance.getEntriesByName(new URL("letx.js", location).href).length >= %s)`
	tab.do(fetched, 2)

	// The browser now has an old script, which it may keep for an hour.
	tab.add("letx.js", current)
	run(tab, "reload", chromedp.Reload())
	tab.awaitText("#cause", "reload the page")
	tab.do(fetched, 2)
	run(tab, "reload", chromedp.Reload())
	tab.wantThree(tab.result())
}

func TestAWriteThatFailsHalfwayStoresNothingAndALostConnectionIsOpenedAgain(t *testing.T) {
	tab := newTab(t).classroom(beginner)
	tab.teachSnail()
	tab.do(`const put = IDBObjectStore.prototype.put;
		IDBObjectStore.prototype.put = function (record) {
			globalThis.connection = this.transaction.db;
			if (record.lesson?.text === %s && !globalThis.cured) throw new DOMException("", "UnknownError");
			return put.call(this, record);
		}; 0`, otherWisps)
	tab.choose(`{"format": "letx profile", "version": 1, "lessons": [{"text": "` + wisps + `", "answers": 11}, {"text": "` + otherWisps + `", "answers": 18}]}`)
	tab.awaitText("#trouble", notices["blocked"])
	if n := tab.stored("lessons"); n != 1 {
		t.Errorf("%d lessons are stored, want the 1 that was", n)
	}
	tab.do(`globalThis.cured = true; connection.close()`)
	if got := tab.teach(wisps, map[string]any{"answers": 102}); !got.Saved || tab.stored("lessons") != 4 {
		t.Errorf("saved: %t, with %d lessons stored", got.Saved, tab.stored("lessons"))
	}
}

func TestMarkupInAProfileAndALinkStaysText(t *testing.T) {
	const markup = `'></textarea></script><img src=a.png><z>`
	tab := newTab(t)
	tab.script(deeper)
	wantNoElements := func(where string) {
		t.Helper()
		const find = `(function find(root) {
			return !!root.querySelector("z") || [...root.querySelectorAll("letx-solver")].some((e) => find(e.shadowRoot));
		})(document)`
		if value[bool](tab, find) || len(tab.requests("a.png")) > 0 {
			t.Errorf("markup in %s became elements", where)
		}
	}
	tab.classroom(beginner).solve(wisps)
	tab.click("#lessons-title")
	tab.choose(`{"format": "letx profile", "version": 1, "lessons": [{"text": "` + markup + `", "answers": "` + markup + `"}]}`)
	tab.awaitText("#notice", markup)
	tab.choose(`{"format": "letx profile", "version": 1, "lessons": [{"text": "` + markup + `", "equations": "` + markup + `"}]}`)
	tab.awaitText("#list", markup)
	wantNoElements("a profile")

	sheet := worksheet.Sheet{Title: markup, Problems: []worksheet.Problem{{Number: markup, Text: markup + " " + wisps, Answer: "11 " + markup}}}
	tab.open(strings.TrimSpace(string(tab.exported(sheet, "link")))).await("#player")
	tab.answerInPlayer("11 " + markup)
	if title := value[string](tab, `document.querySelector("h1").textContent`); title != markup {
		t.Errorf("the title is %q", title)
	}
	wantNoElements("a link")
}

func TestSCORMLeavesThePlatformItsVerdictAndItsPreview(t *testing.T) {
	tab := newTab(t)
	tab.script(deeper)
	page := string(tab.exported(worksheet.Sheet{Problems: homework.Problems[:2]}, "page"))
	finish := func() record {
		tab.do(`probe.find("#player").ownerDocument.location.href = "about:blank"; probe.until(() => API.isTerminated())`)
		return value[record](tab, `API.renderCMIToJSONObject().cmi`)
	}
	resume := func(left record) {
		tab.launch(page, map[string]any{"suspend_data": left.SuspendData, "student_data": map[string]any{"mastery_score": "80"},
			"core": map[string]any{"credit": "credit", "lesson_status": cmp.Or(left.Core.LessonStatus, "not attempted")}})
	}
	resume(record{})
	tab.answerInPlayer("68")
	halfway := finish()
	if halfway.Core.LessonStatus != "failed" {
		t.Fatalf("the platform now leaves a half-done sheet as %q", halfway.Core.LessonStatus)
	}
	resume(halfway)
	tab.wantRecord("incomplete", "50")
	tab.do(`probe.find("#player-next").click()`)
	tab.answerInPlayer("1")
	resume(finish())
	tab.wantRecord("failed", "50")

	tab.launch(page, map[string]any{"core": map[string]any{"lesson_mode": "browse"}})
	tab.answerInPlayer("68")
	if r := finish(); r.Core.LessonStatus != "browsed" || r.Core.Score.Raw != "" || r.SuspendData != "" {
		t.Errorf("a preview leaves %+v", r)
	}
}
