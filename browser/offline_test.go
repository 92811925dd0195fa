package browser

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"letx/ui"
)

var appText = ui.EnglishApp().Live

// awaitInPage waits for words outside the element.
func (t *tab) awaitInPage(id, words string) {
	t.tb.Helper()
	t.do(`probe.until(() => (e => e?.checkVisibility() && e.textContent.includes(%s))(document.getElementById(%s)))`, words, id)
}

func (t *tab) clickInPage(id string) {
	t.tb.Helper()
	t.do(`document.getElementById(%s).click()`, id)
}

// leaveBy runs a statement that loads another page, and waits for that.
func (t *tab) leaveBy(statement string) {
	t.tb.Helper()
	t.do(`globalThis.left = true; ` + statement)
	for start := time.Now(); time.Since(start) < hung; time.Sleep(10 * time.Millisecond) {
		// Between two pages there is nothing to ask.
		if arrived, err := chromedp.Run(t.ctx, chromedp.Evaluate[bool](`!globalThis.left && document.readyState === "complete"`)); err == nil && arrived {
			return
		}
	}
	t.tb.Fatalf("%s loaded no page", statement)
}

// dropHTTPCache leaves only what the service worker has kept.
func (t *tab) dropHTTPCache() {
	t.tb.Helper()
	_, err := chromedp.Call(t.ctx, network.ClearBrowserCache, cdp.Empty{})
	t.must(err)
}

func (t *tab) kept() string {
	t.tb.Helper()
	return value[string](t, `caches.open("letx " + %s).then((cache) => cache.keys()).then((keys) => keys.map((key) => key.url).join(" "))`, secure)
}

func (t *tab) appScript() string {
	return value[string](t, `document.scripts[0].getAttribute("src")`)
}

// keptApp opens the app, solves a problem, and waits until all of it is on the device.
func keptApp(tb testing.TB) *tab {
	tb.Helper()
	t := newTab(tb).open(secure)
	t.wantThree(t.solve(equation))
	t.awaitInPage("offline", appText.Kept)
	return t
}

const newHash = "-22222222"

// deploy replaces the site with a version that has another script, worker and classroom build. The old ones are gone.
func (t *tab) deploy() {
	t.tb.Helper()
	next, changed := t.tb.TempDir(), regexp.MustCompile(`\b(app|worker|classroom)-[0-9a-f]{8}`)
	entries, err := os.ReadDir(t.dir)
	t.must(err)
	var sums []string
	for _, entry := range entries { // by name, so the script comes before sw.js
		name := entry.Name()
		from, to := filepath.Join(t.dir, name), filepath.Join(next, changed.ReplaceAllString(name, "$1"+newHash))
		if name != "index.html" && name != "sw.js" && !strings.HasPrefix(name, "app-") {
			t.must(os.Symlink(from, to))
			continue
		}
		before, err := os.ReadFile(from)
		t.must(err)
		after := []byte(strings.NewReplacer(sums...).Replace(changed.ReplaceAllString(string(before), "$1"+newHash)))
		sums = append(sums, fmt.Sprintf("%x", sha256.Sum256(before)), fmt.Sprintf("%x", sha256.Sum256(after)))
		t.must(os.WriteFile(to, after, 0o644))
	}
	t.change(func() { t.dir, t.served = next, nil })
	t.dropHTTPCache()
}

// comeBack is what makes a tab that was left open look for an update.
func (t *tab) comeBack() { t.do(`dispatchEvent(new Event("online"))`) }

