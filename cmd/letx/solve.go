package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"letx/core"
	"letx/lab/corpus"
)

type solveCommand struct {
	Text []string `arg:"" optional:"" help:"The problem. Without it, standard input is read."`
	JSON bool     `name:"json" help:"Write results as JSON. Without TEXT, read {\"text\"} lines and write one result a line."`
	Beam int      `default:"${beam}" placeholder:"K" help:"How many templates the search expands (${default})."`
	modelFlag
	rerankerFlags
	Profile string `placeholder:"FILE" help:"Lessons from letx teach, or exported from the page."`
}

func (c *solveCommand) Validate() error { return checkBeam(c.Beam) }

// maxLine is far above the longest problem, so that a record may carry other fields.
const maxLine = 1 << 20

func (c *solveCommand) Run() error {
	m, err := c.load()
	if err != nil {
		return err
	}
	solver := core.NewSolver(m)
	solver.Beam = c.Beam
	if solver.Reranker, err = c.reranker(); err != nil {
		return err
	}
	pupil := solver.Pupil(nil)
	if c.Profile != "" {
		lessons, err := readProfile(c.Profile)
		if err != nil {
			return err
		}
		pupil.Replay(0, lessons)
	}
	solve := func(text string) core.Result {
		result, _ := pupil.Solve(text)
		return result
	}
	text := strings.Join(c.Text, " ")
	if input := corpus.Unmark(os.Stdin); c.Text == nil && c.JSON {
		return answerLines(input, os.Stdout, maxLine, func(line []byte, cut bool) core.Result {
			if cut {
				return solve(string(line)) // refused as too long
			}
			return solveLine(solve, line)
		})
	} else if c.Text == nil {
		data, err := io.ReadAll(io.LimitReader(input, maxLine))
		if err != nil {
			return err
		}
		text = string(corpus.AsUTF8(data))
	}
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(solve(text))
	}
	_, err = fmt.Print(describe(solve(text)))
	return err
}

func solveLine(solve func(string) core.Result, line []byte) core.Result {
	var record struct{ Text *string }
	if len(bytes.TrimSpace(line)) == 0 {
		return solve("")
	}
	if err := json.Unmarshal(corpus.AsUTF8(line), &record); err != nil || record.Text == nil {
		return core.Refusal(errors.New(`it must be a JSON object with a string "text"`))
	}
	return solve(*record.Text)
}
