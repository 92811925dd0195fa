package ui

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"letx/core/practice"
)

func TestEveryFindingIsWorded(t *testing.T) {
	source, err := os.ReadFile("../core/practice/mark.go")
	if err != nil {
		t.Fatal(err)
	}
	tutor := english.Tutor()
	findings := regexp.MustCompile(`Finding = "(.*?)"`).FindAllStringSubmatch(string(source), -1)
	for _, match := range findings {
		m := practice.Mark{Verdict: practice.Wrong, Finding: practice.Finding(match[1]), Detail: "7"}
		said := tutor.OnSetUp(m).Message + tutor.OnAnswer(m).Message
		if said == "" && m.Finding != practice.OnlyAnswer || strings.Contains(said, "{") || strings.Contains(said, "./") {
			t.Errorf("%s is worded %q", m.Finding, said)
		}
	}
	for field, v := range reflect.ValueOf(*tutor.Words).Fields() {
		if v.IsZero() || len(findings) == 0 {
			t.Errorf("%s is empty, or there are no findings", field.Name)
		}
	}
}

func TestAStudentsMarkupStaysText(t *testing.T) {
	const markup = "<img src=x>"
	tutor := english.Tutor()
	for _, m := range []practice.Mark{
		{Verdict: practice.Wrong, Finding: practice.Stray, Detail: markup, Equation: markup, Quote: markup},
		{Verdict: practice.Unready, Finding: practice.Unreadable, Place: &practice.Place{Line: markup, Column: len(markup)}},
	} {
		if html := HTML(tutor.Marked(tutor.OnSetUp(m))) + HTML(tutor.Fault(markup, markup)); strings.Contains(html, "<img") {
			t.Error(html)
		}
	}
}
