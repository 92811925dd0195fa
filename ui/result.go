package ui

import (
	"cmp"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"letx/core"
	"letx/core/algebra"
	"letx/core/explain"
)

// Result shows what the solver made of text: the verdict first, then the working.
func (v View) Result(text string, r core.Result) g.Node {
	var body g.Group
	switch {
	case len(r.Parts) > 0:
		body = v.parts(text, r.Parts)
	case len(r.Problems) > 0:
		body = g.Group{h.Div(h.Class("card"), heading(iconRefused, stepText.Several), problems(r.Problems))}
	default:
		body = g.Group{v.verdict(r), v.solution(text, r, teachable(r))}
	}
	return h.Div(h.Class("result"), h.Data("status", string(r.Status)), body)
}

// parts gives every verdict before any working, so that the answer to (b) is not a screen below that to (a).
func (v View) parts(text string, parts []core.Part) g.Group {
	var verdicts, workings g.Group
	for _, p := range parts {
		verdicts = append(verdicts, h.H2(h.Class("part-name"), g.Text(fillIn(stepText.Part, "name", p.Name))), v.verdict(p.Result))
		if len(p.Quantities) > 0 {
			workings = append(workings, h.Div(
				h.H2(h.Class("part-name"), g.Text(fillIn(stepText.PartWorking, "name", p.Name))), v.solution(text, p.Result, false)))
		}
	}
	return append(verdicts, workings...)
}

// solution is all that follows the verdict. The other readings come last, next to the question whether r is right.
func (v View) solution(text string, r core.Result, pickable bool) g.Node {
	m := newMarks(r.Quantities)
	others := v.alternatives(m, text, r, pickable)
	switch {
	case len(r.Steps) == 0:
		return g.Group{v.numbers(m, text, r), v.equations(m, r), v.values(r.Reading), others}
	case r.Status == core.Unsure && len(stage(r, explain.Equations)) > 0 && len(stage(r, explain.Solve)) > 0:
		// Choosing between the readings comes before working one out.
		folded := h.Details(h.Class("working"), h.Summary(g.Text(stepText.Guessed)), v.working(m, r), m.confirmation(r))
		return g.Group{v.setUp(m, text, r), folded, others}
	case r.Status == core.Unsure: // one operation, which a check and a picture would only seem to vouch for
		return g.Group{v.setUp(m, text, r), v.working(m, r), others}
	}
	return g.Group{v.setUp(m, text, r), v.working(m, r), m.confirmation(r), others}
}

func (v View) verdict(r core.Result) g.Node {
	if !stated(r) {
		return v.card(r.Status, r.Reason, v.answers(r.Reading))
	}
	r.Answers = []core.Answer{r.Answers[0]}
	r.Answers[0].Label = "" // the sentence says what a caption would
	return v.card(r.Status, r.Reason, v.answers(r.Reading), h.P(h.Class("sentence"), g.Text(r.Sentence)))
}

// card gives a guess nothing in common with an answer: another title, icon, border and size, and the doubt first.
func (v View) card(status core.Status, why *core.Reason, answers ...g.Node) g.Node {
	if status == core.Solved {
		return h.Div(h.Class("card solved"), exposed("verdict solved"), heading(iconSolved, v.Text.Solved), g.Group(answers))
	}
	said := h.P(h.Class("reason"), g.Text(reason(why)))
	if status == core.Unsure {
		return h.Div(h.Class("card unsure"), exposed("verdict unsure"), heading(iconUnsure, v.Text.Unsure), said,
			h.Div(h.Class("guess"), h.Strong(g.Text(v.Text.Guess)), g.Group(answers)),
		)
	}
	return h.Div(h.Class("card refused"), exposed("verdict refused"), heading(iconRefused, v.Text.Refused), said)
}

// stated reports whether the verdict has the sentence. Several answers are plainer as a row of values.
func stated(r core.Result) bool {
	return r.Status == core.Solved && r.Sentence != "" && len(r.Answers) == 1
}

// problems offers each of several pasted problems as an example is offered: a click solves it.
func problems(all []string) g.Node {
	var items g.Group
	for i, problem := range all {
		name := fillIn(stepText.Problem, "number", strconv.Itoa(i+1))
		items = append(items, h.Li(button(h.Data("example", problem), h.Strong(g.Text(name+": ")), g.Text(problem))))
	}
	return g.Group{h.P(h.Class("note"), g.Text(stepText.Problems)), h.Ol(h.Class("problems"), items)}
}

