package protocol

import (
	"encoding/json"
	"hash/crc32"

	"letx/core"
	"letx/model"
	"letx/ui"
)

// The operations.
const (
	Load     = "load"     // decode the file that comes with the request, and keep it under the name Model
	Solve    = "solve"    // solve Text with Model, after the lessons of Profile and then the user's own
	Show     = "show"     // solve, and draw the result too
	Rehearse = "rehearse" // solve and draw the next example for nothing, so that the browser compiles that code

	LoadProfile = "profile"  // decode the file, and keep its lessons under the name Profile
	Restore     = "restore"  // the file is Weights from earlier replies, joined
	Remember    = "remember" // the user's lessons are the first Count of them, then the file's JSON list
	Teach       = "teach"    // learn Lesson; it counts once a Remember has added it
	List        = "list"     // draw the last Count of the user's lessons
	Export      = "export"   // write the user's lessons as a profile
	Import      = "import"   // decode the file, and return those of its lessons that the user lacks
)

// Request is one message from the page.
type Request struct {
	Op      string          `json:"op"`
	Model   string          `json:"model"`   // several models can be loaded at once; the page names each by its URL
	Profile string          `json:"profile"` // likewise; empty for none
	Off     bool            `json:"off"`     // leave out the user's own lessons
	Text    string          `json:"text"`
	Lesson  json.RawMessage `json:"lesson"`
	Count   int             `json:"count"`
}

// Reply answers a Request. A text that cannot be solved is not an Error: it is a refused Result.
// Nor is a lesson that cannot be learned: it has a Reason.
type Reply struct {
	Error        string       `json:"error,omitempty"`
	Result       *core.Result `json:"result,omitempty"`
	HTML         string       `json:"html,omitempty"`
	Announcement string       `json:"announcement,omitempty"`

	Feedback string        `json:"feedback,omitempty"` // the HTML that asks whether Result is right
	Change   *core.Change  `json:"change,omitempty"`
	Reason   *core.Reason  `json:"reason,omitempty"`
	Lessons  []core.Lesson `json:"lessons,omitempty"`
	File     string        `json:"file,omitempty"`
	Weights  []byte        `json:"weights,omitempty"` // newly derived from lessons, for the page to cache
}

// Server answers requests, one at a time.
type Server struct {
	models    map[string]*loaded
	profiles  map[string][]core.Lesson
	own       []core.Lesson
	view      ui.View
	rehearsed int
}

// NewServer returns a Server with no model loaded.
func NewServer() *Server {
	return &Server{models: map[string]*loaded{}, profiles: map[string][]core.Lesson{}, view: ui.View{Text: &ui.English}}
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
		s.models[request.Model] = &loaded{core.NewSolver(m), core.NewCache(crc32.ChecksumIEEE(file)), map[course]*core.Pupil{}}
		return Reply{}
	case Solve, Show, Rehearse, Restore, Teach:
		m := s.models[request.Model]
		if m == nil {
			return Reply{Error: "model not loaded: " + request.Model}
		}
		return s.answerWith(m, request, file)
	case LoadProfile:
		return s.loadProfile(request.Profile, file)
	case Remember:
		return s.remember(request.Count, file)
	case List:
		return Reply{HTML: ui.HTML(s.view.Lessons(s.own, request.Count))}
	case Export:
		return s.export()
	case Import:
		return s.missingFrom(file)
	}
	return Reply{Error: "unknown operation: " + request.Op}
}

func (s *Server) answerWith(m *loaded, request Request, file []byte) (reply Reply) {
	pupil := s.pupil(m, course{request.Profile, !request.Off})
	switch request.Op {
	case Restore:
		m.cache.Restore(file)
		return reply
	case Rehearse:
		examples := s.view.Text.Examples
		encode(s.show(pupil, examples[s.rehearsed%len(examples)].Problem))
		s.rehearsed++
		return reply
	case Solve:
		result, _ := pupil.Solve(request.Text)
		reply.Result = &result
	case Show:
		reply = s.show(pupil, request.Text)
	case Teach:
		reply = s.teach(pupil, request.Lesson)
	}
	reply.Weights = m.cache.Save()
	return reply
}

func (s *Server) show(pupil *core.Pupil, text string) Reply {
	result, taught := pupil.Solve(text)
	return Reply{
		Result:       &result,
		HTML:         ui.HTML(s.view.Result(text, result)),
		Feedback:     ui.HTML(s.view.Feedback(text, result, taught)),
		Announcement: s.view.Announcement(result),
	}
}

func encode(reply Reply) []byte {
	data, err := json.Marshal(reply)
	if err != nil {
		// Only a float that is not finite can cause this, and a Reply with just an Error has none.
		return encode(Reply{Error: err.Error()})
	}
	return data
}
