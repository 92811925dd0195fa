package model_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"letx/core"
	"letx/core/key"
	"letx/core/template"
	"letx/core/weights"
	"letx/lab/datatest"
	"letx/model"
)

func TestMain(m *testing.M) {
	datatest.Seed()
	os.Exit(m.Run())
}

func sample(t *testing.T, version int) []byte {
	t.Helper()
	file, err := os.ReadFile(fmt.Sprintf("testdata/v%d.model", version))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestModelSurvivesSavingAndLoading(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &core.Model{Calibration: rapid.SliceOfN(rapid.Int32(), 0, 8).Draw(t, "calibration")}
		texts := []string{"x = a - b", "a*x + b*y = c; x + y = d", "x(x + a) = b ? x; x + a", "x = 0.01a/(1/3 + b)", "x = a(1 + b/12)^36"}
		for _, text := range rapid.SliceOf(rapid.SampledFrom(texts)).Draw(t, "templates") {
			parsed, err := template.Parse(text)
			if err != nil {
				t.Fatal(err)
			}
			m.Add(parsed)
		}
		for range rapid.IntRange(0, 60).Draw(t, "weights") {
			f := weights.Feature{Row: key.Key(rapid.Uint32().Draw(t, "row")), Column: key.Key(rapid.Uint32().Draw(t, "column"))}
			m.Weights.Add(f, rapid.Int32().Draw(t, "weight"))
		}
		file := model.Encode(m)
		back, err := model.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		same := func(a, b *template.Template) bool { return a.String() == b.String() && a.Key == b.Key }
		if !maps.Equal(maps.Collect(m.Weights.All()), maps.Collect(back.Weights.All())) ||
			!slices.EqualFunc(m.Templates(), back.Templates(), same) || !slices.Equal(m.Calibration, back.Calibration) {
			t.Fatal("the model came back changed")
		}
		if !bytes.Equal(model.Encode(back), file) {
			t.Fatal("saving it again gives other bytes")
		}
	})
}

// The samples were trained on cmd/letx/testdata/tiny.jsonl. Never make one anew: it stands for users' files, and fails
// if the format changes or if the features stop meaning what they meant.
func TestEveryVersionStillOpensAndSolves(t *testing.T) {
	for version := 1; version <= model.Version; version++ {
		t.Run(fmt.Sprint(version), func(t *testing.T) { opensAndSolves(t, sample(t, version)) })
	}
}

func opensAndSolves(t *testing.T, file []byte) {
	m, err := model.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"Una has 41 shells and finds 17 more. How many shells has she now?":          "58",
		"Una has 41 shells and loses 17. How many shells has she now?":               "24",
		"A tray holds 41 eggs. How many eggs do 17 trays hold?":                      "697",
		"The sum of two numbers is 41 and their difference is 17. Find the numbers.": "29",
	} {
		if r := core.NewSolver(m).Solve(text); len(r.Answers) == 0 || r.Answers[0].Value != want {
			t.Errorf("%s: got %v, want %s", text, r.Answers, want)
		}
	}
}

// Encode takes each template's roles from its text, so this also shows that the stored roles are right.
func TestTheShippedModelIsAsThisVersionWouldSaveIt(t *testing.T) {
	file, err := os.ReadFile("letx.model")
	if err != nil {
		t.Fatal(err)
	}
	m, err := model.Decode(file)
	if err != nil || !bytes.Equal(model.Encode(m), file) {
		t.Fatal("saving it again gives other bytes; run model/train.sh", err)
	}
}

func TestEachFaultHasItsOwnError(t *testing.T) {
	file := sample(t, model.Version)
	changed := func(at int) []byte {
		clone := slices.Clone(file)
		clone[at]++
		return clone
	}
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"empty":         {nil, model.ErrTruncated},
		"half a header": {file[:7], model.ErrTruncated},
		"one byte less": {file[:len(file)-1], model.ErrTruncated},
		"one byte more": {append(slices.Clone(file), 0), model.ErrDamaged},
		"a wrong byte":  {changed(len(file) / 2), model.ErrDamaged},
		"newer":         {changed(4), model.ErrNewer},
		"a web page":    {[]byte("<!doctype html><title>Not found</title>"), model.ErrNotModel},
		"a text":        {[]byte("letx solves word problems"), model.ErrNotModel},
	} {
		if _, err := model.Decode(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestDamageUnderAGoodChecksumIsRefusedOrHarmless(t *testing.T) {
	originals := [][]byte{sample(t, 1), sample(t, 2), sample(t, 3)}
	rapid.Check(t, func(t *rapid.T) {
		const header = 16
		file := slices.Clone(originals[rapid.IntRange(0, 2).Draw(t, "version")])
		file[rapid.IntRange(header, len(file)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		binary.LittleEndian.PutUint32(file[header-4:], crc32.ChecksumIEEE(file[header:]))
		m, err := model.Decode(file)
		if err != nil && !errors.Is(err, model.ErrDamaged) {
			t.Fatal(err)
		}
		if err == nil {
			if r := core.NewSolver(m).Solve("Una has 4 shells and finds 7. How many?"); r.Reason != nil && r.Reason.Code == core.Internal {
				t.Fatal(r.Reason)
			}
		}
	})
}

func BenchmarkShipped(b *testing.B) {
	for b.Loop() {
		if _, err := model.Shipped(); err != nil {
			b.Fatal(err)
		}
	}
}
