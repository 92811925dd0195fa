package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"
)

func (t *tab) setAttribute(name, value string) {
	t.tb.Helper()
	t.do(`document.querySelector("letx-solver").setAttribute(%s, %s)`, name, value)
}

const hostileStyles = `
html { font-size: 7px !important; }
* {
	color: red !important; background: lime !important; font: italic small-caps 900 41px/3 fantasy !important;
	letter-spacing: 9px !important; word-spacing: 2em !important; text-transform: uppercase !important;
	text-align: right !important; text-indent: 50px !important; text-shadow: 2px 2px blue !important;
	white-space: pre !important; direction: rtl !important; list-style: square inside !important; cursor: wait !important;
	box-sizing: content-box !important; color-scheme: dark !important; -webkit-text-fill-color: red !important;
	fill: red !important; stroke-width: 9 !important; --paper: red !important; --ink: red !important; --light: red !important;
}
button, textarea, label, math, p, h2 { display: none !important; }`

func TestHostileStylesDoNotReachInside(t *testing.T) {
	tab := newTab(t)
	tab.add("hostile.css", []byte(hostileStyles))
	tab.open(tab.page(script + `<letx-solver problem="` + story + `"></letx-solver>`)).result()
	const looks = `[...probe.find("#solver").getRootNode().querySelectorAll("*")].filter((e) => e.checkVisibility()).map((e) => {
		const style = getComputedStyle(e);
		return e.localName + "#" + e.id + " " + [...style].map((name) => name + ":" + style.getPropertyValue(name)).join(";");
	})`
	before := value[[]string](tab, looks)
	tab.do(`new Promise((onload) => document.head.append(Object.assign(document.createElement("link"), {rel: "stylesheet", href: "hostile.css", onload}))).then(() => {})`)
	after := value[[]string](tab, looks)
	if got := value[string](tab, `getComputedStyle(document.querySelector("letx-solver")).fontSize`); got != "41px" || len(before) < 100 || len(after) != len(before) {
		t.Fatalf("the page's font is %s, and %d of %d elements show", got, len(after), len(before))
	}
	for i := range before {
		if diff := cmp.Diff(strings.Split(before[i], ";"), strings.Split(after[i], ";")); diff != "" {
			t.Fatalf("%.40s changed:\n%s", before[i], diff)
		}
	}
}

func TestElementGetsRoomInAnyLayout(t *testing.T) {
	tab := newTab(t)
	tab.add("layout.css", []byte(`.row { display: flex } .centred { display: grid; place-items: center } .float { float: left }`))
	const element = `<div><letx-solver></letx-solver></div>`
	tab.open(tab.page(`<link rel="stylesheet" href="layout.css">` + script +
		`<div class="row">` + element + `</div><div class="centred">` + element + `</div><div class="float">` + element + `</div>`))
	for _, width := range []int64{320, 700} {
		tab.device(width, 2000, "light")
		for i, got := range value[[]int64](tab, `[0, 1, 2].map((n) => probe.find("#solver", n).offsetWidth)`) {
			if got != width-16 { // the body's margins
				t.Errorf("on a screen of %d, element %d is %d wide", width, i, got)
			}
		}
	}
}

func TestThirtyElementsShareOneEngine(t *testing.T) {
	tab, body := newTab(t), script
	for i := range 30 {
		body += fmt.Sprintf(`<letx-solver problem="x - 1 = %d"></letx-solver>`, i)
	}
	tab.open(tab.page(body)).do(`probe.until(() => probe.results.length === 30)`)
	wrong := value[[]int](tab, `[...Array(30).keys()].filter((n) => probe.find(".answers", n).textContent !== "x=" + (n + 1) || probe.find("#announcement", n).textContent)`)
	if workers := value[int](tab, `probe.workers.length`); len(wrong) > 0 || workers != 1 || len(tab.requests(moduleFile)) != 1 || len(tab.requests(modelFile)) != 1 {
		t.Errorf("elements %v are wrong or spoke; %d workers; requests %q", wrong, workers, tab.requests(""))
	}
}

func TestThemeOverridesTheDevice(t *testing.T) {
	const light, dark = "rgb(251, 249, 244) light", "rgb(23, 26, 29) dark"
	tab := newTab(t).classroom(`<letx-solver problem="` + story + `"></letx-solver>`)
	tab.result()
	for _, c := range []struct{ device, theme, want string }{
		{"light", "auto", light}, {"dark", "auto", dark}, {"dark", "unknown", dark}, {"dark", "light", light}, {"light", "Dark", dark},
	} {
		tab.device(700, 700, c.device)
		tab.setAttribute("theme", c.theme)
		if got := value[string](tab, `(s => s.backgroundColor + " " + s.colorScheme)(getComputedStyle(probe.find("#solver")))`); got != c.want {
			t.Errorf("theme %s on a %s device gives %s", c.theme, c.device, got)
		}
	}
	tab.inspect("dark-on-light")
}

