package browser

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"

	"letx/core"
	"letx/ui"
)

var notices = ui.English.Live.Lessons

// stored counts the records of a store, behind the page's back.
func (t *tab) stored(store string) int {
	t.tb.Helper()
	return value[int](t, `new Promise((resolve) => indexedDB.open("letx").onsuccess = ({target: {result: db}}) => {
		db.transaction(%[1]s).objectStore(%[1]s).count().onsuccess = ({target}) => { db.close(); resolve(target.result); };
	})`, store)
}

// choose gives the import a file, as the browser's dialog does.
func (t *tab) choose(content string) {
	t.tb.Helper()
	t.do(`(input => {
		const chosen = new DataTransfer();
		chosen.items.add(new File([%s], "class.json"));
		input.files = chosen.files;
		input.dispatchEvent(new Event("change"));
	})(probe.find("#file"))`, content)
}

// export presses Export and returns the file that the browser is handed.
func (t *tab) export() string {
	t.tb.Helper()
	return t.saved(func() { t.click("#export") })
}

// saved returns the file that the browser is handed after press.
func (t *tab) saved(press func()) string {
	t.tb.Helper()
	t.do(`globalThis.exported = new Promise((resolve) => {
		const make = URL.createObjectURL;
		URL.createObjectURL = (blob) => { resolve(blob.text()); return make(blob); };
	}); 0`)
	press()
	return value[string](t, `exported`)
}

func TestPageAndCommandLineShareAProfile(t *testing.T) {
	tab := newTab(t).classroom(beginner)
	tab.teachSnail()
	tab.teach(wisps, map[string]any{"answers": 11})
	tab.click("#lessons-title")
	tab.awaitText("#list", wisps)
	profile, path := tab.export(), filepath.Join(t.TempDir(), "class.json")
	tab.must(os.WriteFile(path, []byte(profile), 0o644))

	tab.reload() // so that the weights come from the cache
	for _, text := range []string{otherSnail, otherWisps, "A glimmer of 8 imps meets 5 sprites at dusk. What is the shimmer?"} {
		output, err := exec.Command(dist(t, "letx"), "solve", "--json", "--model", smallModel, "--profile", path, text).Output()
		tab.must(err)
		if diff := cmp.Diff(jsonLines[any](t, output)[0], value[any](tab, loadBeginner+`.then((letx) => letx.solve(%s))`, text)); diff != "" {
			t.Errorf("-command line +browser:\n%s", diff)
		}
	}
	if n := tab.stored("weights"); n != 2 {
		t.Errorf("the weights of %d lessons are cached, want 2", n)
	}

	tab.solve(snail)
	tab.click("#lessons-title")
	tab.await("#list li")
	tab.click(`[data-remove="0"]`)
	tab.wantAnswer(tab.result(), 35, false)
	for file, cause := range map[string]string{
		profile[:len(profile)-9]:                                    "cut short",
		strings.Replace(profile, `"version": 1`, `"version": 2`, 1): "newer letx",
		"Dear class,": "not a letx profile",
	} {
		tab.choose(file)
		tab.awaitText("#notice", cause)
	}
	if n := tab.stored("lessons"); n != 1 {
		t.Errorf("%d lessons after refused imports, want 1", n)
	}
	tab.choose(profile)
	tab.wantAnswer(tab.result(), 35, true)
	tab.wantText("#notice", "added: 1")

	tab.awaitText("#list", snail)
	tab.click("#reset")
	tab.click("#reset-yes")
	tab.wantAnswer(tab.result(), 35, false)
	tab.awaitText("#list", teachText.None)
	if n := tab.stored("lessons") + tab.stored("weights"); n != 0 {
		t.Errorf("%d records are left after a reset", n)
	}
}

