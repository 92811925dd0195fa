package browser

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"letx/worksheet"
)

// With LETX_UPDATE=1 this test retakes the picture in docs/teachers.md.
func TestWorksheetFromListToKey(t *testing.T) {
	tab := newTab(t).open(site).openWorksheets()
	tab.click("#ws-solve")
	tab.awaitText("#ws-cause", sheetText.Live["pasteFirst"])
	tab.openSheetFile("week.csv", []byte("problem;answer\n\"What is 10% of 80?;8\n"))
	tab.awaitText("#ws-cause", "“week.csv” cannot be read: row 2")
	tab.inspectWideAndNarrow("worksheets-start")

	list := sheetText.ExampleList + `5. <img src=x onerror=alert(1)> Why?`
	tab.pasteSheet(list)
	tab.wantText("#ws-summary", "5 problems. 2 to check.")
	tab.wantText("#ws-check-list li", "Their difference is 11.")
	tab.wantText("#ws-check-list li + li", "<img src=x")
	tab.wantText("#ws-keyless", "for 2 problems")
	tab.wantText("#ws-unseen", "solved 3 problems by itself")
	csv := tab.handOut("csv")
	tab.wantIn("the CSV", csv, "80", "(a) $4.50", "Not checked")
	command := exec.Command(dist(t, "letx"), "worksheet")
	command.Stdin = strings.NewReader(list)
	if native, err := command.Output(); err != nil || string(native) != string(csv) {
		t.Errorf("letx worksheet gave %v:\n%s\nand the page:\n%s", err, native, csv)
	}

	tab.click(`#ws-check-list li + li [data-action="remove"]`)
	tab.awaitText("#ws-summary", "4 problems. 1 to check.")
	tab.wantFocus("ws-undo")
	tab.click("#ws-undo")
	tab.awaitText("#ws-summary", "5 problems")
	tab.click(`#ws-check-list li + li [data-action="remove"]`)
	tab.click(`#ws-check-list [data-action="change"]`)
	tab.fill("#ws-edit-equations", "x + = 3")
	tab.press("\r")
	tab.awaitText("#ws-edit-fault", "Not saved")
	tab.inspectWideAndNarrow("worksheets-editing")
	tab.press("\x1b")
	tab.device(860, 1400, "light")
	tab.retake("worksheet.png", `probe.find("#views").getBoundingClientRect().top`, `probe.find("#ws-exports").getBoundingClientRect().bottom + 16`)

	tab.click(`#ws-check-list [data-action="confirm"]`)
	tab.awaitText("#ws-said", "Saved")
	tab.wantText("#ws-summary", "4 problems. The key is complete.")
	tab.wantIn("Moodle XML", tab.handOut("moodle"), "{1:NUMERICAL:=21:0}", "Week 3 homework")
	tab.shareLink()
	tab.inspectWideAndNarrow("worksheets-ready")

	// Printing is of the key alone, with its own styles, under a policy that forbids inline ones.
	tab.do(`globalThis.printed = new Promise((resolve) => {
		const append = document.body.append.bind(document.body);
		document.body.append = (frame) => {
			append(frame);
			const inner = frame.contentWindow;
			inner.print = () => resolve([inner.document.body.textContent, inner.getComputedStyle(inner.document.querySelector("li")).breakInside]);
		};
	}); 0`)
	tab.click(`[data-format="key"]`)
	if printed := value[[2]string](tab, `printed`); !strings.Contains(printed[0], "Answer key") || !strings.Contains(printed[0], "$68") || printed[1] != "avoid" {
		t.Errorf("printed %q", printed)
	}

	tab.shelved("sheets", `\"status\":\"given\"`)
	tab.open(site).openWorksheets().awaitText("#ws-summary", "4 problems. The key is complete.")
	tab.click("#ws-back")
	tab.awaitText("#ws-saved-list", "Week 3 homework")
	if typed := value[string](tab, `probe.find("#ws-text").value`); typed != list {
		t.Errorf("after a reload the field has %q", typed)
	}
}

func TestACorrectionOnAWorksheetTeaches(t *testing.T) {
	tab := newTab(t).classroom(`<letx-solver model="small.model" views="worksheets"></letx-solver>`).openWorksheets()
	tab.pasteSheet("1. " + snail)
	tab.click(`[data-action="change"]`)
	tab.fill("#ws-edit-answer", "35 bricks")
	tab.fill("#ws-edit-equations", snailEquation)
	tab.click("#ws-save")
	tab.awaitText("#ws-said", sheetText.Live["learned"])
	tab.wantText(".ws-key", "35 bricks")
	tab.click("#tab-problem")
	tab.wantAnswer(tab.solve(otherSnail), 132, true)
}

