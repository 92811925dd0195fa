package passage

import (
	"encoding/json"

	"letx/core/reader"
	"letx/model/readerfile"
	"letx/ui"
	"letx/wasm/protocol"
)

// The operations.
const (
	Piece  = "reader-piece" // the file is the next piece of the reader's, which has Count bytes in all
	Open   = "reader-open"  // decode the pieces
	Read   = "read"         // begin on the Question in Args, in place of any other
	ReadOn = "read-on"      // read its next window
)

// Question is the Args of Read.
type Question struct {
	Passage  string `json:"passage"`
	Question string `json:"question"`
	Show     bool   `json:"show"` // draw the result too
}

// Progress is the Value of a reply to Read or ReadOn. The last has the Result.
type Progress struct {
	Done    int            `json:"done"`
	Windows int            `json:"windows"`
	Result  *reader.Result `json:"result,omitempty"`
}

type desk struct {
	server *protocol.Server
	file   []byte
	reader *reader.Reader

	asked   Question
	reading *reader.Reading
	done    int
}

// Extend adds the operations to a server.
func Extend(server *protocol.Server) {
	d := &desk{server: server}
	server.Add(Piece, d.piece)
	server.Add(Open, d.open)
	server.Add(Read, d.read)
	server.Add(ReadOn, d.readOn)
}

// piece makes room for the whole file at once: a module's memory never shrinks, so each regrowth would stay.
func (d *desk) piece(request protocol.Request, piece []byte) protocol.Reply {
	if d.file == nil {
		d.file = make([]byte, 0, max(request.Count, 0))
	}
	d.file = append(d.file, piece...)
	return protocol.Reply{}
}

func (d *desk) open(protocol.Request, []byte) protocol.Reply {
	m, err := readerfile.Decode(d.file)
	if d.file = nil; err == nil {
		d.reader, err = reader.New(m)
	}
	if err != nil {
		return protocol.Reply{Error: err.Error()}
	}
	d.server.Reranker = d.reader.Reranker()
	return protocol.Reply{}
}

func (d *desk) read(request protocol.Request, _ []byte) protocol.Reply {
	d.asked, d.reading, d.done = Question{}, nil, 0
	if d.reader == nil {
		return protocol.Reply{Error: "the reader is not loaded"}
	}
	if err := json.Unmarshal(request.Args, &d.asked); err != nil {
		return protocol.Reply{Error: "unreadable question: " + err.Error()}
	}
	d.reading = d.reader.Begin(d.asked.Passage, d.asked.Question)
	return d.report()
}

func (d *desk) readOn(protocol.Request, []byte) protocol.Reply {
	if d.reading == nil {
		return protocol.Reply{Error: "nothing is being read"}
	}
	d.reading.Step()
	d.done++
	return d.report()
}

func (d *desk) report() protocol.Reply {
	progress := &Progress{Done: d.done, Windows: d.reading.Windows()}
	reply := protocol.Reply{Value: progress}
	if progress.Done < progress.Windows {
		return reply
	}
	result := d.reading.Result()
	progress.Result, d.reading = &result, nil
	if view := d.server.View; d.asked.Show {
		reply.HTML = ui.HTML(view.PassageResult(d.asked.Passage, d.asked.Question, result))
		reply.Announcement = view.PassageAnnouncement(result)
	}
	return reply
}
