package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/schollz/progressbar/v3"

	"letx/lab/corpus"
	"letx/lab/mine"
	"letx/lab/mine/records"
)

const standardInput = "-"

type mineCommand struct {
	Files     []string `arg:"" optional:"" name:"file" sep:"none" help:"JSON lines, a JSON list, CSV or TSV, gzipped or not. Without one, or for -, standard input."`
	Out       string   `placeholder:"FILE" help:"Where to write the problems, in place of standard output."`
	Avoid     []string `placeholder:"FILE" sep:"none" help:"Drop whatever overlaps these problems. Repeats. FILE@IDS works as for letx train."`
	Unchecked bool     `help:"Keep the first solution, as the paper does, whether or not the explanation ends on it."`

	Question    string `placeholder:"NAME" help:"The field or column of the question, if it has no usual name."`
	Explanation string `placeholder:"NAME" help:"That of the explanation."`
	Answer      string `placeholder:"NAME" help:"That of the published answer, which is only compared with the mined one."`
	ID          string `placeholder:"NAME" help:"That of the id."`
}

func (c *mineCommand) Validate() error {
	out, err := os.Stat(c.Out)
	if err != nil {
		return nil
	}
	for _, path := range append(c.Avoid, c.Files...) {
		if in, err := os.Stat(path); err == nil && os.SameFile(in, out) {
			return fmt.Errorf("--out would replace %s, which is an input", path)
		}
	}
	return nil
}

func (c *mineCommand) Run() error {
	if c.Out == "" {
		return c.mineAll(os.Stdout)
	}
	return streamFile(c.Out, c.mineAll)
}

func (c *mineCommand) mineAll(w io.Writer) error {
	if len(c.Files) == 0 {
		c.Files = []string{standardInput}
	}
	size, err := totalSize(c.Files)
	if err != nil {
		return err
	}
	avoided, err := corpus.LoadAll(c.Avoid)
	if err != nil {
		return err
	}
	miner := &mine.Miner{Unchecked: c.Unchecked}
	for _, p := range avoided {
		miner.Avoid(p.Text)
	}
	bar, out := newBar(size, "mining"), bufio.NewWriter(w)
	for _, path := range c.Files {
		if err := c.mineFile(path, miner, bar, out); err != nil {
			_ = bar.Clear()
			return cmp.Or(out.Flush(), err) // a write that failed fails again
		}
	}
	_ = bar.Finish()
	report := &miner.Report
	fmt.Fprint(os.Stderr, report)
	switch {
	case report.Records() == 0:
		return errors.New("there are no records")
	case report.Records() == report.Fates[mine.Malformed]+report.Fates[mine.Unexplained]:
		return errors.New("no record has a question and an explanation; name their fields with --question and --explanation")
	case report.Fates[mine.Kept] == 0 && c.Out != "":
		return fmt.Errorf("nothing was mined, so %s is not written", c.Out)
	}
	return out.Flush()
}

// totalSize finds a missing file before the work starts. It returns -1 if the size cannot be known.
func totalSize(paths []string) (int, error) {
	total, known := 0, true
	for _, path := range paths {
		if path == standardInput {
			known = false
			continue
		}
		info, err := os.Stat(path)
		if err != nil {
			return 0, err
		}
		total, known = total+int(info.Size()), known && info.Mode().IsRegular()
	}
	if !known || total == 0 {
		return -1, nil
	}
	return total, nil
}

func (c *mineCommand) mineFile(path string, miner *mine.Miner, bar *progressbar.ProgressBar, out io.Writer) error {
	in, name, stem := os.Stdin, "standard input", "stdin"
	if path != standardInput {
		var err error
		if in, err = os.Open(path); err != nil {
			return err
		}
		defer in.Close()
		name = path
		stem, _, _ = strings.Cut(filepath.Base(path), ".")
	}
	lines := json.NewEncoder(out)
	lines.SetEscapeHTML(false)
	names := records.Names{ID: c.ID, Question: c.Question, Explanation: c.Explanation, Answer: c.Answer}
	count := 0
	for record, err := range records.Read(io.TeeReader(in, meter{bar}), names) {
		count++
		if _, malformed := errors.AsType[*records.Malformed](err); malformed {
			miner.Report.Fates[mine.Malformed]++
			_ = bar.Clear()
			fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
			continue
		} else if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		record.ID = cmp.Or(record.ID, fmt.Sprintf("%s-%d", stem, count))
		if problem, fate := miner.Mine(record); fate == mine.Kept {
			if err := lines.Encode(problem); err != nil {
				return err
			}
		}
	}
	return nil
}

// meter advances a bar by the bytes written to it. A file that grows as it is read is no reason to stop the work.
type meter struct{ bar *progressbar.ProgressBar }

func (m meter) Write(p []byte) (int, error) {
	_ = m.bar.Add(len(p))
	return len(p), nil
}
