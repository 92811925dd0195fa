package protocol

import (
	"os"
	"strings"
	"testing"

	"letx/model"
)

func TestConversationAboutLessons(t *testing.T) {
	small, err := os.ReadFile("../../model/testdata/v1.model")
	if err != nil {
		t.Fatal(err)
	}
	const (
		text    = `"text":"A glimmer of 17 wisps meets 6 sprites. What is the shimmer?"`
		product = `{` + text + `,"answers":[102]}`
		less    = `{` + text + `,"answers":[11]}`
		profile = `{"format":"letx profile","version":1,"lessons":[` + product + `]}`
		solve   = `{"op":"solve","model":"a","profile":"p",` + text
		gives   = `"number":`
	)
	server := NewServer()
	for _, turn := range []struct{ request, file, want string }{
		{`{"op":"load","model":"a"}`, string(small), `{}`},
		{`{"op":"profile","profile":"p"}`, profile[:50], `cut short`},
		{`{"op":"profile","profile":"p"}`, profile, `{}`},
		{solve + `}`, "", gives + "102"},
		{`{"op":"teach","model":"a","lesson":{` + text + `,"answers":"many"}}`, "", `"code":"bad-answer"`},
		{`{"op":"teach","model":"a","lesson":{` + text + `,"answers":"eleven"}}`, "", `"lessons":[` + less},
		{`{"op":"remember","count":1}`, `[]`, `"error"`},
		{`{"op":"remember","count":0}`, `[` + less + `,{"text":7}]`, `{}`},
		{solve + `}`, "", gives + "11"},
		{solve + `,"off":true}`, "", gives + "102"},
		{`{"op":"export"}`, "", `[11]}\n  ]`},
		{`{"op":"import"}`, profile, `{"lessons":[` + product + `]}`},
		{`{"op":"remember","count":1}`, `[` + strings.Repeat(less+",", model.MaxLessons-2) + less + `]`, `{}`},
		{`{"op":"teach","model":"a","lesson":` + product + `}`, "", `10,000 lessons`},
		{`{"op":"import"}`, profile, `{"error":"a profile may not have more than 10,000`},
		{`{"op":"list","count":2}`, "", `id=\"more\"`},
	} {
		got := string(server.Handle([]byte(turn.request), []byte(turn.file)))
		if strings.HasPrefix(turn.want, gives) {
			got, _, _ = strings.Cut(got, `"unknowns"`) // the other readings have numbers too
		}
		if !strings.Contains(got, turn.want) {
			t.Errorf("%s\ngot %.400s\nwant %s", turn.request, got, turn.want)
		}
	}
}