func TestTwoTabsLoseNoLesson(t *testing.T) {
	first := newTab(t).classroom(beginner)
	second := first.another().reload()
	for n, tab := range []*tab{first, second} {
		tab.do(`globalThis.all = `+loadBeginner+`.then((letx) => Promise.all([3, 4, 5, 6, 7, 8, 9, 10].map((i) =>
			letx.teach("A glimmer of " + %[1]s + " wisps meets " + i + " sprites. What is the shimmer?", {answers: [%[1]s - i]})))); 0`, 40+n)
	}
	for _, tab := range []*tab{first, second} {
		tab.do(`all`)
		tab.awaitText("#count", "(16)")
	}
	first.teach(snail, map[string]any{"equations": snailEquation})
	second.awaitText("#count", "(17)")
	second.wantAnswer(value[core.Result](second, loadBeginner+`.then((letx) => letx.solve(%s))`, otherSnail), 132, true)
}

func TestReloadInMidWrite(t *testing.T) {
	tab := newTab(t).classroom(beginner)
	tab.teach(wisps, map[string]any{"answers": 11})
	// A transaction that never ends holds up the page's own, until the reload aborts both.
	tab.do(`new Promise((resolve) => indexedDB.open("letx").onsuccess = ({target: {result: db}}) => {
		const store = db.transaction("lessons", "readwrite").objectStore("lessons");
		(function hold() { store.count().onsuccess = hold; })();
		IDBTransaction.prototype.commit = () => (globalThis.writing = true);
		resolve();
	})`)
	tab.do(loadBeginner+`.then((letx) => { letx.teach(%s, {equations: [%s]}); return probe.until(() => globalThis.writing); })`, snail, snailEquation)
	run(tab, "reload", chromedp.Reload())
	tab.wantAnswer(tab.solve(otherSnail), 132, true)
	if n := tab.stored("lessons"); n != 2 {
		t.Errorf("%d lessons are stored, want 2", n)
	}
}

func TestFullQuota(t *testing.T) {
	tab := newTab(t).classroom(beginner)
	setQuota := func(bytes float64) {
		_, err := chromedp.Call(tab.ctx, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: "http://school.test", QuotaSize: &bytes})
		tab.must(err)
	}
	setQuota(1)
	tab.wantAnswer(tab.teachSnail(), 35, true)
	tab.wantText("#trouble", notices["full"])
	if got := tab.teach(wisps, map[string]any{"answers": 11}); !got.Learned || got.Saved || got.Warning != notices["full"] {
		t.Errorf("teach gave %+v", got)
	}
	setQuota(1e9)
	if got := tab.teach(wisps, map[string]any{"answers": 102}); !got.Saved || tab.stored("lessons") != 3 || tab.text("#trouble") != "" {
		t.Errorf("with room again, %d lessons are stored and the page says %q", tab.stored("lessons"), tab.text("#trouble"))
	}
}

func TestBlockedStorage(t *testing.T) {
	tab := newTab(t)
	tab.classroom("")
	tab.setPolicy("sandbox allow-scripts")
	tab.open(tab.page(`<script src="`+cdn+`letx.js"></script><letx-solver model="`+cdn+`small.model"></letx-solver>`) + "?sandboxed")
	tab.wantAnswer(tab.teachSnail(), 35, true)
	tab.wantText("#trouble", notices["blocked"])
	tab.wantAnswer(tab.solve(otherSnail), 132, true)
	tab.click("#lessons-title")
	tab.awaitText("#list", snail)
	if profile := tab.export(); !strings.Contains(profile, snailEquation) {
		t.Errorf("the export is %q", profile)
	}
}

func TestDamagedAndNewerStorageIsLeftAlone(t *testing.T) {
	tab := newTab(t).classroom(beginner)
	tab.teachSnail()
	tab.do(`new Promise((resolve) => indexedDB.open("letx").onsuccess = ({target: {result: db}}) => {
		db.transaction("lessons", "readwrite").objectStore("lessons").put({id: "0", lesson: {text: 5}}).transaction.oncomplete = resolve;
	}).then(() => {})`)
	tab.wantAnswer(tab.reload().solve(otherSnail), 132, true)
	tab.click("#lessons-title")
	tab.awaitText("#list", teachText.Damaged)

	tab.do(`new Promise((resolve) => indexedDB.open("letx", 2).onsuccess = () => resolve())`)
	tab.reload().teach(wisps, map[string]any{"answers": 11})
	tab.wantText("#trouble", notices["newer"])
	if n := tab.stored("lessons"); n != 2 {
		t.Errorf("%d lessons are stored, want the 2 that were", n)
	}
}
