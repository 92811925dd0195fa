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
	body := g.Map(r.Parts, func(p core.Part) g.Node {
		name := strings.Replace(stepText.Part, "{name}", p.Name, 1)
		return g.Group{h.H2(h.Class("part-name"), g.Text(name)), v.solution(text, p.Result)}
	})
	if r.Parts == nil {
		body = v.solution(text, r)
	}
	return h.Div(h.Class("result"), h.Data("status", string(r.Status)), body)
}

func (v View) solution(text string, r core.Result) g.Group {
	m := newMarks(r.Quantities)
	switch {
	case len(r.Steps) == 0:
		return g.Group{v.verdict(r), v.numbers(m, text, r), v.equations(m, r), v.values(r.Reading), v.alternatives(m, r)}
	case r.Status == core.Unsure && len(stage(r, explain.Equations)) > 0: // choosing between the readings comes before working one out
		return g.Group{v.verdict(r), v.setUp(m, text, r), v.alternatives(m, r), v.working(m, r)}
	}
	return g.Group{v.verdict(r), v.setUp(m, text, r), v.working(m, r), v.alternatives(m, r)}
}

// verdict gives a guess nothing in common with an answer: another title, icon, border and size, and the doubt first.
func (v View) verdict(r core.Result) g.Node {
	switch r.Status {
	case core.Solved:
		return h.Div(h.Class("card solved"), heading(iconSolved, v.Text.Solved), v.answers(r.Reading),
			g.If(r.Sentence != "" && len(r.Answers) == 1, h.P(h.Class("sentence"), g.Text(r.Sentence))),
			problems(r.Problems),
		)
	case core.Unsure:
		return h.Div(h.Class("card unsure"), heading(iconUnsure, v.Text.Unsure),
			h.P(h.Class("reason"), g.Text(reason(r))),
			h.Div(h.Class("guess"), h.Strong(g.Text(v.Text.Guess)), v.answers(r.Reading)),
			problems(r.Problems),
		)
	}
	return h.Div(h.Class("card refused"), heading(iconRefused, v.Text.Refused),
		h.P(h.Class("reason"), g.Text(reason(r))),
		problems(r.Problems),
	)
}

// problems offers each of several pasted problems as an example is offered: a click solves it.
func problems(all []string) g.Node {
	var items g.Group
	for i, problem := range all {
		name := strings.Replace(stepText.Problem, "{number}", strconv.Itoa(i+1), 1)
		items = append(items, h.Li(button(h.Data("example", problem), h.Strong(g.Text(name+": ")), g.Text(problem))))
	}
	return g.If(len(all) > 0, g.Group{h.P(h.Class("note"), g.Text(stepText.Problems)), h.Ol(h.Class("problems"), items)})
}

func reason(r core.Result) string {
	if r.Reason == nil {
		return ""
	}
	return r.Reason.Message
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
func (v View) alternatives(m marks, r core.Result) g.Node {
	if len(r.Alternatives) == 0 {
		return nil
	}
	return h.Details(h.Class("alternatives"), g.If(r.Status == core.Unsure, g.Attr("open")),
		h.Summary(g.Text(v.Text.OtherReadings)),
		h.P(h.Class("note"), g.Text(v.Text.OtherReadingsNote)),
		h.Ol(g.Map(r.Alternatives, func(other core.Reading) g.Node {
			return h.Li(m.system(other.System),
				h.Div(h.Class("gives"), h.Span(g.Text(v.Text.Gives)), v.answers(other)),
			)
		})),
	)
}

// Announcement is what a screen reader says when r appears.
func (v View) Announcement(r core.Result) string {
	var parts []string
	for _, p := range r.Parts {
		parts = append(parts, strings.Replace(stepText.Part, "{name}", p.Name, 1)+". "+v.Announcement(p.Result))
	}
	if parts != nil {
		return strings.Join(parts, " ")
	}
	switch r.Status {
	case core.Solved:
		return v.Text.Solved + ": " + cmp.Or(strings.ReplaceAll(r.Sentence, " -", " "+minus), v.spoken(r.Reading))
	case core.Unsure:
		return v.Text.Unsure + ". " + reason(r) + " " + v.Text.Guess + " " + v.spoken(r.Reading)
	}
	return v.Text.Refused + ". " + reason(r)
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
