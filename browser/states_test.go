package browser

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"letx/core"
	"letx/ui"
)

// doubtful are texts that the solver should not be sure of. One is enough, so a better model need not break the tests.
var doubtful = []string{
	"In 2019 a farm had 14 goats, twice as many hens and 3 barns. Feed went up by 25%. How many legs were left?",
	"A kite is 7 m above 3 trees and 12 clouds pass in 5 hours. How old is the pilot?",
	"The sum of two numbers is 53. Their difference is 11.",
}

// eachState takes the page through everything that it can show.
func (t *tab) eachState(visit func(state string)) {
	t.tb.Helper()
	t.breakFile(modelFile, notFound)
	t.open(site).await("#failure")
	visit("failed")

	t.mend()
	release := make(chan struct{})
	t.breakFile(modelFile, held(release))
	t.enter(story)
	t.click("#solve")
	t.do(`probe.until(() => probe.find("progress").value > 0.5)`)
	visit("loading")

	close(release)
	t.result()
	visit("solved")
	t.click("summary")
	t.enter(story + " ")
	visit("edited")

	for _, text := range doubtful {
		if t.solve(text).Status == core.Unsure {
			break
		}
	}
	t.wantText(".unsure", ui.English.Guess)
	visit("unsure")
	t.solve(parted)
	t.await(".part-name")
	visit("parts")
	t.solve(pasted)
	visit("split")
	t.click(".problems button")
	t.result()
	visit("picked")
	t.solve("(x + 1/2)^2 - 3(x - 1)/4 + 1000x - 250x - 750x = 2")
	visit("roots")
	t.solve("x + y = 3\nx + y = 4")
	visit("refused")
	t.open(site).do(`Letx.load()`)
	visit("empty")
	t.eachTeachingState(visit)
}

var devices = []struct {
	name, scheme string
	width        int64
}{
	{"wide-light", "light", 1100}, {"wide-dark", "dark", 1100},
	{"narrow-light", "light", 320}, {"narrow-dark", "dark", 320},
}

func TestEveryStateIsAccessible(t *testing.T) {
	for _, device := range devices {
		t.Run(device.name, func(t *testing.T) {
			tab := newTab(t)
			tab.device(device.width, 700, device.scheme)
			tab.eachState(func(state string) { tab.inspect(state + "-" + device.name) })
		})
	}
}

// inspect checks that the page is accessible as it is. With LETX_SCREENSHOTS set to a folder, it leaves a picture there.
func (t *tab) inspect(name string) {
	t.tb.Helper()
	if dir := os.Getenv("LETX_SCREENSHOTS"); dir != "" {
		t.screenshot(filepath.Join(dir, name+".png"))
	}
	if !value[bool](t, `"axe" in globalThis`) {
		axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
		if err != nil {
			missing(t.tb, "axe-core: run npm ci")
		}
		t.do(string(axe))
	}
	// Preloading would fetch the style sheets again, and target-size is the one WCAG 2.2 rule that is off by default.
	found := value[[]string](t, `axe.run({preload: false, rules: {"target-size": {enabled: true}}}).then((report) =>
		report.violations.flatMap((rule) => rule.nodes.map((node) => node.html + ": " + node.failureSummary)))`)
	for _, violation := range found {
		t.tb.Errorf("%s: %s", name, violation)
	}
	if value[bool](t, `document.documentElement.scrollWidth > document.documentElement.clientWidth`) {
		t.tb.Errorf("%s: the page scrolls sideways", name)
	}
}

// Starting the reader takes seconds, so here one tab plays each device in turn.
// With LETX_UPDATE=1 this test retakes the picture in docs/reader.md.
func TestEveryStateOfPassageIsAccessible(t *testing.T) {
	tab := newReaderTab(t)
	visit := func(state string) {
		for _, device := range devices {
			tab.device(device.width, 700, device.scheme)
			tab.inspect("passage-" + state + "-" + device.name)
		}
	}
	tab.breakFile(passagePart, notFound)
	tab.open(site).do(`Letx.load()`)
	tab.click("#tab-passage")
	tab.awaitText("#view-cause", passagePart)
	visit("unopened")
	tab.mend()
	tab.click("#view-retry")
	tab.await("#reader-get")
	visit("offer")

	tab.breakFile(readerFile, notFound)
	tab.click("#reader-get")
	tab.await("#reader-failure")
	visit("failed")
	release := make(chan struct{})
	tab.breakFile(readerFile, held(release))
	tab.click("#reader-retry")
	tab.do(`probe.until(() => probe.find("#reader-progress").value > 0.4)`)
	tab.click("#passage-examples button + button")
	tab.wantText("#reader-queued", passageText.Queued)
	visit("downloading")
	close(release)
	tab.reading()
	visit("calculated")
	tab.device(860, 1200, "light")
	tab.retake("passage.png", `probe.find("#views").getBoundingClientRect().top`, `probe.find("#passage-result").getBoundingClientRect().bottom + 16`)

	tab.ask(longPassage, fact.Question)
	visit("quoted")
	tab.ask(fact.Passage, "What colour is the mayor's bicycle?")
	tab.wantText("#passage-result .unsure", ui.English.Guess)
	visit("unsure")
	tab.ask("", "")
	visit("refused")
	tab.do(`probe.workers.at(-1).postMessage = new Proxy(Worker.prototype.postMessage, {
		apply: (post, worker, args) => args[0].request.op === "read-on" || post.apply(worker, args)}); 0`) // holds the reading
	tab.pose(longPassage, fact.Question)
	tab.await("#reading")
	visit("reading")
}

func TestControlsHaveTheirPromisedNames(t *testing.T) {
	tab := newTab(t).open(site)
	tree, err := chromedp.Call(tab.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	tab.must(err)
	count := map[string]int{}
	for _, node := range tree.Nodes {
		if node.Role != nil && node.Name != nil {
			count[string(node.Role.Value)+" "+string(node.Name.Value)]++
		}
	}
	for _, control := range []string{`"textbox" "Problem"`, `"button" "Solve"`} {
		if count[control] != 1 {
			t.Errorf("found %d of %s, want one", count[control], control)
		}
	}
}

// With LETX_UPDATE=1 this test retakes the README's picture, which runs from the field to the end of the working.
func TestReadmePictureShowsAnAnswer(t *testing.T) {
	tab := newTab(t)
	tab.device(880, 1400, "light")
	tab.open(site).click(`#examples [data-example*="mph"]`)
	tab.result()
	tab.wantText(".solved", "3 hours")
	if os.Getenv("LETX_UPDATE") == "" || t.Failed() {
		return
	}
	run(tab, "mouse away", chromedp.MouseEvent("mouseMoved", 0, 0))
	edges := value[[2]float64](tab, `[probe.find("label").getBoundingClientRect().top - 20,
		probe.find(".part:has(.steps)").getBoundingClientRect().bottom].map(Math.floor)`)
	shot, err := chromedp.Call(tab.ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{
		Clip: &page.Viewport{Y: edges[0], Width: 880, Height: edges[1] - edges[0], Scale: 1},
	})
	tab.must(err)
	tab.must(os.WriteFile("../docs/images/letx.png", shot.Data, 0o644))
}

func (t *tab) screenshot(path string) {
	t.tb.Helper()
	t.must(os.MkdirAll(filepath.Dir(path), 0o755))
	t.must(os.WriteFile(path, run(t, "screenshot", chromedp.FullScreenshot(100)), 0o644))
}
