package worksheet

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read finds the problems in a file, or in pasted text, which has no name. It goes by the content, since files get
// renamed. The name only says whether commas are likely to divide columns, and stands in for a missing title.
func Read(name string, data []byte) (Sheet, error) {
	if len(data) > MaxBytes {
		return Sheet{}, ErrTooLarge
	}
	if err := otherKind(data); err != nil {
		return Sheet{}, err
	}
	name = path.Base("/" + strings.ReplaceAll(name, `\`, "/"))
	extension := path.Ext(name)
	var r reading
	var err error
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		err = r.archive(data)
	} else if text := decode(data); strings.Count(text, "\x00") > 1+len(text)/1000 { // a stray one does no harm
		err = errors.New("it is not a text, CSV, Excel or Word file")
	} else if strings.HasPrefix(strings.TrimSpace(text), "{") && strings.Contains(text, `"letxSheet"`) {
		return Decode([]byte(text))
	} else {
		err = r.text(text, slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(extension)))
	}
	if err != nil {
		return Sheet{}, err
	}
	return r.sheet(strings.Trim(strings.TrimSuffix(name, extension), "/"))
}

const (
	oleSignature = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
	saveAs       = "Save it as .docx, .xlsx or .csv, or copy its text and paste that"
	isPicture    = "it is a picture, and letx reads only text. Type or paste the problems"
)

var errPassword = errors.New("it is protected by a password. Open it, and save a copy without one")

// otherKinds are the files that teachers may well try, by how they begin.
var otherKinds = []struct{ signature, cause string }{
	{oleSignature, "it is in the old format of Word or Excel (.doc or .xls). " + saveAs},
	{"%PDF-", "it is a PDF. Open it, copy the problems and paste them"},
	{`{\rtf`, "it is in Rich Text Format. " + saveAs},
	{"<!doctype html", "it is a web page. Open it, copy the problems and paste them"},
	{"<html", "it is a web page. Open it, copy the problems and paste them"},
	{"<?xml", "it is an XML file. " + saveAs},
	{"\x1f\x8b", "it is compressed. Unpack it first"},
	{"\x89PNG", isPicture}, {"\xff\xd8\xff", isPicture}, {"GIF8", isPicture},
}

func otherKind(data []byte) error {
	// Office wraps an encrypted file in the old format, where its name is in UTF-16.
	if bytes.HasPrefix(data, []byte(oleSignature)) && bytes.Contains(data, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P")) {
		return errPassword
	}
	start := bytes.TrimPrefix(data, []byte("\ufeff"))
	for _, kind := range otherKinds {
		if head := start[:min(len(start), len(kind.signature))]; string(head) == kind.signature || kind.signature[0] == '<' && bytes.EqualFold(head, []byte(kind.signature)) {
			return errors.New(kind.cause)
		}
	}
	return nil
}

// decode undoes what editors on Windows do, and makes every line end in \n.
func decode(data []byte) string {
	var unmarked transform.Transformer = transform.Nop
	switch {
	case len(data) >= 4 && data[1] == 0 && data[3] == 0:
		unmarked = utf.UTF16(utf.LittleEndian, utf.IgnoreBOM).NewDecoder()
	case len(data) >= 4 && data[0] == 0 && data[2] == 0:
		unmarked = utf.UTF16(utf.BigEndian, utf.IgnoreBOM).NewDecoder()
	case !utf8.Valid(data):
		unmarked = charmap.Windows1252.NewDecoder()
	}
	data, _, _ = transform.Bytes(utf.BOMOverride(unmarked), data) // what they cannot decode they replace
	return lineEnds.Replace(strings.TrimRight(string(data), "\x00\x1a"))
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u2028", "\n", "\u2029", "\n", "\ufeff", "")

// squeeze leaves single spaces between the words, and nothing invisible.
func squeeze(s string) string {
	s = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.IsControl(r) || strings.ContainsRune("\u00ad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff", r)) {
			return -1
		}
		return r
	}, s)
	return strings.Join(strings.Fields(s), " ")
}

// reading collects what the lists and tables of one file hold.
type reading struct {
	Sheet
	skipped []string // lines that are no part of a problem
}

func (r *reading) add(p Problem) error {
	if len(r.Problems) == MaxProblems {
		return ErrTooMany
	}
	r.Problems = append(r.Problems, p)
	return nil
}

// skip leaves out a line. The first, above all problems, is the title.
func (r *reading) skip(line string) {
	const longestTitle = 120
	switch {
	case isFormField(line) || !strings.ContainsFunc(line, unicode.IsLetter):
	case r.Title == "" && len(r.Problems) == 0 && len(line) <= longestTitle:
		r.Title = strings.TrimLeft(line, "# ")
	default:
		r.skipped = append(r.skipped, line)
	}
}

func (r *reading) notice(format string, args ...any) {
	const most = 20
	if notice := fmt.Sprintf(format, args...); len(r.Notices) < most && !slices.Contains(r.Notices, notice) {
		r.Notices = append(r.Notices, notice)
	}
}

func (r *reading) sheet(name string) (Sheet, error) {
	if len(r.Problems) == 0 {
		return Sheet{}, ErrNoProblems
	}
	if r.Format = format; r.Title == "" {
		r.Title = name
	}
	if len(r.skipped) > 0 {
		const shown = 3
		quotes := make([]string, min(shown, len(r.skipped)))
		for i := range quotes {
			quotes[i] = quote(r.skipped[i])
		}
		if more := len(r.skipped) - shown; more > 0 {
			quotes = append(quotes, fmt.Sprintf("and %d more", more))
		}
		r.notice("Left out, as no part of a problem: %s.", strings.Join(quotes, ", "))
	}
	// The teacher's numbers are kept only if they differ from a count, which can close up when a problem is removed.
	counts, counted := map[string]int{}, true
	for _, p := range r.Problems {
		counts[p.Version]++
		counted = counted && (p.Number == "" || p.Number == strconv.Itoa(counts[p.Version]))
	}
	for i := 0; counted && i < len(r.Problems); i++ {
		r.Problems[i].Number = ""
	}
	return r.Sheet, nil
}

func quote(s string) string {
	const longest = 60
	if utf8.RuneCountInString(s) > longest {
		s = fmt.Sprintf("%.*s…", longest, s)
	}
	return "“" + s + "”"
}
