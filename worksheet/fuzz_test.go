package worksheet

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unicode/utf8"
)

// seed adds a sample, and copies of it with pieces cut out, repeated and swapped for signs that parsers look for.
// So a plain go test is a small seeded run, and go test -fuzz goes on from there.
func seed(sample string, add func(string)) {
	const signs = "\"\n\t,;|.()<>/=?_:'1a \xff"
	random := rand.New(rand.NewPCG(1, uint64(len(sample))))
	add(sample)
	for range 25 {
		data := []byte(sample + " ")
		for range 1 + random.IntN(3) {
			from := random.IntN(len(data))
			to := min(from+random.IntN(12), len(data)-1)
			data = slices.Concat(data[:from], [][]byte{nil, {signs[random.IntN(len(signs))]}, slices.Repeat(data[from:to], 2)}[random.IntN(3)], data[to:])
		}
		add(string(data))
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
