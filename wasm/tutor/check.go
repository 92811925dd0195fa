package tutor

import (
	"letx/core"
	"letx/core/mixedsp"
	"letx/core/practice"
	"letx/ui"
	"letx/wasm/protocol"
)

// Checked is the Value of a reply to CheckSetUp or CheckAnswer.
type Checked struct {
	Stage   string           `json:"stage"` // "answer" also for an answer that was typed as an equation
	Verdict practice.Verdict `json:"verdict"`
	Answer  string           `json:"answer"`
	Caret   *int             `json:"caret,omitempty"`  // the place of a fault in the typing
	Aside   string           `json:"aside,omitempty"`  // HTML for under the equations, when the answer was marked in their place
	Worked  string           `json:"worked,omitempty"` // HTML of the solution, once the answer is right
	Lesson  *core.Lesson     `json:"lesson,omitempty"`
}

func (d *desk) checkSetUp(s sitting) protocol.Reply {
	s.problem.Allow(s.solver)
	mark := s.problem.MarkSetUp(s.Work.Unknowns, s.Work.Equations)
	if mark.Finding == practice.OnlyAnswer {
		s.Work.Answer = mark.Detail
		checked, comment := d.markAnswer(s)
		aside := ui.Comment{Mark: mark, Title: d.tutor.Words.Unready, Message: d.tutor.Words.AsAnswer}
		checked.Aside = ui.HTML(d.tutor.Marked(aside))
		reply := d.reply(checked, comment)
		reply.Announcement = aside.Message + " " + reply.Announcement
		return reply
	}
	checked := Checked{Stage: "equations", Verdict: mark.Verdict, Answer: s.Work.Answer}
	if mark.Place != nil {
		checked.Caret = &mark.Place.Offset
	}
	return d.reply(checked, d.owned(s, d.tutor.OnSetUp(mark)))
}

func (d *desk) checkAnswer(s sitting) protocol.Reply { return d.reply(d.markAnswer(s)) }

func (d *desk) markAnswer(s sitting) (Checked, ui.Comment) {
	mark := s.problem.MarkAnswer(s.Work.Answer)
	checked := Checked{Stage: "answer", Verdict: mark.Verdict, Answer: s.Work.Answer}
	if mark.Verdict == practice.Right {
		checked.Worked, checked.Lesson = ui.HTML(d.tutor.Worked(s.Task.Text, s.problem.Result)), s.lesson()
	}
	return checked, d.owned(s, d.tutor.OnAnswer(mark))
}

// owned tells a student who is marked wrong against the solver's reading of a story that the fault may be the solver's.
func (d *desk) owned(s sitting, comment ui.Comment) ui.Comment {
	if comment.Verdict == practice.Wrong && comment.Finding != practice.Slip && s.Task.Empty() && s.problem.IsStory() {
		comment.Caveat = d.tutor.Words.Fallible
	}
	return comment
}

func (d *desk) reply(checked Checked, comment ui.Comment) protocol.Reply {
	return protocol.Reply{Value: checked, HTML: ui.HTML(d.tutor.Marked(comment)), Announcement: d.tutor.Spoken(comment)}
}

// lesson returns what there is to learn from a problem that checks against a key, or nil. A student can draw any number
// of problems, so those count only where the solver does not know them already.
func (s sitting) lesson() *core.Lesson {
	if s.Task.Empty() || s.problem.Open || !s.problem.IsStory() || len(s.problem.Parts) > 0 {
		return nil
	}
	lesson := s.problem.Lesson(s.Task.Text)
	if s.Task.Drawn && s.solver.Status == core.Solved && s.solver.Match(mixedsp.Answers{Values: lesson.Answers}) >= mixedsp.Covers {
		return nil
	}
	if len(lesson.Equations) == 0 {
		lesson.Equations = s.problem.Accepted(s.Work.Unknowns, s.Work.Equations)
	}
	return &lesson
}
