package main

import (
	"bufio"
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
		return solveLines(solve, input, os.Stdout)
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

// solveLines answers each line as it comes, so that another program can hold a conversation with it.
func solveLines(solve func(string) core.Result, in io.Reader, out io.Writer) error {
	lines, results := bufio.NewReaderSize(in, maxLine), json.NewEncoder(out)
	for {
		line, err := lines.ReadSlice('\n')
		if len(line) > 0 {
			var result core.Result
			if errors.Is(err, bufio.ErrBufferFull) {
				result = solve(string(line)) // refused as too long
			} else {
				result = solveLine(solve, line)
			}
			if err := results.Encode(result); err != nil {
				return err
			}
		}
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = lines.ReadSlice('\n')
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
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
