package browser

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"letx/core"
	"letx/lab/eval"
	"letx/ui"
)

var story = ui.English.Examples[0].Problem

const (
	pasted = "1. Mia has 52 stamps. She gives away 18. How many stamps are left?\n2. A pen costs $3. How much do 8 pens cost?"
	parted = "A shop sells pens at $3 each. (a) How much do 8 pens cost? (b) How many pens can you buy with $45?"
)

func numbers(r core.Result) []float64 {
	var all []float64
	for _, answer := range r.Answers {
		all = append(all, answer.Number)
	}
	return all
}

func TestExamplesAreSolvedAndRight(t *testing.T) {
	tab := newTab(t).open(site)
	for i, example := range ui.English.Examples {
		tab.click(fmt.Sprintf("#examples button:nth-of-type(%d)", i+1))
		if r := tab.result(); r.Status != core.Solved || !eval.Exact(numbers(r), example.Answers) {
			t.Errorf("%s is %s at %v with %v, want solved with %v", example.Name, r.Status, r.Confidence, numbers(r), example.Answers)
		}
		tab.wantTyped(example.Problem)
	}
}

func TestNumbersAreShownAsTheUserTypes(t *testing.T) {
	tab := newTab(t).open(site)
	tab.solve(equation)
	tab.enter("<i>Jo</i> has $4.50 and buys two")
	tab.await("#found .number:nth-child(2)")
	tab.wantText("#found", "$4.50 two")
	if tab.solve(story); tab.shows("#found") {
		t.Error("the list is still there beside the result")
	}
}

func TestPastedProblemsAreSolvedOneByOne(t *testing.T) {
	tab := newTab(t).open(site)
	offered := tab.solve(pasted).Problems
	if len(offered) != 2 {
		t.Fatalf("the problems are %q, want two", offered)
	}
	for i, list := range []string{"#result", "#pasted"} {
		tab.click(fmt.Sprintf("%s .problems li:nth-child(%d) button", list, i+1))
		if r := tab.result(); len(r.Problems) > 0 || !strings.Contains(tab.focused(), offered[i]) {
			t.Errorf("problem %d was split into %q, with the focus on %q", i+1, r.Problems, tab.focused())
		}
		tab.wantTyped(offered[i])
		tab.wantText(".story", offered[i])
		tab.wantText(`#pasted [aria-current="true"]`, offered[i])
	}
	if tab.solve(equation); tab.shows(".problems") {
		t.Error("the list is still there for another problem")
	}
}

func TestNumbersLookTheSameInTextAndEquations(t *testing.T) {
	tab := newTab(t).open(site)
	tab.solve(story)
	tab.wantText(".story", story)
	looks := func(selector string) map[string]string {
		return value[map[string]string](tab, `Object.fromEntries([...probe.find(".result").querySelectorAll(%s)].map((e) => {
			const style = getComputedStyle(e);
			return [e.textContent.replace("$", ""), [style.color, style.borderBottom, style.borderTop].join()];
		}))`, selector)
	}
	inText, inEquations := looks(".story mark"), looks(".part .system .number")
	if diff := cmp.Diff(inText, inEquations); diff != "" {
		t.Errorf("-text +equations:\n%s", diff)
	}
	distinct := map[string]bool{}
	for _, look := range inText {
		distinct[look] = true
	}
	if len(distinct) != 4 {
		t.Errorf("the four numbers have %d looks: %v", len(distinct), inText)
	}
}

// Without a maths font Chromium draws no root sign of its own, which would turn √2 into 2.
func TestRootSignNeedsNoMathsFont(t *testing.T) {
	tab := newTab(t).open(site)
	tab.solve("x^2 = 2")
	if got := value[string](tab, `getComputedStyle(probe.find("msqrt"), "::before").borderLeftStyle`); got != "solid" {
		t.Errorf("the stroke of the root sign is %q", got)
	}
}

