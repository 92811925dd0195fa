package core

import (
	"slices"
	"strings"
)

// Lesson is a problem with what a person says of it: its answers, its equations, or both.
type Lesson struct {
	Text      string    `json:"text"`
	Answers   []float64 `json:"answers,omitempty"`
	Equations []string  `json:"equations,omitempty"`
	// Asked has what the question wants, where that is an expression in the unknowns, such as "x + y".
	Asked []string `json:"asked,omitempty"`
}

// Equal reports whether two lessons say the same.
func (l Lesson) Equal(other Lesson) bool {
	return l.Text == other.Text && slices.Equal(l.Answers, other.Answers) &&
		slices.Equal(l.Equations, other.Equations) && slices.Equal(l.Asked, other.Asked)
}

// Change is what a lesson did.
type Change struct {
	Before Result `json:"before"`
	After  Result `json:"after"`

	Updates     int  `json:"updates"`     // of the weights; 0 if the solver was right by a wide lead already
	NewTemplate bool `json:"newTemplate"` // the model had no equations of this shape
	Widened     bool `json:"widened"`     // nothing in the beam gave the answers
	// Fixed has the numbers of the equations that are not in the text, and so stay the same in other problems.
	Fixed []string `json:"fixed,omitempty"`
	// Repeat says that this was the last lesson on its text already, and so was not added again.
	Repeat bool `json:"repeat"`
}

// Pupil is a Solver that has had lessons. It leaves the solver's model as it is, and is for one goroutine.
//
// Each lesson is a run of MixedSP on one example, which gives a change of weights. A text is solved with the change
// of the lesson that is worded most like it, if any is close. Were all changes added up, each lesson would shift
// the answers to unrelated problems, and a later one could undo an earlier one.
type Pupil struct {
	solver  *Solver
	cache   *Cache
	lessons []*entry
}

// Pupil returns a pupil with no lessons. Pupils of one model may share a cache; nil gives it one of its own.
func (s *Solver) Pupil(cache *Cache) *Pupil {
	if cache == nil {
		cache = NewCache(0)
	}
	return &Pupil{solver: s, cache: cache}
}

// Replay keeps the first lessons and puts others after them, as they were taught before. Their weights are derived
// when a text first needs them. One that this model cannot learn has no effect.
func (p *Pupil) Replay(keep int, lessons []Lesson) {
	p.lessons = p.lessons[:keep]
	for _, lesson := range lessons {
		p.lessons = append(p.lessons, p.newEntry(lesson))
	}
}

// Lessons returns the lessons in the order that they were taught.
func (p *Pupil) Lessons() []Lesson {
	lessons := make([]Lesson, len(p.lessons))
	for i, e := range p.lessons {
		lessons[i] = e.Lesson
	}
	return lessons
}

// Solve is Solver.Solve. It also reports whether a lesson had a say.
func (p *Pupil) Solve(source string) (result Result, taught bool) {
	if len(p.lessons) > 0 && len(source) <= 4*MaxCharacters {
		for _, near := range nearest(p.lessons, &wording{source: source}, related) {
			if solver := p.after(near.at, strength(near.likeness)); solver != nil {
				result = solver.Solve(source)
				p.lessons[near.at].vouch(source, &result)
				return result, true
			}
		}
	}
	return p.solver.Solve(source), false
}

// vouch lifts the doubt from a result, if a person gave the equations for that very text.
func (e *entry) vouch(source string, r *Result) {
	if source == e.Text && len(e.Equations) > 0 && r.Status == Unsure {
		r.Status, r.Reason, r.Confidence = Solved, nil, max(r.Confidence, trusted)
	}
}

// Teach adds a lesson, if the solver gets its problem right afterwards. Otherwise it changes nothing and says why.
func (p *Pupil) Teach(lesson Lesson) (Change, *Reason) {
	change, reason := p.Try(lesson)
	if reason == nil && !change.Repeat {
		p.Replay(len(p.lessons), []Lesson{lesson})
	}
	return change, reason
}

// Try does the work of Teach, but leaves adding the lesson to a Replay, which finds its weights in the cache.
func (p *Pupil) Try(lesson Lesson) (Change, *Reason) {
	if reason := lesson.Check(); reason != nil {
		return Change{}, reason
	}
	change, reason := p.learn(p.newEntry(lesson), p.lessons)
	if reason != nil {
		return Change{}, reason
	}
	change.Before, _ = p.Solve(lesson.Text)
	for _, e := range slices.Backward(p.lessons) {
		if e.Text == lesson.Text {
			change.Repeat = e.Equal(lesson)
			break
		}
	}
	return change, nil
}

// after returns the solver with that many hundredths of a lesson's change, or nil if it cannot be learned.
func (p *Pupil) after(at, hundredths int) *Solver {
	e := p.lessons[at]
	if solver := p.solver.with(p.cache.notes[e.key], hundredths); solver != nil || e.failed {
		return solver
	}
	_, reason := p.learn(e, p.lessons[:at])
	e.failed = reason != nil
	return p.solver.with(p.cache.notes[e.key], hundredths)
}

// Lesson returns the lesson that says that r is the right reading of a text.
func (r *Reading) Lesson(text string) Lesson {
	lesson := Lesson{Text: text, Equations: r.Equations}
	compound := false
	for _, a := range r.Answers {
		lesson.Answers = append(lesson.Answers, a.Number)
		if a.Asked != nil {
			lesson.Asked, compound = append(lesson.Asked, a.Asked.String()), compound || a.Asked.Left != nil
		}
	}
	if !compound {
		lesson.Asked = nil // the answers say which unknowns are meant
	}
	return lesson
}

// Check finds what is wrong with a lesson whatever the model.
func (l Lesson) Check() *Reason {
	const mostAnswers = 8
	switch {
	case strings.TrimSpace(l.Text) == "":
		return because(NoLesson, "it has no text")
	case len(l.Text) > 4*MaxCharacters: // in bytes
		return because(TooLong)
	case len(l.Answers) == 0 && len(l.Equations) == 0:
		return because(NoLesson, "it has neither an answer nor equations")
	case len(l.Answers) > mostAnswers:
		return because(NoLesson, "it has more than 8 answers")
	case len(strings.Join(slices.Concat(l.Equations, l.Asked), "")) > MaxCharacters:
		return because(NoLesson, "its equations are longer than 4,000 characters")
	}
	return nil
}