func TestAppWorksWithTheServerStopped(t *testing.T) {
	tab := newTab(t).open(secure)
	tab.awaitInPage("offline", appText.SolverKept)
	if early := tab.requests("classroom"); len(early) > 0 || len(tab.requests(moduleFile)) != 1 || len(tab.requests(modelFile)) != 1 {
		t.Errorf("before the first solve it downloaded %q, want no classroom, and the solver only once", tab.requests(""))
	}
	tab.wantThree(tab.solve(equation))
	tab.awaitInPage("offline", appText.Kept)
	if got := tab.requests("reader"); len(got) > 0 {
		t.Errorf("downloaded %q without asking", got)
	}

	tab.stop()
	tab.dropHTTPCache()
	tab.open(secure + "index.html?from=home-screen").wantTyped(equation)
	tab.wantAnswer(tab.solve("3x = 36"), 12, true)
	tab.click("#tab-practice")
	tab.await("#view-practice [data-topics]")
	tab.click("#view-practice [data-topics]")
	tab.await("#view-practice .own-answer")
	if got, want := tab.saved(func() { tab.clickInPage("save") }), oneFile(t); got != want {
		t.Errorf("offline it made a letx.html of %d bytes, want the build's %d", len(got), len(want))
	}
}

func TestAppCanBeInstalled(t *testing.T) {
	// The other tests' tabs are private ones, where nothing can be installed.
	server := httptest.NewServer(http.StripPrefix("/letx", http.FileServer(http.Dir(dist(t, "site")))))
	defer server.Close()
	ctx, closeTab := chromedp.NewContext(chromium(t))
	defer closeTab()
	tab, home := &tab{tb: t, ctx: ctx}, server.URL+"/letx/"
	tab.must(chromedp.Do(ctx))
	for address, installable := range map[string]bool{home: true, home + "frame.html": false} {
		got, err := chromedp.Call(tab.open(address).ctx, page.GetInstallabilityErrors, cdp.Empty{})
		tab.must(err)
		if installable != (len(got.InstallabilityErrors) == 0) {
			encoded, _ := json.Marshal(got)
			t.Errorf("Chromium says of %s: %s", address, encoded)
		}
	}
	got, err := chromedp.Call(tab.open(home).ctx, page.GetAppManifest, page.GetAppManifestParams{})
	tab.must(err)
	if len(got.Errors) > 0 || got.Manifest.StartURL != home || got.Manifest.Scope != home {
		t.Errorf("the manifest is %+v, with errors %+v", got.Manifest, got.Errors)
	}
}

func TestUpdateArrivesWholeAndKeepsWork(t *testing.T) {
	tab := keptApp(t)
	tab.teachSnail()
	tab.enter("Half typed")
	old, oldFiles := tab.appScript(), strings.Fields(tab.kept())
	tab.deploy()

	// Until every file has come right, a reload gives the old version.
	for _, c := range []struct {
		fault fault
		cause string
	}{{dropped, "cut short"}, {altered(scrambled), "old or damaged copy"}, {notFound, "error 404"}} {
		tab.breakFile("classroom"+newHash, c.fault)
		tab.dropHTTPCache()
		tab.comeBack()
		tab.awaitInPage("offline-cause", c.cause)
		tab.do(`navigator.serviceWorker.getRegistration().then((r) => probe.until(() => !r.installing))`)
	}
	tab.inspect("update-failed")
	if tab.open(secure).appScript() != old || strings.Contains(tab.kept(), "classroom"+newHash) {
		t.Errorf("after a failed update the app is %s, and the cache has %s", tab.appScript(), tab.kept())
	}
	tab.awaitInPage("offline", appText.Kept)
	tab.do(`navigator.serviceWorker.getRegistration().then((r) => r.update()).then((r) => probe.until(() => !r.installing))`)

	tab.mend()
	tab.clickInPage("offline-retry")
	tab.awaitInPage("update", ui.EnglishApp().Updated)
	tab.device(320, 700, "dark")
	tab.inspect("update-ready")
	if got := tab.requests(modelFile); len(got) > 0 {
		t.Errorf("the update downloaded %q, which had not changed", got)
	}

	// A new tab has the new version, and the one that was left open still has all of its own.
	tab.stop()
	tab.dropHTTPCache()
	second := tab.another().open(secure)
	second.awaitInPage("offline", appText.Kept)
	oldFiles = slices.DeleteFunc(oldFiles, func(url string) bool { return strings.Contains(url, "?") })
	lost := value[[]string](tab, `Promise.all(%s.map((url) => fetch(url).then((r) => r.ok ? [] : url, () => url))).then((all) => all.flat())`, oldFiles)
	if got := second.appScript(); got != "app"+newHash+".js" || len(lost) > 0 {
		t.Errorf("the new tab runs %s, and the old one lost %q", got, lost)
	}
	second.open("about:blank")

	tab.leaveBy(`document.getElementById("update-now").click()`)
	tab.awaitInPage("offline", appText.Kept)
	tab.wantTyped("Half typed")
	tab.awaitText("#count", "(1)")
	if tab.appScript() == old || strings.Contains(tab.kept(), old) {
		t.Errorf("after the update the app is %s, and the cache has %s", tab.appScript(), tab.kept())
	}
}

