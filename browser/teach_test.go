package browser

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"letx/core"
	"letx/ui"
)

// The small model knows only sums, differences and products, so it needs these lessons whatever the shipped one knows.
const (
	smallModel    = "../model/testdata/v1.model"
	snail         = "Ann's snail climbs 9 bricks by day and slips 4 by night. How far up is it after 7 days and nights?"
	snailEquation = "x = 7(9 - 4)"
	otherSnail    = "Kofi's snail climbs 31 bricks by day and slips 20 by night. How far up is it after 12 days and nights?"
	wisps         = "A glimmer of 17 wisps meets 6 sprites. What is the shimmer?"
	otherWisps    = "A glimmer of 23 wisps meets 5 sprites. What is the shimmer?"
	beginner      = `<letx-solver model="small.model"></letx-solver>`
	loadBeginner  = `Letx.load({model: "small.model"})`
)

var teachText = ui.English.Teach

// classroom opens a page with that body, beside the small model.
func (t *tab) classroom(body string) *tab {
	t.tb.Helper()
	file, err := os.ReadFile(smallModel)
	t.must(err)
	t.add("small.model", file)
	return t.open(t.page(`<meta name="viewport" content="width=device-width">` + script + "<main><h1>Course</h1>" + body + "</main>"))
}

func (t *tab) reload() *tab { return t.open(site + "course.html") }

func (t *tab) fill(selector, text string) {
	t.tb.Helper()
	t.do(`(e => { e.focus(); e.select(); })(probe.find(%s))`, selector)
	_, err := chromedp.Call(t.ctx, input.InsertText, input.InsertTextParams{Text: text})
	t.must(err)
}

func (t *tab) awaitText(selector, part string) {
	t.tb.Helper()
	t.do(`probe.until(() => probe.shows(%[1]s) && probe.find(%[1]s).textContent.includes(%[2]s))`, selector, part)
}

func (t *tab) wantAnswer(r core.Result, want float64, right bool) {
	t.tb.Helper()
	if slices.Equal(numbers(r), []float64{want}) != right {
		t.tb.Errorf("the answers are %v; want %v: %v", numbers(r), want, right)
	}
}

func (t *tab) wantReading(want core.Reading) {
	t.tb.Helper()
	if got := t.result(); !slices.Equal(got.Equations, want.Equations) || !slices.Equal(numbers(got), numbers(core.Result{Reading: want})) {
		t.tb.Errorf("got %+v, want %+v", got.Reading, want)
	}
}

// teachSnail corrects the snail with its equation, and returns the result of solving it again.
func (t *tab) teachSnail() core.Result {
	t.tb.Helper()
	t.solve(snail)
	t.click("#wrong")
	t.fill("#equations", snailEquation)
	t.click("#teach-equations")
	return t.result()
}

type taught struct {
	Learned, Saved bool
	Warning        string
	Reason         core.Reason
	core.Change
}

func (t *tab) teach(text string, correction map[string]any) taught {
	t.tb.Helper()
	return value[taught](t, loadBeginner+`.then((letx) => letx.teach(%s, %s))`, text, correction)
}

// eachTeachingState is the part of eachState that is about lessons.
func (t *tab) eachTeachingState(visit func(state string)) {
	t.tb.Helper()
	t.classroom(beginner).solve(snail)
	t.click("#wrong")
	t.fill("#answer", "35")
	t.click("#teach-answer")
	t.awaitText("#equations-fault", "35")
	visit("correcting")
	t.fill("#equations", snailEquation)
	t.click("#teach-equations")
	t.result()
	t.teach(wisps, map[string]any{"answers": 102})
	t.click("#lessons-title")
	t.await("#list li")
	t.click("#reset")
	visit("taught")
}

func TestTeachByKeyboardWhenTheAnswerIsNotEnough(t *testing.T) {
	tab := newTab(t).classroom(beginner)
	before := tab.solve(snail)
	if made := value[int](tab, `indexedDB.databases().then((all) => all.length)`); made > 0 {
		t.Error("there is a database before any lesson")
	}
	tabTo := func(id string) {
		t.Helper()
		for range 30 {
			if tab.press(kb.Tab); tab.focused() == id {
				return
			}
		}
		t.Fatalf("Tab never reached %s", id)
	}
	tabTo("wrong")
	tab.press(kb.Enter)
	tabTo("answer")
	tab.press(kb.Enter)
	tab.awaitText("#answer-fault", ui.English.Live.Lessons["answer"])
	tab.press("lots" + kb.Enter)
	tab.awaitText("#answer-fault", "cannot read “lots”")
	tab.fill("#answer", "35 bricks")
	tab.press(kb.Enter)
	tab.awaitText("#equations-fault", "changed nothing")
	if got := value[string](tab, `probe.find("#equations").value.trim()`); tab.focused() != "equations" || got != strings.Join(before.Equations, "\n") || tab.text("#count") != "" {
		t.Errorf("the focus is on %q, the equations are %q and the count is %q", tab.focused(), got, tab.text("#count"))
	}
	tab.fill("#equations", "x = 7(9 + 4)")
	tab.press(kb.Enter, chromedp.ModifierCtrl)
	tab.awaitText("#equations-fault", "give 91")
	tab.fill("#equations", snailEquation)
	tab.press(kb.Enter, chromedp.ModifierCtrl)
	tab.wantAnswer(tab.result(), 35, true)
	tab.wantText("#outcome", teachText.NewKind)
	if tab.focused() != "outcome" {
		t.Errorf("the focus is on %q", tab.focused())
	}

	tab.wantAnswer(tab.reload().solve(otherSnail), 132, true)
	tab.wantText(".ask", teachText.Helped)
}

