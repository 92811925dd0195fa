package ui

import (
	"encoding/xml"
	"strings"
	"testing"

	"letx/core/algebra"
	"letx/lab/datatest"
)

type element struct {
	XMLName  xml.Name
	Class    string    `xml:"class,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

// sketch writes MathML short enough to read. A fraction or a power shows all its children, so a third would be seen.
func (e element) sketch() string {
	parts := make([]string, len(e.Children))
	for i, child := range e.Children {
		parts[i] = child.sketch()
	}
	switch name := e.XMLName.Local; {
	case name == "mfrac" || name == "msup" || name == "msqrt":
		return name[1:] + "{" + strings.Join(parts, "}{") + "}"
	case name == "math":
		return strings.Join(parts, " ") // where a line may break
	case e.Class == "tall":
		return e.Text + e.Text
	case e.Text == invisibleTimes:
		return "·"
	}
	return e.Text + strings.Join(parts, "")
}

func TestMath(t *testing.T) {
	datatest.Transcript(t, "testdata/math.txt", func(input string) string {
		var root element
		if err := xml.Unmarshal([]byte(HTML(marks(nil).equation(parse(t, input)[0]))), &root); err != nil {
			t.Fatal(err)
		}
		return root.sketch()
	})
}

func parse(t *testing.T, text string) algebra.System {
	t.Helper()
	system, err := algebra.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return system
}

func TestSpells(t *testing.T) {
	for _, c := range []struct {
		text, numeral string
		want          bool
	}{
		{"$1,480.50", "1480.5", true}, {"200", "200", true}, {"$5.00", "5", true}, {".5", "0.5", true},
		{"−3", "-3", true}, {"2/3", "2/3", true},
		{"25%", "0.25", false}, {"dimes", "0.1", false}, {"200", "2", false}, {"1 1/2", "3/2", false},
	} {
		if got := spells(c.text, c.numeral); got != c.want {
			t.Errorf("spells(%q, %q) = %v", c.text, c.numeral, got)
		}
	}
}
