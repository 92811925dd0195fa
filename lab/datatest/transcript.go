package datatest

import (
	"os"
	"strings"
	"testing"
)

// Transcript checks a file of cases. A case is a line of input followed by the expected output, each line of it
// indented by a tab. Blank lines and lines that begin with # are comments, and \n in an input is a line break.
// With LETX_UPDATE=1 the file is rewritten instead, to be reviewed as a diff.
func Transcript(t *testing.T, path string, run func(input string) string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	update := os.Getenv("LETX_UPDATE") != ""
	lines := strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
	var rewritten strings.Builder
	cases := 0
	for i := 0; i < len(lines); i++ {
		input, line := lines[i], i+1
		rewritten.WriteString(input + "\n")
		if input == "" || input[0] == '#' {
			continue
		}
		var want []string
		for i+1 < len(lines) && strings.HasPrefix(lines[i+1], "\t") {
			i++
			want = append(want, lines[i][1:])
		}
		cases++
		got := strings.TrimSuffix(run(strings.ReplaceAll(input, `\n`, "\n")), "\n")
		rewritten.WriteString("\t" + strings.ReplaceAll(got, "\n", "\n\t") + "\n")
		if want := strings.Join(want, "\n"); got != want && !update {
			t.Errorf("%s:%d: %s\ngot:\n%s\nwant:\n%s", path, line, input, got, want)
		}
	}
	if cases == 0 {
		t.Errorf("%s has no cases", path)
	}
	if update {
		if err := os.WriteFile(path, []byte(rewritten.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
