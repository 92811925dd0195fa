package sheets

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"letx/ui"
	"letx/wasm/protocol"
	"letx/worksheet"
)

func TestTheViewOffersWhatThePackageHas(t *testing.T) {
	text := ui.EnglishWorksheets()
	for _, c := range []struct {
		offered []ui.Option
		has     []string
	}{{text.Topics, worksheet.Topics()}, {text.Currencies, worksheet.Currencies}, {text.Modes, worksheet.Modes}} {
		var offered []string
		for _, choice := range c.offered {
			offered = append(offered, choice.Value)
		}
		if slices.Sort(offered); !slices.Equal(offered, slices.Sorted(slices.Values(c.has))) {
			t.Errorf("the view offers %q, and the package has %q", offered, c.has)
		}
	}
	body := ui.HTML(text.Part().Body)
	for _, f := range worksheet.Formats() {
		if !strings.Contains(body, `data-format="`+f.Name+`">`+text.Exports[f.Name]) || text.Exports[f.Name] == "" {
			t.Errorf("there is no button for %s", f.Name)
		}
	}
}

func TestBadRequestsGetErrors(t *testing.T) {
	server := protocol.NewServer()
	Extend(server)
	for request, want := range map[string]string{
		`{"op": "sheet-read", "args": 3}`:                       "unreadable request",
		`{"op": "sheet-read", "args": {}}`:                      "no problems",
		`{"op": "sheet-export", "args": {"format": "pdf"}}`:     "no format",
		`{"op": "sheet-export", "args": {"format": "csv"}}`:     "no problems",
		`{"op": "sheet-solve", "model": "absent", "args": {}}`:  "model not loaded",
		`{"op": "sheet-open", "args": {"given": "#sheet=1.a"}}`: "cut short",
	} {
		var reply protocol.Reply
		if err := json.Unmarshal(server.Handle([]byte(request), nil), &reply); err != nil || !strings.Contains(reply.Error, want) {
			t.Errorf("%s: got %+v, %v; want %q", request, reply, err, want)
		}
	}
}
