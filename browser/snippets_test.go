package browser

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// snippetsOf returns the code in a page of the docs that is in one language, by the heading above it.
func snippetsOf(tb testing.TB, name, language string) map[string]string {
	tb.Helper()
	doc, err := os.ReadFile("../docs/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	hosts := strings.NewReplacer("https://example.org/letx/", cdn, "https://course.example", "http://school.test")
	found, heading := map[string]string{}, ""
	for _, m := range regexp.MustCompile("(?ms)^#+ ([^\n]+)|^```(\\w*)\n(.*?)^```").FindAllStringSubmatch(string(doc), -1) {
		switch {
		case m[1] != "":
			heading = m[1]
		case m[2] != "html" && m[2] != "js" || m[2] == language && found[heading] != "":
			tb.Errorf("no test runs this under %q:\n%s", heading, m[3])
		case m[2] == language:
			found[heading] = hosts.Replace(m[3])
		}
	}
	return found
}

// retake saves the top of the page as a picture for the docs, if LETX_UPDATE is set. bottom is an expression.
func (t *tab) retake(name, top, bottom string) {
	t.tb.Helper()
	if os.Getenv("LETX_UPDATE") == "" || t.tb.Failed() {
		return
	}
	run(t, "mouse away", chromedp.MouseEvent("mouseMoved", 0, 0))
	box := value[[3]float64](t, `(scrollTo(0, 0), document.activeElement.blur(), [innerWidth, `+top+`, `+bottom+`].map(Math.floor))`)
	shot, err := chromedp.Call(t.ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{
		Clip: &page.Viewport{Y: box[1], Width: box[0], Height: box[2] - box[1], Scale: 1},
	})
	t.must(err)
	t.must(os.WriteFile("../docs/images/"+name, shot.Data, 0o644))
}

func TestTheDocsPicturesArePresent(t *testing.T) {
	pages, _ := filepath.Glob("../docs/*.md")
	pictures := 0
	for _, name := range pages {
		doc, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range regexp.MustCompile(`[("](images/[^)"]+)`).FindAllSubmatch(doc, -1) {
			pictures++
			if _, err := os.Stat("../docs/" + string(m[1])); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
	if pictures == 0 {
		t.Error("no page has a picture")
	}
}

func TestEmbeddingDocsSnippetsRun(t *testing.T) {
	tab := newTab(t)
	tab.setPolicy("")
	tab.script(inbox)
	tab.device(760, 900, "dark")
	output := func() {
		tab.do(`probe.until(() => document.querySelector("output").value)`)
		if got := value[string](tab, `document.querySelector("output").value`); got != "solved: 3" {
			t.Errorf("the output is %q", got)
		}
	}
	checks := map[string]func(){
		"The element": func() {
			if got := numbers(tab.result()); len(got) != 2 || got[0]*got[1] != 32*21 {
				t.Errorf("the answers are %v", got)
			}
		},
		"Events": output, "The API": output,
		"Messages": func() {
			output()
			tab.do(`probe.until(() => frame.height > 400)`)
		},
		"Styling": func() {
			tab.wantThree(tab.result())
			got := value[string](tab, `(s => s.backgroundColor + " " + (parseInt(s.borderRadius) > 30))(getComputedStyle(probe.find("#solve")))`)
			if got != "rgb(91, 42, 134) true" {
				t.Errorf("the button's colour and roundness are %s", got)
			}
			tab.retake("styled.png", "0", `probe.find(".card.solved").getBoundingClientRect().bottom + 16`)
		},
		"The frame": func() { tab.do(`inbox.next((m) => m.type === "letx-resize" && m.height > 500).then(() => {})`) }, // as tall as a result
	}
	snippets := snippetsOf(t, "embedding.md", "html")
	if len(snippets) != len(checks) {
		t.Fatalf("%d snippets and %d checks", len(snippets), len(checks))
	}
	for heading, check := range checks {
		if snippets[heading] == "" {
			t.Fatalf("no snippet under %q", heading)
		}
		tab.dropHTTPCache()
		tab.open(tab.page(snippets[heading]))
		check()
	}
}
