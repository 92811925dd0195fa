package explain

import (
	_ "embed" // for the wording
	"slices"
	"strconv"
	"strings"

	"letx/core/algebra"
	"letx/core/explain/work"
)

//go:embed data/steps.txt
var stepsFile string

var wordings = func() map[string]string {
	all := map[string]string{}
	for line := range strings.Lines(stepsFile) {
		if name, wording, ok := strings.Cut(line, ": "); ok && line[0] != '#' {
			all[name] = strings.TrimSpace(wording)
		}
	}
	return all
}()

// An operand fills one gap of a wording.
type operand []Piece

func words(text string) operand           { return operand{{Text: text}} }
func mathematics(e *algebra.Expr) operand { return operand{{Math: e}} }

func reference(line *work.Line) operand { return words("(" + strconv.Itoa(line.Number) + ")") }

// listed joins operands as "a, b and c".
func listed(items []operand) (all operand) {
	for i, item := range items {
		if i == len(items)-1 && i > 0 {
			all = append(all, Piece{Text: " and "})
		} else if i > 0 {
			all = append(all, Piece{Text: ", "})
		}
		all = append(all, item...)
	}
	return all
}

// say adds a wording to what a step says.
func (s *Step) say(name string, lines []*work.Line, operands ...operand) {
	var text strings.Builder
	text.Grow(len(s.Text) + len(wordings[name]) + 16)
	text.WriteString(s.Text)
	s.Words = slices.Grow(s.Words, 1+2*len(operands))
	add := func(pieces ...Piece) {
		for _, piece := range pieces {
			if text.WriteString(piece.Text); piece.Math != nil {
				text.WriteString(piece.Math.String())
			}
			if piece.Text != "" || piece.Math != nil {
				s.Words = append(s.Words, piece)
			}
		}
	}
	if s.Text != "" {
		add(Piece{Text: " "})
	}
	for rest := wordings[name]; rest != ""; {
		before, gap, found := strings.Cut(rest, "{")
		if add(Piece{Text: before}); !found {
			break
		}
		if rest = gap[2:]; gap[0] >= 'a' {
			add(reference(lines[gap[0]-'a'])...)
		} else {
			add(operands[gap[0]-'0']...)
		}
	}
	s.Text = text.String()
}

// newStep words a step. The variant is "" or what follows the slash in data/steps.txt.
func newStep(stage Stage, kind Kind, variant string, operands ...operand) Step {
	s, name := Step{Stage: stage, Kind: kind}, string(kind)
	if variant != "" {
		name += "/" + variant
	}
	s.say(name, nil, operands...)
	return s
}

func moveStep(stage Stage, m work.Move) Step {
	s := Step{Stage: stage, Kind: m.Kind, Either: m.Either, Cases: m.Cases}
	if m.Turns {
		s.say("turn", m.Before)
	}
	var operands []operand
	for _, e := range m.With {
		operands = append(operands, mathematics(e))
	}
	s.say(string(m.Kind), m.Before, operands...)
	for _, line := range m.Before {
		s.Before, s.From = append(s.Before, line.Text), append(s.From, line.Equation)
	}
	s.write(m.After...)
	s.Number = m.After[0].Number
	return s
}
