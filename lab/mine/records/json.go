package records

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"letx/lab/corpus"
)

// objects cuts JSON lines or a JSON list into objects. A json.Decoder would stop for good at the first bad one.
type objects struct {
	in     *bufio.Reader
	line   int
	indent int  // the blanks that begin this line
	begun  bool // this line has had more than blanks
	inList bool
	text   []byte
}

func (o *objects) next() (fields, int, error) {
	for {
		ahead, err := o.in.Peek(1)
		switch {
		case errors.Is(err, io.EOF) && o.inList:
			o.inList = false
			return nil, 0, &Malformed{o.line, "the list is cut short"}
		case err != nil:
			return nil, 0, err
		case ahead[0] == '{':
			return o.object()
		}
		switch b := o.advance(); b {
		case '[', ']':
			o.inList = b == '['
		case ' ', '\t', '\n', ',', 0x1a, 0xef, 0xbb, 0xbf: // joined files have marks between them
		default:
			return nil, 0, o.skipStray()
		}
	}
}

// advance takes the byte that was peeked at.
func (o *objects) advance() byte {
	b, _ := o.in.ReadByte()
	switch {
	case b == '\n':
		o.line, o.indent, o.begun = o.line+1, 0, false
	case !o.begun && (b == ' ' || b == '\t'):
		o.indent++
	default:
		o.begun = true
	}
	return b
}

// skipStray passes over what is no object, to the end of its line or, in a list, to the next object.
func (o *objects) skipStray() error {
	for {
		ahead, err := o.in.Peek(1)
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if err != nil || ahead[0] == '\n' || o.inList && ahead[0] == '{' {
			return &Malformed{o.line, "a record must be a JSON object"}
		}
		if o.advance() == ']' {
			o.inList = false
		}
	}
}

// object reads to the closing brace, or to a line on which the next record plainly begins.
func (o *objects) object() (fields, int, error) {
	line, indent := o.line, o.indent
	o.text = o.text[:0]
	quoted, escaped := false, false
	for depth := 0; depth > 0 || len(o.text) == 0; {
		ahead, err := o.in.Peek(1)
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, 0, err
		}
		if err != nil || ahead[0] == '{' && o.line > line && !o.begun && o.indent <= indent {
			return nil, 0, &Malformed{line, "the record is cut short, or has a stray quote"}
		}
		b := o.advance()
		if len(o.text) <= maxRecord {
			o.text = append(o.text, b)
		}
		switch {
		case b == '\n':
			quoted, escaped = false, false
		case escaped:
			escaped = false
		case b == '"':
			quoted = !quoted
		case quoted:
			escaped = b == '\\'
		case b == '{':
			depth++
		case b == '}':
			depth--
		}
	}
	if len(o.text) > maxRecord {
		return nil, 0, &Malformed{line, tooLong}
	}
	var members map[string]json.RawMessage
	text := corpus.AsUTF8(o.text)
	if !json.Valid(text) {
		text = liberties.ReplaceAllFunc(text, repair)
	}
	if err := json.Unmarshal(text, &members); err != nil {
		return nil, 0, &Malformed{line, err.Error()}
	}
	f := fields{}
	for _, name := range slices.Sorted(maps.Keys(members)) { // of "Text" and "text", always the same one
		f[key(name)] = flatten(members[name])
	}
	return f, line, nil
}

// liberties finds Python's NaN for an empty cell, and a comma before a closing bracket. It matches strings to skip them.
var liberties = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|NaN|-?Infinity|,\s*[}\]]`)

func repair(found []byte) []byte {
	switch found[0] {
	case '"':
		return found
	case ',':
		return found[1:]
	}
	return []byte("null")
}

// flatten gives a value as text, and the items of a list a line each.
func flatten(value json.RawMessage) string {
	var text string
	var items []json.RawMessage
	switch {
	case json.Unmarshal(value, &text) == nil, value[0] == '{':
		return text
	case json.Unmarshal(value, &items) != nil:
		return string(value)
	}
	lines := make([]string, len(items))
	for i, item := range items {
		if item[0] != '[' {
			lines[i] = flatten(item)
		}
	}
	return strings.Join(lines, "\n")
}
