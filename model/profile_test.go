package model_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"letx/core"
	"letx/model"
)

// The sample stands for users' files: never make it anew.
func sampleProfile(t *testing.T) (string, []core.Lesson) {
	t.Helper()
	file, err := os.ReadFile("testdata/v1.profile.json")
	if err != nil {
		t.Fatal(err)
	}
	lessons, err := model.DecodeProfile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(file), lessons
}

func TestProfileVersion1StillTeaches(t *testing.T) {
	file, lessons := sampleProfile(t)
	m, err := model.Decode(sample(t, 1))
	if err != nil {
		t.Fatal(err)
	}
	pupil := core.NewSolver(m).Pupil(nil)
	pupil.Replay(0, lessons)
	for i, want := range []string{"35", "102", "209"} {
		if r, _ := pupil.Solve(lessons[i].Text); len(r.Answers) != 1 || r.Answers[0].Value != want {
			t.Errorf("lesson %d gives %v, want %s", i+1, r.Answers, want)
		}
	}
	if again, err := model.EncodeProfile(lessons); err != nil || string(again) != file {
		t.Errorf("saved again it is %s, %v", again, err)
	}
}

func TestProfileAsEditorsSaveIt(t *testing.T) {
	file, want := sampleProfile(t)
	wide := func(order binary.AppendByteOrder, s string) (out []byte) {
		for _, unit := range utf16.Encode([]rune(s)) {
			out = order.AppendUint16(out, unit)
		}
		return out
	}
	for name, saved := range map[string][]byte{
		"mark":            []byte("\ufeff" + file),
		"version as text": []byte(strings.Replace(file, ": 1,", `: "1.0",`, 1)),
		"CRLF":            []byte(strings.ReplaceAll(file, "\n", "\r\n")),
		"UTF-16LE":        wide(binary.LittleEndian, "\ufeff"+file),
		"UTF-16BE":        wide(binary.BigEndian, "\ufeff"+file),
		"unmarked":        wide(binary.LittleEndian, file),
		"Windows-1252":    []byte(strings.NewReplacer("ë", "\xeb", "’", "\x92").Replace(file)),
		"lone values":     []byte(strings.NewReplacer("[102]", `"$102.00"`, `["x + y = 30","x - y = 8"]`, `"x + y = 30\r\nx - y = 8"`).Replace(file)),
	} {
		if got, err := model.DecodeProfile(saved); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestBadProfileIsRefusedWithTheCause(t *testing.T) {
	file, _ := sampleProfile(t)
	with := func(old, replacement string) string { return strings.Replace(file, old, replacement, 1) }
	for _, c := range []struct {
		file  string
		kind  error
		cause string
	}{
		{"", model.ErrNotProfile, ""},
		{"<html>Sign in</html>", model.ErrNotProfile, ""},
		{`{"text": "1 and 2", "answers": [3]}`, model.ErrNotProfile, ""},
		{string(sample(t, 1)), model.ErrNotProfile, ""},
		{file[:len(file)/2], model.ErrProfileDamaged, "cut short"},
		{with("[102]},", "[102]}"), model.ErrProfileDamaged, "line 7"},
		{with("]\n}", "],\n}"), model.ErrProfileDamaged, "line 9"},
		{with("[102]", `["many"]`), model.ErrProfileDamaged, "lesson 2"},
		{with(`,"answers":[102]`, ""), model.ErrProfileDamaged, "neither an answer nor equations"},
		{with(`"version": 1,`, ""), model.ErrProfileDamaged, "version"},
		{with("lessons", "lesions"), model.ErrProfileDamaged, "lessons"},
		{`{"lessons": "packed", "version": 2, "format": "letx profile"}`, model.ErrProfileNewer, "version 2"},
		{file + strings.Repeat(" ", model.MaxProfileBytes), model.ErrProfileSize, "20 MB"},
		{with("[\n", "["+strings.Repeat(`{"text":"1","answers":1},`, model.MaxLessons-2)), model.ErrTooManyLessons, "10,000"},
	} {
		if _, err := model.DecodeProfile([]byte(c.file)); !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.60q: got %v, want %q and %q", c.file, err, c.kind, c.cause)
		}
	}
}

func TestProfileThatCouldNotBeReadIsNotWritten(t *testing.T) {
	short := []core.Lesson{{Text: "1", Answers: []float64{1}}}
	long := []core.Lesson{{Text: strings.Repeat("é", core.MaxCharacters), Answers: []float64{1}}}
	for _, c := range []struct {
		lessons []core.Lesson
		want    error
	}{
		{slices.Repeat(short, model.MaxLessons), nil},
		{slices.Repeat(short, model.MaxLessons+1), model.ErrTooManyLessons},
		{slices.Repeat(long, 2500), model.ErrProfileSize},
	} {
		if err := model.CheckProfile(c.lessons); !errors.Is(err, c.want) {
			t.Errorf("%d lessons: got %v, want %v", len(c.lessons), err, c.want)
		}
	}
}

func TestLessonsGoOnAfterABadLine(t *testing.T) {
	records, err := model.DecodeLessons([]byte(`{"text": "a", "answer": "3/4"}

{"text": "cut short
{"text": "b",
 "equations": "x = 1"}
{"text": "c", "answers": [true]}
12 monkeys
{"text": "d", "answers": ["25%", 2], "id": 7}`))
	var got bytes.Buffer
	for _, r := range records {
		fmt.Fprintln(&got, r.Place, r.Err == nil, r.Lesson.Answers, r.Lesson.Equations)
	}
	const want = "line 1 true [0.75] []\nline 3 false [] []\nline 4 true [] [x = 1]\nline 6 false [] []\nline 7 false [] []\nline 8 true [25 2] []\n"
	if err != nil || got.String() != want {
		t.Errorf("got %v and\n%s", err, &got)
	}
}
