package protocol

import (
	"encoding/json"

	"letx/core"
)

// The operations of every build.
const (
	Load     = "load"     // decode the file that comes with the request, and keep it under the name Model
	Solve    = "solve"    // solve Text with Model, after the lessons of Profile and then the user's own
	Show     = "show"     // solve, and draw the result too
	Numbers  = "numbers"  // draw the numbers that Text has so far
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
	Reader  bool            `json:"reader"`  // let the reader's encoder help, if it is loaded
	Text    string          `json:"text"`
	Lesson  json.RawMessage `json:"lesson"`
	Count   int             `json:"count"`

	Args json.RawMessage `json:"args"` // for an operation of a larger build, which gives them their shape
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

	Value any `json:"value,omitempty"` // from an operation of a larger build
}

func encode(reply Reply) []byte {
	data, err := json.Marshal(reply)
	if err != nil {
		// Only a float that is not finite can cause this, and a Reply with just an Error has none.
		return encode(Reply{Error: err.Error()})
	}
	return data
}
