package browser

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"letx/ui"
	"letx/worksheet"
)

var playerText = ui.EnglishPlayer().Live

// homework has a key that overrides the solver, and a guess that happens to be right.
var homework = worksheet.Sheet{Title: "Week 3 <homework>", Problems: []worksheet.Problem{
	{Text: "A coat costs $80. It is on sale for 15% off. What is the sale price?", Status: worksheet.Solved, Answer: "$68", Equations: "x = 80 - 80 * 15/100"},
	{Text: "A baker packs 3 baker’s dozens of rolls. How many rolls is that?", Status: worksheet.Given, Answer: "39"},
	{Text: "The sum of two numbers is 53. Their difference is 11.", Status: worksheet.Unsure, Guess: "32; 21", Note: "No question."},
}}

// With LETX_UPDATE=1 this test retakes the picture in docs/teachers.md.
func TestAShareLinkIsMarkedAndResumed(t *testing.T) {
	tab := newTab(t)
	tab.script(deeper)
	link := strings.TrimSpace(string(tab.exported(homework, "link")))
	tab.open(link).await("#player")
	if title := value[string](tab, `document.querySelector("h1").textContent`); title != homework.Title || tab.shows("#views") || tab.shows("#problem") {
		t.Errorf("the title is %q, or the solver's own views show", title)
	}
	tab.answerInPlayer("12")
	tab.wantText("#player-score", "0 of 2 right")
	tab.answerInPlayer("68")
	tab.wantText("#player-score", "1 of 2 right")
	tab.click("#player-next")
	tab.wantFocus("player-place")
	tab.answerInPlayer("36")
	tab.inspectWideAndNarrow("player")
	tab.device(860, 1400, "light")
	tab.retake("player.png", `document.querySelector("h1").getBoundingClientRect().top - 12`, `probe.find("#player-foot").getBoundingClientRect().bottom + 12`)

	tab.open(site+"frame.html").open(link).awaitText("#player-place", "Problem 2")
	tab.wantText("#player-score", "1 of 2 right")
	tab.answerInPlayer("39")
	tab.click("#player-next")
	tab.wantText("#player-note", playerText["unscored"])
	tab.answerInPlayer("32; 21")
	tab.wantText("#player-finished", "2 of 2 right")
	tab.click("#player-again")
	tab.inspectWideAndNarrow("player-finished")
	tab.click("#player-yes")
	tab.wantText("#player-score", "0 of 2 right")

	// Only the fragment changes from here on, so the page is not loaded again.
	hinted := homework
	hinted.Mode = "hint"
	tab.do(`location.href = %s`, strings.TrimSpace(string(tab.exported(hinted, "link"))))
	tab.await("letx-solver >>> .hint")
	tab.click("#player-next")
	tab.wantText("#player-score", "1 of 3 done")
	tab.do(`location.href = %s`, link[:len(link)-30])
	tab.awaitText("#player-cause", "cut short")
	tab.do(`location.hash = ""`)
	tab.await("#problem")
}

func unzipped(tb testing.TB, file []byte, name string) string {
	tb.Helper()
	files, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		tb.Fatal(err)
	}
	content, err := fs.ReadFile(files, name)
	if err != nil {
		tb.Fatal(err)
	}
	return string(content)
}

// platform launches a package as a learning platform does. Each commit's record goes into commits, and each error into faults.
const platform = `globalThis.launch = (record) => {
	Object.assign(globalThis, {commits: [], faults: [], API: new Scorm12API({autocommit: false, logLevel: 5})});
	API.loadFromJSON({cmi: record});
	for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
		const call = API[name];
		API[name] = (...args) => {
			if (name === "LMSCommit" && globalThis.down) return "false";
			const result = call.apply(API, args);
			if (API.LMSGetLastError() !== "0") faults.push([name, ...args, API.LMSGetLastError()].join(" "));
			if (name === "LMSCommit") commits.push(API.renderCMIToJSONObject().cmi);
			return result;
		};
	}
	document.body.append(Object.assign(document.createElement("iframe"), {id: "sco", src: "sco.html", width: 900, height: 700}));
}`

// record is the part of SCORM's data model that the player writes.
type record struct {
	SuspendData string `json:"suspend_data"`
	Core        struct {
		Exit, Entry  string
		LessonStatus string `json:"lesson_status"`
		Score        struct{ Raw string }
	}
}

