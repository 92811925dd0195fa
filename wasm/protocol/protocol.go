package protocol

import (
	"encoding/json"

	"letx/core"
	"letx/model"
	"letx/ui"
)

// The operations.
const (
	Load     = "load"     // decode the file that comes with the request, and keep it under the name Model
	Solve    = "solve"    // solve Text with Model
	Show     = "show"     // solve, and draw the result too
	Rehearse = "rehearse" // solve and draw the next example for nothing, so that the browser compiles that code
)

// Request is one message from the page.
type Request struct {
	Op    string `json:"op"`
	Model string `json:"model"` // several models can be loaded at once; the page names each by its URL
	Text  string `json:"text"`
}

// Reply answers a Request. A text that cannot be solved is not an Error: it is a refused Result.
type Reply struct {
	Error        string       `json:"error,omitempty"`
	Result       *core.Result `json:"result,omitempty"`
	HTML         string       `json:"html,omitempty"`
	Announcement string       `json:"announcement,omitempty"`
}

// Server answers requests, one at a time.
type Server struct {
	solvers   map[string]*core.Solver
	view      ui.View
	rehearsed int
}

// NewServer returns a Server with no model loaded.
func NewServer() *Server {
	return &Server{solvers: map[string]*core.Solver{}, view: ui.View{Text: &ui.English}}
}

// Handle takes a Request and returns a Reply. The file is passed beside the JSON to spare encoding it.
func (s *Server) Handle(message, file []byte) []byte {
	var request Request
	if err := json.Unmarshal(message, &request); err != nil {
		return encode(Reply{Error: "unreadable request: " + err.Error()})
	}
	return encode(s.answer(request, file))
}

func (s *Server) answer(request Request, file []byte) Reply {
	switch request.Op {
	case Load:
		m, err := model.Decode(file)
		if err != nil {
			return Reply{Error: err.Error()}
		}
		s.solvers[request.Model] = core.NewSolver(m)
		return Reply{}
	case Rehearse:
		examples := s.view.Text.Examples
		example := examples[s.rehearsed%len(examples)]
		s.rehearsed++
		reply := s.answer(Request{Op: Show, Model: request.Model, Text: example.Problem}, nil)
		encode(reply)
		return Reply{Error: reply.Error}
	case Solve, Show:
		solver := s.solvers[request.Model]
		if solver == nil {
			return Reply{Error: "model not loaded: " + request.Model}
		}
		result := solver.Solve(request.Text)
		reply := Reply{Result: &result}
		if request.Op == Show {
			reply.HTML = ui.HTML(s.view.Result(request.Text, result))
			reply.Announcement = s.view.Announcement(result)
		}
		return reply
	}
	return Reply{Error: "unknown operation: " + request.Op}
}

func encode(reply Reply) []byte {
	data, err := json.Marshal(reply)
	if err != nil {
		// Only a float that is not finite can cause this, and a Reply with just an Error has none.
		return encode(Reply{Error: err.Error()})
	}
	return data
}
