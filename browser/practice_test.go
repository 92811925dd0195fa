package browser

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letx/core"
	"letx/ui"
)

var practiceText = ui.EnglishPractice()

func TestAKeyOverridesTheSolver(t *testing.T) {
	tab := newTab(t)
	tab.breakFile("classroom", notFound)
	tab.set(tickets, `equations="x + y = 200; 9x + 5y = 1400" answer="100"`).await("#failure")
	if tab.text("#result") != "" {
		t.Error("the solver's own answer was shown, where the key could not be used")
	}
	tab.mend()
	tab.do(`errors.length = 0`)
	tab.click("#retry")
	if r := tab.result(); r.Status != core.Solved || r.Answers[0].Number != 100 || len(r.Steps) == 0 {
		t.Errorf("got %+v, want the key's 100 with steps", r)
	}
	tab.wantText("#result .solved", "100")
	tab.wantText(".keyed", practiceText.Keyed)
	tab.wantThree(tab.solve(equation)) // the key is for its own problem only

	tab.do(`document.querySelector("letx-solver").setAttribute("answer", "81")`)
	tab.await("#result .failed")
	if codes := value[[]string](tab, `errors.map((error) => error.code)`); !cmp.Equal(codes, []string{"bad-key"}) || tab.tells("100") {
		t.Errorf("a key that contradicts itself gave the errors %q, and shows a value: %v", codes, tab.tells("100"))
	}
	tab.inspectEverywhere("bad-key")

	tab.do(`(e => { e.removeAttribute("answer"); e.setAttribute("mode", "quiz") })(document.querySelector("letx-solver"))`)
	tab.awaitText("#result .failed", "quiz")
}

func TestHintsComeOneAtATime(t *testing.T) {
	tab := newTab(t).set(tickets, `mode="hint" `+ticketsKey)
	tab.await(".hints .story")
	for _, way := range []string{"#solve", "#hints", "#views", "#lessons", "#right"} {
		if tab.shows(way) {
			t.Errorf("%s is a way out of the mode", way)
		}
	}
	hints := 1
	for ; tab.text(".hint") != practiceText.LastHint; hints++ {
		if tab.tells("80") {
			t.Fatalf("hint %d tells the answer", hints)
		}
		if hints == 4 {
			tab.inspectEverywhere("hints")
		}
		tab.hint()
	}
	for tab.hint() {
	}
	tab.wantText(".hints .solved", "80")
	if focus := tab.shows(".exercise-tools:focus"); hints < 5 || !tab.tells("80") || !focus {
		t.Errorf("%d hints came before the answer; the focus has kept its place: %v", hints, focus)
	}

	// With no key and no problem set, a guess is flagged first, and practice on it is not marked.
	tab.do(`(e => ["answer", "equations", "problem"].forEach((name) => e.removeAttribute(name)))(document.querySelector("letx-solver"));
		probe.results.length = 0`)
	tab.await("#solve")
	if tab.solve(doubtful[2]).Status != core.Unsure {
		t.Fatal("the solver is sure of a text with no question")
	}
	tab.wantText(".exercise > .unsure:first-child", practiceText.Guess)
	tab.wantText("#announcement", practiceText.Guess)
	tab.do(`document.querySelector("letx-solver").setAttribute("mode", "practice")`)
	if finding := tab.try("answer", "32 and 21"); finding != "no-key" || tab.attempts()[0].Correct != nil {
		t.Errorf("work was marked against a guess: %s", finding)
	}
	tab.inspectEverywhere("practice-guess")

	// A problem that the student typed comes back with its work.
	tab.dropHTTPCache()
	tab.set("", `mode="practice"`).awaitText(".task", doubtful[2])
	if kept := value[string](tab, `probe.find(".own-answer").value`); kept != "32 and 21" {
		t.Errorf("after a reload the answer is %q", kept)
	}
}