func TestPickAReadingUndoAndConfirm(t *testing.T) {
	tab := newTab(t).classroom(beginner)
	first := tab.solve(wisps)
	tab.click("#wrong")
	tab.click(".alternatives button")
	tab.wantReading(first.Alternatives[0])
	tab.wantText(".change", first.Answers[0].Value)
	tab.click("#undo")
	tab.wantReading(first.Reading)

	for _, title := range []string{teachText.Confirmed, teachText.Known} {
		tab.click("#right")
		tab.wantReading(first.Reading)
		tab.wantText("#outcome", title)
		tab.wantText("#count", "(1)")
	}
	if tab.solve(equation); tab.shows("#right") || tab.shows(".learned") {
		t.Error("typed equations have a question or a lesson under them")
	}
}

func TestLessonIsAboutTheTextOnShowAndStaysText(t *testing.T) {
	const markup = `<img src="a.png"> "</textarea><b>" ` + wisps
	tab := newTab(t).classroom(beginner)
	tab.solve(markup)
	tab.enter(snail)
	tab.click("#right")
	tab.result()
	tab.click("#lessons-title")
	tab.awaitText("#list", markup)
	tab.wantTyped(snail)
	if value[bool](tab, `probe.find("img, b") !== null`) {
		t.Error("typed markup became elements")
	}
}

func TestTeachingStaysOff(t *testing.T) {
	tab := newTab(t).classroom(beginner)
	tab.teachSnail()
	tab.click("#lessons-title")
	tab.await("#list li")
	tab.click("#allow")
	tab.wantAnswer(tab.result(), 35, false)

	tab.wantAnswer(tab.reload().solve(snail), 35, false)
	if got := tab.teach(wisps, map[string]any{"answers": 102}); got.Learned || got.Reason.Code != "teaching-off" || tab.shows("#right") {
		t.Errorf("with teaching off, teach gave %+v and the question is shown: %v", got, tab.shows("#right"))
	}
	if tab.do(`probe.find(".alternatives").open = true`); tab.shows(".alternatives button") {
		t.Error("with teaching off, a reading can be picked")
	}
	tab.click("#lessons-title")
	tab.await("#list li")
	tab.click("#allow")
	tab.wantAnswer(tab.result(), 35, true)
	tab.await("#right")
}

func TestOwnLessonsGoOnTopOfAProfile(t *testing.T) {
	tab := newTab(t)
	profile, err := json.Marshal(map[string]any{"format": "letx profile", "version": 1, "lessons": []core.Lesson{
		{Text: snail, Equations: []string{snailEquation}}, {Text: wisps, Answers: []float64{102}},
	}})
	tab.must(err)
	tab.add("class.json", profile)
	tab.classroom(`<letx-solver model="small.model" profile="class.json"></letx-solver>`)
	tab.wantAnswer(tab.solve(otherSnail), 132, true)
	tab.wantAnswer(value[core.Result](tab, loadBeginner+`.then((letx) => letx.solve(%s))`, otherSnail), 132, false)
	tab.wantAnswer(tab.solve(otherWisps), 115, true)
	if got := tab.teach(wisps, map[string]any{"answers": []string{"$11"}}); !got.Learned || !got.Saved {
		t.Errorf("teach gave %+v", got)
	}
	tab.wantAnswer(tab.solve(otherWisps), 18, true)
	tab.wantText("#count", "(1)")

	tab.add("cut.json", profile[:len(profile)/2])
	tab.do(`document.querySelector("letx-solver").setAttribute("profile", "cut.json")`)
	tab.wantAnswer(tab.result(), 18, true)
	tab.wantText("#profile-trouble", "cut short")
	if got := value[string](tab, `Letx.load({model: "small.model", profile: "cut.json"}).catch((e) => e.code)`); got != "profile" {
		t.Errorf("Letx.load failed with %q", got)
	}
}
