package model

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"letx/core"
)

// written is a lesson as people write one: a list may be one item alone, and an answer a string such as "3/4".
type written struct{ Text, Answers, Answer, Equations, Equation, Asked any }

func items(values ...any) (all []any) {
	for _, v := range values {
		if list, ok := v.([]any); ok {
			all = append(all, list...)
		} else {
			all = append(all, v)
		}
	}
	return slices.DeleteFunc(all, func(v any) bool {
		s, ok := v.(string)
		return v == nil || ok && strings.TrimSpace(s) == ""
	})
}

func lines(field string, values ...any) (all []string, err error) {
	for _, item := range items(values...) {
		s, ok := item.(string)
		if !ok {
			return nil, fmt.Errorf("%q must be a list of strings", field)
		}
		for line := range strings.Lines(s) {
			// Past that many, the lesson is refused as too long.
			if line = strings.TrimSpace(line); line != "" && len(all) <= core.MaxCharacters {
				all = append(all, line)
			}
		}
	}
	return all, nil
}

func (w written) lesson() (lesson core.Lesson, err error) {
	var ok bool
	if lesson.Text, ok = w.Text.(string); !ok {
		return lesson, errors.New(`it needs a string "text"`)
	}
	for _, item := range items(w.Answers, w.Answer) {
		switch answer := item.(type) {
		case float64:
			lesson.Answers = append(lesson.Answers, answer)
		case string:
			values, reason := core.ReadAnswers(answer)
			if reason != nil {
				return lesson, reason
			}
			lesson.Answers = append(lesson.Answers, values...)
		default:
			return lesson, errors.New(`"answers" must be a list of numbers`)
		}
	}
	if lesson.Equations, err = lines("equations", w.Equations, w.Equation); err != nil {
		return lesson, err
	}
	if lesson.Asked, err = lines("asked", w.Asked); err != nil {
		return lesson, err
	}
	if reason := lesson.Check(); reason != nil {
		return lesson, reason
	}
	return lesson, nil
}

// DecodeLesson reads one lesson: {"text", "answers"}, {"text", "equations"}, or both.
func DecodeLesson(record []byte) (core.Lesson, error) {
	var w written
	if countValues(record) > mostValues/100 {
		return core.Lesson{}, errors.New("it is too long")
	}
	if json.Unmarshal(record, &w) != nil {
		return core.Lesson{}, errors.New(`it must be a JSON object such as {"text": "…", "answers": [80]}`)
	}
	return w.lesson()
}

// Record is a lesson in a file, or what is wrong with it.
type Record struct {
	Place  string // "line 3" or "lesson 3"
	Lesson core.Lesson
	Err    error
}

// DecodeLessons reads JSON lines, a JSON list or a profile. After a bad line it goes on with the next.
func DecodeLessons(file []byte) (records []Record, err error) {
	lessons, err := DecodeProfile(file)
	if !errors.Is(err, ErrNotProfile) {
		for i, lesson := range lessons {
			records = append(records, Record{Place: fmt.Sprint("lesson ", i+1), Lesson: lesson})
		}
		return records, err
	}
	rest, line := asUTF8(file), 1
	skip := func(n int) { line, rest = line+bytes.Count(rest[:n], []byte("\n")), rest[n:] }
	for {
		if skip(len(rest) - len(bytes.TrimLeft(rest, "[], \t\r\n\x1a\ufeff"))); len(rest) == 0 {
			return records, nil
		}
		if len(records) == MaxLessons {
			return nil, ErrTooManyLessons
		}
		var value json.RawMessage
		// Were a bracket that never closes followed to the end of the file, the next line's might be too.
		const farthest = 64 << 10
		if json.NewDecoder(bytes.NewReader(rest[:min(len(rest), farthest)])).Decode(&value) != nil || value[0] != '{' {
			value, _, _ = bytes.Cut(rest, []byte("\n"))
		}
		record := Record{Place: fmt.Sprint("line ", line)}
		record.Lesson, record.Err = DecodeLesson(value)
		records = append(records, record)
		skip(len(value))
	}
}

// asUTF8 undoes what editors on Windows do: a byte order mark, UTF-16, or Windows-1252.
// golang.org/x/text would do it too, but its tables would be in the page's download.
func asUTF8(file []byte) []byte {
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		// Without a mark, the first character of JSON is ASCII.
		if len(file) >= 2 && (order.Uint16(file) == 0xfeff || order.Uint16(file) < utf8.RuneSelf) {
			units := make([]uint16, len(file)/2)
			for i := range units {
				units[i] = order.Uint16(file[2*i:])
			}
			file = []byte(string(utf16.Decode(units)))
			break
		}
	}
	if file = bytes.TrimPrefix(file, []byte("\ufeff")); utf8.Valid(file) {
		return file
	}
	unlikeLatin1 := []rune("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ")
	decoded := make([]byte, 0, len(file))
	for _, b := range file {
		r := rune(b)
		if 0x80 <= r && r < 0xa0 {
			r = unlikeLatin1[r-0x80]
		}
		decoded = utf8.AppendRune(decoded, r)
	}
	return decoded
}
