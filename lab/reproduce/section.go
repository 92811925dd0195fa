package reproduce

import (
	"fmt"
	"strings"
)

// Section is the outcome of one experiment.
type Section struct {
	Name     string
	Page     string // the file of the docs that it belongs in
	Markdown string
	Images   map[string][]byte // by their paths from the page
}

// Into returns the page with the section between its two marks, in place of what was there.
// A page without the marks gets them at its end.
func (s Section) Into(page string) (string, error) {
	begin, end := "<!-- letx reproduce: "+s.Name+" -->", "<!-- end of "+s.Name+" -->"
	before, rest, begun := strings.Cut(page, begin)
	_, after, ended := strings.Cut(rest, end)
	switch {
	case begun && !ended:
		return "", fmt.Errorf("%s is not followed by %s", begin, end)
	case !begun && page == "":
		after = "\n"
	case !begun:
		before, after = strings.TrimRight(page, "\n")+"\n\n", "\n"
	}
	return before + begin + "\n\n" + s.Markdown + "\n" + end + after, nil
}

// A table is rows of cells, the headings first. The cells are printed late, so they can be figures still to come.
type table [][]any

func (t *table) add(cells ...any) { *t = append(*t, cells) }

func (t table) String() string {
	var b strings.Builder
	for i, row := range t {
		for _, cell := range row {
			if percent, ok := cell.(float64); ok {
				cell = fmt.Sprintf("%.1f", percent)
			}
			fmt.Fprintf(&b, "| %v ", cell)
		}
		b.WriteString("|\n")
		if i == 0 {
			b.WriteString(strings.Repeat("| --- ", len(row)) + "|\n")
		}
	}
	return b.String()
}

// write returns what makes a section of the tables.
func write(tables ...table) func() (Section, error) {
	return func() (Section, error) {
		var texts []string
		for _, t := range tables {
			texts = append(texts, t.String())
		}
		return Section{Markdown: strings.Join(texts, "\n")}, nil
	}
}
