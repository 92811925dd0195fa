package protocol

import (
	"hash/crc32"

	"letx/core"
	"letx/model"
	"letx/ui"
)

func (s *Server) load(request Request, file []byte) Reply {
	m, err := model.Decode(file)
	if err != nil {
		return Reply{Error: err.Error()}
	}
	s.models[request.Model] = &loaded{m, core.NewCache(crc32.ChecksumIEEE(file)), map[course]*core.Pupil{}}
	return Reply{}
}

func notLoaded(request Request) Reply { return Reply{Error: "model not loaded: " + request.Model} }

func (s *Server) restore(request Request, file []byte) Reply {
	m := s.models[request.Model]
	if m == nil {
		return notLoaded(request)
	}
	m.cache.Restore(file)
	return Reply{}
}

// WithPupil makes an operation that works with the model and the lessons that a request names.
func (s *Server) WithPupil(work func(*core.Pupil, Request) Reply) Operation {
	return func(request Request, _ []byte) Reply {
		m := s.models[request.Model]
		if m == nil {
			return notLoaded(request)
		}
		reply := work(s.pupil(m, course{request.Profile, !request.Off, request.Reader && s.Reranker != nil}), request)
		if request.Op != Rehearse { // whose reply the page does not read
			reply.Weights = m.cache.Save()
		}
		return reply
	}
}

func solve(pupil *core.Pupil, request Request) Reply {
	result, _ := pupil.Solve(request.Text)
	return Reply{Result: &result}
}

func (s *Server) show(pupil *core.Pupil, request Request) Reply {
	result, taught := pupil.Solve(request.Text)
	return Reply{
		Result:       &result,
		HTML:         ui.HTML(s.View.Result(request.Text, result)),
		Feedback:     ui.HTML(s.View.Feedback(request.Text, result, taught)),
		Announcement: s.View.Announcement(result),
	}
}

func (s *Server) numbers(request Request, _ []byte) Reply {
	return Reply{HTML: ui.HTML(s.View.Found(core.Numbers(request.Text)))}
}

func (s *Server) rehearse(pupil *core.Pupil, _ Request) Reply {
	examples := s.View.Text.Examples
	encode(s.show(pupil, Request{Text: examples[s.rehearsed%len(examples)].Problem}))
	s.rehearsed++
	return Reply{}
}