func TestFullDiskAndDamagedCache(t *testing.T) {
	tab := newTab(t)
	setQuota := func(bytes float64) {
		_, err := chromedp.Call(tab.ctx, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: "http://localhost", QuotaSize: &bytes})
		tab.must(err)
	}
	setQuota(500_000)
	tab.open(secure).awaitInPage("offline-cause", appText.Causes.Full)
	tab.wantThree(tab.solve(equation))
	setQuota(1e9)
	tab.clickInPage("offline-retry")
	tab.awaitInPage("offline", appText.Kept)

	tab.do(`caches.open("letx " + %s).then(async (cache) => {
		for (const key of await cache.keys()) await cache.put(key, new Response("spoilt"));
	})`, secure)
	tab.wantThree(tab.open(secure).solve(equation))
}

func TestOnlyTheAppRegistersAServiceWorker(t *testing.T) {
	tab := newTab(t)
	tab.page(script + `<letx-solver problem="` + equation + `"></letx-solver>`)
	for _, name := range []string{"course.html", "frame.html#problem=" + equation} {
		tab.wantThree(tab.open(secure + name).result())
		if n := value[int](tab, `navigator.serviceWorker.getRegistrations().then((all) => all.length)`); n > 0 || len(tab.requests("sw.js")) > 0 {
			t.Errorf("%s registered a service worker", name)
		}
	}
	tab.open(site).awaitInPage("offline", appText.Impossible)
}

func TestAppMakesWayForAnotherSite(t *testing.T) {
	for name, front := range map[string]fault{
		"with an index.html": whole,
		"with none": func(w http.ResponseWriter, r *http.Request, content []byte) {
			if strings.HasSuffix(r.URL.Path, "/") {
				whole(w, r, content)
			} else {
				notFound(w, r, content)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			tab := keptApp(t)
			tab.add("index.html", []byte(`<!doctype html><title>Another site</title><link rel="icon" href="course.svg">`))
			tab.breakFile("index.html", front)
			tab.breakFile("sw.js", notFound)
			tab.open(secure).do(`(async () => {
				while (await navigator.serviceWorker.getRegistration()) await new Promise((resolve) => setTimeout(resolve, 5));
			})()`)
			tab.dropHTTPCache()
			if got := value[string](tab.open(secure), `document.title`); got != "Another site" {
				t.Errorf("the page is still %q", got)
			}
		})
	}
}

func TestDraftOfVersionOneIsRead(t *testing.T) {
	tab := newTab(t)
	tab.script(`sessionStorage.setItem("letx-draft /maths/year-8/letx/",
		'{"version":1,"fields":{"problem":"Sam has <b>3</b>","embed-problem":"x = 2"},"view":"tab-embed"}')`)
	tab.open(site).wantTyped("Sam has <b>3</b>")
	tab.do(`probe.until(() => probe.find("#embed-script")?.value.includes('problem="x = 2"'))`)
}
