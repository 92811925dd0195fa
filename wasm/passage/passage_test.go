package passage

import (
	"strings"
	"testing"

	"letx/wasm/protocol"
)

// The browser's tests hold the conversation that goes well, since that takes the real reader.
func TestRequestsOutOfTurnGetAnError(t *testing.T) {
	server := protocol.NewServer()
	Extend(server)
	const read = `{"op":"read","args":{"passage":"It is red.","question":"What colour is it?"}}`
	for _, turn := range []struct{ request, file, want string }{
		{read, "", "the reader is not loaded"},
		{`{"op":"read-on"}`, "", "nothing is being read"},
		{`{"op":"reader-piece","count":4}`, "lx", "{}"},
		{`{"op":"reader-piece","count":4}`, "rd", "{}"},
		{`{"op":"reader-open"}`, "", "it has only 4 bytes"},
		{`{"op":"reader-piece","count":-1}`, "<html>", "{}"},
		{`{"op":"reader-open"}`, "", "not a letx reader file"}, // so the first try left nothing behind
		{read, "", "the reader is not loaded"},
	} {
		if got := string(server.Handle([]byte(turn.request), []byte(turn.file))); !strings.Contains(got, turn.want) {
			t.Errorf("%s\ngot %s, want %s", turn.request, got, turn.want)
		}
	}
}