func reason(why *core.Reason) string {
	if why == nil {
		return ""
	}
	return why.Message
}

func part(title string, body ...g.Node) g.Node {
	return h.Div(h.Class("part"), h.H3(g.Text(title)), h.Div(body...))
}

// numbers, equations and values show a result that has no steps, such as equations with no solution.
func (v View) numbers(m marks, text string, r core.Result) g.Node {
	if len(r.Quantities) == 0 {
		return nil
	}
	chosen := len(r.System) > 0
	return part(v.Text.Numbers, m.story(text, r.Quantities, chosen), g.If(chosen, v.key(v.counted(m, r), r.Quantities)))
}

func (v View) equations(m marks, r core.Result) g.Node {
	if len(r.System) == 0 {
		return nil
	}
	title := v.Text.Equations
	if r.Status == core.Unsure {
		title = v.Text.GuessedEquations
	}
	fromStory := len(r.Quantities) > 0
	return part(title, m.system(r.System), g.If(fromStory, h.P(h.Class("note"), g.Text(v.Text.CheckEquations))))
}

func (m marks) system(s algebra.System) g.Node {
	return h.Ul(h.Class("system"), g.Map(s, func(eq algebra.Equation) g.Node { return h.Li(m.equation(eq)) }))
}

func (v View) values(r core.Reading) g.Node {
	values := unknowns(r)
	return g.If(len(values) > 0, part(v.Text.Values, valueList(values)))
}

// alternatives are folded away under an answer, and open under a guess, where one of them may well be right.
func (v View) alternatives(m marks, text string, r core.Result, pickable bool) g.Node {
	var items g.Group
	for i, other := range r.Alternatives {
		items = append(items, h.Li(v.reading(m, other), g.If(pickable, v.pick(text, i+1, other))))
	}
	return g.If(len(items) > 0, h.Details(h.Class("alternatives"), g.If(r.Status == core.Unsure, g.Attr("open")),
		h.Summary(g.Text(v.Text.OtherReadings)),
		h.P(h.Class("note"), g.Text(v.Text.OtherReadingsNote)),
		h.Ol(items),
	))
}

// reading is a reading in brief: its equations and what they give.
func (v View) reading(m marks, r core.Reading) g.Node {
	return h.Div(m.system(r.System), h.Div(h.Class("gives"), h.Span(g.Text(v.Text.Gives)), v.answers(r)))
}

// Announcement is what a screen reader says when r appears.
func (v View) Announcement(r core.Result) string {
	var parts []string
	for _, p := range r.Parts {
		parts = append(parts, fillIn(stepText.Part, "name", p.Name)+". "+v.Announcement(p.Result))
	}
	if parts != nil {
		return strings.Join(parts, " ")
	}
	if len(r.Problems) > 0 {
		return stepText.Several + ". " + stepText.Problems
	}
	switch r.Status {
	case core.Solved:
		return v.Text.Solved + ": " + cmp.Or(strings.ReplaceAll(r.Sentence, " -", " "+minus), v.spoken(r.Reading))
	case core.Unsure:
		return v.Text.Unsure + ". " + reason(r.Reason) + " " + v.Text.Guess + " " + v.spoken(r.Reading)
	}
	return v.Text.Refused + ". " + reason(r.Reason)
}

func (v View) spoken(r core.Reading) string {
	var all []string
	for _, solution := range solutions(r) {
		var said []string
		for _, value := range solution {
			// Screen readers may skip a hyphen, but they read a minus sign.
			amount := value.Value
			if digits, equal := value.decimal(); digits != "" && !equal {
				amount += ", " + v.Text.About + " " + digits
			}
			amount = strings.ReplaceAll(amount, "-", minus) + value.spacedUnit()
			if subject := value.name + value.Label; subject != "" {
				amount = subject + " " + v.Text.Equals + " " + amount
			}
			said = append(said, amount)
		}
		all = append(all, strings.Join(said, ", "))
	}
	return strings.Join(all, "; "+v.Text.Or+" ") + "."
}
