package browser

import (
	"strings"
	"testing"

	"letx/ui"
)

func (t *tab) snippet(kind string) string {
	return value[string](t, `probe.find(%s).value`, "#embed-"+kind)
}

func (t *tab) pick(selector, choice string) {
	t.tb.Helper()
	t.do(`(e => { e.value = %s; e.dispatchEvent(new Event("input", {bubbles: true})); })(probe.find(%s))`, choice, selector)
}

func TestEmbedViewWritesCodeThatWorks(t *testing.T) {
	const awkward = "Zoë has £5 & 🍎 + 10% \"off\" </textarea><img src=x onerror=alert(1)>\n#1 it's &amp; mode=hint."
	words := ui.EnglishEmbed().Live
	tab := newTab(t)
	tab.device(880, 1500, "light")
	tab.open(site).click("#tab-embed")
	tab.await("#embed-problem")
	tab.fill("#embed-problem", ui.English.Examples[3].Problem)
	tab.pick("#embed-teaching", "off")
	tab.do(`probe.until(() => probe.find("letx-solver").shadowRoot.querySelector(".solved")?.textContent.includes("3 hours"))`)
	if n := value[int](tab, `probe.results.length`); n > 0 || !strings.Contains(tab.snippet("script"), site+"letx.js") {
		t.Errorf("%d of the preview's results reached the page; the code is %s", n, tab.snippet("script"))
	}
	tab.retake("embed.png", `probe.find("#views").getBoundingClientRect().top - 8`,
		`probe.find("letx-solver").shadowRoot.querySelector(".solved").getBoundingClientRect().bottom + 16`)
	tab.click("#embed-frame-copy")
	tab.awaitText("#embed-frame-copied", words["copied"])
	for _, device := range devices {
		tab.device(device.width, 700, device.scheme)
		tab.inspect("embed-" + device.name)
	}

	for _, c := range []struct{ typed, warning, link string }{
		{"javascript:alert(1)", "noAddress", ""},
		{"localhost:8080", "local", "https://localhost:8080/frame.html#"},
		{" example.org/a b/index.html?x#y ", "", "https://example.org/a%20b/frame.html#"},
		{strings.TrimSuffix(cdn, "/"), "plain", cdn + "frame.html#"},
	} {
		tab.fill("#embed-address", c.typed)
		if got, link := tab.text("#embed-warning"), tab.snippet("link"); got != words[c.warning] || !strings.HasPrefix(link, c.link) || tab.shows("#embed-link") != (c.link != "") {
			t.Errorf("%q gives the warning %q and the link %q", c.typed, got, link)
		}
	}

	tab.fill("#embed-address", site)
	tab.fill("#embed-problem", awkward)
	tab.pick("#embed-theme", "dark")
	code := map[string]string{"document": tab.snippet("script"), "frames[0].document": tab.snippet("frame")}
	tab.setPolicy("")
	for where, snippet := range code {
		tab.dropHTTPCache()
		got := value[map[string]string](tab.open(tab.page(snippet)),
			`Object.fromEntries([...`+where+`.querySelector("letx-solver").attributes].map(({name, value}) => [name, value]))`)
		if len(got) != 3 || got["problem"] != awkward || got["theme"] != "dark" || got["teaching"] != "off" {
			t.Errorf("%s\ngives the attributes %q", snippet, got)
		}
	}
}
