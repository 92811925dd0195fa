package worksheet

import (
	"slices"
	"testing"
	"unicode/utf8"

	"letx/lab/datatest"
)

func seed(sample string, add func(string)) {
	for _, text := range datatest.Mutations(sample, 25) {
		add(text)
	}
}

// sound checks what holds for whatever is read: it has problems, each has a text, and every export takes it.
func sound(t *testing.T, s Sheet, err error) {
	t.Helper()
	if err != nil {
		return
	}
	if len(s.Problems) == 0 || slices.ContainsFunc(s.Problems, func(p Problem) bool { return p.Text == "" || !utf8.ValidString(p.Text) }) {
		t.Fatalf("read %+v", s)
	}
	for _, name := range []string{"key", "csv", "moodle"} {
		export(t, s, name)
	}
}

func FuzzText(f *testing.F) {
	files := texts(f)
	for i := 0; i < len(files); i += 2 {
		seed(string(files[i].Data), func(text string) { f.Add(files[i].Name, []byte(text)) })
	}
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		s, err := Read(name, data)
		sound(t, s, err)
	})
}

func FuzzWord(f *testing.F) {
	for _, body := range []string{wordList, grid("No.|Question|Answer", "1.|What is 10% of 80?|8")} {
		seed(body, func(body string) { f.Add(body) })
	}
	f.Fuzz(func(t *testing.T, body string) {
		s, err := Read("", docx(body))
		sound(t, s, err)
	})
}

func FuzzExcel(f *testing.F) {
	seed(excelRows, func(rows string) { f.Add(excelStrings, rows) })
	seed(excelStrings, func(shared string) { f.Add(shared, excelRows) })
	f.Fuzz(func(t *testing.T, shared, rows string) {
		s, err := Read("", xlsx(shared, rows))
		sound(t, s, err)
	})
}

func FuzzOpen(f *testing.F) {
	seed(string(sample(f, "v1.link")), func(link string) { f.Add(link) })
	seed(string(sample(f, "v1.json")), func(json string) { f.Add(json) })
	f.Fuzz(func(t *testing.T, given string) {
		s, err := Open(given)
		sound(t, s, err)
	})
}

func FuzzArchive(f *testing.F) {
	for _, file := range [][]byte{docx(para("1. What is 10% of 80?")), xlsx(excelStrings, excelRows)} {
		seed(string(file), func(data string) { f.Add([]byte(data)) })
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Read("", data)
		sound(t, s, err)
	})
}

// FuzzStyles has what the text of a Word or Excel file refers to.
func FuzzStyles(f *testing.F) {
	for _, styles := range []string{wordNumbering, wordStyles, excelStyles} {
		seed(styles, func(styles string) { f.Add(styles) })
	}
	f.Fuzz(func(t *testing.T, styles string) {
		for _, file := range [][]byte{styledDocx(wordList, styles, wordNumbering), styledDocx(wordList, wordStyles, styles), styledXlsx(excelStrings, excelRows, styles)} {
			s, err := Read("", file)
			sound(t, s, err)
		}
	})
}
