package overlap_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"letx/lab/corpus"
	"letx/lab/datatest"
	"letx/lab/overlap"
)

func TestKindsOfOverlap(t *testing.T) {
	var index overlap.Index
	index.Add(overlap.Of("Ann's shop sold 1,200 red pens at $3.50 each and five blue pads. How much money did it take?"))
	for text, want := range map[string][3]bool{
		"ann 's shop sold 1200 red pens at $ 3.5 each and five blue pads . how much money did it take ?": {true, true, true},
		"Bo's shop sold 1200 red pens at $3.50 each and 5 blue pads. How much money did it take?":        {false, true, true},
		"Ann's shop sold 900 red pens at $2.75 each and six blue pads. How much money did it take?":      {false, false, true},
		"A train covers 1200 miles in 3.5 days with five stops. Find its speed.":                         {false, false, false},
	} {
		p := overlap.Of(text)
		if got := [3]bool{index.Repeats(p), index.Overlaps(p), index.HasTwin(p)}; got != want {
			t.Errorf("%s: repeat, overlap, twin: got %v, want %v", text, got, want)
		}
	}
}

// The data folder lists overlaps that were found with other code.
func TestFindsTheListedOverlaps(t *testing.T) {
	list, err := os.ReadFile(datatest.Path(t, "data/OVERLAPS.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	sets := map[string][]corpus.Problem{}
	load := func(name string) []corpus.Problem {
		if sets[name] == nil {
			if sets[name], err = corpus.Load(datatest.Path(t, "data/"+name)); err != nil {
				t.Fatal(err)
			}
		}
		return sets[name]
	}
	files := map[string]string{"alg514": "alg514/kushman.json", "draw1k": "draw1k/draw.json"}
	checked := 0
	for line := range strings.Lines(string(list)) {
		row := strings.Split(strings.TrimSpace(line), "\t")
		if files[row[0]] == "" || strings.HasPrefix(row[3], "paramawps") || strings.HasPrefix(row[3], "mathqa") {
			continue
		}
		var index overlap.Index
		for _, p := range load(files[row[0]]) {
			if p.ID == row[2] {
				index.Add(overlap.Of(p.Text))
			}
		}
		at, _ := strconv.Atoi(row[4])
		if checked++; !index.Overlaps(overlap.Of(load(row[3])[at].Text)) {
			t.Errorf("missed %v", row)
		}
	}
	if checked < 500 {
		t.Errorf("checked only %d", checked)
	}
}
