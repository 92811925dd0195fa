package browser

import (
	"html"
	"net/url"
	"slices"
	"strings"
	"testing"

	"letx/core"
)

// inbox collects the messages that a page gets. next waits for one that fits, and takes it.
const inbox = `globalThis.inbox = Object.assign([], {
	next: (fits) => probe.until(() => inbox.some(fits)).then(() => inbox.splice(inbox.findIndex(fits), 1)[0]),
});
addEventListener("message", ({data}) => inbox.push(data));`

// framed opens someone else's page with a frame.
func framed(tb testing.TB, src, attributes string) *tab {
	tb.Helper()
	t := newTab(tb)
	t.setPolicy("default-src 'self' http://cdn.test 'wasm-unsafe-eval'; worker-src 'self' blob:")
	t.script(inbox)
	return t.open(t.page(`<iframe title="letx" width="600" src="` + html.EscapeString(src) + `" ` + attributes + `></iframe>`))
}

func (t *tab) post(message map[string]any) {
	t.tb.Helper()
	t.do(`frames[0].postMessage(%s, "*")`, message)
}

func (t *tab) posted(kind string) core.Result {
	t.tb.Helper()
	return value[core.Result](t, `inbox.next((m) => m.type === %s).then((m) => m.detail ?? {})`, kind)
}

// The site sends no CORS header, so this frame, whose origin is null, may not even fetch the files beside it.
func TestSandboxedFrame(t *testing.T) {
	tab := framed(t, site+"frame.html#problem="+url.QueryEscape(equation), `sandbox="allow-scripts"`)
	tab.wantThree(tab.posted("letx-result"))
	tab.post(map[string]any{"type": "letx-set", "attributes": map[string]any{"problem": "Sam has 3 hats. How many heads?", "answer": 12}})
	tab.wantAnswer(tab.posted("letx-result"), 12, true) // a key needs a part and the classroom build
}

func TestFrameTalksOnlyToTheOriginsNamed(t *testing.T) {
	address := cdn + "frame.html#problem=2x+1=7&origin=*,null,http://school.test.example,https://school.test"
	tab := framed(t, address, "")
	tab.do(`inbox.next((m) => m.type === "letx-resize" && m.height > 500).then(() => {})`) // the result is on show
	tab.post(map[string]any{"type": "letx-solve", "id": "early", "text": "x = 1"})
	// Messages keep their order, so the answer to this one comes after all that there was to say.
	tab.do(`inbox.splice(0, Infinity, ...inbox.filter((m) => !m.context)); 0`)
	tab.post(map[string]any{"context": "h5p", "action": "ready"})
	tab.do(`inbox.next((m) => m.context === "h5p").then(() => {})`)
	if got := value[[]string](tab, `inbox.flatMap((m) => m.type && m.type !== "letx-resize" ? m.type : [])`); len(got) > 0 {
		t.Errorf("a parent that was not named was sent %q", got)
	}

	tab.do(`document.querySelector("iframe").src = %s`, strings.Replace(address, "=7", "=9", 1)+",http://school.test/")
	tab.wantAnswer(tab.posted("letx-result"), 4, true)
	tab.post(map[string]any{"type": "letx-hello"})
	tab.posted("letx-ready")
	tab.post(map[string]any{"type": "letx-solve", "id": "late", "text": equation})
	if got := value[string](tab, `inbox.next((m) => m.type === "letx-solved").then((m) => m.id + " " + m.detail.answers[0].value)`); got != "late 3" {
		t.Errorf("the first reply is %q", got)
	}

	tab.post(map[string]any{"type": "letx-solve", "id": 1})
	tab.post(map[string]any{"type": "letx-set", "attributes": map[string]any{"profile": site + "class.json"}})
	codes := value[[]string](tab, `Promise.all([1, undefined].map((id) => inbox.next((m) => m.type === "letx-error" && m.id === id).then((m) => m.detail.code)))`)
	if !slices.Equal(codes, []string{"request", "setting"}) || len(tab.requests("class.json")) > 0 {
		t.Errorf("the errors are %q, after the requests %q", codes, tab.requests("class.json"))
	}
}

func TestFramePassesOnAttempts(t *testing.T) {
	tab := framed(t, site+"frame.html#mode=practice&answer=3&problem="+url.QueryEscape(equation), "")
	tab.posted("letx-result")
	tab.do(`(root => {
		Object.assign(root.querySelector(".own-answer"), {value: "3"}).dispatchEvent(new Event("input", {bubbles: true}));
		root.querySelector(".check-answer").click();
	})(frames[0].document.querySelector("letx-solver").shadowRoot)`)
	if !value[bool](tab, `inbox.next((m) => m.type === "letx-attempt").then(({detail}) => detail.correct && detail.done)`) {
		t.Error("the parent was not told of a right answer")
	}
}

func TestFrameGrowsAndShrinksInCanvasAndH5P(t *testing.T) {
	for host, height := range map[string]string{
		"Canvas": `data.subject === "lti.frameResize" && data.height`,
		"H5P":    `data.context === "h5p" && data.action === "resize" && data.scrollHeight`,
	} {
		t.Run(host, func(t *testing.T) {
			tab := framed(t, site+"frame.html", "")
			tab.do(`addEventListener("message", ({data}) => {
				const height = ` + height + `;
				if (height) document.querySelector("iframe").height = height;
			})`)
			const fits = `frames[0].innerHeight === frames[0].document.documentElement.scrollHeight`
			tab.post(map[string]any{"type": "letx-set", "attributes": map[string]any{"problem": story}})
			tab.posted("letx-result")
			tab.do(`probe.until(() => frames[0].innerHeight > 800 && ` + fits + `)`)
			tab.post(map[string]any{"type": "letx-set", "attributes": map[string]any{"problem": nil}})
			tab.do(`probe.until(() => frames[0].innerHeight < 500 && ` + fits + `)`)
		})
	}
}

func TestFrameReadsItsFragmentAsPeopleWriteIt(t *testing.T) {
	tab := newTab(t)
	tab.device(320, 700, "light")
	tab.open(site + "frame.html#theme=dark&problem=2x+1=7").wantThree(tab.result())
	tab.inspect("frame")
	for fragment, want := range map[string]string{
		"problem=2x+%2B+1+%3D+7":           equation,
		"problem=2x%20+%201%20=%207&mode=": equation,
		"?problem=25% of £80 + 1":          "25% of £80 + 1",
		"problem=%3Cb%3E%26%23":            "<b>&#",
	} {
		tab.do(`new Promise((resolve) => { addEventListener("hashchange", () => resolve()); location.hash = %s; })`, fragment)
		tab.wantTyped(want)
	}
}
