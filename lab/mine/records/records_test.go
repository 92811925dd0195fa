package records_test

import (
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"letx/lab/datatest"
	"letx/lab/mine/records"
)

func TestMain(m *testing.M) {
	datatest.Seed()
	os.Exit(m.Run())
}

// describe gives a line for each record and each error.
func describe(r io.Reader) (lines []string) {
	for record, err := range records.Read(r, records.Names{}) {
		if err != nil {
			lines = append(lines, err.Error())
		} else {
			lines = append(lines, fmt.Sprintf("%q", record))
		}
	}
	return lines
}

func TestFiles(t *testing.T) {
	datatest.Transcript(t, "testdata/files.txt", func(input string) string {
		return strings.Join(describe(strings.NewReader(strings.ReplaceAll(input, `\t`, "\t"))), "\n")
	})
}

func write(t *rapid.T, rows [][]string) string {
	var b bytes.Buffer
	var objects []map[string]string
	for _, row := range rows {
		objects = append(objects, map[string]string{"Problem": row[0], "rationale": row[1]})
	}
	var err error
	switch format := rapid.SampledFrom([]string{"lines", "list", "indented", ",", ";", "\t"}).Draw(t, "format"); format {
	case "lines":
		for _, object := range objects {
			err = errors.Join(err, json.NewEncoder(&b).Encode(object))
		}
	case "list", "indented":
		list := json.NewEncoder(&b)
		list.SetIndent("", map[string]string{"indented": "  "}[format])
		err = list.Encode(objects)
	default:
		table := csv.NewWriter(&b)
		table.Comma = rune(format[0])
		err = table.WriteAll(append([][]string{{"Week 3"}, {"", ""}, {"Question", "Worked Solution"}}, rows...))
	}
	if err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestEveryWayOfSavingGivesTheSameRecords(t *testing.T) {
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	}
	cell := rapid.StringMatching(`[a-c1é£"{}\[,;\\]{1,4}([ \n][a-c1×"{},;]{1,4}){0,3}`)
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOfN(rapid.SliceOfN(cell, 2, 2), 1, 4).Draw(t, "rows")
		var want []string
		for _, row := range rows {
			want = append(want, fmt.Sprintf("%q", records.Record{Question: row[0], Explanation: row[1]}))
		}
		text := strings.ReplaceAll(write(t, rows), "\n", rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end"))
		saved, err := rapid.SampledFrom(encodings).Draw(t, "encoding").NewEncoder().Bytes([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if rapid.Bool().Draw(t, "gzip") {
			saved = pack(saved)
		}
		if diff := cmp.Diff(want, describe(bytes.NewReader(saved))); diff != "" {
			t.Fatalf("%s\n%s", text, diff)
		}
	})
}

func pack(content []byte) []byte {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = w.Write(content) // to memory
	_ = w.Close()
	return b.Bytes()
}

func TestALineCutAnywhereCostsOnlyItself(t *testing.T) {
	const line = `{"question": "Is \"{\" 2?", "tags": [{"a": 1}], "solution": "x = 2"}`
	good := describe(strings.NewReader(line))[0]
	for cut := 1; cut < len(line); cut++ {
		got := describe(strings.NewReader(line + "\n" + line[:cut] + "\n" + line))
		if len(got) != 3 || got[0] != good || !strings.HasPrefix(got[1], "line 2: ") || got[2] != good {
			t.Errorf("%s: got %q", line[:cut], got)
		}
	}
}

func TestAHugeRecordIsPassedOver(t *testing.T) {
	huge := strings.Repeat("x", 2<<20)
	want := []string{"line 2: the record is longer than 1 MB", `{"" "q" "e" "" ""}`}
	for _, file := range []string{
		"\n" + `{"question": "` + huge + `"}` + "\n" + `{"question": "q", "solution": "e"}`,
		"question,solution\nq," + huge + "\nq,e",
	} {
		if diff := cmp.Diff(want, describe(strings.NewReader(file))); diff != "" {
			t.Error(diff)
		}
	}
}

func TestACutArchiveIsNoMalformedRecord(t *testing.T) {
	packed := pack([]byte(strings.Repeat(`{"question": "q", "solution": "e"}`+"\n", 5000)))
	var last error
	for _, last = range records.Read(bytes.NewReader(packed[:len(packed)-20]), records.Names{}) {
		continue
	}
	if !errors.Is(last, io.ErrUnexpectedEOF) {
		t.Errorf("got %v, want %v", last, io.ErrUnexpectedEOF)
	}
}
