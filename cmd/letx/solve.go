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
	pupilFlags
}

// pupilFlags choose a model, its lessons, and whether the reader helps.
type pupilFlags struct {
	modelFlag
	rerankerFlags
	Profile string `placeholder:"FILE" help:"Lessons from letx teach, or exported from the page."`
}

func (c *solveCommand) Validate() error { return checkBeam(c.Beam) }

// maxLine is far above the longest problem, so that a record may carry other fields.
const maxLine = 1 << 20

// pupils returns a maker of pupils, one for each goroutine.
func (c pupilFlags) pupils(beam int) (func() *core.Pupil, error) {
	m, err := c.load()
	if err != nil {
		return nil, err
	}
	newReranker, err := c.rerankers()
	var lessons []core.Lesson
	if err == nil && c.Profile != "" {
		lessons, err = readProfile(c.Profile)
	}
	return func() *core.Pupil {
		solver := core.NewSolver(m)
		solver.Beam, solver.Reranker = beam, newReranker()
		pupil := solver.Pupil(nil)
		pupil.Replay(0, lessons)
		return pupil
	}, err
}

// solvers returns a maker of functions that solve, one for each goroutine.
func (c *solveCommand) solvers() (func() func(string) core.Result, error) {
	newPupil, err := c.pupils(c.Beam)
	return func() func(string) core.Result {
		pupil := newPupil()
		return func(text string) core.Result {
			result, _ := pupil.Solve(text)
			return result
		}
	}, err
}

func (c *solveCommand) Run() error {
	newSolve, err := c.solvers()
	if err != nil {
		return err
	}
	text := strings.Join(c.Text, " ")
	if input := corpus.Unmark(os.Stdin); c.Text == nil && c.JSON {
		return answerLines(input, os.Stdout, maxLine, func() answerer {
			solve := newSolve()
			return func(line []byte, cut bool) any {
				if cut {
					return solve(string(line)) // refused as too long
				}
				return solveLine(solve, line)
			}
		})
	} else if c.Text == nil {
		data, err := io.ReadAll(io.LimitReader(input, maxLine))
		if err != nil {
			return err
		}
		text = string(corpus.AsUTF8(data))
	}
	result := newSolve()(text)
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(result)
	}
	_, err = fmt.Print(describe(result))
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
