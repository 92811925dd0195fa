package model

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"letx/core"
)

// A profile is a JSON file of lessons, in the order that they were taught:
//
//	{
//	  "format": "letx profile",
//	  "version": 1,
//	  "lessons": [
//	    {"text":"…","answers":[80]},
//	    {"text":"…","equations":["x + y = 200","9x + 5y = 1480"]}
//	  ]
//	}
//
// It has no weights, so it holds for any model.
const (
	// ProfileVersion is the format that EncodeProfile writes, and the newest that DecodeProfile reads.
	ProfileVersion = 1
	profileFormat  = "letx profile"
)

// Limits on a profile.
const (
	MaxProfileBytes = 20_000_000
	MaxLessons      = 10_000

	// "0," is two bytes of JSON and a hundred of memory, so the values are counted before they are decoded.
	mostValues = 32 * MaxLessons
)

// What can be wrong with a profile. The errors of DecodeProfile wrap one of these.
var (
	ErrNotProfile     = errors.New("this is not a letx profile")
	ErrProfileNewer   = errors.New("the profile was made by a newer letx")
	ErrProfileDamaged = errors.New("the profile is damaged")
	ErrProfileSize    = errors.New("a profile may not be larger than 20 MB")
	ErrTooManyLessons = errors.New("a profile may not have more than 10,000 lessons")
)

// EncodeProfile returns the file of a profile, with one lesson to a line.
func EncodeProfile(lessons []core.Lesson) ([]byte, error) {
	if len(lessons) > MaxLessons {
		return nil, ErrTooManyLessons
	}
	var file bytes.Buffer
	fmt.Fprintf(&file, "{\n  \"format\": %q,\n  \"version\": %d,\n  \"lessons\": [", profileFormat, ProfileVersion)
	encoder := json.NewEncoder(&file)
	encoder.SetEscapeHTML(false)
	for i, lesson := range lessons {
		if i > 0 {
			file.WriteByte(',')
		}
		file.WriteString("\n    ")
		if err := encoder.Encode(lesson); err != nil {
			return nil, err
		}
		file.Truncate(file.Len() - len("\n"))
	}
	if file.WriteString("\n  ]\n}\n"); file.Len() > MaxProfileBytes {
		return nil, ErrProfileSize
	}
	if countValues(file.Bytes()) > mostValues {
		return nil, ErrTooManyLessons
	}
	return file.Bytes(), nil
}

// CheckProfile returns the error that EncodeProfile would. It is quick unless the lessons are near a limit.
func CheckProfile(lessons []core.Lesson) error {
	const longestEscape, overhead = 6, 300
	most, values := overhead, 0
	for _, lesson := range lessons {
		most += overhead + longestEscape*len(lesson.Text)
		values += 10 + len(lesson.Answers) + len(lesson.Equations) + len(lesson.Asked)
		for _, list := range [][]string{lesson.Equations, lesson.Asked} {
			for _, s := range list {
				most += longestEscape * (len(s) + 1)
			}
		}
	}
	if len(lessons) <= MaxLessons && most <= MaxProfileBytes && values < mostValues {
		return nil
	}
	_, err := EncodeProfile(lessons)
	return err
}

// DecodeProfile reads a profile, however an editor saved it. It gives all the lessons or none.
func DecodeProfile(file []byte) ([]core.Lesson, error) {
	if len(file) > MaxProfileBytes {
		return nil, ErrProfileSize
	}
	if file = asUTF8(file); !bytes.Contains(file, []byte(`"`+profileFormat+`"`)) {
		return nil, ErrNotProfile
	}
	if countValues(file) > mostValues {
		return nil, ErrTooManyLessons
	}
	var profile struct {
		Format  string
		Version json.Number
		Lessons []written
	}
	// A newer format may hold anything, so its version is looked at before any error of type.
	err := json.Unmarshal(file, &profile)
	syntax, broken := errors.AsType[*json.SyntaxError](err)
	version, _ := profile.Version.Float64() // 0 if it is missing
	switch {
	case broken:
		if strings.HasPrefix(err.Error(), "unexpected end") {
			return nil, fmt.Errorf("%w: it is cut short; download or copy it again", ErrProfileDamaged)
		}
		return nil, fmt.Errorf("%w: line %d: %w", ErrProfileDamaged, lineAt(file, int(syntax.Offset)), err)
	case profile.Format != profileFormat:
		return nil, ErrNotProfile
	case version > ProfileVersion:
		return nil, fmt.Errorf("%w: its format is version %s, and this letx reads up to version %d; update letx",
			ErrProfileNewer, profile.Version, ProfileVersion)
	case version < 1:
		return nil, fmt.Errorf(`%w: its "version" must be a number such as 1`, ErrProfileDamaged)
	case err != nil || profile.Lessons == nil:
		return nil, fmt.Errorf(`%w: its "lessons" must be a list of objects`, ErrProfileDamaged)
	case len(profile.Lessons) > MaxLessons:
		return nil, ErrTooManyLessons
	}
	lessons := make([]core.Lesson, len(profile.Lessons))
	for i, w := range profile.Lessons {
		if lessons[i], err = w.lesson(); err != nil {
			return nil, fmt.Errorf("%w: lesson %d: %w", ErrProfileDamaged, i+1, err)
		}
	}
	return lessons, nil
}

// countValues counts the values in JSON, near enough, by the sign before each.
func countValues(file []byte) (n int) {
	quoted := false
	for i := 0; i < len(file); i++ {
		switch c := file[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case !quoted && (c == ',' || c == '[' || c == '{'):
			n++
		}
	}
	return n
}

func lineAt(file []byte, offset int) int { return 1 + bytes.Count(file[:offset], []byte("\n")) }
