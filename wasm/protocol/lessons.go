package protocol

import (
	"encoding/json"
	"errors"
	"slices"

	"letx/core"
	"letx/model"
	"letx/ui"
)

// loaded is a model with a pupil for each course that the page has asked for.
type loaded struct {
	model  *core.Model
	cache  *core.Cache
	pupils map[course]*core.Pupil
}

// A course is the lessons of a read-only profile, and perhaps the user's own after them.
type course struct {
	profile string
	own     bool
	reader  bool // the encoder helps; the lessons' weights are the same either way
}

func (s *Server) pupil(m *loaded, c course) *core.Pupil {
	if m.pupils[c] == nil {
		lessons := s.profiles[c.profile]
		if c.own {
			lessons = slices.Concat(lessons, s.own)
		}
		solver := core.NewSolver(m.model)
		if c.reader {
			solver.Reranker = s.Reranker
		}
		m.pupils[c] = solver.Pupil(m.cache)
		m.pupils[c].Replay(0, lessons)
	}
	return m.pupils[c]
}

func (s *Server) loadProfile(request Request, file []byte) Reply {
	lessons, err := model.DecodeProfile(file)
	if err != nil {
		return Reply{Error: err.Error()}
	}
	s.profiles[request.Profile] = lessons
	for _, m := range s.models {
		for c := range m.pupils {
			if c.profile == request.Profile {
				delete(m.pupils, c)
			}
		}
	}
	return Reply{}
}

// remember keeps a damaged lesson in its place, where it has no effect, so that the user can see and remove it.
func (s *Server) remember(request Request, file []byte) Reply {
	keep := request.Count
	var added []core.Lesson
	err := json.Unmarshal(file, &added)
	if _, damaged := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !damaged {
		return Reply{Error: err.Error()}
	}
	if keep < 0 || keep > len(s.own) {
		return Reply{Error: "there are not that many lessons to keep"}
	}
	s.own = append(s.own[:keep], added...)
	for _, m := range s.models {
		for c, pupil := range m.pupils {
			if c.own {
				pupil.Replay(len(s.profiles[c.profile])+keep, added)
			}
		}
	}
	return Reply{}
}

// profileFull is the code for a lesson that would take the user's profile past a limit.
const profileFull core.Code = "profile-full"

func (s *Server) teach(pupil *core.Pupil, request Request) Reply {
	lesson, err := model.DecodeLesson(request.Lesson)
	if reason, ok := errors.AsType[*core.Reason](err); ok {
		return Reply{Reason: reason}
	} else if err != nil {
		return Reply{Reason: &core.Reason{Code: core.NoLesson, Message: err.Error()}}
	}
	if err := model.CheckProfile(append(s.own, lesson)); err != nil {
		return Reply{Reason: &core.Reason{Code: profileFull, Message: s.View.NoRoom(err)}}
	}
	change, reason := pupil.Try(lesson)
	if reason != nil {
		return Reply{Reason: reason}
	}
	return Reply{Change: &change, Lessons: []core.Lesson{lesson}, HTML: ui.HTML(s.View.Outcome(lesson, change))}
}

func (s *Server) list(request Request, _ []byte) Reply {
	return Reply{HTML: ui.HTML(s.View.Lessons(s.own, request.Count))}
}

// export leaves out damaged lessons, which would make the whole file unreadable.
func (s *Server) export(Request, []byte) Reply {
	file, err := model.EncodeProfile(slices.DeleteFunc(slices.Clone(s.own), func(l core.Lesson) bool { return l.Check() != nil }))
	if err != nil {
		return Reply{Error: err.Error()}
	}
	return Reply{File: string(file)}
}

func (s *Server) missingFrom(_ Request, file []byte) Reply {
	lessons, err := model.DecodeProfile(file)
	if err == nil {
		byText := map[string][]core.Lesson{}
		for _, lesson := range s.own {
			byText[lesson.Text] = append(byText[lesson.Text], lesson)
		}
		lessons = slices.DeleteFunc(lessons, func(l core.Lesson) bool { return slices.ContainsFunc(byText[l.Text], l.Equal) })
		err = model.CheckProfile(slices.Concat(s.own, lessons))
	}
	if err != nil {
		return Reply{Error: err.Error()}
	}
	return Reply{Lessons: lessons}
}
