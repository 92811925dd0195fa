package tutor

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"

	"letx/core"
	"letx/core/practice"
	"letx/ui"
	"letx/wasm/protocol"
)

// The operations. Each takes Args.
const (
	Open        = "tutor-open"      // draw the task as its mode shows it
	Hint        = "tutor-hint"      // draw as many hints as the work has had
	CheckSetUp  = "tutor-equations" // mark the work's equations
	CheckAnswer = "tutor-answer"    // mark its answer
	Draw        = "tutor-draw"      // give a new task on Topics, or else one like this
)

// The modes.
const (
	solving    = "solve"
	hinting    = "hint"
	practising = "practice"
)

// Args says what is being worked on.
type Args struct {
	Task practice.Task `json:"task"`
	Mode string        `json:"mode"`
	// Free says that the student chose to practise, so that the hints may go on to the answer.
	Free   bool   `json:"free"`
	Prefix string `json:"prefix"` // of the ids in the HTML
	Work   Work   `json:"work"`

	Topics   string `json:"topics"`
	Currency string `json:"currency"`
	Seed     uint32 `json:"seed"`
}

// Work is what a student has done.
type Work struct {
	Unknowns  []practice.Unknown `json:"unknowns"`
	Equations string             `json:"equations"`
	Answer    string             `json:"answer"`
	Hints     int                `json:"hints"`
}

// Hints is the state of the hints.
type Hints struct {
	HTML  string `json:"html"`
	Shown int    `json:"shown"`
	Next  string `json:"next"` // the words of the button, if there is another hint
	Count string `json:"count"`
	Told  bool   `json:"told"` // an answer has been shown
}

type desk struct {
	tutor   ui.Tutor
	library func() (*practice.Library, error)
}

// A sitting is one request, with its problem worked out.
type sitting struct {
	Args
	problem *practice.Problem
	solver  core.Result // what the solver made of the text, whatever the key says
	fault   *core.Reason
}

// Extend adds the operations to a server.
func Extend(server *protocol.Server) {
	d := &desk{tutor: server.View.Tutor(), library: sync.OnceValues(practice.NewLibrary)}
	for name, work := range map[string]func(sitting) protocol.Reply{
		Open: d.open, Hint: d.hint, CheckSetUp: d.checkSetUp, CheckAnswer: d.checkAnswer, Draw: d.draw,
	} {
		server.Add(name, func(request protocol.Request, file []byte) (reply protocol.Reply) {
			// A fault of ours must not take down the worker, with every other element on the page.
			defer func() {
				if fault := recover(); fault != nil {
					reply = protocol.Reply{Error: fmt.Sprintf(d.tutor.Words.Stopped, fault)}
				}
			}()
			var args Args
			if err := json.Unmarshal(request.Args, &args); err != nil {
				return protocol.Reply{Error: err.Error()}
			}
			// Marks must not depend on the student's own lessons, or on what the device has downloaded.
			if args.Mode != hinting || !args.Task.Empty() {
				request.Off, request.Reader = true, false
			}
			return server.WithPupil(func(pupil *core.Pupil, _ protocol.Request) protocol.Reply {
				return work(d.sit(pupil, args))
			})(request, file)
		})
	}
}

func (d *desk) sit(pupil *core.Pupil, args Args) sitting {
	s := sitting{Args: args}
	s.solver, _ = pupil.Solve(args.Task.Text)
	keyed := core.Keyed{Result: s.solver}
	if args.Mode != solving && args.Mode != hinting && args.Mode != practising {
		s.fault = &core.Reason{Code: "bad-mode", Message: d.tutor.BadMode(args.Mode)}
	} else if !args.Task.Empty() {
		keyed, s.fault = args.Task.Override(args.Task.Text, s.solver)
	}
	if s.fault != nil {
		keyed = core.Keyed{}
	}
	s.problem = practice.New(args.Task.Text, keyed)
	return s
}

// open gives the Hints as its Value, where there is an exercise to do.
func (d *desk) open(s sitting) protocol.Reply {
	t, text, result := d.tutor, s.Task.Text, s.problem.Result
	switch {
	case s.fault != nil:
		return protocol.Reply{Reason: s.fault, HTML: ui.HTML(t.Fault(text, s.fault.Message)), Announcement: s.fault.Message}
	case result.Status == core.Refused:
		if result.Parts != nil {
			result.Reason = result.Parts[0].Reason
		}
		return protocol.Reply{Result: &result, HTML: ui.HTML(t.Refused(text, result)), Announcement: t.Announcement(result)}
	case s.Mode == solving:
		return protocol.Reply{Result: &result, HTML: ui.HTML(t.Keyed(text, result)), Announcement: t.Announcement(result)}
	}
	body := t.Exercise(s.problem, s.Prefix)
	if s.Mode == hinting {
		body, s.Work.Hints = t.Hinting(result), 1
	}
	reply := d.hint(s)
	if s.Mode == practising {
		reply.Announcement = ""
	}
	reply.Result, reply.HTML = &result, ui.HTML(body)
	reply.Announcement = strings.TrimSpace(t.Opening(text, result, s.Mode == practising) + " " + reply.Announcement)
	return reply
}

func (d *desk) hint(s sitting) (reply protocol.Reply) {
	hints := practice.Hints(s.problem.Result)
	if s.Mode == practising && !s.Free {
		hints = practice.Untold(hints)
	}
	state := Hints{Shown: max(0, min(s.Work.Hints, len(hints)))}
	state.HTML = ui.HTML(d.tutor.Hints(s.Task.Text, hints[:state.Shown]))
	state.Next, state.Count = d.tutor.HintTools(hints, state.Shown)
	for i, hint := range hints[:state.Shown] {
		state.Told, reply.Announcement = state.Told || hint.Tells, d.tutor.SpokenHint(i+1, hint)
	}
	reply.Value = state
	return reply
}

// draw gives a practice.Task as its Value.
func (d *desk) draw(s sitting) protocol.Reply {
	library, err := d.library()
	var task practice.Task
	if random := rand.New(rand.NewPCG(uint64(s.Seed), 0)); err == nil && s.Topics != "" {
		task, err = library.Draw(strings.Fields(s.Topics), s.Currency, random)
	} else if err == nil {
		task, err = library.Like(s.Task.Text, s.problem.System, s.Currency, random)
	}
	if err != nil {
		return protocol.Reply{Error: err.Error()}
	}
	return protocol.Reply{Value: task}
}
