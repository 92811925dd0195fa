package records

import (
	_ "embed" // for the names of fields
	"fmt"
	"strings"
	"unicode"
)

// Record is a question, and how somebody solved it.
type Record struct {
	ID          string // may be empty
	Question    string
	Explanation string // may be empty
	// Answer and Options are as published, with the items of a list on lines of their own. Both may be empty.
	Answer, Options string
}

// Malformed is a record that cannot be read.
type Malformed struct {
	Line int
	Why  string
}

func (m *Malformed) Error() string { return fmt.Sprintf("line %d: %s", m.Line, m.Why) }

// Names name the fields or columns to read. For one that is empty, the usual names are tried.
type Names struct{ ID, Question, Explanation, Answer string }

//go:embed fields.txt
var fieldsFile string

var usual = func() map[string][]string {
	lists := map[string][]string{}
	for line := range strings.Lines(fieldsFile) {
		if head, names, _ := strings.Cut(line, ": "); line[0] != '#' {
			lists[head] = strings.Fields(names)
		}
	}
	return lists
}()

// fields are the values of a record, by the keys of their names.
type fields map[string]string

// key makes "Question Text" and "question_text" one name.
func key(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// take removes a field, so that "answer" is never both the explanation and the published answer.
func (f fields) take(role, named string) (value string, found bool) {
	names := usual[role]
	if named != "" {
		names = []string{key(named)}
	}
	for _, name := range names {
		if value, found = f[name]; found {
			delete(f, name)
			break
		}
	}
	return strings.TrimSpace(value), found
}

// record uses up f. It also reports whether f had a field for the explanation.
func (n Names) record(f fields) (r Record, explained bool) {
	if n.Answer != "" { // before the explanation can claim it
		r.Answer, _ = f.take("answer", n.Answer)
	}
	r.ID, _ = f.take("id", n.ID)
	r.Question, _ = f.take("question", n.Question)
	r.Explanation, explained = f.take("explanation", n.Explanation)
	if n.Answer == "" {
		r.Answer, _ = f.take("answer", "")
	}
	r.Options, _ = f.take("options", "")
	r.Question, r.Explanation = plain(r.Question), plain(r.Explanation)
	return r, explained
}
