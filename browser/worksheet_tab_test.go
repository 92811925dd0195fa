package browser

import (
	"encoding/base64"
	"strings"

	"letx/ui"
	"letx/worksheet"
)

var sheetText = ui.EnglishWorksheets()

// deeper lets a selector go on into an inner element with >>>, and looks in the frame #sco if there is one.
const deeper = `probe.find = (selector) => ("letx-solver >>> " + selector).split(">>>").reduce(
	(at, step, i) => (i ? at?.shadowRoot : at)?.querySelector(step), document.querySelector("#sco")?.contentDocument ?? document)`

func (t *tab) openWorksheets() *tab {
	t.tb.Helper()
	t.click("#tab-worksheets")
	t.await("#view-worksheets > :not([hidden])")
	return t
}

func (t *tab) pasteSheet(list string) {
	t.tb.Helper()
	t.fill("#ws-text", list)
	t.click("#ws-solve")
	t.await("#ws-body")
}

func (t *tab) openSheetFile(name string, content []byte) {
	t.tb.Helper()
	t.do(`(input => {
		const chosen = new DataTransfer();
		chosen.items.add(new File([Uint8Array.from(atob(%s), (c) => c.charCodeAt(0))], %s));
		input.files = chosen.files;
		input.dispatchEvent(new Event("change"));
	})(probe.find("#ws-file"))`, content, name)
}

// handOut presses the button of an export, and returns the file that the browser is handed.
func (t *tab) handOut(format string) []byte {
	t.tb.Helper()
	t.do(`globalThis.handed = new Promise((resolve) => {
		HTMLAnchorElement.prototype.click = () => {};
		const make = URL.createObjectURL;
		URL.createObjectURL = (blob) => {
			const reader = new FileReader();
			reader.onload = () => resolve(reader.result.replace(/^[^,]*,/, ""));
			reader.readAsDataURL(blob);
			return (URL.createObjectURL = make)(blob);
		};
	}); 0`)
	t.click(`[data-format="` + format + `"]`)
	file, err := base64.StdEncoding.DecodeString(value[string](t, `handed`))
	t.must(err)
	return file
}

func (t *tab) shareLink() {
	t.tb.Helper()
	t.click(`[data-format="link"]`)
	t.await("#ws-link")
}

// shelved waits until the stored sheets, or the desk, hold some words.
func (t *tab) shelved(store, words string) {
	t.tb.Helper()
	t.do(`(async () => {
		const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
		while (!(await indexedDB.databases()).some(({name}) => name === "letx-worksheets"));
		const database = await done(indexedDB.open("letx-worksheets"));
		while (!JSON.stringify(await done(database.transaction(%[1]s).objectStore(%[1]s).getAll())).includes(%[2]s));
		database.close();
	})()`, store, words)
}

// exported makes an export outside the browser.
func (t *tab) exported(sheet worksheet.Sheet, name string) []byte {
	t.tb.Helper()
	format, err := worksheet.FormatNamed(name)
	t.must(err)
	file, err := sheet.Export(format, worksheet.Options{Site: site, Page: []byte(oneFile(t.tb))})
	t.must(err)
	return file
}

// answerInPlayer answers the problem on show, and waits for the mark.
func (t *tab) answerInPlayer(answer string) {
	t.tb.Helper()
	t.await("letx-solver >>> .own-answer")
	t.do(`new Promise((resolve) => {
		probe.find("letx-solver").addEventListener("letx-attempt", () => resolve(), {once: true});
		const box = probe.find("letx-solver >>> .own-answer");
		box.value = %s;
		box.dispatchEvent(new Event("input", {bubbles: true}));
		probe.find("letx-solver >>> .check-answer").click();
	})`, answer)
}

// inspectWideAndNarrow checks the page in light on a wide screen, and in dark on a narrow one.
func (t *tab) inspectWideAndNarrow(state string) {
	t.tb.Helper()
	for _, device := range []int{3, 0} {
		t.device(devices[device].width, 700, devices[device].scheme)
		t.inspect(state + "-" + devices[device].name)
	}
}

func (t *tab) wantIn(what string, file []byte, parts ...string) {
	t.tb.Helper()
	for _, part := range parts {
		if !strings.Contains(string(file), part) {
			t.tb.Errorf("%s lacks %q:\n%.600s", what, part, file)
		}
	}
}
