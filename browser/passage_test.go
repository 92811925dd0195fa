package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"letx/core"
	"letx/ui"
)

// Starting the reader takes seconds, so these share one.
func TestPassage(t *testing.T) {
	shared := newReaderTab(t).open(site).openPassage().getReader()
	for _, c := range []struct {
		name string
		test func(*tab)
	}{
		{"examples", examplesAreReadAndMarked}, {"keyboard", askByKeyboard}, {"refusals", refusalsHaveTheirCause},
		{"markup", passageStaysText}, {"windows", longPassageHasProgressAndCancel}, {"api", apiFollowsAndCancels},
		{"command line", readingEqualsCommandLine}, {"solves", solvesUseTheReader},
		{"dead worker", deadReaderIsStartedAgain},
	} {
		t.Run(c.name, func(t *testing.T) {
			tab := *shared
			tab.tb = t
			c.test(&tab)
		})
	}
}

func examplesAreReadAndMarked(t *tab) {
	for i, marks := range [][]string{{fact.Answer}, {"1,250", "980"}} {
		t.click("#passage-examples " + []string{"button", "button + button"}[i])
		r := t.reading()
		if t.wantRead(r, passageText.Examples[i]); r.Status != core.Solved {
			t.tb.Errorf("example %d is %s at %v", i+1, r.Status, r.Confidence)
		}
		t.wantMarks("#passage-result", marks...)
	}
	t.wantText("#passage-result .card math", "1,250−980=270")
	t.wantText("#announcement", "1,250 minus 980 equals 270")
}

func askByKeyboard(t *tab) {
	t.fill("#passage", fact.Passage)
	t.press(kb.Tab)
	t.wantFocus("question")
	t.fill("#question", fact.Question)
	t.wantText("#passage-changed", passageText.Changed)
	// One event, as from a keyboard: press would send the character even after the page has taken the key.
	_, err := chromedp.Call(t.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13})
	t.must(err)
	t.wantRead(t.reading(), fact)
	t.wantFocus("question")
	if t.shows("#passage-changed") {
		t.tb.Error("a fresh result is marked as out of date")
	}

	t.do(`probe.find("#tab-passage").focus()`)
	t.press(kb.End + kb.ArrowRight)
	t.wantFocus("tab-problem")
	t.wantThree(t.solve(equation))
	t.do(`probe.find("#tab-problem").focus()`)
	for i := 0; i < 5 && t.focused() != "tab-passage"; i++ {
		t.press(kb.ArrowRight)
	}
	t.wantText("#passage-result", fact.Answer)
}

func refusalsHaveTheirCause(t *tab) {
	for _, c := range []struct {
		passage, question string
		code              core.Code
	}{
		{" \n", fact.Question, core.Empty},
		{fact.Passage, "", core.NoQuestion},
		{strings.Repeat("🌳 tree.\n", 40_000), fact.Question, core.TooLong},
	} {
		r := t.ask(c.passage, c.question)
		if r.Status != core.Refused || r.Reason.Code != c.code {
			t.tb.Fatalf("got %+v, want %s", r, c.code)
		}
		t.wantText("#passage-result .refused", r.Reason.Message)
		t.wantText("#announcement", r.Reason.Message)
		if value[string](t, `probe.find("#passage").value`) != c.passage {
			t.tb.Errorf("%s: the passage was not kept", c.code)
		}
	}
}

func passageStaysText(t *tab) {
	passage := `📚 <img src="picture.png"> &amp; ` + fact.Passage
	t.ask(passage, fact.Question)
	t.wantText("#passage-result .story", passage)
	t.wantMarks("#passage-result", fact.Answer)
}

