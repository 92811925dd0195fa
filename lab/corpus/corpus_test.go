package corpus_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"letx/lab/corpus"
	"letx/lab/datatest"
)

func load(t *testing.T, content string) ([]corpus.Problem, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "set@home.jsonl")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return corpus.Load(path)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const first, second = `{"text": "Zoë’s 3 cats", "answers": [0.75, 1200]}`, `{"text": "4 dogs", "answers": [25], "equations": ["x = 4"]}`
	const clean = first + "\n" + second + "\n"
	want := []corpus.Problem{
		{ID: "0", Text: "Zoë’s 3 cats", Answers: []float64{0.75, 1200}},
		{ID: "1", Text: "4 dogs", Answers: []float64{25}, Equations: []string{"x = 4"}},
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	windows, _ := charmap.Windows1252.NewEncoder().String(clean)
	var zipped bytes.Buffer
	zip := gzip.NewWriter(&zipped)
	if _, err := zip.Write([]byte(clean)); err != nil || zip.Close() != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{
		"clean": clean, "BOM": "\ufeff" + clean, "UTF-16": utf16, "Windows-1252": windows, "gzip": zipped.String(),
		"CRLF and empty lines": "\r\n" + first + "\r\n\r\n" + second,
		"a list":               "[" + first + ",\n" + second + "]",
		"strings":              strings.NewReplacer("0.75, 1200", `"3/4", "$1,200"`, "[25]", `"25%"`, `["x = 4"]`, `"x = 4"`).Replace(clean),
	} {
		got, err := load(t, content)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestFaultsNameTheirCause(t *testing.T) {
	for content, want := range map[string]string{
		"":                                     "no problems",
		"{\"text\": \"a\"}\n{\"text\": \"b":    "line 2",
		"{\"text\": \"a\"}\n\n{\"txt\": \"\"}": `line 3: the record has no "text"`,
		`[{"text": "a"}`:                       "unexpected end",
		`{"text": "a"}}`:                       "stray bracket",
		`{"text": "a", "equations": 4}`:        "list of strings",
	} {
		if _, err := load(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func TestPublishedSets(t *testing.T) {
	for _, c := range []struct {
		file, ids                   string
		problems, answered, written int
	}{
		{"alg514/kushman.json", "", 514, 514, 514},
		{"alg514/kushman.json", "@kushman-fold-4.txt", 106, 106, 106},
		{"draw1k/draw.json", "@draw-dev.txt", 200, 200, 200},
		{"mawps/questions.json", "", 3915, 3915, 3220},
		{"dolphin1878/number_word_std.dev.json", "", 374, 368, 374},
	} {
		problems, err := corpus.Load(datatest.Path(t, "data/"+c.file) + c.ids)
		if err != nil {
			t.Fatal(err)
		}
		answered, written := 0, 0
		for _, p := range problems {
			answered, written = answered+min(len(p.Answers), 1), written+min(len(p.Equations), 1)
		}
		if len(problems) != c.problems || answered != c.answered || written != c.written {
			t.Errorf("%+v: got %d problems, %d with answers, %d with equations", c, len(problems), answered, written)
		}
	}
}