func TestViewsAndTeachingAttributes(t *testing.T) {
	tab := newTab(t).classroom(beginner)
	tab.wantAnswer(tab.teachSnail(), 35, true)
	tab.setAttribute("teaching", "off")
	tab.wantAnswer(tab.result(), 35, false)
	if tab.shows("#wrong") || tab.shows("#lessons") || tab.shows("#tab-embed") {
		t.Error("it shows controls for teaching, or a tab that was not asked for")
	}
	tab.setAttribute("teaching", "on")
	tab.wantAnswer(tab.result(), 35, true)

	tab.setAttribute("views", "unknown  Embed")
	tab.click("#tab-embed")
	tab.await("#embed-problem")
	tab.setAttribute("views", "")
	if tab.shows("#tab-embed") || !tab.shows("#wrong") {
		t.Error("taking the view away did not bring back the solver")
	}
}

func TestFailuresAreEvents(t *testing.T) {
	tab := newTab(t)
	tab.script(`globalThis.errors = []; addEventListener("letx-error", ({detail}) => errors.push(detail))`)
	tab.breakFile(modelFile, dropped)
	tab.open(tab.page(script + `<letx-solver views="embed" profile="gone.json" problem="` + equation + `"></letx-solver>`))
	tab.retry("cut short")
	tab.breakFile("embed", notFound)
	tab.click("#tab-embed")
	tab.await("#view-failure")
	got := value[[]string](tab, `errors.map(({code, message}) => code + " " + message.match(/\.model|gone|embed/))`)
	if !slices.Equal(got, []string{"cut-short .model", "http gone", "unreachable embed"}) {
		t.Errorf("the events are %q", got)
	}
}

// A screen reader builds its speech from this tree. Without the structure, 200/3 would be read as "200 3".
func TestMathematicsReachesAScreenReader(t *testing.T) {
	tab := newTab(t).open(site)
	tab.solve("x^2/4 - x = 1")
	tab.wantText("#announcement", "√2")
	tree, err := chromedp.Call(tab.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	tab.must(err)
	nodes := map[accessibility.NodeID]*accessibility.Node{}
	for _, node := range tree.Nodes {
		nodes[node.NodeID] = node
	}
	var say func(node *accessibility.Node) string
	say = func(node *accessibility.Node) string {
		role := strings.Trim(string(node.Role.Value), `"`)
		if role == "StaticText" {
			return strings.Trim(string(node.Name.Value), `"`)
		}
		var parts []string
		for _, id := range node.ChildIDs {
			if said := say(nodes[id]); said != "" {
				parts = append(parts, said)
			}
		}
		if name := map[string]string{"MathMLFraction": "fraction", "MathMLSup": "power", "MathMLSquareRoot": "root"}[role]; name != "" {
			return name + "(" + strings.Join(parts, ", ") + ")"
		}
		return strings.Join(parts, " ")
	}
	var said []string
	for _, node := range tree.Nodes {
		if !node.Ignored && string(node.Role.Value) == `"MathMLMath"` {
			said = append(said, strings.ReplaceAll(say(node), `\u2212`, "−"))
		}
	}
	if all := strings.Join(said, "\n"); !slices.Contains(said, "fraction(power(x, 2), 4) − x = 1") || !strings.Contains(all, "root(2)") {
		t.Errorf("a screen reader gets:\n%s", all)
	}
}

// Zooming the page only narrows it, which the tests at 320 pixels cover. This doubles the text alone.
func TestEveryViewWithTextTwiceAsLarge(t *testing.T) {
	tab := newTab(t)
	tab.device(640, 900, "light")
	size := int64(32)
	_, err := chromedp.Call(tab.ctx, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: size}})
	tab.must(err)
	tab.open(site).solve(story)
	if got := value[string](tab, `getComputedStyle(probe.find("label")).fontSize`); got != "32px" {
		t.Errorf("the label is %s", got)
	}
	for _, view := range value[[]string](tab, `[...probe.find("#views").children].map((tab) => tab.value)`) {
		tab.click("#tab-" + view)
		tab.do(`probe.until(() => !probe.shows("#view-loading"))`)
		tab.inspect("large-" + view)
	}
}