func TestDownloadBudget(t *testing.T) {
	const budget = 2_500_000
	tab := newTab(t).open(site)
	tab.solve(story)
	total := 0
	for _, name := range tab.requests("") {
		content, err := os.ReadFile(filepath.Join(tab.dir, name))
		tab.must(err)
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, err = w.Write(content)
		tab.must(err)
		tab.must(w.Close())
		size := min(len(content), packed.Len())
		t.Logf("%9d %s", size, name)
		total += size
	}
	t.Logf("%9d bytes in all, gzipped", total)
	if total > budget || len(tab.requests(moduleFile)) != 1 || len(tab.requests(modelFile)) != 1 {
		t.Errorf("%d bytes in %q, want at most %d, with the module and the model once each", total, tab.requests(""), budget)
	}
}

func TestBadInputHasItsOwnMessageAndIsKept(t *testing.T) {
	tab := newTab(t).open(site)
	seen := map[string]string{}
	for name, text := range map[string]string{
		"empty":            "",
		"no numbers":       "How many apples does Sam have?",
		"no solution":      "x + y = 3\nx + y = 4",
		"many solutions":   "x + y = 3\n2x + 2y = 6",
		"too long":         strings.Repeat("Sam walks on and on. ", 200) + "He has 3 hats.",
		"too many numbers": "Add " + strings.Repeat("17 and ", 25) + "3. What is the sum?",
		"too complex":      "x^65 = 2",
	} {
		r := tab.solve(text)
		if r.Status != core.Refused || r.Reason == nil {
			t.Errorf("%s: got %+v, want a refusal", name, r)
			continue
		}
		if other, again := seen[r.Reason.Message]; again {
			t.Errorf("%s and %s share the message %q", name, other, r.Reason.Message)
		}
		seen[r.Reason.Message] = name
		tab.wantText(".refused", r.Reason.Message)
		tab.wantText("#announcement", r.Reason.Message)
		tab.wantTyped(text)
	}
}

func TestMarkupStaysText(t *testing.T) {
	const text = `<img src="picture.png"> 🍎 Ann has 12 <b>apples</b> &amp; Bo has 5 "pears". How many in all?`
	tab := newTab(t).open(site)
	tab.solve(text)
	tab.wantText(".story", text)
	if value[bool](tab, `probe.find("img, b") !== null`) {
		t.Error("typed markup became elements")
	}
	marked := value[[]string](tab, `[...probe.find(".story").children].map((e) => e.textContent)`)
	if diff := cmp.Diff([]string{"12", "5"}, marked); diff != "" {
		t.Errorf("marks after an emoji, -want +got:\n%s", diff)
	}
}

func TestKeyboardAlone(t *testing.T) {
	tab := newTab(t).open(site)
	tabTo := func(want string) {
		t.Helper()
		tab.press(kb.Tab)
		if got := tab.focused(); got != want {
			t.Fatalf("Tab went to %q, want %q", got, want)
		}
	}
	if tab.shows("#views") {
		tabTo("tab-problem")
	}
	tabTo("problem")
	tab.press(equation)
	tabTo("solve")
	tab.press(kb.Enter)
	tab.wantThree(tab.result())
	tab.wantText("#announcement", "x equals 3")

	tabTo("hints")
	tabTo(ui.English.Examples[0].Name)
	tab.press(" ")
	tab.result()
	for _, example := range ui.English.Examples[1:] {
		tabTo(example.Name)
	}
	tabTo(ui.English.OtherReadings)
	tab.press(kb.Enter)
	tab.await(".alternatives .system")
}

func TestFieldKeepsFocusSelectionAndUndo(t *testing.T) {
	tab := newTab(t).open(site)
	tab.click("textarea")
	tab.press(equation)
	tab.press(kb.ArrowLeft+kb.ArrowLeft, chromedp.ModifierShift)
	tab.press(kb.Enter, chromedp.ModifierCtrl)
	tab.wantThree(tab.result())
	selection := value[[2]int](tab, `(e => [e.selectionStart, e.selectionEnd])(probe.find("textarea"))`)
	if want := [2]int{len(equation) - 2, len(equation)}; selection != want || tab.focused() != "problem" {
		t.Errorf("selection %v and focus on %q, want %v in the field", selection, tab.focused(), want)
	}

	tab.click("#examples button")
	tab.result()
	if tab.shows("#changed") {
		t.Error("a fresh result is marked as out of date")
	}
	tab.do(`probe.find("textarea").focus(); document.execCommand("undo")`)
	tab.wantTyped(equation)
	tab.wantText("#changed", ui.English.Changed)
}
