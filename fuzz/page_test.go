package fuzz

import (
	"encoding/json"
	"os"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"

	"golang.org/x/net/html"

	"letx/core"
	"letx/lab/datatest"
	"letx/model"
	"letx/ui"
	"letx/wasm/protocol"
	"letx/wasm/tutor"
)

// markup would end an attribute or a text box, and begin an element, if it were not escaped.
const markup = `"'></textarea><zz zz="1">`

var view = ui.View{Text: &ui.English}

var solver = sync.OnceValue(func() *core.Solver {
	m, err := model.Shipped()
	if err != nil {
		panic(err)
	}
	return core.NewSolver(m)
})

func seed(f *testing.F, each int, samples ...string) {
	for _, sample := range samples {
		for _, text := range datatest.Mutations(sample, each) {
			f.Add(text)
		}
	}
}

func read(tb testing.TB, path string) []byte {
	tb.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

// staysText fails if markup became a tag or an attribute.
func staysText(t *testing.T, page string) {
	t.Helper()
	for tokens := html.NewTokenizer(strings.NewReader(page)); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		leaked := token.Type != html.TextToken && token.Data == "zz"
		for _, a := range token.Attr {
			leaked = leaked || a.Key == "zz"
		}
		if leaked {
			t.Fatalf("markup is not text in %s", token)
		}
	}
}

// solves takes a text the whole way to the page, and holds the result to what every result promises.
func solves(t *testing.T, s *core.Solver, text string) core.Result {
	t.Helper()
	r := s.Solve(text)
	if (r.Status == core.Solved) != (r.Reason == nil) || (r.Status == core.Refused) != (len(r.Answers) == 0) || r.Reason != nil && r.Reason.Code == core.Internal {
		t.Fatalf("%.300q is %s with %d answers: %v", text, r.Status, len(r.Answers), r.Reason)
	}
	if _, err := json.Marshal(r); err != nil {
		t.Fatalf("%.300q: %v", text, err)
	}
	units := utf16.Encode([]rune(text))
	for _, q := range r.Quantities {
		if got := string(utf16.Decode(units[q.Start:q.End])); got != string([]rune(q.Text)) {
			t.Fatalf("%.300q: %q is at the place of %q", text, q.Text, got)
		}
	}
	staysText(t, ui.HTML(view.Result(text, r))+ui.HTML(view.Feedback(text, r, false))+ui.HTML(view.Found(core.Numbers(text))))
	view.Announcement(r)
	return r
}

// A page sends requests to the classroom's build, with a small model.
type page struct{ *protocol.Server }

func newPage(tb testing.TB) page {
	tb.Helper()
	p := page{protocol.NewServer()}
	tutor.Extend(p.Server)
	if reply := p.Handle([]byte(`{"op": "load"}`), read(tb, "../model/testdata/v3.model")); string(reply) != "{}" {
		tb.Fatal(string(reply))
	}
	return p
}

func (p page) send(t *testing.T, request protocol.Request, file []byte) (reply protocol.Reply) {
	t.Helper()
	message, err := json.Marshal(request)
	if err == nil {
		err = json.Unmarshal(p.Handle(message, file), &reply)
	}
	if err != nil || reply.Reason != nil && reply.Reason.Code == core.Internal {
		t.Fatalf("%.300s: %v, %v", message, err, reply.Reason)
	}
	staysText(t, reply.HTML+reply.Feedback)
	value, _ := reply.Value.(map[string]any)
	for _, name := range []string{"html", "aside", "worked"} {
		part, _ := value[name].(string)
		staysText(t, part)
	}
	return reply
}

// practises opens a task, asks for every hint, and has the work marked.
func (p page) practises(t *testing.T, args tutor.Args) {
	t.Helper()
	args.Mode, args.Free, args.Work.Hints = "practice", true, 100
	encoded, _ := json.Marshal(args)
	for _, op := range []string{tutor.Open, tutor.Hint, tutor.CheckSetUp, tutor.CheckAnswer} {
		reply := p.send(t, protocol.Request{Op: op, Args: encoded}, nil)
		if reply.Error != "" {
			t.Fatalf("%s of %.500s: %s", op, encoded, reply.Error)
		}
		if reply.Reason != nil || op == tutor.Open && reply.Value == nil { // the page has no form to show
			return
		}
	}
}
