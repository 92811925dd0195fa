package protocol

import (
	"encoding/json"

	"letx/core"
	"letx/ui"
)

// An Operation answers one kind of Request. The file is the operation's to keep.
type Operation func(request Request, file []byte) Reply

// Server answers requests, one at a time.
type Server struct {
	View ui.View
	// Reranker is for the requests that ask for the reader. Only its build sets one.
	Reranker core.Reranker

	operations map[string]Operation
	models     map[string]*loaded
	profiles   map[string][]core.Lesson
	own        []core.Lesson
	rehearsed  int
}

// NewServer returns a Server with the operations of every build, and no model loaded.
func NewServer() *Server {
	s := &Server{View: ui.View{Text: &ui.English}, models: map[string]*loaded{}, profiles: map[string][]core.Lesson{}}
	s.operations = map[string]Operation{
		Load:     s.load,
		Restore:  s.restore,
		Solve:    s.WithPupil(solve),
		Show:     s.WithPupil(s.show),
		Numbers:  s.numbers,
		Teach:    s.WithPupil(s.teach),
		Rehearse: s.WithPupil(s.rehearse),

		LoadProfile: s.loadProfile,
		Remember:    s.remember,
		List:        s.list,
		Export:      s.export,
		Import:      s.missingFrom,
	}
	return s
}

// Add gives the server an operation of a larger build.
func (s *Server) Add(name string, operation Operation) { s.operations[name] = operation }

// Handle takes a Request and returns a Reply. The file is passed beside the JSON to spare encoding it.
func (s *Server) Handle(message, file []byte) []byte {
	var request Request
	if err := json.Unmarshal(message, &request); err != nil {
		return encode(Reply{Error: "unreadable request: " + err.Error()})
	}
	operation := s.operations[request.Op]
	if operation == nil {
		return encode(Reply{Error: "unknown operation: " + request.Op})
	}
	return encode(operation(request, file))
}