func longPassageHasProgressAndCancel(t *tab) {
	t.pose(strings.Repeat(filler, 40), fact.Question)
	t.do(`probe.until(() => probe.find("#reading-progress").value > 0 && probe.shows("#reading"))`)
	t.wantText("#reading-amount", " of ")
	t.wantThree(value[core.Result](t, `Letx.load().then((letx) => letx.solve(%s))`, equation))
	t.click("#reading-cancel")
	t.wantFocus("passage-ask")
	t.wantText("#announcement", passageText.Live["cancelled"])

	t.wantRead(t.ask(longPassage, fact.Question), fact) // and not the cancelled one's answer
	if excerpt := t.text("#passage-result .part .story"); len(excerpt) > 400 || t.shows("#reading") {
		t.tb.Errorf("progress shown: %v, with the excerpt %q", t.shows("#reading"), excerpt)
	}
	t.click(".whole summary")
	t.wantText(".whole .story", longPassage)
	t.wantMarks(".whole", fact.Answer)
}

func apiFollowsAndCancels(t *tab) {
	got := value[[]any](t, `Letx.load().then(async (letx) => {
		const [seen, stop] = [[], new AbortController()];
		const onProgress = ({stage, done, total}) => { seen.push(stage, done, total > 2); if (done === 1) stop.abort(); };
		const failures = [letx.read(%s, %s, {signal: stop.signal, onProgress}), letx.read("A passage.")];
		return [await failures[1].catch((e) => e.name), await failures[0].catch((e) => e.code), ...seen];
	})`, longPassage, fact.Question)
	if diff := cmp.Diff([]any{"TypeError", "cancelled", "read", 0.0, true, "read", 1.0, true}, got); diff != "" {
		t.tb.Errorf("-want +got:\n%s", diff)
	}
}

func readingEqualsCommandLine(t *tab) {
	type asked struct{ Passage, Question string }
	all := []asked{
		{fact.Passage, fact.Question}, {sum.Passage, sum.Question}, {longPassage, sum.Question}, {"", ""},
		{fact.Passage, "What colour is the mayor's bicycle?"},
		{"🚲 In Zoë’s town 35% of people cycle.\r\nThe rest walk.\x00", "What percent of people do not cycle?"},
	}
	inBrowser := value[[]any](t, `Letx.load().then((letx) => Promise.all(%s.map((a) => letx.read(a.Passage, a.Question))))`, all)
	if diff := cmp.Diff(commandLine(t, all, "read", "--json"), inBrowser); diff != "" || len(inBrowser) != len(all) {
		t.tb.Errorf("%d results; -command line +browser:\n%s", len(inBrowser), diff)
	}
}

func solvesUseTheReader(t *tab) {
	needsSolverAdapter(t.tb)
	var problems []struct{ Text string }
	for _, text := range append(doubtful, snail, wisps, story, parted) {
		problems = append(problems, struct{ Text string }{text})
	}
	alone, helped := commandLine(t, problems, "solve", "--json"), commandLine(t, problems, "solve", "--json", "--reader")
	if cmp.Equal(alone, helped) {
		t.tb.Fatal("the reader changes nothing in these problems, so they cannot show that the page uses it")
	}
	for options, want := range map[string][]any{"{}": helped, "{reader: true}": helped, "{reader: false}": alone} {
		got := value[[]any](t, `Letx.load(`+options+`).then((letx) => Promise.all(%s.map((p) => letx.solve(p.Text))))`, problems)
		if diff := cmp.Diff(want, got); diff != "" {
			t.tb.Errorf("with %s, -command line +browser:\n%s", options, diff)
		}
	}
	t.click("#tab-problem")
	for i, problem := range problems {
		t.enter(problem.Text)
		t.click("#solve")
		if got := value[any](t, `probe.until(() => probe.results.length).then(() => probe.results.shift())`); !cmp.Equal(helped[i], got) {
			t.tb.Errorf("the element did not use the reader for %q", problem.Text)
		}
	}
	t.click("#tab-passage")
}

func deadReaderIsStartedAgain(t *tab) {
	downloads := len(t.requests(readerFile))
	t.do(`probe.workers.at(-1).terminate()`)
	t.pose(fact.Passage, fact.Question)
	t.do(`probe.losePatience()`)
	t.awaitText("#reader-cause", ui.English.Live.Failures["stopped"])
	t.click("#reader-retry")
	t.wantRead(t.reading(), fact)
	t.click("#tab-problem")
	t.wantThree(t.solve(equation))
	if got := t.requests(readerFile); len(got) != downloads {
		t.tb.Errorf("the reader was downloaded again: %q", got)
	}
}
