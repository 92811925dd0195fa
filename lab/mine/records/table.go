package records

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"letx/lab/corpus"
)

const (
	separators = ",\t;|"
	// maxLines bounds a row. Empty lines have no size, and the lines after a broken row are scanned again.
	maxLines = 1000
)

// A table is CSV or one of its kin. It finds the ends of rows itself, since after a quote that is never closed
// a csv.Reader swallows the rows that follow.
type table struct {
	in        *bufio.Reader
	separator byte
	header    []string // the keys of the columns
	titles    int      // the lines down to the header
	line      int      // the last one taken
	ahead     []string // lines read and not yet taken
}

// findTable looks in the head of a file for the header, which may have a title above it.
func findTable(in *bufio.Reader, head string, names Names) *table {
	for n, line := range strings.Split(head, "\n") {
		for _, separator := range []byte(separators) {
			t := &table{in: in, separator: separator, titles: n + 1}
			t.header = keys(t.cells(line))
			f := fields{}
			for _, name := range t.header {
				f[name] = "filled"
			}
			if r, explained := names.record(f); r.Question != "" && explained {
				return t
			}
		}
	}
	return nil
}

func keys(cells []string) []string {
	list := make([]string, len(cells))
	for i, cell := range cells {
		list[i] = key(cell)
	}
	return list
}

func (t *table) cells(row string) []string {
	r := csv.NewReader(strings.NewReader(row))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = rune(t.separator), true, t.separator != '\t'
	cells, _ := r.Read() // with lazy quotes, only an empty row fails
	return cells
}

func (t *table) next() (fields, int, error) {
	for {
		line := t.line + 1
		cells, err := t.row()
		if err != nil {
			return nil, 0, err
		}
		for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
			cells = cells[:len(cells)-1]
		}
		switch {
		case len(cells) > len(t.header):
			return nil, 0, &Malformed{line, fmt.Sprintf("the row has %d cells and the header %d; put quotes round text that has %q in it",
				len(cells), len(t.header), t.separator)}
		case len(cells) == 0, len(cells) > 1 && slices.Equal(keys(cells), t.header[:len(cells)]):
			continue // an empty row, or the header again
		}
		f := fields{}
		for i, name := range slices.Backward(t.header) { // of two columns with one name, the first
			if f[name] = ""; i < len(cells) {
				f[name] = cells[i]
			}
		}
		return f, line, nil
	}
}

// row takes the lines of one row. Of a broken row it takes the first line only.
func (t *table) row() ([]string, error) {
	state, size, n := atCell, 0, 0
	for ; n == 0 || state == inQuotes && size <= maxRecord && n < maxLines; n++ {
		if n == len(t.ahead) {
			if err := t.readLine(); errors.Is(err, io.EOF) && n > 0 {
				break
			} else if err != nil {
				return nil, err
			}
		}
		if t.line < t.titles {
			t.take(1)
			return nil, nil
		}
		state, size = t.scan(t.ahead[n], state), size+len(t.ahead[n])
	}
	if state != inQuotes && state != broken && size <= maxRecord {
		return t.cells(t.take(n)), nil
	}
	cells := strings.Split(t.take(1), string(t.separator))
	switch {
	case len(cells) == len(t.header) && t.separator == '\t' && size <= maxRecord:
		return cells, nil // TSV is often written without quoting, so a quote is only a quote
	case state != inQuotes && state != broken:
		return nil, &Malformed{t.line, tooLong}
	}
	return nil, &Malformed{t.line, "a quote is not closed at the end of its cell"}
}

func (t *table) take(n int) string {
	row := strings.Join(t.ahead[:n], "\n")
	t.ahead, t.line = t.ahead[n:], t.line+n
	return row
}

func (t *table) readLine() error {
	var line []byte
	for {
		part, err := t.in.ReadSlice('\n')
		if len(line) <= maxRecord {
			line = append(line, part...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if err != nil && (!errors.Is(err, io.EOF) || len(line) == 0) {
			return err
		}
		t.ahead = append(t.ahead, strings.Trim(string(corpus.AsUTF8(line)), "\n\x1a\ufeff"))
		return nil
	}
}

// quoting is where a scan of a row stands.
type quoting uint8

const (
	atCell quoting = iota
	inCell
	inQuotes
	afterQuote
	broken
)

func (t *table) scan(line string, state quoting) quoting {
	for _, b := range []byte(line) {
		switch {
		case state == inQuotes:
			if b == '"' {
				state = afterQuote
			}
		case b == t.separator:
			state = atCell
		case b == '"' && state != inCell:
			state = inQuotes
		case state == afterQuote:
			return broken
		case b != ' ' || t.separator == '\t':
			state = inCell
		}
	}
	return state
}
