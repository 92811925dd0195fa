package browser

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func (t *tab) readerRequests() []string {
	return append(t.requests(readerModule), t.requests(readerFile)...)
}

func (t *tab) wantStatus(want string) {
	t.tb.Helper()
	got := value[string](t, `Letx.load().then((letx) => letx.reader.status()).then((s) => [s.state, s.download > 0, s.kept].join())`)
	if got != want {
		t.tb.Errorf("state, download and kept are %s, want %s", got, want)
	}
}

// changeStored puts each of the reader's records through a function, behind the page's back.
func (t *tab) changeStored(change string) {
	t.tb.Helper()
	t.do(`new Promise((resolve) => indexedDB.open("letx-reader").onsuccess = ({target: {result: db}}) => {
		const store = db.transaction("files", "readwrite").objectStore("files");
		store.getAll().onsuccess = ({target}) => {
			store.clear();
			target.result.map(` + change + `).forEach((file) => store.put(file));
		};
		store.transaction.oncomplete = () => resolve();
	})`)
}

func TestReaderIsOfferedKeptAndRemoved(t *testing.T) {
	const budget = 25_000_000
	tab := newReaderTab(t).open(site)
	tab.wantThree(tab.solve(equation))
	if got := tab.requests(passagePart); len(got) > 0 || value[bool](tab, `"caches" in globalThis || "subtle" in crypto`) {
		t.Errorf("the solver fetched %q, or this is not plain HTTP", got)
	}
	tab.openPassage().await("#reader-get")
	tab.pose(fact.Passage, fact.Question)
	tab.wantFocus("reader-get")
	tab.wantStatus("idle,true,false")
	if got := tab.readerRequests(); len(got) > 0 {
		t.Errorf("downloaded %q without asking", got)
	}
	offer := tab.text("#reader-get")

	tab.breakFile(readerFile, held(nil))
	tab.press(kb.Enter)
	tab.do(`probe.until(() => probe.find("#reader-progress").value > 0.4)`)
	tab.wantText("#reader-amount", " MB")
	tab.wantFocus("reader-cancel")
	tab.press(kb.Enter)
	tab.await("#reader-get")
	tab.wantFocus("reader-get")

	tab.mend()
	tab.press(kb.Enter)
	tab.wantRead(tab.reading(), fact) // the question that was waiting
	total := 0
	for _, name := range slices.Compact(tab.readerRequests()) {
		content, err := os.ReadFile(filepath.Join(tab.dir, name))
		tab.must(err)
		t.Logf("%9d %s", len(content), name)
		total += len(content)
	}
	size := fmt.Sprintf("%.1f MB", float64(total)/1e6)
	if total > budget || !strings.Contains(offer, size) {
		t.Errorf("the offer was %q, and %d bytes came; the budget is %d", offer, total, budget)
	}
	tab.do(`probe.until(() => probe.workers.filter((worker) => !worker.ended).length === 1)`)

	// On the next visit it starts by itself, from the device.
	downloads := len(tab.readerRequests())
	tab.open(site).do(`probe.until(() => probe.workers.length === 2 && probe.workers[0].ended)`)
	tab.openPassage().wantRead(tab.ask(fact.Passage, fact.Question), fact)
	tab.wantStatus("ready,false,true")

	// After an update of the site only what changed is fetched, and only with leave.
	tab.changeStored(`(file) => file.body.size < 1e7 ? {...file, id: "older"} : file`)
	tab.open(site).openPassage().awaitText("#reader-size", "update")
	if got := tab.readerRequests(); len(got) != downloads {
		t.Errorf("downloaded %q after the first visit", got[downloads:])
	}
	tab.getReader().wantText("#reader-kept", size)
	if got := tab.readerRequests(); len(got) != downloads+1 {
		t.Errorf("%q were downloaded, want only the module once more", got)
	}

	tab.click("#reader-remove")
	tab.await("#reader-get")
	tab.wantStatus("idle,true,false")
	tab.do(`probe.until(() => probe.workers[1].ended)`)
	tab.click("#tab-problem")
	tab.wantThree(tab.solve(equation))
}

func TestFailedReaderShowsCauseAndLeavesTheSolver(t *testing.T) {
	tab := newReaderTab(t)
	// A host that has unpacked the file on the way leaves only the SHA-256 to tell that it is scrambled.
	garbled := altered(func(content []byte) []byte {
		unpacked, err := gzip.NewReader(bytes.NewReader(content))
		if err == nil {
			content, err = io.ReadAll(unpacked)
		}
		if err != nil {
			t.Error(err)
		}
		return scrambled(content)
	})
	tab.open(site).openPassage().await("#reader-get")
	button := "#reader-get"
	for _, c := range []struct {
		file  string
		fault fault
		cause string
	}{
		{readerModule, offline, "could not be downloaded"},
		{readerModule, garbled, ".wasm arrived damaged"},
		{readerFile, dropped, "cut short"},
		{readerFile, garbled, ".reader arrived damaged"},
	} {
		if c.file == readerFile { // the last one came whole, and would be used again
			tab.open(site).openPassage().await("#reader-get")
			button = "#reader-get"
		}
		tab.mend()
		tab.breakFile(c.file, c.fault)
		tab.click(button)
		tab.awaitText("#reader-cause", c.cause)
		tab.wantText("#reader-again", " MB")
		tab.wantStatus("idle,true,false")
		button = "#reader-retry"
	}
	tab.click("#tab-problem")
	tab.wantThree(tab.solve(equation))
	tab.mend()
	tab.openPassage().pose(fact.Passage, fact.Question)
	tab.wantFocus("reader-retry")
	tab.press(kb.Enter)
	tab.wantRead(tab.reading(), fact)

	// A copy that goes bad on the device is found out too, and is not fetched again unasked.
	downloads := len(tab.readerRequests())
	tab.changeStored(`({id, body}) => ({id, body: body.slice(1)})`)
	tab.open(site).openPassage().awaitText("#reader-cause", "damaged")
	if got := tab.readerRequests(); len(got) != downloads {
		t.Errorf("downloaded %q without asking", got[downloads:])
	}
}

func TestReaderKeepsModelsProfilesAndLessons(t *testing.T) {
	tab := newReaderTab(t)
	tab.script(`Object.defineProperty(globalThis, "indexedDB", {get() { throw new DOMException("", "SecurityError"); }})`)
	tab.add("class.json", fmt.Appendf(nil, `{"format": "letx profile", "version": 1, "lessons": [{"text": %q, "equations": [%q]}]}`,
		snail, snailEquation))
	tab.classroom(`<letx-solver model="small.model" profile="class.json"></letx-solver>`)
	tab.teach(wisps, map[string]any{"answers": 11})
	tab.wantAnswer(tab.solve(otherSnail), 132, true)
	tab.do(`globalThis.fetch = new Proxy(fetch, {apply: (get, _, args) => /reader/.test(args[0]) ? get(...args) : Promise.reject()}); 0`)

	tab.openPassage().getReader()
	tab.wantText("#reader-kept", passageText.Live["notKept"])
	tab.click("#tab-problem")
	tab.wantAnswer(tab.solve(otherSnail), 132, true)
	tab.wantAnswer(tab.solve(otherWisps), 18, true)
	tab.teach(wisps, map[string]any{"answers": 102})
	tab.wantAnswer(tab.solve(otherWisps), 115, true)
	if !value[bool](tab, `probe.workers[0].ended`) {
		t.Error("the first worker is still running")
	}
}