// This runs the snippet in docs/practice.md, and with LETX_UPDATE=1 retakes its picture.
func TestPracticeFromNamesToALesson(t *testing.T) {
	_, element, _ := strings.Cut(snippetsOf(t, "practice.md", "html")["Hints and practice"], "<letx-solver")
	attributes, _, _ := strings.Cut(element, ">")
	tab := newTab(t).set("", attributes)
	tab.await(".practising")
	tab.inspectEverywhere("practice-empty")
	tab.write(".meaning", "adult tickets")
	tab.click(".add")
	tab.write(".unknowns li + li .meaning", "child tickets")

	if finding := tab.try("equations", "x + y = 200\n9x + * 5y = 1480"); finding != "unreadable" {
		t.Errorf("a stray sign gave %s", finding)
	}
	if caret := value[int](tab, `probe.find(".own-equations").selectionStart`); caret != 17 || tab.text(".typed mark") != "*" {
		t.Errorf("the fault is shown at %q, with the caret at %d", tab.text(".typed mark"), caret)
	}
	tab.inspectEverywhere("practice-unreadable")
	tab.try("equations", "x + y = 200\n5x + 9y = 1480")
	tab.wantText(".mark-equations .failed", "child tickets cost $5")
	tab.wantText("#announcement", "5x + 9y = 1480")
	tab.device(880, 1000, "light")
	tab.retake("practice.png", `probe.find(".task").getBoundingClientRect().top - 16`,
		`probe.find(".exercise-tools").getBoundingClientRect().bottom + 16`)
	tab.hint()
	tab.hint()
	tab.inspectEverywhere("practice-wrong")
	tab.attempts()

	// A reload loses nothing.
	tab.write(".own-answer", "12")
	tab.open(site + "course.html").await(".hints .sentences")
	kept := value[[]string](tab, `[".unknowns li + li .meaning", ".own-equations", ".own-answer"].map((box) => probe.find(box).value)`)
	if want := []string{"child tickets", "x + y = 200\n5x + 9y = 1480", "12"}; !cmp.Equal(kept, want) {
		t.Errorf("after a reload the boxes have %q", kept)
	}
	for tab.hint() {
	}
	if stored := value[string](tab, `localStorage.getItem("letx-practice")`); tab.tells("80") || strings.Contains(stored, "9x + 5y") {
		t.Errorf("the hints tell the answer, or the key is stored: %s", stored)
	}

	tab.try("equations", "9(200 - y) + 5y = 1480")
	tab.try("answer", "120")
	tab.try("equations", "y = 80")
	tab.wantText(".mark-equations", practiceText.AsAnswer)
	got := tab.attempts()
	hints, yes, no := got[0].Hints, true, false
	if diff := cmp.Diff([]attempt{
		{tickets, "equations", "12", &yes, 2, hints, false},
		{tickets, "answer", "120", &no, 1, hints, false},
		{tickets, "answer", "80", &yes, 2, hints, true},
	}, got); diff != "" || hints < 4 {
		t.Errorf("after %d hints: %s", hints, diff)
	}
	tab.awaitText(".unkept", practiceText.Live["learned"])
	tab.click(".worked summary")
	tab.inspectEverywhere("practice-done")

	tab.click(".another")
	tab.await(".back")
	if drawn := tab.text(".task .story"); drawn == tickets {
		t.Error("Another gave the same problem")
	}
	tab.click(".back")
	tab.awaitText(".task .story", tickets)
}

func TestPracticeWithoutStorageOrTeaching(t *testing.T) {
	tab := newTab(t)
	tab.script(`Object.defineProperty(globalThis, "localStorage", {get() { throw new DOMException("", "SecurityError") }})`)
	tab.set(tickets, `mode="practice" teaching="off" answer="80"`)
	tab.write(".own-answer", "8")
	tab.wantText(".unkept", practiceText.Live["unkept"])
	if finding := tab.try("answer", "eighty tickets"); finding != "fits" {
		t.Errorf("got %s", finding)
	}
	tab.click(".another") // which waits its turn after any lesson
	tab.await(".back")
	if count := tab.text("#count"); strings.Contains(count, "1") {
		t.Errorf("with teaching off, the lessons are %q", count)
	}
}

func TestPracticeInTheApp(t *testing.T) {
	sample, err := os.ReadFile("testdata/practice-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	tab := newTab(t).open(site)
	tab.enter(equation)
	tab.click("#hints")
	tab.await("#result .hinting")
	if tab.shows("#result .solved") {
		t.Error("a hint began with the answer")
	}
	tab.inspectEverywhere("app-hint")

	tab.do(`localStorage.setItem("letx-practice", %s)`, string(sample))
	tab.click("#tab-practice")
	tab.awaitText("#practice-exercise .task", "Mia is 4 years older")
	tab.await("#practice-exercise .hints .story")
	tab.click(".check-equations")
	tab.await(".mark-equations .solved")

	tab.click("#practice-choice summary")
	tab.inspectEverywhere("app-practice")
	tab.click(`[data-topics="age"]`)
	tab.do(`probe.until(() => !probe.find("#practice-exercise .task").textContent.includes("Mia is 4 years older"))`)
	answer := value[string](tab, `JSON.parse(localStorage.getItem("letx-practice")).drafts.at(-1).task.answer`)
	if finding := tab.try("answer", answer); finding != "fits" {
		t.Errorf("%s: its own answer %s gave %s", tab.text("#practice-exercise .task"), answer, finding)
	}

	tab.click("#practice-choice summary")
	tab.write("#practice-problem", equation)
	tab.click("#practice-start")
	tab.awaitText("#practice-exercise .task", equation)
	if finding := tab.try("answer", "x = 3"); finding != "fits" || tab.shows(".own-equations") {
		t.Errorf("a typed equation gave %s, or has a set-up", finding)
	}
}
