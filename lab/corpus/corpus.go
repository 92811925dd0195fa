// Package corpus reads sets of problems: the public corpora as they are published, and JSON lines.
//
// [Load] tells the formats apart by their content, and gives each record as a [Problem].
package corpus

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Problem is one record.
type Problem struct {
	ID    string
	Text  string
	Topic string

	Answers []float64
	// OfUnknowns says that Answers solve the equations, as lSolutions do. Otherwise they are what was asked.
	OfUnknowns bool

	Equations []string // as written, with the text's numbers in them
	Asked     []string // expressions in the unknowns, where the set has them

	// Template and Alignment are a derivation that the set's authors labelled.
	Template  []string
	Alignment []Slot
}

// Slot is one coefficient of a labelled derivation.
type Slot struct {
	Name  string
	Value float64
	At    []int // byte offsets in Text: of its token, then of those that would do as well
}

// Load reads a file, gzipped or not. "FILE@IDS" keeps only the records that the file IDS lists, one id a line;
// IDS is looked for beside FILE first.
func Load(spec string) ([]Problem, error) {
	path, list := splitSpec(spec)
	data, err := ReadText(path)
	if err != nil {
		return nil, err
	}
	var problems []Problem
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("<")) {
		problems, err = decodeASDiv(data)
	} else {
		problems, err = decodeJSON(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if list != "" {
		ids, err := ReadText(list)
		if err != nil {
			return nil, err
		}
		wanted := strings.Fields(string(ids))
		problems = slices.DeleteFunc(problems, func(p Problem) bool { return !slices.Contains(wanted, p.ID) })
	}
	if len(problems) == 0 {
		return nil, fmt.Errorf("%s: there are no problems in it", spec)
	}
	return problems, nil
}

// LoadAll reads several files into one list.
func LoadAll(specs []string) ([]Problem, error) {
	var all []Problem
	for _, spec := range specs {
		problems, err := Load(spec)
		if err != nil {
			return nil, err
		}
		all = append(all, problems...)
	}
	return all, nil
}

func splitSpec(spec string) (path, list string) {
	exists := func(path string) bool {
		_, err := os.Stat(path)
		return !errors.Is(err, os.ErrNotExist)
	}
	at := strings.LastIndex(spec, "@")
	if at < 0 || exists(spec) {
		return spec, ""
	}
	path, list = spec[:at], spec[at+1:]
	if beside := filepath.Join(filepath.Dir(path), list); exists(beside) {
		list = beside
	}
	return path, list
}

// ReadText returns a file's text as UTF-8, however it was saved.
func ReadText(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		if data, err = gunzip(data); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	if data, err = io.ReadAll(Unmark(bytes.NewReader(data))); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return AsUTF8(data), nil
}

// gunzip measures before it keeps anything, so that a small file cannot fill the memory.
func gunzip(packed []byte) ([]byte, error) {
	const largest = 200_000_000
	unpack := func(into io.Writer) (int64, error) {
		r, err := gzip.NewReader(bytes.NewReader(packed))
		if err != nil {
			return 0, err
		}
		return io.Copy(into, io.LimitReader(r, largest+1))
	}
	size, err := unpack(io.Discard)
	if err != nil {
		return nil, err
	} else if size > largest {
		return nil, errors.New("it unpacks to more than 200 MB, which is the limit for a gzipped file; unpack it first")
	}
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = unpack(data)
	return data.Bytes(), err
}

// Unmark drops a byte order mark, and decodes the UTF-16 that one may announce.
func Unmark(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// AsUTF8 takes text that is not UTF-8 for Windows-1252.
func AsUTF8(data []byte) []byte {
	if !utf8.Valid(data) {
		data, _ = charmap.Windows1252.NewDecoder().Bytes(data) // every byte has a meaning in it
	}
	return data
}
