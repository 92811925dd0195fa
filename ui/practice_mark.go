package ui

import (
	"strconv"
	"strings"
	"unicode"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"letx/core/practice"
)

// Comment is a mark in words.
type Comment struct {
	practice.Mark
	Title, Message, Caveat string
}

// OnSetUp words a mark on equations.
func (t Tutor) OnSetUp(m practice.Mark) Comment {
	w := t.Words
	f := t.feedback(m, w.Right, w.SetUps)
	switch {
	case m.Named:
		f.Message = w.Named + " " + f.Message
	case m.Finding == practice.Misfit && m.Verdict == practice.Unsure:
		f.Message = w.MisfitIfAnswer
	case m.Equation != "" && m.Verdict == practice.Unsure:
		f.Message = w.IfAnswer + " " + f.Message
	case m.Finding == practice.Missing || m.Finding == practice.TooFew || m.Finding == practice.Partial:
		f.Title = w.SoFar
	}
	return f
}

// OnAnswer words a mark on an answer.
func (t Tutor) OnAnswer(m practice.Mark) Comment {
	if m.Finding == practice.Other && m.Detail != "" {
		m.Detail = "“" + m.Detail + "”"
	}
	f := t.feedback(m, t.Words.RightAnswer, t.Words.Answers)
	if m.Finding == practice.More {
		f.Title = t.Words.SoFar
	}
	return f
}

func (t Tutor) feedback(m practice.Mark, right string, messages map[practice.Finding]string) Comment {
	w := t.Words
	message := messages[m.Finding]
	if with, without, two := strings.Cut(message, "./"); two && m.Detail == "" {
		message = without
	} else if two {
		message = with + "."
	}
	detail := []rune(m.Detail)
	if strings.HasPrefix(message, "“{detail}") && len(detail) > 0 {
		detail[0] = unicode.ToUpper(detail[0])
	}
	title := map[practice.Verdict]string{practice.Right: right, practice.Wrong: w.Wrong, practice.Unsure: w.Unsure, practice.Unready: w.Unready}
	return Comment{Mark: m, Title: title[m.Verdict], Message: fillIn(message, "detail", string(detail))}
}

// Marked draws feedback. Each verdict has its own icon and title, so that colour is not the only cue.
func (t Tutor) Marked(f Comment) g.Node {
	look := map[practice.Verdict][2]string{
		practice.Right: {"solved", iconSolved}, practice.Wrong: {"failed", iconFailed},
		practice.Unsure: {"unsure", iconUnsure}, practice.Unready: {"refused", iconRefused},
	}[f.Verdict]
	var cited g.Group
	cite := func(term string, body ...g.Node) { cited = append(cited, h.Dt(g.Text(term)), h.Dd(body...)) }
	if f.Place != nil {
		line := []rune(strings.TrimRight(f.Place.Line, "\r") + "\u00a0")
		at := min(f.Place.Column, len(line)-1)
		cite(t.Words.YouWrote, h.Class("typed"), g.Text(string(line[:at])), h.Mark(g.Text(string(line[at]))), g.Text(string(line[at+1:])))
	} else if f.Equation != "" {
		cite(t.Words.YouWrote, h.Class("typed"), g.Text(f.Equation))
	}
	if f.Quote != "" {
		cite(t.Words.StorySays, g.Text("“"+f.Quote+"”"))
	}
	return h.Div(h.Class("card "+look[0]), h.Data("verdict", string(f.Verdict)), h.Data("finding", string(f.Finding)),
		heading(look[1], f.Title), h.P(h.Class("reason"), g.Text(f.Message)), g.If(len(cited) > 0, h.Dl(cited)),
		g.If(f.Caveat != "", h.P(h.Class("note"), g.Text(f.Caveat))))
}

// Spoken is feedback for a screen reader.
func (t Tutor) Spoken(f Comment) string {
	said := strings.TrimSuffix(f.Title+".", "!.") + " " + f.Message
	if f.Place != nil {
		said += " " + t.Words.YouWrote + " " + f.Place.Line + ". " + fillIn(t.Words.At, "number", strconv.Itoa(f.Place.Column+1))
	} else if f.Equation != "" {
		said += " " + t.Words.YouWrote + " " + f.Equation + "."
	}
	if f.Quote != "" {
		said += " " + t.Words.StorySays + " “" + f.Quote + "”"
	}
	return strings.TrimSpace(said + " " + f.Caveat)
}
