package practice_test

import (
	"fmt"
	"strings"
	"testing"

	"letx/core"
	"letx/core/practice"
	"letx/lab/datatest"
)

// pose reads "text | answer | equations". The key decides everything, so no model is needed.
func pose(line string) (*practice.Problem, *core.Reason) {
	fields := append(strings.Split(line, " |"), "", "")
	key := core.Key{Answer: fields[1], Equations: fields[2]}
	if key.Empty() { // typed equations
		return practice.New(line, core.Keyed{Result: core.NewSolver(nil).Solve(line)}), nil
	}
	keyed, reason := key.Override(fields[0], core.Result{})
	return practice.New(fields[0], keyed), reason
}

// transcript runs a file in which each line that begins with > poses the problem for the attempts after it.
func transcript(t *testing.T, path string, mark func(p *practice.Problem, attempt string) practice.Mark) {
	var p *practice.Problem
	datatest.Transcript(t, path, func(input string) string {
		if line, ok := strings.CutPrefix(input, "> "); ok {
			var reason *core.Reason
			if p, reason = pose(line); reason != nil {
				return reason.Message
			}
			var answers []string
			for _, a := range p.Answers {
				answers = append(answers, strings.TrimSpace(fmt.Sprint(a.Number, " ", a.Unit)))
			}
			return strings.Join(answers, "; ")
		}
		return show(mark(p, input))
	})
}

func show(m practice.Mark) string {
	said := fmt.Sprint(m.Verdict, " ", m.Finding)
	if m.Named {
		said += " as named"
	}
	if m.Detail != "" {
		said += " (" + m.Detail + ")"
	}
	if m.Place != nil {
		said += " at " + string([]rune(m.Place.Line)[:m.Place.Column]) + "‸"
	}
	if m.Equation != "" {
		said += " in " + m.Equation
	}
	if m.Quote != "" {
		said += fmt.Sprintf(" “%.40s”", m.Quote)
	}
	return said
}

// An attempt is "x: meaning, y: meaning | equations", or the equations alone.
func TestSetUps(t *testing.T) {
	transcript(t, "testdata/setups.txt", func(p *practice.Problem, attempt string) practice.Mark {
		var unknowns []practice.Unknown
		if names, equations, ok := strings.Cut(attempt, " | "); ok {
			for item := range strings.SplitSeq(names, ", ") {
				name, meaning, _ := strings.Cut(item, ": ")
				unknowns = append(unknowns, practice.Unknown{Name: name, Meaning: meaning})
			}
			attempt = equations
		}
		return p.MarkSetUp(unknowns, attempt)
	})
}

func TestAnswers(t *testing.T) {
	transcript(t, "testdata/answers.txt", (*practice.Problem).MarkAnswer)
}

func TestHints(t *testing.T) {
	datatest.Transcript(t, "testdata/hints.txt", func(input string) string {
		p, _ := pose(input)
		var lines []string
		for _, hint := range practice.Hints(p.Result) {
			line := string(hint.Stage) + ":"
			for _, s := range hint.Steps {
				line += " " + s.Text + " " + strings.Join(s.After, ", ")
			}
			if line = strings.TrimSpace(line); hint.Tells {
				line = "! " + line
			}
			lines = append(lines, line)
		}
		return strings.Join(lines, "\n")
	})
}

func TestAGuessIsNeverMarkedAgainst(t *testing.T) {
	known, _ := pose("Pens cost $3 each. What do 8 pens cost? | 24 | x = 3 * 8")
	known.Status = core.Unsure
	p := practice.New(known.Text, known.Keyed)
	for _, mark := range []practice.Mark{p.MarkAnswer("24"), p.MarkAnswer("11"), p.MarkSetUp(nil, "x = 3*8"), p.MarkSetUp(nil, "x = 3 + 8")} {
		if mark.Verdict != practice.Unsure || mark.Finding != practice.NoKey {
			t.Errorf("got %s", show(mark))
		}
	}
}
