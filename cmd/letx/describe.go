package main

import (
	"fmt"
	"strconv"
	"strings"

	"letx/core"
	"letx/core/explain"
)

var stageTitles = map[explain.Stage]string{
	explain.Know: "What we know", explain.Let: "The unknowns", explain.Equations: "Set it up",
	explain.Solve: "Work it out", explain.Conclude: "What was asked", explain.Check: "Check",
}

// describe words a result for the terminal.
func describe(r core.Result) string {
	var b strings.Builder
	for _, part := range r.Parts {
		fmt.Fprintf(&b, "Part (%s)\n\n%s\n", part.Name, describe(part.Result))
	}
	if r.Parts != nil {
		return strings.TrimSuffix(b.String(), "\n")
	}
	section := func(title string, lines ...string) {
		if len(lines) > 0 && lines[0] != "" {
			fmt.Fprintf(&b, "%s\n  %s\n", title, strings.Join(lines, "\n  "))
		}
	}
	if len(r.Steps) == 0 {
		section("Equations", r.Equations...)
	}
	var lines []string
	for i, step := range r.Steps {
		// The sentence comes last of all, where the eye looks for it.
		if step.Kind != explain.State {
			lines = append(lines, stepLines(step)...)
		}
		if i+1 == len(r.Steps) || r.Steps[i+1].Stage != step.Stage {
			if step.Stage == explain.Know {
				lines = append(lines, unused(r)...)
			}
			section(stageTitles[step.Stage], lines...)
			lines = nil
		}
	}
	switch r.Status {
	case core.Solved:
		section("Solution", answers(r.Reading)...)
	case core.Unsure:
		section("Best guess", values(r.Reading)...)
		var others []string
		for _, other := range r.Alternatives {
			others = append(others, strings.Join(other.Equations, "; ")+"  gives  "+strings.Join(values(other), ", "))
		}
		section("Other readings", others...)
	}
	if r.Reason != nil {
		b.WriteString(r.Reason.Message + "\n")
	}
	for i, problem := range r.Problems {
		section("Problem "+strconv.Itoa(i+1), strings.Join(strings.Fields(problem), " "))
	}
	return b.String()
}

func stepLines(step core.Step) (lines []string) {
	if step.Text != "" {
		lines = append(lines, step.Text)
	}
	written := strings.Join(step.After, ", ")
	if step.Either {
		written = strings.Join(step.After, "  or  ")
	}
	if step.Number > 0 {
		written += "   (" + strconv.Itoa(step.Number) + ")"
	}
	if written != "" {
		lines = append(lines, "    "+written)
	}
	return lines
}

func unused(r core.Result) []string {
	var numbers []string
	for _, q := range r.Quantities {
		if q.LeftOut() {
			numbers = append(numbers, strings.Join(strings.Fields(q.Text), " "))
		}
	}
	if numbers == nil {
		return nil
	}
	return []string{"Not used: " + strings.Join(numbers, ", ")}
}

func answers(r core.Reading) []string {
	if r.Sentence == "" {
		return values(r)
	}
	return append(values(r), r.Sentence)
}

func values(r core.Reading) []string {
	var lines []string
	for _, a := range r.Answers {
		figure := a.Value
		switch {
		case a.Time != "":
			figure, a.Unit = figure+" hours from midnight, or "+a.Time, ""
		case a.Rounding.Mode != core.RoundNone:
			figure += ", rounded to " + strconv.FormatFloat(a.Number, 'f', max(a.Rounding.Places, 0), 64)
		case strings.ContainsAny(a.Value, "/√"):
			digits, sign := strconv.FormatFloat(a.Number, 'g', 6, 64), " ≈ "
			if digits == strconv.FormatFloat(a.Number, 'g', -1, 64) {
				sign = " = "
			}
			figure += sign + digits
		}
		asked := a.Label
		if a.Asked != nil {
			asked = a.Asked.String()
		}
		line := strings.ReplaceAll(strings.TrimSpace(asked+" = "+figure+" "+a.Unit), " %", "%")
		if a.Label != asked && a.Label != a.Unit {
			line += " (" + a.Label + ")"
		}
		lines = append(lines, line)
	}
	return lines
}
