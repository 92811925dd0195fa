package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf16"

	"letx/core"
	"letx/core/reader"
	"letx/lab/corpus"
)

type readCommand struct {
	Question []string `arg:"" optional:"" help:"The question. The passage is read from standard input, or from --passage."`
	Passage  string   `placeholder:"FILE" help:"A text file with the passage."`
	JSON     bool     `name:"json" help:"Write results as JSON. Without QUESTION, read {\"passage\", \"question\"} lines and write one result a line."`
	readerFileFlag
}

func (c *readCommand) Validate() error {
	if c.Question == nil && (!c.JSON || c.Passage != "") {
		return errors.New("give a question, or --json with lines on standard input")
	}
	return nil
}

// maxPassageLine holds the longest passage with every character escaped, and leaves room for other fields.
const maxPassageLine = 4 << 20

func (c *readCommand) Run() error {
	r, err := c.loadReader()
	if err != nil {
		return err
	}
	if c.Question == nil {
		return answerLines(corpus.Unmark(os.Stdin), os.Stdout, maxPassageLine, func() answerer {
			own := r.Another()
			return func(line []byte, cut bool) any {
				if cut {
					return own.Read(string(line), "") // refused as too long
				}
				return readLine(own, line)
			}
		})
	}
	passage, err := c.passage()
	if err != nil {
		return err
	}
	result := r.Read(passage, strings.Join(c.Question, " "))
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(result)
	}
	_, err = fmt.Print(describeRead(passage, result))
	return err
}

func (c *readCommand) passage() (string, error) {
	in := os.Stdin
	if c.Passage != "" {
		var err error
		if in, err = os.Open(c.Passage); err != nil {
			return "", err
		}
		defer in.Close()
	}
	data, err := io.ReadAll(io.LimitReader(corpus.Unmark(in), maxPassageLine))
	return string(corpus.AsUTF8(data)), err
}

func readLine(r *reader.Reader, line []byte) reader.Result {
	var record struct{ Passage, Question *string }
	if err := json.Unmarshal(corpus.AsUTF8(line), &record); err != nil || record.Passage == nil || record.Question == nil {
		return reader.Refusal(errors.New(`it must be a JSON object with the strings "passage" and "question"`))
	}
	return r.Read(*record.Passage, *record.Question)
}

// describeRead words the reader's result for the terminal.
func describeRead(passage string, r reader.Result) string {
	var b strings.Builder
	place := ""
	for _, span := range r.Spans {
		title, line := "In the question", "["+span.Text+"]"
		if span.In == "" {
			title, line = "In the passage", inContext(passage, span)
		}
		if title != place {
			fmt.Fprintln(&b, title)
		}
		place = title
		fmt.Fprintln(&b, " ", oneLine(line))
	}
	answer := r.Answer
	if r.Calculation != "" {
		answer = r.Calculation
	}
	if title := map[core.Status]string{core.Solved: "Answer", core.Unsure: "Best guess"}[r.Status]; title != "" {
		fmt.Fprintf(&b, "%s\n  %s\n", title, oneLine(answer))
	}
	if r.Reason != nil {
		fmt.Fprintln(&b, r.Reason.Message)
	}
	return b.String()
}

// inContext gives a span in brackets, with a few whole words on each side.
func inContext(passage string, span reader.Span) string {
	const margin = 40
	units := utf16.Encode([]rune(passage))
	from, to := max(span.Start-margin, 0), min(span.End+margin, len(units))
	before, after := string(utf16.Decode(units[from:span.Start])), string(utf16.Decode(units[span.End:to]))
	inWord := func(r rune) bool { return !unicode.IsSpace(r) }
	if from > 0 {
		before = "…" + strings.TrimLeftFunc(before, inWord)
	}
	if to < len(units) {
		after = strings.TrimRightFunc(after, inWord) + "…"
	}
	return before + "[" + span.Text + "]" + after
}

// oneLine also drops control characters, which a terminal would obey.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
