package worksheet

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"letx/core"
)

// lostFormula stands where a Word file has a formula that is only a picture.
const lostFormula = "[formula]"

// The notes on a problem that the teacher should look at, besides the solver's own reasons.
const (
	noteLostFormula  = "A formula in it is a picture, which letx cannot read. Type it in the place of " + lostFormula + "."
	noteDiffers      = "letx gets another answer: %s."
	noteNoNumber     = "letx finds no number in this answer. It goes on the key, but students are not marked on it."
	noteBadEquations = "The equations “%s” are left out, since %s."
	noteWhichValue   = "This comes from your equations. Is it what the question asks for?"
	noteChanged      = "The problem has changed. Is this still its answer?"
)

// Solve finds the key of a waiting problem. Where the teacher's file has one, it checks that instead.
func (p Problem) Solve(pupil *core.Pupil) Problem {
	if p.Status != Waiting {
		return p
	}
	result, _ := pupil.Solve(p.Text)
	fault := p.equationsFault()
	if fault != "" {
		fault, p.Equations = fmt.Sprintf(noteBadEquations, p.Equations, fault), ""
	}
	switch {
	case p.Answer != "":
		p = p.checked(result)
	case p.Equations != "":
		p = p.fromEquations(result)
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
func (p Problem) fromEquations(result core.Result) Problem {
	keyed, _ := core.Key{Equations: p.Equations}.Override(p.Text, result) // equationsFault has tried it
	answer := writeAnswer(p.Text, keyed.Result)
	if result.Status == core.Solved && sameValues(numbersOf(result.Answers), numbersOf(keyed.Answers)) {
		p.Status, p.Answer = Given, answer
	} else {
		p.Status, p.Note, p.Guess, p.GuessEquations, p.Equations = Unsure, noteWhichValue, answer, p.Equations, ""
	}
	return p
}

// equationsFault says why a student's page could not use the equations with this answer, or gives "".
func (p Problem) equationsFault() string {
	if p.Equations == "" {
		return ""
	}
	key := core.Key{Equations: p.Equations}
	if values(p.Answer) != nil {
		key.Answer = p.Answer
	}
	_, reason := key.Override(p.Text, core.Result{})
	if reason == nil {
		return ""
	}
	_, cause, _ := strings.Cut(reason.Message, ": ")
	return "the key cannot be used: " + strings.TrimSuffix(cmp.Or(cause, reason.Message), ".")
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
	case newEquations && !newAnswer && next.Equations != "" && (p.Status == Unsure || next.equationsFault() != ""):
		next.Answer = ""
	}
	if fault := next.equationsFault(); fault != "" && newEquations {
		return p, errors.New(fault)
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
