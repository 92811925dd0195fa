package browser

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letx/lab/datatest"
	"letx/ui"
)

func TestBrowserEqualsCommandLine(t *testing.T) {
	t.Run("own", func(t *testing.T) {
		texts := []string{
			"", " \n", "No numbers here.", "x^2 = 2", "x^2 + y = 7\nx + y = 5", "1/x = 0", "2(x+3)=5x−1", "2x + = 3",
			"🚲 Zoë rides 1½ km, then twice as far. How far does she ride?",
			"A <b>coat</b> costs $1,200.50 after a 25% rise.\r\nWhat did it cost before?\x00",
		}
		for _, example := range ui.English.Examples {
			texts = append(texts, example.Problem)
		}
		compare(t, texts)
	})
	t.Run("textbook", func(t *testing.T) { compare(t, texts(t, datatest.Path(t, "textbook/dev.jsonl"))) })
	t.Run("inputs", func(t *testing.T) {
		files, err := filepath.Glob(filepath.Join(datatest.Path(t, "inputs"), "*.jsonl"))
		if err != nil {
			t.Fatal(err)
		}
		compare(t, texts(t, files...))
	})
}

// jsonLines decodes one value after another.
func jsonLines[T any](t testing.TB, data []byte) []T {
	t.Helper()
	var all []T
	for decoder := json.NewDecoder(bytes.NewReader(data)); decoder.More(); {
		var line T
		if err := decoder.Decode(&line); err != nil {
			t.Fatal(err)
		}
		all = append(all, line)
	}
	return all
}

// texts returns every text in the files, which may hold one a line or a clean and a typed form of it.
func texts(t *testing.T, files ...string) []string {
	t.Helper()
	var all []string
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range jsonLines[struct{ Text, Clean, Typed *string }](t, data) {
			for _, text := range []*string{line.Text, line.Clean, line.Typed} {
				if text != nil {
					all = append(all, *text)
				}
			}
		}
	}
	return all
}

func compare(t *testing.T, texts []string) {
	t.Helper()
	tab := newTab(t).open(site)
	var lines bytes.Buffer
	for _, text := range texts {
		tab.must(json.NewEncoder(&lines).Encode(map[string]string{"text": text}))
	}
	command := exec.Command(dist(t, "letx"), "solve", "--json")
	command.Stdin, command.Stderr = &lines, os.Stderr
	output, err := command.Output()
	tab.must(err)
	native := jsonLines[any](t, output)

	var inBrowser []any
	for batch := range slices.Chunk(texts, 20) {
		inBrowser = append(inBrowser,
			value[[]any](tab, `Letx.load().then((letx) => Promise.all(%s.map((text) => letx.solve(text))))`, batch)...)
	}
	if len(texts) == 0 || len(native) != len(texts) || len(inBrowser) != len(texts) {
		t.Fatalf("%d texts, %d results from the command line, %d from the browser", len(texts), len(native), len(inBrowser))
	}
	for i := range texts {
		if diff := cmp.Diff(native[i], inBrowser[i]); diff != "" {
			t.Errorf("text %d, -command line +browser:\n%s", i+1, diff)
		}
	}
}
