package ui

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"letx/core"
	"letx/core/reader"
)

// PassageResult shows what the reader made of a question: the verdict as the solver's looks, then the marked words.
func (v View) PassageResult(passage, question string, r reader.Result) g.Node {
	t := v.Text.Passage
	body := g.Group{v.card(r.Status, r.Reason, h.Div(h.Class("answers"), found(r)))}
	if inQuestion := newMarked(question, r.Spans, "question"); len(inQuestion.spans) > 0 {
		body = append(body, part(t.InQuestion, inQuestion.whole(), v.operandKey(r, "question")))
	}
	if inPassage := newMarked(passage, r.Spans, ""); len(inPassage.spans) > 0 {
		check := t.CheckWords
		if r.Written != nil {
			check = t.CheckNumbers
		}
		excerpts, cut := inPassage.excerpts()
		body = append(body, part(t.InPassage, excerpts, v.operandKey(r, ""), h.P(h.Class("note"), g.Text(check))))
		if cut {
			body = append(body, h.Details(h.Class("whole"), h.Summary(g.Text(t.Whole)), inPassage.whole()))
		}
	}
	return h.Div(h.Class("result"), h.Data("status", string(r.Status)), body)
}

// found is the answer's words, or its calculation with each operand in the look that it has in the text.
func found(r reader.Result) g.Node {
	const sentence = 40 // bytes
	if r.Written == nil && len(r.Answer) > sentence {
		return h.P(h.Class("quoted long"), g.Text(r.Answer))
	} else if r.Written == nil {
		return h.P(h.Class("quoted"), g.Text(r.Answer))
	}
	left, sign, right, equals, result := r.Written[0], r.Written[1], r.Written[2], r.Written[3], r.Written[4]
	return h.Ul(h.Class("values"), h.Li(math(
		row(row(h.Class(look(0)), figure(left))),
		row(infix(sign), row(h.Class(look(1)), figure(right))),
		row(infix(equals), figure(result)),
	)))
}

// figure sets a number as the reader writes it: 1,250 or 3/4 or 25% or (−7).
func figure(written string) g.Node {
	tight := func(sign string) g.Node {
		return g.El("mo", g.Attr("stretchy", "false"), g.Attr("lspace", "0"), g.Attr("rspace", "0"), g.Text(sign))
	}
	if inner, ok := strings.CutPrefix(written, "("); ok {
		return row(tight("("), figure(strings.TrimSuffix(inner, ")")), tight(")"))
	}
	if digits, ok := strings.CutSuffix(written, "%"); ok {
		return row(figure(digits), tight("%"))
	}
	return numeral(strings.Replace(written, minus, "-", 1))
}

// operandKey notes the operands that look different in the calculation, as "percent" does when it stands for 100.
func (v View) operandKey(r reader.Result, in string) g.Node {
	var notes g.Group
	for i, span := range r.Spans {
		if r.Written != nil && span.In == in && !spells(span.Text, span.Value) {
			notes = append(notes, h.Li(
				h.Span(h.Class(look(i)), g.Text(span.Text)), g.Text(" "+v.Text.Counts+" "), math(figure(r.Written[2*i])),
			))
		}
	}
	return v.key(notes, nil)
}

// PassageAnnouncement is what a screen reader says when r appears.
func (v View) PassageAnnouncement(r reader.Result) string {
	said := r.Answer
	if w, signs := r.Written, v.Text.Passage.Signs; w != nil {
		said = strings.Join([]string{w[0], signs[w[1]], w[2], signs[w[3]], w[4]}, " ")
	}
	said = strings.TrimSuffix(said, ".") + "."
	switch r.Status {
	case core.Solved:
		return v.Text.Solved + ": " + said
	case core.Unsure:
		return v.Text.Unsure + ". " + reason(r.Reason) + " " + v.Text.Guess + " " + said
	}
	return v.Text.Refused + ". " + reason(r.Reason)
}
