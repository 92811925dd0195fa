package worksheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"letx/core"
	"letx/core/algebra"
)

// lostFormula stands where a Word file has a formula that is only a picture.
const lostFormula = "[formula]"

// The notes on a problem that the teacher should look at, besides the solver's own reasons.
const (
	noteLostFormula  = "A formula in it is a picture, which letx cannot read. Type it in the place of " + lostFormula + "."
	noteDiffers      = "letx gets another answer: %s."
	noteNoNumber     = "letx finds no number in this answer. It goes on the key, but students are not marked on it."
	noteBadEquations = "The equations “%s” are left out. %s"
	noteWhichValue   = "This comes from your equations. Is it what the question asks for?"
	noteChanged      = "The problem has changed. Is this still its answer?"
)

// Solve finds the key of a waiting problem. Where the teacher's file has one, it checks that instead.
func (p Problem) Solve(pupil *core.Pupil) Problem {
	if p.Status != Waiting {
		return p
	}
	result, _ := pupil.Solve(p.Text)
	fault := p.equationsFault(pupil)
	if fault != "" {
		fault, p.Equations = fmt.Sprintf(noteBadEquations, p.Equations, fault), ""
	}
	switch {
	case p.Answer != "":
		p = p.checked(result)
	case p.Equations != "":
		p = p.fromEquations(result, pupil)
	case strings.Contains(p.Text, lostFormula):
		p.Status, p.Note = Unsure, noteLostFormula
	case result.Status == core.Solved:
		p.Status, p.Answer, p.Equations = Solved, writeAnswer(p.Text, result), keyEquations(result)
	default:
		p.Status, p.Note = Unsure, result.Reason.Message
		if result.Status == core.Unsure {
			p.Guess, p.GuessEquations = writeAnswer(p.Text, result), keyEquations(result)
		}
	}
	p.Note = strings.TrimSpace(fault + " " + p.Note)
	return p
}

// keyEquations has none for a problem in parts, whose equations together may be more than a system can have.
func keyEquations(r core.Result) string {
	if r.Parts != nil {
		return ""
	}
	return writeEquations(r)
}

// checked keeps the teacher's answer whatever the solver says, but points out what may be a slip.
func (p Problem) checked(result core.Result) Problem {
	p.Status = Given
	switch given := values(p.Answer); {
	case given == nil:
		p.Note = noteNoNumber
	case result.Status != core.Solved:
	case !sameValues(given, numbersOf(result.Answers)):
		p.Note = fmt.Sprintf(noteDiffers, writeAnswer(p.Text, result))
	case p.Equations == "":
		p.Equations = keyEquations(result)
	}
	if strings.Contains(p.Text, lostFormula) {
		p.Note = noteLostFormula
	}
	return p
}

// fromEquations has to guess which of their values is asked for, unless the solver is sure of the same.
func (p Problem) fromEquations(result core.Result, pupil *core.Pupil) Problem {
	worked, _ := pupil.Solve(p.Equations)
	if result.Status == core.Solved && among(numbersOf(result.Answers), numbersOf(worked.Answers)) {
		p.Status, p.Answer = Given, writeAnswer(p.Text, result)
		return p
	}
	if change, reason := pupil.Try(core.Lesson{Text: p.Text, Equations: []string{p.Equations}}); reason == nil {
		worked = change.After
	}
	p.Status, p.Note = Unsure, noteWhichValue
	p.Guess, p.GuessEquations, p.Equations = writeAnswer(p.Text, worked), p.Equations, ""
	return p
}

func among(some, all []float64) bool {
	return !slices.ContainsFunc(some, func(v float64) bool {
		return !slices.ContainsFunc(all, func(other float64) bool { return agrees(v, other) })
	})
}

// equationsFault says why the teacher's equations cannot be a key, or gives "".
func (p Problem) equationsFault(pupil *core.Pupil) string {
	if p.Equations == "" {
		return ""
	}
	if _, err := algebra.Parse(p.Equations); err != nil {
		return "They cannot be read: " + err.Error() + "."
	}
	worked, _ := pupil.Solve(p.Equations)
	if worked.Status != core.Solved {
		return worked.Reason.Message
	}
	// An answer that is no unknown's value may still be their sum, or one of them rounded. Teaching finds out.
	if given := values(p.Answer); !among(given, numbersOf(worked.Answers)) {
		lesson := core.Lesson{Text: p.Text, Answers: given, Equations: []string{p.Equations}}
		if _, reason := pupil.Try(lesson); reason != nil && reason.Code == core.Disagree {
			return reason.Message
		}
	}
	return ""
}

// Revision is the form in which a teacher changes a problem. Sent back as it was offered, it confirms what is there.
type Revision struct {
	Text      string `json:"text"`
	Answer    string `json:"answer"`
	Equations string `json:"equations"`
}

// Offered returns the form filled in with the key, or else the guess.
func (p Problem) Offered() Revision {
	if p.Status == Unsure {
		return Revision{p.Text, p.Guess, p.GuessEquations}
	}
	return Revision{p.Text, p.Answer, p.Equations}
}

// Revise takes the teacher's word. A field that they left alone while changing another is not their word, and is dropped
// unless it still fits.
func (p Problem) Revise(r Revision, pupil *core.Pupil) (Problem, error) {
	before := p.Offered()
	next := Problem{Number: p.Number, Version: p.Version,
		Text: strings.TrimSpace(r.Text), Answer: oneLine(r.Answer), Equations: oneLine(r.Equations)}
	newText, newAnswer, newEquations := next.Text != before.Text, next.Answer != before.Answer, next.Equations != before.Equations
	switch {
	case next.Text == "":
		return p, errors.New("the problem has no text")
	case newText && !newAnswer && !newEquations:
		return next.reworded(p.Status, pupil), nil
	case !newEquations && newAnswer && (newText || !sameValues(values(next.Answer), values(before.Answer))):
		next.Equations = ""
	case newEquations && !newAnswer && next.Equations != "" && (p.Status == Unsure || next.equationsFault(pupil) != ""):
		next.Answer = ""
	}
	if fault := next.equationsFault(pupil); fault != "" && newEquations {
		return p, errors.New("these equations cannot be the key. " + strings.TrimSuffix(fault, "."))
	} else if fault != "" {
		next.Equations = ""
	}
	if next.Answer == "" {
		return next.Solve(pupil), nil
	}
	next.Status = Given
	return next, nil
}

// reworded solves a problem afresh. A key that the solver did not find, and cannot bear out, becomes a guess.
func (p Problem) reworded(was Status, pupil *core.Pupil) Problem {
	old := p.Answer
	p.Answer, p.Equations = "", ""
	if p = p.Solve(pupil); p.Status == Unsure && (was == Given || was == Generated) {
		p.Note, p.Guess, p.GuessEquations = noteChanged, old, ""
	}
	return p
}

// oneLine puts semicolons in the place of line breaks.
func oneLine(s string) string {
	var items []string
	for line := range strings.Lines(s) {
		if line = strings.TrimSuffix(squeeze(line), ";"); line != "" {
			items = append(items, line)
		}
	}
	return strings.Join(items, "; ")
}
