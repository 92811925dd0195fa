package browser

import (
	"os"
	"path/filepath"
	"testing"
)

// Between them these show each kind of line and picture. The typed ones do so whatever the model has learned.
var workedProblems = []struct{ name, text, shown string }{
	{"story", story, ".sentences"},
	{"arithmetic", "Mia has 52 stamps. She gives 18 stamps to Tom. How many stamps does Mia have now?", ".steps"},
	{"ratio", "The ratio of boys to girls in a club is 3 to 5. There are 40 children in all. How many boys are there?", ".steps"},
	{"percent", "A coat costs $80. It is on sale for 25% off. What is the sale price?", ".key"},
	{"system", "3x + 2y = -12; 5x - 3y = -1", ".picture"},
	{"formula", "x/(x - 2) + 1 = 4/(x^2 - 4)", ".steps msqrt"},
}

// With LETX_SCREENSHOTS set to a folder, this test also leaves a picture of each solution there.
func TestWorkedSolutionsAreAccessible(t *testing.T) {
	axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	if err != nil {
		missing(t, "axe-core: run npm ci")
	}
	tab := newTab(t).open(site)
	tab.do(string(axe))
	for _, problem := range workedProblems {
		tab.solve(problem.text)
		for _, device := range []struct {
			scheme string
			width  int64
		}{{"light", 1100}, {"dark", 320}} {
			tab.device(device.width, 700, device.scheme)
			name := "steps-" + problem.name + "-" + device.scheme
			if dir := os.Getenv("LETX_SCREENSHOTS"); dir != "" {
				tab.screenshot(filepath.Join(dir, name+".png"))
			}
			if !tab.shows(problem.shown) {
				t.Errorf("%s: nothing shows as %s", name, problem.shown)
			}
			for _, violation := range value[[]string](tab, `axe.run({preload: false}).then((report) =>
				report.violations.flatMap((rule) => rule.nodes.map((node) => node.html + ": " + node.failureSummary)))`) {
				t.Errorf("%s: %s", name, violation)
			}
			if value[bool](tab, `document.documentElement.scrollWidth > document.documentElement.clientWidth`) {
				t.Errorf("%s: the page scrolls sideways", name)
			}
		}
	}
}

func TestNumbersKeepTheirLookInTheSteps(t *testing.T) {
	tab := newTab(t).open(site)
	tab.solve(story)
	looks := func(selector string) map[string]string {
		return value[map[string]string](tab, `Object.fromEntries([...probe.find(".result").querySelectorAll(%s)].map((e) =>
			[e.textContent.replace("$", ""), getComputedStyle(e).color + getComputedStyle(e).borderBottomStyle]))`, selector)
	}
	inText, inSteps := looks(".story mark"), looks(".steps .number")
	if len(inSteps) != len(inText) {
		t.Errorf("the story marks %v, and the steps %v", inText, inSteps)
	}
	for number, look := range inSteps {
		if look != inText[number] {
			t.Errorf("%s is %s in the steps and %s in the story", number, look, inText[number])
		}
	}
}
