package records

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"
)

var (
	// markup asks for a tag that cannot be mathematics, as the one in "a<b and c>d" could.
	markup  = regexp.MustCompile(`(?i)</[a-z][a-z0-9]*>|<(br|hr|p|li|div)\s*/?>|<(img|p|div|span) [a-z]+=`)
	entity  = regexp.MustCompile(`&#?\w+;`)
	ordinal = regexp.MustCompile(`\^\((st|nd|rd|th)\)`)
	control = regexp.MustCompile(`\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f]`) // a terminal's colours too
	breaks  = regexp.MustCompile(`^(p|br|hr|div|li|tr|h\d|pre|blockquote|table|dd|dt)$`)
)

// shapes write an element as people would type it. Each $ stands for a child element, and @ for all the content.
var shapes = map[string]string{
	"sup": "^(@)", "td": "@ ", "th": "@ ",
	"mfrac": "(($)/($))", "msup": "$^($)", "msqrt": "√(@)", "mfenced": "(@)",
	"script": "", "style": "", "head": "", "annotation": "", "del": "", "strike": "",
}

// plain takes the HTML and the control characters out of a text, and tidies its white space. LaTeX stays: the solver reads it.
func plain(text string) string {
	text = control.ReplaceAllString(text, "")
	var root *html.Node
	if markup.MatchString(text) {
		root, _ = html.Parse(strings.NewReader(text)) // it fails only on absurd nesting, which then stays as text
	}
	if root != nil {
		text = ordinal.ReplaceAllString(content(root), "$1")
	} else {
		text = entity.ReplaceAllStringFunc(text, html.UnescapeString)
	}
	var lines []string
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n")
}

func content(n *html.Node) string {
	if n.Type == html.TextNode {
		return n.Data
	}
	var all strings.Builder
	var elements []string
	for child := range n.ChildNodes() {
		text := content(child)
		if n.Namespace == "math" {
			text = strings.TrimSpace(text)
		}
		if all.WriteString(text); child.Type == html.ElementNode {
			elements = append(elements, text)
		}
	}
	shape, shaped := shapes[n.Data]
	switch {
	case n.Type != html.ElementNode:
	case breaks.MatchString(n.Data):
		return "\n" + all.String() + "\n"
	case shaped:
		return fill(shape, all.String(), elements)
	}
	return all.String()
}

func fill(shape, all string, elements []string) string {
	var b strings.Builder
	for _, r := range shape {
		switch {
		case r == '@':
			b.WriteString(all)
		case r != '$':
			b.WriteRune(r)
		case len(elements) > 0:
			b.WriteString(elements[0])
			elements = elements[1:]
		}
	}
	return b.String()
}
