package worksheet

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Format is a kind of export.
type Format struct {
	Name      string
	Suffix    string // of a file's name
	Type      string // MIME
	NeedsPage bool   // Options.Page
	write     func(Sheet, Options) ([]byte, error)
}

// Formats returns all exports.
func Formats() []Format {
	return []Format{
		{"sheet", "-sheet.html", "text/html", false, Sheet.printSheet},
		{"key", "-key.html", "text/html", false, Sheet.printKey},
		{"csv", ".csv", "text/csv", false, Sheet.csv},
		{"moodle", "-moodle.xml", "application/xml", false, Sheet.moodle},
		{"link", "-link.txt", "text/plain", false, Sheet.link},
		{"page", ".html", "text/html", true, Sheet.page},
		{"scorm", "-scorm.zip", "application/zip", true, Sheet.scorm},
		{"json", ".json", "application/json", false, func(s Sheet, _ Options) ([]byte, error) { return append(s.Encode(), '\n'), nil }},
	}
}

// FormatNamed finds one of Formats.
func FormatNamed(name string) (Format, error) {
	for _, f := range Formats() {
		if f.Name == name {
			return f, nil
		}
	}
	return Format{}, fmt.Errorf("there is no format %q", name)
}

// Options are what some exports need besides the sheet.
type Options struct {
	Version string // which one students get, where an export cannot hold both. The default is the first
	Site    string // the address of a letx site, for a link
	Page    []byte // letx.html
}

// Export writes the sheet. Problems that are still waiting go out as unsure ones do: with no key.
func (s Sheet) Export(f Format, o Options) ([]byte, error) {
	versions := s.Versions()
	if len(versions) == 0 {
		return nil, errors.New("the worksheet has no problems")
	}
	if o.Version = cmp.Or(o.Version, versions[0]); !slices.Contains(versions, o.Version) {
		return nil, fmt.Errorf("the worksheet has no version %s", o.Version)
	}
	if s.Mode = cmp.Or(s.Mode, Modes[0]); !slices.Contains(Modes, s.Mode) {
		return nil, fmt.Errorf("there is no mode %q", s.Mode)
	}
	s.Title = cmp.Or(squeeze(s.Title), untitled)
	return f.write(s, o)
}

// The words of the exports.
const (
	untitled     = "Worksheet"
	keyTitle     = "Answer key"
	versionTitle = "Version "
	nameField    = "Name"
	dateField    = "Date"
	notChecked   = "Not checked"
	noAnswer     = "No answer."
	onlyAGuess   = "letx’s guess is %s. Work it out before you mark by it."
	lookAgain    = "Look again"
)

// flag says of a problem with no key that it has none. It is the only way in which a guess leaves with an export.
func (p Problem) flag() string {
	if p.Guess == "" {
		return notChecked + ": " + strings.ToLower(noAnswer)
	}
	return notChecked + ": " + fmt.Sprintf(onlyAGuess, p.Guess)
}

// csv writes what Read takes back. Excel needs the byte order mark to read it as UTF-8.
func (s Sheet) csv(Options) ([]byte, error) {
	rows := [][]string{{"number", "problem", "answer", "equations", "note", "version"}}
	for _, p := range s.Numbered() {
		note := p.Note
		if p.Answer == "" {
			note = p.flag()
		}
		rows = append(rows, []string{p.Number, p.Text, p.Answer, p.Equations, note, p.Version})
	}
	unversioned := slices.Equal(s.Versions(), []string{""})
	for i, row := range rows {
		for j, cell := range row {
			row[j] = guard(cell)
		}
		if unversioned {
			rows[i] = row[:len(row)-1]
		}
	}
	file := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(file)
	w.UseCRLF = true
	err := w.WriteAll(rows)
	return file.Bytes(), err
}
