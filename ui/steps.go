package ui

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"letx/core"
	"letx/core/algebra"
	"letx/core/explain"
)

func stage(r core.Result, stage explain.Stage) []core.Step {
	return slices.DeleteFunc(slices.Clone(r.Steps), func(s core.Step) bool { return s.Stage != stage })
}

// setUp is the half of a solution that depends on how the story was read.
func (v View) setUp(m marks, text string, r core.Result) g.Node {
	equations := stage(r, explain.Equations)
	title, note := v.Text.Equations, g.If(len(r.Quantities) > 0, h.P(h.Class("note"), g.Text(v.Text.CheckEquations)))
	switch {
	case len(equations) > 0 && equations[0].Kind == explain.Calculation:
		title, note = stepText.Calculation, nil
	case r.Status == core.Unsure:
		title = v.Text.GuessedEquations
	case len(equations) == 1:
		title = stepText.Equation
	}
	let := stepText.Let
	if len(r.System.Variables()) == 1 {
		let = stepText.LetOne
	}
	given := func(s core.Step) g.Node { return m.given(text, s) }
	return g.Group{
		v.known(m, text, r),
		m.sentences(let, stage(r, explain.Let)),
		g.If(len(equations) > 0, part(title, h.Ul(h.Class("set-up"), g.Map(equations, given)), note)),
	}
}

// working is the half that follows from the equations.
func (v View) working(m marks, r core.Result) g.Node {
	conclusion := stage(r, explain.Conclude)
	// A whole sentence sounds too sure for a guess, and by itself would only repeat the verdict.
	if r.Status != core.Solved || stated(r) && len(conclusion) == 1 {
		conclusion = slices.DeleteFunc(conclusion, func(s core.Step) bool { return s.Kind == explain.State })
	}
	return g.Group{m.steps(stepText.Solve, stage(r, explain.Solve)), m.steps(stepText.Conclude, conclusion)}
}

// confirmation is the check and the picture.
func (m marks) confirmation(r core.Result) g.Node {
	// Under equations, the reader has been asked already to compare them with the story.
	remind := len(r.Quantities) > 0 && len(stage(r, explain.Let)) == 0
	return g.Group{
		m.steps(stepText.Check, stage(r, explain.Check), g.If(remind, h.P(h.Class("note"), g.Text(stepText.CheckNote)))),
		m.picture(r),
	}
}

// known is the story with its numbers marked, which shows the plain facts and the goal better than a list of them would.
func (v View) known(m marks, text string, r core.Result) g.Node {
	if len(r.Quantities) == 0 {
		return nil
	}
	var notes g.Group
	for _, s := range stage(r, explain.Know) {
		if s.Kind == explain.Convert {
			notes = append(notes, h.Li(m.words(s)))
		}
	}
	return part(stepText.Know, m.story(text, r.Quantities, true), v.key(notes, r.Quantities))
}

func (m marks) sentences(title string, steps []core.Step) g.Node {
	return g.If(len(steps) > 0, part(title,
		h.Ul(h.Class("sentences"), g.Map(steps, func(s core.Step) g.Node { return h.Li(m.words(s)) })),
	))
}

func (m marks) steps(title string, steps []core.Step, after ...g.Node) g.Node {
	return g.If(len(steps) > 0, part(title, h.Ol(h.Class("steps"), g.Map(steps, m.step)), g.Group(after)))
}

func (m marks) step(s core.Step) g.Node {
	if len(s.To) == 0 {
		return h.Li(h.P(h.Class("statement"), m.words(s)))
	}
	return h.Li(h.P(h.Class("move"), m.words(s)), m.written(s, "written"))
}

// given is an equation under the sentences that it comes from, unless those are the whole story, which is just above.
func (m marks) given(text string, s core.Step) g.Node {
	quoted := slices.ContainsFunc(s.Words, func(p explain.Piece) bool { return p.Quoted }) &&
		!strings.Contains(s.Text, strings.TrimSpace(text))
	return h.Li(g.If(quoted, h.P(h.Class("source"), m.words(s))), m.written(s, "written system"))
}

func (m marks) words(s core.Step) g.Node {
	return g.Map(s.Words, func(p explain.Piece) g.Node {
		switch class := m.class(p.Source); {
		case p.Math != nil:
			return math(m.expr(p.Math))
		case class != "":
			return h.Span(h.Class(class), g.Text(p.Text))
		}
		if stem, numbered := strings.CutSuffix(p.Text, "equation "); numbered {
			return g.Text(stem + "equation\u00a0") // its number must not be left alone on a line
		}
		return g.Text(p.Text)
	})
}

func (m marks) written(s core.Step, class string) g.Node {
	var lines g.Group
	for i, eq := range s.To {
		line := m.line(eq, s.Arithmetic())
		lines = append(lines, g.If(i > 0 && s.Either, h.Span(h.Class("or"), g.Text(stepText.Or))), h.Span(h.Class("line"), line))
	}
	return h.Div(h.Class(class), lines,
		g.If(s.Number > 0, h.Span(h.Class("tag"), g.Text("("+strconv.Itoa(s.Number)+")"))),
		g.If(s.Stage == explain.Check, h.SVG(h.Class("tick"), g.Attr("viewBox", "0 0 24 24"), h.Aria("hidden", "true"),
			g.El("path", g.Attr("d", "M4 13l5 5L20 6")))),
	)
}

// line writes the division of a calculation as a child first meets it, with ÷.
func (m marks) line(eq algebra.Equation, arithmetic bool) g.Node {
	switch {
	case eq.Left == nil:
		return math(m.terms(nil, eq.Right))
	case arithmetic && eq.Left.Op == algebra.Div:
		return math(row(m.left(eq.Left)), row(infix("÷"), m.right(eq.Left)), m.terms(infix("="), eq.Right))
	}
	return m.equation(eq)
}
