package records

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"iter"
	"regexp"

	"golang.org/x/text/encoding/unicode"

	"letx/lab/corpus"
)

const (
	// maxRecord keeps memory flat when a quote or a bracket is never closed.
	maxRecord = 1 << 20
	tooLong   = "the record is longer than 1 MB"
	// headSize is how much of a file is looked at to tell its format.
	headSize = 64 << 10
)

var (
	startsAsJSON = regexp.MustCompile(`^\s*(\{|\[\s*[{\]])`)
	hasJSONLine  = regexp.MustCompile(`(?m)^\s*\{\s*"`)
)

// Read yields the records of JSON lines, a JSON list or a table. Any error but a *Malformed is the last.
func Read(r io.Reader, names Names) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		next, err := open(r, names)
		for err == nil {
			var f fields
			var line int
			var bad *Malformed
			var record Record
			if f, line, err = next(); err == nil {
				if record, _ = names.record(f); record.Question == "" {
					err = &Malformed{line, "the record has no question"}
				}
			}
			if err == nil || errors.As(err, &bad) {
				if !yield(record, err) {
					return
				}
				err = nil
			}
		}
		if !errors.Is(err, io.EOF) {
			yield(Record{}, err)
		}
	}
}

// A source gives the next record and its first line, or io.EOF.
type source func() (fields, int, error)

func open(r io.Reader, names Names) (source, error) {
	in, err := decode(r)
	if err != nil {
		return nil, err
	}
	head, err := in.Peek(headSize)
	if err != nil && (!errors.Is(err, io.EOF) || len(bytes.TrimSpace(head)) == 0) {
		return nil, err
	}
	if !startsAsJSON.Match(head) {
		if t := findTable(in, string(corpus.AsUTF8(head)), names); t != nil {
			return t.next, nil
		}
		if !hasJSONLine.Match(head) {
			return nil, errors.New("it is not JSON, and no row names a column of questions and one of explanations; " +
				"name them with --question and --explanation")
		}
	}
	return (&objects{in: in, line: 1}).next, nil
}

// decode undoes gzip and UTF-16, and ends every line with \n. Windows-1252 is told apart record by record.
func decode(r io.Reader) (*bufio.Reader, error) {
	in := bufio.NewReader(r)
	magic, err := in.Peek(2)
	if bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		unpacked, failed := gzip.NewReader(in)
		if failed != nil {
			return nil, failed
		}
		in = bufio.NewReader(unpacked)
		magic, err = in.Peek(2)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	switch string(magic) {
	case "PK", "\xd0\xcf":
		if more, _ := in.Peek(3); len(more) == 3 && more[2] < ' ' {
			return nil, errors.New("it is a workbook or a zip archive; save the records as CSV or JSON lines")
		}
	}
	r = corpus.Unmark(in)
	if zero := bytes.IndexByte(magic, 0); zero >= 0 { // UTF-16 without its mark
		r = unicode.UTF16(unicode.Endianness(zero == 1), unicode.IgnoreBOM).NewDecoder().Reader(in)
	}
	return bufio.NewReaderSize(&lineEnds{in: r}, headSize), nil
}

// lineEnds turns CR LF and a lone CR into LF.
type lineEnds struct {
	in      io.Reader
	afterCR bool
}

func (l *lineEnds) Read(p []byte) (int, error) {
	n, err := l.in.Read(p)
	kept := p[:0]
	for _, b := range p[:n] {
		if b == '\r' {
			kept = append(kept, '\n')
		} else if b != '\n' || !l.afterCR {
			kept = append(kept, b)
		}
		l.afterCR = b == '\r'
	}
	return len(kept), err
}
