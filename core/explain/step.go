package explain

import (
	"strings"

	"letx/core/algebra"
	"letx/core/explain/work"
)

// Stage is a heading of a worked solution.
type Stage string

// The stages, in order.
const (
	Know      Stage = "know"
	Let       Stage = "let"
	Equations Stage = "equations"
	Solve     Stage = "solve"
	Conclude  Stage = "answer"
	Check     Stage = "check"
)

// Kind says what a step does: it is one of these, or a move of package work.
type Kind = work.Kind

// The kinds of step that are not moves.
const (
	Fact           Kind = "fact"
	Convert        Kind = "convert"
	Goal           Kind = "goal"
	Define         Kind = "let"
	Equation       Kind = "equation"
	Calculation    Kind = "calculation"
	Derive         Kind = "derive"
	RoundUp        Kind = "round-up"
	RoundDown      Kind = "round-down"
	Round          Kind = "round"
	State          Kind = "answer"
	Verify         Kind = "check"
	CheckBackwards Kind = "check-backwards"
)

// Step is one line of a worked solution.
type Step struct {
	Stage  Stage    `json:"stage"`
	Kind   Kind     `json:"kind"`
	Text   string   `json:"text"`
	Before []string `json:"before,omitempty"` // the equations that it starts from
	After  []string `json:"after,omitempty"`  // what it writes
	Either bool     `json:"either,omitempty"` // After lists alternatives: x = 2 or x = 3
	Number int      `json:"number,omitempty"` // what later steps call the equation that it writes

	// Words is Text in pieces, and From and To are Before and After as trees. A calculation has no left side.
	Words []Piece        `json:"-"`
	From  algebra.System `json:"-"`
	To    algebra.System `json:"-"`
	// Cases is all that is known after a step that solves equations: one of these systems holds.
	Cases []algebra.System `json:"-"`
}

// Piece is a run of words, or else mathematics.
type Piece struct {
	Text   string
	Math   *algebra.Expr
	Source int  // the words are a number of the story, counted as algebra.Expr counts them
	Quoted bool // the words are the story's own
}

// Arithmetic reports whether the step is a calculation, in which a division is better written with ÷ than with a bar.
func (s *Step) Arithmetic() bool {
	return s.Kind == work.Divide || s.Kind == work.Reciprocal || s.Kind == CheckBackwards
}

func bracketed(number *algebra.Expr) string {
	text := number.String()
	if strings.ContainsAny(text, "/-") {
		return "(" + text + ")"
	}
	return text
}

func (s *Step) write(lines ...*work.Line) {
	for _, line := range lines {
		text := line.Text
		if e := line.Left; s.Arithmetic() && e.Op == algebra.Div {
			text = bracketed(e.Left) + " ÷ " + bracketed(e.Right) + " = " + line.Right.String()
		}
		s.After, s.To = append(s.After, text), append(s.To, line.Equation)
	}
}
