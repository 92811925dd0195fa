package worksheet

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// The limits of a worksheet. MaxBytes holds for a file, and again for what it unpacks to.
const (
	MaxBytes    = 20_000_000
	MaxProblems = 10_000
)

// The errors for a worksheet that is past a limit, or empty.
var (
	ErrTooLarge   = errors.New("it is larger than 20 MB, which is the limit. Split it, or save it without its pictures")
	ErrUnpacks    = errors.New("it unpacks to more than 20 MB, which is the limit. Split it, or save it without its pictures")
	ErrTooMany    = errors.New("it has more than 10,000 problems, which is the limit. Split it")
	ErrNoProblems = errors.New("there are no problems in it. Give each a number, or put them in a column headed Problem")
)

// format is the version of a Sheet's JSON, which the page stores and the one-file page carries.
const format = 1

// Sheet is a worksheet.
type Sheet struct {
	Format   int       `json:"letxSheet"`
	Title    string    `json:"title,omitempty"`
	Mode     string    `json:"mode,omitempty"` // in which students get it: one of Modes
	Problems []Problem `json:"problems"`
	// Notices say what reading the file left out, or had to assume.
	Notices []string `json:"notices,omitempty"`
}

// Modes are those of the element. The first is the default.
var Modes = []string{"practice", "hint", "solve"}

// Problem is a problem with its key, or with the reason that it has none.
type Problem struct {
	Text    string `json:"text"`
	Number  string `json:"number,omitempty"`  // the teacher's, where that is not its place in the sheet
	Version string `json:"version,omitempty"` // "A" or "B", on a sheet that has both
	Status  Status `json:"status,omitempty"`

	// Answer and Equations are the key. Several values or equations have semicolons between them.
	Answer    string `json:"answer,omitempty"`
	Equations string `json:"equations,omitempty"`

	// Note says why the teacher should look at it. The guess is what they may confirm.
	Note           string `json:"note,omitempty"`
	Guess          string `json:"guess,omitempty"`
	GuessEquations string `json:"guessEquations,omitempty"`
}

// Status says where a problem's key is from, or that it has none.
type Status string

// The statuses.
const (
	Waiting   Status = ""          // not yet solved. A key that it has is from the teacher's file
	Solved    Status = "solved"    // the solver is sure
	Given     Status = "given"     // the teacher wrote or confirmed it
	Generated Status = "generated" // the problem was made from it
	Unsure    Status = "unsure"    // no key, but perhaps a guess
)

// Encode returns the sheet as JSON, which Decode and Read take back.
func (s Sheet) Encode() []byte {
	s.Format = format
	data, _ := json.Marshal(s) // strings and integers always encode
	return data
}

var errNotSheet = errors.New("it is not a worksheet from letx, or it is damaged")

// Decode reads what Encode wrote.
func Decode(data []byte) (Sheet, error) {
	if len(data) > MaxBytes {
		return Sheet{}, ErrTooLarge
	}
	// The version comes first, since a newer one may have another shape. So does the count: "{}," is 3 bytes of JSON
	// and 128 of memory.
	var outline struct {
		Format   int   `json:"letxSheet"`
		Problems tally `json:"problems"`
		Notices  tally `json:"notices"`
	}
	err := json.Unmarshal(data, &outline)
	var s Sheet
	switch {
	case outline.Format > format:
		return s, newer(outline.Format)
	case outline.Problems > MaxProblems:
		return s, ErrTooMany
	case err != nil || outline.Format < 1 || outline.Notices > MaxProblems || json.Unmarshal(data, &s) != nil:
		return Sheet{}, errNotSheet
	case len(s.Problems) == 0:
		return Sheet{}, ErrNoProblems
	}
	for i := range s.Problems {
		p := &s.Problems[i]
		if p.Text == "" || !slices.Contains(versions, p.Version) {
			return Sheet{}, fmt.Errorf("problem %d: %w", i+1, errNotSheet)
		}
		if p.Status == Unsure {
			p.Answer = ""
		}
	}
	return s, nil
}

// A tally counts the items of a JSON list and keeps none. A list that is given twice counts twice.
type tally int

type ignored struct{}

func (*ignored) UnmarshalJSON([]byte) error { return nil }

func (n *tally) UnmarshalJSON(list []byte) error {
	var items []ignored
	_ = json.Unmarshal(list, &items) // what is no list has no items, and is found out later
	*n += tally(len(items))
	return nil
}

func newer(version int) error {
	return fmt.Errorf("it is from a newer letx (format %d). Reload the page, or update letx", version)
}

var versions = []string{"", "A", "B"}

// Versions returns the names of the sheet's versions: A and B, or just "".
func (s Sheet) Versions() []string {
	var names []string
	for _, name := range versions {
		if slices.ContainsFunc(s.Problems, func(p Problem) bool { return p.Version == name }) {
			names = append(names, name)
		}
	}
	return names
}

// numbered returns the problems of one version, each with its number.
func (s Sheet) numbered(version string) []Problem {
	var problems []Problem
	for _, p := range s.Problems {
		if p.Version != version {
			continue
		}
		if p.Number == "" {
			p.Number = strconv.Itoa(len(problems) + 1)
		}
		problems = append(problems, p)
	}
	return problems
}

// Numbered returns all problems, version by version, each with its number.
func (s Sheet) Numbered() []Problem {
	var problems []Problem
	for _, version := range s.Versions() {
		problems = append(problems, s.numbered(version)...)
	}
	return problems
}
