package main

import (
	"fmt"
	"strconv"
	"strings"

	"letx/core"
)

// describe words a result for the terminal.
func describe(r core.Result) string {
	var b strings.Builder
	section := func(title string, lines ...string) {
		if len(lines) > 0 && lines[0] != "" {
			fmt.Fprintf(&b, "%s\n  %s\n", title, strings.Join(lines, "\n  "))
		}
	}
	numbers := map[bool][]string{}
	for _, q := range r.Quantities {
		numbers[q.Used] = append(numbers[q.Used], strings.Join(strings.Fields(q.Text), " "))
	}
	section("Numbers used", strings.Join(numbers[true], ", "))
	section("Numbers not used", strings.Join(numbers[false], ", "))
	section("Equations", r.Equations...)
	switch r.Status {
	case core.Solved:
		section("Solution", answers(r.Reading)...)
	case core.Unsure:
		section("Best guess", answers(r.Reading)...)
		var others []string
		for _, other := range r.Alternatives {
			others = append(others, strings.Join(other.Equations, "; ")+"  gives  "+strings.Join(answers(other), ", "))
		}
		section("Other readings", others...)
	}
	if r.Reason != nil {
		b.WriteString(r.Reason.Message + "\n")
	}
	return b.String()
}

func answers(r core.Reading) []string {
	var lines []string
	for _, a := range r.Answers {
		line := a.Label + " = " + a.Value
		if strings.ContainsAny(a.Value, "/√") {
			line += " ≈ " + strconv.FormatFloat(a.Number, 'g', 6, 64)
		}
		lines = append(lines, line)
	}
	return lines
}
