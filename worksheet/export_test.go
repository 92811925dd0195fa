package worksheet

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

const (
	markup = `</script><b>&amp; {1:SA:=x} ]]> What is 2 + 3?`
	guess  = "4711"
)

var mixed = Sheet{Format: 1, Title: `Week <3> / "A&B"`, Mode: "hint", Problems: []Problem{
	{Text: "A pen costs $3.\n(a) What do 9 cost?\n(b) What do 4 cost?", Status: Solved, Answer: "(a) $27; (b) $12"},
	{Text: "Two numbers have a sum of 53 and differ by 11. Find them.", Status: Generated, Answer: "32; 21", Equations: "x + y = 53; x - y = 11"},
	{Text: "=2/3 of 1 is what?", Status: Given, Answer: "2/3", Equations: "-x = -2/3"},
	{Text: markup, Status: Unsure, Note: "It may be wrong.", Guess: guess, GuessEquations: "x = " + guess},
	{Text: "Is 7 odd?", Status: Given, Answer: "Yes"},
}}

func export(tb interface{ Fatal(...any) }, s Sheet, name string) []byte {
	f, err := FormatNamed(name)
	if err != nil {
		tb.Fatal(err)
	}
	data, err := s.Export(f, Options{Site: "https://example.org/letx/#old", Page: []byte("<p>" + sheetSlot + "</script></p>")})
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func sample(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestVersion1StillOpens(t *testing.T) {
	stored, err := Read("v1.json", sample(t, "v1.json"))
	if diff := cmp.Diff(mixed, stored); err != nil || diff != "" {
		t.Errorf("the stored sheet: %v\n%s", err, diff)
	}
	shared, err := Open(string(sample(t, "v1.link")))
	if want := mixed.forStudents(""); err != nil || !bytes.Equal(shared.Encode(), want.Encode()) {
		t.Errorf("the link: %v, %+v", err, shared)
	}
}

func TestAGuessNeverGoesOutAsAKey(t *testing.T) {
	for _, name := range []string{"key", "csv", "moodle"} {
		file := string(export(t, mixed, name))
		if strings.Count(file, guess) != 1 || !strings.Contains(file, mixed.Problems[3].flag()) {
			t.Errorf("%s must have the guess once, with its flag:\n%s", name, file)
		}
	}
	shared, err := Open(string(export(t, mixed, "link")))
	if err != nil || shared.Mode != "hint" || shared.Problems[0].Answer == "" {
		t.Fatalf("the link gave %+v, %v", shared, err)
	}
	for name, file := range map[string][]byte{"sheet": export(t, mixed, "sheet"), "page": export(t, mixed, "page"), "link": shared.Encode()} {
		if bytes.Contains(file, []byte(guess)) || bytes.Contains(file, []byte("Yes")) || !bytes.Contains(file, []byte("Is 7 odd?")) {
			t.Errorf("%s has a guess, or a key that cannot be marked against:\n%s", name, file)
		}
	}
	if bytes.Contains(export(t, mixed, "sheet"), []byte("$27")) {
		t.Error("the students' sheet has an answer")
	}
}

func TestTextStaysText(t *testing.T) {
	for _, name := range []string{"sheet", "key", "page"} {
		if file := string(export(t, mixed, name)); strings.Contains(file, "<b>&") || strings.Contains(file, "<3>") || !strings.Contains(file, "What is 2 + 3?") {
			t.Errorf("%s has markup from the text:\n%s", name, file)
		}
	}
	rows, err := csv.NewReader(bytes.NewReader(export(t, mixed, "csv"))).ReadAll()
	if want := []string{"3", "'=2/3 of 1 is what?", "'2/3", "'-x = -2/3", ""}; err != nil || !cmp.Equal(rows[3], want) {
		t.Errorf("got %q, %v; want %q", rows, err, want)
	}
}

func TestCSVComesBackAsItWent(t *testing.T) {
	pieces := rapid.SliceOfN(rapid.SampledFrom(strings.Fields(`= + - @ ' " , ; | 1. 3/4 4,5 (2) é ₹ pens x # <b>`)), 0, 4)
	rapid.Check(t, func(t *rapid.T) {
		text := func(end string) string { return strings.Join(pieces.Draw(t, "pieces"), "") + end }
		var s Sheet
		for _, version := range rapid.SampledFrom([][]string{{""}, {"", "", ""}, {"A", "A", "B", "B"}}).Draw(t, "versions") {
			s.Problems = append(s.Problems, Problem{Version: version, Text: text("What do 4 cost?\n(a) And 5?"), Answer: text("7"), Equations: text("x = 7")})
		}
		back, err := Read("sheet.csv", export(t, s, "csv"))
		if diff := cmp.Diff(s.Problems, back.Problems); err != nil || diff != "" {
			t.Fatalf("%v\n%s", err, diff)
		}
	})
	if back, err := Read("mixed.csv", export(t, mixed, "csv")); err != nil || back.Problems[3] != (Problem{Text: markup}) {
		t.Errorf("the unsure problem came back as %+v, %v; want no answer", back.Problems, err)
	}
}

func TestMoodle(t *testing.T) {
	var quiz struct {
		Questions []moodleQuestion `xml:"question"`
	}
	if err := xml.Unmarshal(export(t, mixed, "moodle"), &quiz); err != nil {
		t.Fatal(err)
	}
	q := quiz.Questions
	if got, want := q[0].Category.Text, `$course$/top/Week <3> // "A&B"`; got != want {
		t.Errorf("the category is %q, want %q", got, want)
	}
	for i, want := range []struct{ kind, text string }{
		{"cloze", "<p>{1:NUMERICAL:=27:0}</p><p>{1:NUMERICAL:=12:0}</p>"},
		{"cloze", "largest.</em></p><p>{1:NUMERICAL:=21:0}</p><p>{1:NUMERICAL:=32:0}</p>"},
		{"numerical", "Round to 2 decimal places"},
		{"essay", "&lt;/script&gt;&lt;b&gt;&amp;amp; &#123;1:SA:=x&#125;"},
		{"essay", "Is 7 odd?"},
	} {
		if got := q[i+1]; got.Type != want.kind || !strings.Contains(got.Text.Text, want.text) {
			t.Errorf("question %d is %s %q, want %+v", i+1, got.Type, got.Text.Text, want)
		}
	}
	if got, want := *q[3].Answer, (moodleAnswer{100, "0.66666666666667", "0.005"}); got != want {
		t.Errorf("2/3 is %+v, want %+v", got, want)
	}
}

func TestSCORMHasItsManifestAtTheRoot(t *testing.T) {
	data := export(t, mixed, "scorm")
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var m struct {
		Version  string `xml:"metadata>schemaversion"`
		Title    string `xml:"organizations>organization>item>title"`
		Resource struct {
			Href string `xml:"href,attr"`
			Type string `xml:"http://www.adlnet.org/xsd/adlcp_rootv1p2 scormtype,attr"`
		} `xml:"resources>resource"`
	}
	manifest, err := fs.ReadFile(files, "imsmanifest.xml")
	if err = errors.Join(err, xml.Unmarshal(manifest, &m)); err != nil || m.Version != "1.2" || m.Title != mixed.Title || m.Resource.Type != "sco" {
		t.Fatalf("the manifest is %+v, %v", m, err)
	}
	if page, err := fs.ReadFile(files, m.Resource.Href); err != nil || !bytes.Equal(page, export(t, mixed, "page")) {
		t.Errorf("the manifest points to %q, %v", page, err)
	}
}

func TestDamagedLinks(t *testing.T) {
	link := strings.TrimSpace(string(export(t, mixed, "link")))
	if !strings.HasPrefix(link, "https://example.org/letx/#sheet=1.") {
		t.Errorf("the link is %s", link)
	}
	if _, err := Open(link[:100] + "%20" + link[100:] + ")."); err != nil {
		t.Errorf("after a trip by mail: %v", err)
	}
	var bomb bytes.Buffer
	w, _ := flate.NewWriter(&bomb, flate.BestSpeed)
	_, _ = w.Write(make([]byte, MaxBytes+1))
	_ = w.Close()
	for given, want := range map[string]string{
		link[:len(link)-20]: "cut short",
		"#sheet=":           "cut short",
		"#sheet=2.abc":      "newer letx",
		"#sheet=1." + base64.RawURLEncoding.EncodeToString(bomb.Bytes()): "20 MB",
	} {
		if _, err := Open(given); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", given, err, want)
		}
	}
}