func sums(count int) string {
	var list strings.Builder
	for n := 1; n <= count; n++ {
		fmt.Fprintf(&list, "%d. Ana has %d pens and buys %d more. How many pens has she now?\n", n, n+20, n%17+2)
	}
	return list.String()
}

func TestSolvingAWorksheetCanBeCancelledAndGoesOnAfterAReload(t *testing.T) {
	tab := newTab(t).open(site).openWorksheets()
	// The second batch is held back until it is let go.
	tab.do(`(post => {
		let batches = 0;
		Worker.prototype.postMessage = function (message, ...rest) {
			const send = () => post.call(this, message, ...rest);
			if (message.request?.op === "sheet-solve" && ++batches === 2) globalThis.letGo = send;
			else send();
		};
	})(Worker.prototype.postMessage)`)
	tab.openSheetFile("sums.txt", []byte(sums(60)))
	tab.awaitText("#ws-amount", "20 of 60")
	tab.await("#ws-cancel")
	tab.do(`probe.until(() => getComputedStyle(probe.find("#ws-working")).visibility === "visible")`)
	tab.inspectWideAndNarrow("worksheets-solving")
	tab.click("#ws-cancel")
	tab.do(`letGo()`)
	tab.awaitText("#ws-summary", "60 problems. 40 not solved yet.")

	tab.shelved("sheets", `\"status\":\"solved\"`)
	tab.open(site).openWorksheets().awaitText("#ws-summary", "60 problems. The key is complete.")
	tab.await("#ws-rest-more")
	tab.click("#ws-rest-more")
	tab.await("#ws-rest-list li:nth-child(50)")
}

func TestOneFileMakesWorksheetsFromAFolder(t *testing.T) {
	tab := newTab(t)
	tab.script(deeper)
	tab.open(tab.onStick(oneFile(t))).openWorksheets()
	tab.click(`#ws-topics [value="percent"]`)
	tab.fill("#ws-count", "2")
	tab.click("#ws-versions")
	tab.click("#ws-make")
	tab.awaitText("#ws-summary", "2 problems in two versions. The key is complete.")
	sheet, err := worksheet.Read("", tab.handOut("json"))
	tab.must(err)
	tab.shareLink()
	tab.awaitText("#ws-said", sheetText.Live["localLink"])

	tab.do(`probe.find("#ws-version").value = "B"`)
	tab.open(tab.onStick(unzipped(t, tab.handOut("scorm"), "index.html"))).awaitText("letx-solver >>> .task", sheet.Problems[1].Text)
	tab.answerInPlayer(sheet.Problems[1].Answer)
	tab.wantText("#player-score", "1 of 2 right")
}

// BenchmarkWorksheet times pasted lists from the press of the button to the key, and the longest that the page was busy.
func BenchmarkWorksheet(b *testing.B) {
	tab := newTab(b).open(site).openWorksheets()
	file, err := exec.Command(dist(b, "letx"), "worksheet", "--count", "100", "--format", "json").Output()
	tab.must(err)
	made, err := worksheet.Read("", file)
	tab.must(err)
	tab.pasteSheet(sums(1))
	solve := func(count int) (milliseconds, busy float64) {
		var list strings.Builder
		for n := range count {
			fmt.Fprintf(&list, "%d. %s\n", n+1, made.Problems[n%len(made.Problems)].Text) // so that both sheets are equally hard
		}
		tab.click("#ws-back")
		tab.do(`probe.find("#ws-text").value = %s; new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))`, list.String())
		measured := value[[2]float64](tab, `(async () => {
			const start = performance.now();
			let [last, busy] = [start, 0];
			probe.find("#ws-solve").click();
			await probe.until(() => {
				[last, busy] = [performance.now(), Math.max(busy, performance.now() - last)];
				return !probe.find("#ws-sheet").hidden && !probe.find("#ws-body").hidden;
			});
			return [performance.now() - start, busy];
		})()`)
		return measured[0], measured[1]
	}
	solve(100) // for the browser to compile the code
	for b.Loop() {
		hundred, _ := solve(100)
		thousand, busy := solve(1000)
		b.ReportMetric(hundred, "ms/100")
		b.ReportMetric(thousand, "ms/1000")
		b.ReportMetric(thousand/hundred, "ratio")
		b.ReportMetric(busy, "ms-busy")
	}
}
