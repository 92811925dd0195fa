package sheets

import (
	"encoding/json"

	"letx/core"
	"letx/ui"
	"letx/wasm/protocol"
	"letx/worksheet"
)

// Args are those of all the operations. Each takes the few that it needs.
type Args struct {
	Name     string              `json:"name"`  // of the file to read
	Given    string              `json:"given"` // a link, or the JSON in a one-file page
	Recipe   worksheet.Recipe    `json:"recipe"`
	From     int                 `json:"from"` // the problems of the recipe to make
	To       int                 `json:"to"`
	Problems []worksheet.Problem `json:"problems"`
	Problem  worksheet.Problem   `json:"problem"`
	Revision *worksheet.Revision `json:"revision"` // none confirms the problem
	Sheet    worksheet.Sheet     `json:"sheet"`
	Format   string              `json:"format"`
	Version  string              `json:"version"`
	Site     string              `json:"site"`
}

// File is an export.
type File struct {
	Suffix string `json:"suffix"`
	Type   string `json:"type"`
	Data   []byte `json:"data"`
}

// Extend adds the operations to a server.
func Extend(server *protocol.Server) {
	for name, work := range map[string]func(Args, []byte) (any, error){
		"sheet-read":   func(a Args, file []byte) (any, error) { return worksheet.Read(a.Name, file) },
		"sheet-open":   func(a Args, _ []byte) (any, error) { return worksheet.Open(a.Given) },
		"sheet-draw":   draw,
		"sheet-export": export, // the file is letx.html, for the formats that need it
	} {
		server.Add(name, func(request protocol.Request, file []byte) protocol.Reply { return answer(request, file, work) })
	}
	for name, work := range map[string]func(Args, *core.Pupil) (any, error){
		"sheet-make":   generate,
		"sheet-solve":  solve,
		"sheet-revise": revise,
	} {
		server.Add(name, server.WithPupil(func(pupil *core.Pupil, request protocol.Request) protocol.Reply {
			return answer(request, pupil, work)
		}))
	}
}

func answer[With any](request protocol.Request, with With, work func(Args, With) (any, error)) protocol.Reply {
	var args Args
	if err := json.Unmarshal(request.Args, &args); err != nil {
		return protocol.Reply{Error: "unreadable request: " + err.Error()}
	}
	value, err := work(args, with)
	if err != nil {
		return protocol.Reply{Error: err.Error()}
	}
	return protocol.Reply{Value: value}
}

func generate(a Args, pupil *core.Pupil) (any, error) {
	problems := []worksheet.Problem{}
	err := a.Recipe.Check()
	for n := max(a.From, 0); err == nil && n < min(a.To, a.Recipe.Count); n++ {
		var made []worksheet.Problem
		made, err = a.Recipe.Make(n, pupil)
		problems = append(problems, made...)
	}
	return problems, err
}

func solve(a Args, pupil *core.Pupil) (any, error) {
	for i, p := range a.Problems {
		a.Problems[i] = p.Solve(pupil)
	}
	return a.Problems, nil
}

func revise(a Args, pupil *core.Pupil) (any, error) {
	if a.Revision == nil {
		return a.Problem.Revise(a.Problem.Offered(), pupil)
	}
	return a.Problem.Revise(*a.Revision, pupil)
}

func draw(a Args, _ []byte) (any, error) {
	text, rows := ui.EnglishWorksheets(), make([]string, len(a.Problems))
	for i, p := range a.Problems {
		rows[i] = ui.HTML(text.Row(ui.SheetRow{Text: p.Text, Number: p.Number, Version: p.Version, Status: string(p.Status),
			Answer: p.Answer, Equations: p.Equations, Note: p.Note, Guess: p.Guess, GuessEquations: p.GuessEquations}))
	}
	return rows, nil
}

func export(a Args, page []byte) (any, error) {
	format, err := worksheet.FormatNamed(a.Format)
	if err != nil {
		return nil, err
	}
	data, err := a.Sheet.Export(format, worksheet.Options{Version: a.Version, Site: a.Site, Page: page})
	return File{format.Suffix, format.Type, data}, err
}
