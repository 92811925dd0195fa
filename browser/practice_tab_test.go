package browser

import (
	"html"
	"strings"
)

// tickets has the answer 80, which is nowhere in its text, and the other unknown is 120.
const tickets = "A play sold 200 tickets and took $1,480. Adult tickets cost $9 and child tickets cost $5. How many child tickets were sold?"

const ticketsKey = `answer="80" equations="x + y = 200; 9x + 5y = 1480"`

// attempt is the detail of letx-attempt.
type attempt struct {
	Problem, Stage, Answer string
	Correct                *bool
	Attempts, Hints        int
	Done                   bool
}

// set opens someone else's page, whose one element has these attributes, and this problem unless it is empty.
func (t *tab) set(problem, attributes string) *tab {
	t.tb.Helper()
	t.script(`for (const name of ["attempt", "error"]) {
		const all = (globalThis[name + "s"] = []);
		document.addEventListener("letx-" + name, (event) => all.push(event.detail));
	}`)
	if problem != "" {
		attributes += ` problem="` + html.EscapeString(problem) + `"`
	}
	return t.open(t.page(`<script src="letx.js"></script><main><h1>Course</h1><letx-solver ` + attributes + `></letx-solver></main>`))
}

// write replaces what is in a box, as typing does.
func (t *tab) write(selector, text string) {
	t.tb.Helper()
	t.await(selector)
	t.do(`(box => { box.focus(); box.select(); document.execCommand("insertText", false, %s) })(probe.find(%s))`, text, selector)
}

// try writes at a stage and checks it, and returns the finding.
func (t *tab) try(stage, text string) string {
	t.tb.Helper()
	t.write(".own-"+stage, text)
	t.do(`probe.find(%s).textContent = ""`, ".mark-"+stage)
	t.click(".check-" + stage)
	t.await(".mark-" + stage + " .card")
	return value[string](t, `probe.find(%s).dataset.finding`, ".mark-"+stage+" .card")
}

func (t *tab) attempts() []attempt { return value[[]attempt](t, `attempts.splice(0)`) }

// hint presses for the next hint, and reports false if there is none to be had.
func (t *tab) hint() bool {
	t.tb.Helper()
	if !t.shows(".hint") {
		return false
	}
	before := t.text(".exercise-tools")
	t.click(".hint")
	t.do(`probe.until(() => probe.find(".exercise-tools").textContent !== %s)`, before)
	return true
}

// tells reports whether a number is anywhere in the element: seen, hidden, spoken or in an attribute.
func (t *tab) tells(number string) bool {
	markup := value[string](t, `probe.find("#view-problem").innerHTML + probe.find("#announcement").innerHTML`)
	markup = strings.NewReplacer("1,480", "", "1480", "", "480", "").Replace(markup)
	return value[bool](t, `new RegExp("(?<![\\d.])" + %s + "(?!\\d)").test(%s.replace(/data-example="[^"]*"/g, ""))`, number, markup)
}

// inspectEverywhere checks the page as it is on each device in turn.
func (t *tab) inspectEverywhere(state string) {
	t.tb.Helper()
	for _, device := range []int{0, 3} { // wide and light, narrow and dark
		t.device(devices[device].width, 700, devices[device].scheme)
		t.inspect(state + "-" + devices[device].name)
	}
	t.device(devices[0].width, 700, devices[0].scheme)
}