func (t *tab) wantRecord(status, score string) record {
	t.tb.Helper()
	r := value[record](t, `commits.at(-1)`)
	if faults := value[[]string](t, `faults`); r.Core.LessonStatus != status || r.Core.Score.Raw != score || r.Core.Exit != "suspend" || len(faults) > 0 {
		t.tb.Errorf("the platform has %+v, with the faults %q; want %s, %q and suspend", r, faults, status, score)
	}
	return r
}

// launch opens a platform whose package has this page, with what it kept of an earlier session.
func (t *tab) launch(page string, kept map[string]any) {
	t.tb.Helper()
	library, err := os.ReadFile("../node_modules/scorm-again/dist/scorm12.min.js")
	if err != nil {
		missing(t.tb, "scorm-again: run npm ci")
	}
	t.setPolicy("")
	t.add("scorm12.js", library)
	t.add("sco.html", []byte(page))
	t.open(t.page(`<script src="scorm12.js"></script><body><script>`+platform+`</script>`)).do(`launch(%s)`, kept)
	t.await("#player")
}

func TestSCORMScoresSuspendsAndResumes(t *testing.T) {
	tab := newTab(t)
	tab.script(deeper)
	page := unzipped(t, tab.exported(homework, "scorm"), "index.html")
	tab.launch(page, map[string]any{})
	tab.wantRecord("incomplete", "")
	tab.answerInPlayer("$68")
	tab.wantRecord("incomplete", "50")
	tab.do(`globalThis.down = true; probe.find("#player-next").click()`)
	tab.wantText("#player-kept", playerText["refused"])
	tab.do(`globalThis.down = false`)
	tab.answerInPlayer("36")
	tab.wantText("#player-kept", playerText["course"])
	left := tab.wantRecord("incomplete", "50")
	tab.do(`probe.find("#player").ownerDocument.location.href = "about:blank"; probe.until(() => API.isTerminated())`)
	if stored := value[[]string](tab, `Object.keys(localStorage)`); slices.ContainsFunc(stored, func(name string) bool { return strings.HasPrefix(name, "letx-sheet") }) {
		t.Errorf("the next student at this computer would find %q", stored)
	}

	tab.launch(page, map[string]any{"suspend_data": left.SuspendData,
		"core": map[string]any{"entry": "resume", "lesson_status": "incomplete", "score": map[string]any{"raw": "50"}}})
	tab.wantText("#player-place", "Problem 2")
	tab.wantRecord("incomplete", "50")
	tab.answerInPlayer("39")
	tab.do(`probe.find("#player-next").click()`)
	tab.answerInPlayer("1; 2")
	tab.wantRecord("completed", "100")
}

// scorm-again takes 64,000 characters, where platforms that keep to the standard take 4,096.
func TestTheLongestSheetFitsInSuspendData(t *testing.T) {
	tab := newTab(t)
	tab.script(deeper)
	longest := worksheet.Sheet{Problems: slices.Repeat(homework.Problems[:1], worksheet.MaxProblems)}
	tab.launch(string(tab.exported(longest, "page")), map[string]any{})
	tab.answerInPlayer("68")
	if data := tab.wantRecord("incomplete", "0").SuspendData; len(data) > 4096 || len(data) < worksheet.MaxProblems/4 {
		t.Errorf("cmi.suspend_data has %d characters", len(data))
	}
}

func TestTheBuildsPackageAndCommandLineHaveThePage(t *testing.T) {
	file, err := os.ReadFile(dist(t, "letx-scorm.zip"))
	if err != nil {
		t.Fatal(err)
	}
	made, err := exec.Command(dist(t, "letx"), "worksheet", "--count", "10", "--format", "scorm").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range [][]byte{file, made} {
		const slot = `id="letx-sheet">`
		before, rest, _ := strings.Cut(unzipped(t, file, "index.html"), slot+"{")
		inside, after, _ := strings.Cut(rest, "</script>")
		if sheet, err := worksheet.Open("{" + inside); err != nil || len(sheet.Problems) != 10 || before+slot+"</script>"+after != oneFile(t) {
			t.Errorf("got %d problems and %v, or a page that is not letx.html", len(sheet.Problems), err)
		}
	}
}
