package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"letx/core"
	"letx/worksheet"
)

// onePage is letx.html. It is empty after a plain go build; cmd/build has the compiler take the page in its place.
//
//go:embed empty.html
var onePage []byte

type worksheetCommand struct {
	File string `arg:"" optional:"" help:"A list or table of problems: .txt, .csv, .xlsx or .docx. Without it or --count, standard input is read."`

	Count    int      `group:"New problems" placeholder:"N" help:"Generate this many problems."`
	Topics   []string `group:"New problems" name:"topic" placeholder:"NAME" help:"On these topics, not on all. An unknown name lists them."`
	Versions bool     `group:"New problems" help:"Make versions A and B: the same problems with other numbers."`
	Currency string   `group:"New problems" placeholder:"SIGN" help:"$, £, € or ₹."`
	Seed     uint64   `group:"New problems" default:"1" help:"Draws the problems. Give the same one to get the sheet and then its key."`

	Format  string `group:"Export" short:"f" enum:"sheet,key,csv,moodle,link,page,scorm,json" default:"csv" help:"One of ${enum}."`
	Out     string `group:"Export" short:"o" placeholder:"FILE" help:"Write here, not to standard output."`
	Title   string `group:"Export" help:"In place of the file's own."`
	Mode    string `group:"Export" enum:",practice,hint,solve" default:"" placeholder:"MODE" help:"For link, page and scorm: practice (the default), hint or solve."`
	Version string `group:"Export" enum:",A,B" default:"" placeholder:"A|B" help:"For moodle, link, page and scorm: which version (A)."`
	Site    string `group:"Export" placeholder:"URL" help:"For link: the address of a letx site."`
	Page    string `group:"Export" placeholder:"FILE" help:"For page and scorm: a letx.html, in place of the one inside."`

	pupilFlags
}

func (c *worksheetCommand) recipe() worksheet.Recipe {
	return worksheet.Recipe{Topics: c.Topics, Count: c.Count, Versions: c.Versions, Currency: c.Currency, Seed: c.Seed}
}

func (c *worksheetCommand) generates() bool {
	return c.Count != 0 || c.Topics != nil || c.Versions || c.Currency != ""
}

func (c *worksheetCommand) Validate() error {
	switch {
	case c.Format == "link" && c.Site == "":
		return errors.New("--format link needs --site, the address of a letx site")
	case c.Format == "scorm" && c.Out == "" && term.IsTerminal(int(os.Stdout.Fd())):
		return errors.New("a SCORM package is a zip file, so give --out")
	case !c.generates():
		return nil
	case c.File != "":
		return errors.New("give a file to read, or --count to generate problems, but not both")
	}
	return c.recipe().Check()
}

func (c *worksheetCommand) Run() error {
	format, err := worksheet.FormatNamed(c.Format)
	if err != nil {
		return err
	}
	options := worksheet.Options{Version: c.Version, Site: c.Site}
	if format.NeedsPage {
		if options.Page, err = c.page(); err != nil {
			return err
		}
	}
	produce := func() ([]byte, error) {
		sheet, err := c.sheet()
		if err != nil {
			return nil, err
		}
		sheet.Title, sheet.Mode = cmp.Or(c.Title, sheet.Title), cmp.Or(c.Mode, sheet.Mode)
		reportOn(sheet)
		return sheet.Export(format, options)
	}
	if c.Out != "" {
		if in, err := os.Stat(c.File); err == nil {
			if out, err := os.Stat(c.Out); err == nil && os.SameFile(in, out) {
				return errors.New("--out is the file that is being read, which would be lost")
			}
		}
		return replaceFile(c.Out, produce)
	}
	data, err := produce()
	if err == nil {
		_, err = os.Stdout.Write(data)
	}
	return err
}

func (c *worksheetCommand) page() ([]byte, error) {
	if c.Page != "" {
		return os.ReadFile(c.Page)
	}
	if len(onePage) == 0 {
		return nil, errors.New("this letx was built without the one-file page. Run ./build.sh and use dist/letx, or give --page a letx.html")
	}
	return onePage, nil
}

func (c *worksheetCommand) sheet() (sheet worksheet.Sheet, err error) {
	newPupil, err := c.pupils(core.DefaultBeam)
	if err != nil {
		return sheet, err
	}
	pupil := newPupil()
	if c.generates() {
		return c.recipe().Sheet(pupil, progress(c.Count))
	}
	if sheet, err = c.read(); err != nil {
		return sheet, fmt.Errorf("%s: %w", cmp.Or(c.File, "standard input"), err)
	}
	step := progress(len(sheet.Problems))
	for i, p := range sheet.Problems {
		sheet.Problems[i] = p.Solve(pupil)
		step()
	}
	return sheet, nil
}

func (c *worksheetCommand) read() (worksheet.Sheet, error) {
	in, name := os.Stdin, ""
	if c.File != "" && c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return worksheet.Sheet{}, errors.Unwrap(err)
		}
		defer file.Close()
		in, name = file, c.File
	}
	data, err := io.ReadAll(io.LimitReader(in, worksheet.MaxBytes+1))
	if err != nil {
		return worksheet.Sheet{}, err
	}
	return worksheet.Read(name, data)
}

// progress returns the step of a bar, which only a terminal shows.
func progress(total int) func() {
	bar := progressbar.NewOptions(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(), progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))))
	return func() { _ = bar.Add(1) }
}

// reportOn lists what the teacher should look at.
func reportOn(sheet worksheet.Sheet) {
	for _, notice := range sheet.Notices {
		fmt.Fprintln(os.Stderr, notice)
	}
	keyless := 0
	for _, p := range sheet.Numbered() {
		if p.Answer == "" {
			keyless++
		}
		if p.Note != "" {
			fmt.Fprintf(os.Stderr, "check %s: %s\n", strings.TrimSpace(p.Number+" "+p.Version), p.Note)
		}
	}
	fmt.Fprintf(os.Stderr, "problems: %d, with no key: %d\n", len(sheet.Problems), keyless)
}
