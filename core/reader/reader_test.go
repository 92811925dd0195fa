package reader_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"letx/core"
	"letx/core/reader"
	"letx/core/reader/passage"
	"letx/lab/datatest"
)

func TestMain(m *testing.M) {
	datatest.Seed()
	os.Exit(m.Run())
}

func shipped(t *testing.T) *reader.Reader {
	t.Helper()
	r, err := reader.New(datatest.ReaderModel(t))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAnswers(t *testing.T) {
	r, text := shipped(t), ""
	datatest.Transcript(t, "testdata/read.txt", func(input string) string {
		given, question, _ := strings.Cut(input, "? ")
		if given != "" {
			text = given
		}
		result := r.Read(text, question)
		switch {
		case result.Reason != nil && result.Reason.Code == reader.NotInPassage:
			return "not in the passage"
		case result.Calculation != "":
			return result.Calculation
		}
		return result.Answer
	})
}

func TestAnAnswerLeavesOutThePunctuationAroundIt(t *testing.T) {
	r := shipped(t)
	for words, want := range map[string]string{
		"Ana Ruiz,": "Ana Ruiz", ", Mill Street.": "Mill Street", "the U.S.;": "the U.S.", "1,250": "1,250", "40%": "40%", ",": ",",
	} {
		if got := r.Trim(words); got != want {
			t.Errorf("%q gives %q, want %q", words, got, want)
		}
	}
}

func TestHeadsAgreeWithPyTorch(t *testing.T) {
	r := shipped(t)
	file, err := os.ReadFile("../../model/reader/passage.recorded.jsonl")
	if err != nil || len(file) == 0 {
		t.Fatal("nothing is recorded", err)
	}
	for lines := json.NewDecoder(bytes.NewReader(file)); lines.More(); {
		var want struct {
			IDs                          []int32
			Kinds                        []uint8
			Start                        int
			Operands                     [][2]int
			Operation, First, Last, Pair []float64
		}
		if err := lines.Decode(&want); err != nil {
			t.Fatal(err)
		}
		w := passage.Window{IDs: want.IDs, Kinds: want.Kinds, Start: want.Start, Pieces: make([]int, len(want.First))}
		for _, o := range want.Operands {
			w.Operands = append(w.Operands, passage.Operand{Tokens: passage.Range{First: o[0], End: o[1] + 1}})
		}
		got := want
		got.Operation, got.First, got.Last, got.Pair = r.Chances(w)
		if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 0.06)); diff != "" {
			t.Errorf("the chances differ from PyTorch's:\n%s", diff)
		}
	}
}

func TestFindsAnAnswerAnywhereInALongPassage(t *testing.T) {
	r := shipped(t)
	const fact = "The swimming pool had 1,250 visitors in June and 980 visitors in May. "
	var filler []string
	for i := range 60 {
		filler = append(filler, fmt.Sprintf("The parks team planted %d shrubs along footpath %d and mended its gates. ", 31+7*i, i+1))
	}
	for _, at := range []int{0, 29, 60} {
		text := strings.Join(filler[:at], "") + fact + strings.Join(filler[at:], "")
		reading := r.Begin(text, "How many more visitors did the pool have in June than in May?")
		steps := 1
		for reading.Step() {
			steps++
		}
		if got := reading.Result(); got.Answer != "270" || steps != reading.Windows() || steps < 3 {
			t.Errorf("after sentence %d: %q in %d steps of %d", at, got.Calculation, steps, reading.Windows())
		}
	}
}

func TestRefusesWithTheCause(t *testing.T) {
	r := shipped(t)
	const text, question = "The club has 980 members.", "How many members has it?"
	for _, c := range []struct {
		passage, question string
		want              core.Code
	}{
		{" \n…", question, core.Empty},
		{text, "?", core.NoQuestion},
		{strings.Repeat("é", reader.MaxCharacters+1), question, core.TooLong},
		{text, strings.Repeat("how many ", 100), core.TooLong},
		{"В клубе девятьсот восемьдесят членов, и он растёт каждый год.", "Сколько членов в клубе?", core.NotEnglish},
	} {
		if got := r.Read(c.passage, c.question); got.Status != core.Refused || got.Reason.Code != c.want || got.Answer != "" {
			t.Errorf("%.30s, %.30s: got %+v, want %s", c.passage, c.question, got, c.want)
		}
	}
}

func TestSpansIndexTheTextAsGiven(t *testing.T) {
	r := shipped(t)
	pieces := []string{"😀", "Café", "sold", "1,250", "£3.50", "40%", "two", "½", "−7", "0", "cakes.", "\r\n", "\u00a0", "&amp;", "<b>", "more", "than"}
	words := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 8), func(w []string) string { return strings.Join(w, " ") })
	rapid.Check(t, func(t *rapid.T) {
		texts := map[string]string{"": words.Draw(t, "passage"), "question": "How many " + words.Draw(t, "question")}
		result := r.Read(texts[""], texts["question"])
		if _, err := json.Marshal(result); err != nil || result.Status != core.Refused && len(result.Spans) == 0 {
			t.Fatalf("%+v: %v", result, err)
		}
		for _, span := range result.Spans {
			if got := string(utf16.Decode(utf16.Encode([]rune(texts[span.In]))[span.Start:span.End])); got != span.Text {
				t.Fatalf("%+v is at %q", span, got)
			}
		}
	})
}

func TestAModelWithoutAHeadIsRefused(t *testing.T) {
	whole := datatest.ReaderModel(t)
	for name := range whole.Heads {
		m := *whole
		m.Heads = maps.Clone(whole.Heads)
		delete(m.Heads, name)
		if _, err := reader.New(&m); err == nil {
			t.Errorf("no error without %s", name)
		}
	}
}
