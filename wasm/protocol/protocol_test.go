package protocol

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"letx/core"
	"letx/core/beam"
	"letx/core/features"
)

func TestConversation(t *testing.T) {
	file, err := os.ReadFile("../../model/letx.model")
	if err != nil {
		t.Fatal(err)
	}
	const solve = `{"op":"solve","model":"a","text":"2x = 6"}`
	server := NewServer()
	for _, turn := range []struct {
		request   string
		file      []byte
		want, not string
	}{
		{request: solve, want: `{"error":"model not loaded`},
		{request: `{"op":"load","model":"a"}`, file: file[:100], want: `{"error":`},
		{request: solve, want: `{"error":"model not loaded`},
		{request: `{"op":"load","model":"a"}`, file: file, want: `{}`, not: "error"},
		{request: `{"op":"rehearse","model":"a"}`, want: `{}`, not: ":"},
		{request: solve, want: `{"result":{"status":"solved"`, not: `"html"`},
		{request: `{"op":"show","model":"a","text":"2x = 6"}`, want: `"announcement":"Answer: x equals 3."`},
		{request: `{"op":"show","model":"a","text":""}`, want: `card refused`, not: `"error"`},
		{request: `{"op":"load","model":"a"}`, want: `{"error":`},
		{request: solve, want: `"solved"`}, // a failed load leaves the model that was there
		{request: `{"op":"dance"}`, want: `{"error":"unknown operation: dance"}`},
		{request: `{"op":`, want: `{"error":"unreadable request`},
	} {
		reply := server.Handle([]byte(turn.request), turn.file)
		got := string(reply)
		if !json.Valid(reply) || !strings.Contains(got, turn.want) || turn.not != "" && strings.Contains(got, turn.not) {
			t.Errorf("%s\ngot %s\nwant %s and no %q", turn.request, got, turn.want, turn.not)
		}
	}
}

type indifferent struct{}

func (indifferent) Derivation(*beam.Derivation) float64              { return 0 }
func (indifferent) Choice(*beam.Derivation, features.Choice) float64 { return 0 }

func TestRerankerServesOnlyThoseWhoAsk(t *testing.T) {
	file, err := os.ReadFile("../../model/letx.model")
	if err != nil {
		t.Fatal(err)
	}
	server, asked := NewServer(), false
	server.Handle([]byte(`{"op":"load"}`), file)
	solve := func(reader string, want bool) {
		t.Helper()
		asked = false
		reply := server.Handle([]byte(`{"op":"solve","text":"Pens cost $3 each. What do 8 pens cost?","reader":`+reader+`}`), nil)
		if asked != want || !strings.Contains(string(reply), `"value":"24"`) {
			t.Errorf("with reader %s the reranker was asked: %v, want %v\n%s", reader, asked, want, reply)
		}
	}
	solve("true", false)
	server.Reranker = func(*features.Problem) core.Judge {
		asked = true
		return indifferent{}
	}
	solve("true", true)
	solve("false", false)
}
