package worksheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// text reads a table if there is a separator that makes one, and otherwise a list.
func (r *reading) text(text string, isCSV bool) error {
	separators := []rune{'\t', ';', ',', '|'}
	// Excel takes a first line such as this as its orders.
	if first, rest, _ := strings.Cut(text, "\n"); len(first) >= 5 && strings.EqualFold(first[:4], "sep=") && strings.ContainsAny(first[4:5], "\t;,|") {
		text, separators, isCSV = "\n"+rest, []rune{rune(first[4])}, true
	}
	for _, fits := range []func(*table, rune) bool{isHeaded, func(t *table, s rune) bool { return (isCSV || s == '\t') && isGrid(t, s) }} {
		for _, separator := range separators {
			const start = 64 << 10
			if t, _ := split(text[:min(len(text), start)], separator); fits(t, separator) {
				return r.delimited(text, separator)
			}
		}
	}
	// A spreadsheet with one column has no separator, but still puts quotes around a cell with a comma or a line break.
	if isCSV || strings.HasPrefix(text, `"`) || strings.Contains(text, "\n\"") {
		if t, err := split(text, '\x1f'); err == nil {
			if c, found := t.columns(); found && (c.headed || strings.Contains(text, "\"\n") || strings.HasSuffix(text, `"`)) {
				return r.table(t, c)
			}
		}
	}
	var l list
	for raw := range strings.Lines(text) {
		if err := l.add(raw); err != nil {
			return err
		}
	}
	return r.list(l)
}

func isHeaded(t *table, _ rune) bool {
	if c, found := t.header(); found {
		return len(t.rows[c.first-1].cells) > 1
	}
	// If the row under the header is broken, the header is the last row that could be read.
	last := len(t.rows) - 1
	return last >= 0 && len(t.rows[last].cells) > 1 && slices.ContainsFunc(t.rows[last].cells, func(cell string) bool { return isOneOf("problem", cell) })
}

// isGrid reports whether most rows have several cells, and not because sentences were cut at their commas.
func isGrid(t *table, separator rune) bool {
	c, found := t.guess()
	if !found {
		return false
	}
	lead := 0
	isProse := func(cell string) bool { return endsQuestion(cell) || separator == ',' && endsSentence(cell) }
	for i, r := range t.sample(0) {
		cut := slices.ContainsFunc(r.cells[min(c.problem+1, len(r.cells)):], isProse) || !isProblem(r.cell(c.problem))
		if len(r.cells) > 1 && !cut {
			lead++
		} else if i >= c.first || endsQuestion(r.String()) {
			lead--
		}
	}
	// "1.⇥text" is how Word's lists arrive when pasted, and their problems may go on for more lines.
	isList := separator == '\t' && c.problem == 1 && c.answer < 0 && c.equations < 0
	return lead >= 0 && !isList
}

func endsQuestion(cell string) bool {
	return strings.Contains(cell, "?") && strings.Contains(cell, " ")
}

func (r *reading) delimited(text string, separator rune) error {
	t, err := split(text, separator)
	if err != nil {
		return err
	}
	c, found := t.columns()
	if !found {
		return ErrNoProblems
	}
	// A separator inside a problem moves its answer along, and what is then in the answer's place is not the answer.
	for _, row := range t.rows[c.first:] {
		spills := c.headed && len(row.cells) > len(t.rows[c.first-1].cells) && separator != '\t'
		if after := row.cell(c.problem + 1); spills || separator != '\t' && endsQuestion(after) && !endsSentence(row.cell(c.problem)) {
			return fmt.Errorf("row %d has more columns than it should. Put double quotes around each problem or answer that has %s in it", row.number, quote(string(separator)))
		}
	}
	t.decimalComma = separator != ','
	return r.table(t, c)
}

// split reads delimited text. After an error it returns the rows before that too.
func split(text string, separator rune) (*table, error) {
	t := &table{}
	if strings.Count(text, string(separator)) > MaxBytes/10 { // each would take 16 bytes
		return t, errors.New("it has more than 2,000,000 cells, and the limit is 10,000 problems. Save only the columns that letx needs")
	}
	open := func(text string, lazy bool) *csv.Reader {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, lazy, separator != '\t' && separator != '\x1f'
		return reader
	}
	reader, broken := open(text, false), 0 // a cell's own line breaks do not begin a row
	for {
		offset := reader.InputOffset()
		cells, err := reader.Read()
		var line int
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			// An inch sign or a quoted word on one line does no harm. A quote that stays open would swallow the next rows.
			record := text[offset:reader.InputOffset()]
			if line = fault.StartLine; fault.Line > line || errors.Is(err, csv.ErrQuote) && strings.Count(record, `"`)%2 == 1 {
				return t, fmt.Errorf("row %d has a double quote that is never closed", line-broken)
			}
			if cells, err = open(record, true).Read(); len(cells) == 1 && errors.Is(fault, csv.ErrQuote) {
				cells = strings.Split(strings.TrimSpace(record), string(separator))
			}
		} else if err == nil {
			line, _ = reader.FieldPos(0)
		}
		if errors.Is(err, io.EOF) {
			return t, nil
		} else if err != nil {
			return t, err
		}
		if err := t.add(line-broken, cells); err != nil {
			return t, err
		}
		broken += strings.Count(strings.Join(cells, ""), "\n")
	}
}
