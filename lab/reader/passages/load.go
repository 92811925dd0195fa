package passages

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"letx/lab/corpus"
	"letx/lab/overlap"
)

// Folds is how many the Illinois set has.
const Folds = 5

// Load reads every set from the data folder.
func Load(folder string) ([]Set, error) {
	data := filepath.Join(folder, "data")
	squad, err := SQuAD(filepath.Join(data, "squad/train-slice.json.gz"))
	if err != nil {
		return nil, err
	}
	dev, err := SQuAD(filepath.Join(data, "squad/dev-v1.1.json.gz"))
	if err != nil {
		return nil, err
	}
	drop, err := DROP(filepath.Join(data, "drop/drop_v0_dev.jsonl.gz"))
	if err != nil {
		return nil, err
	}
	written, err := Reports()
	if err != nil {
		return nil, err
	}
	arithmetic, err := wordProblems(folder)
	return slices.Concat(split("squad", squad, 5, 0), []Set{{"squad.test", dev}}, split("drop", drop, 8, 20), split("reports", written, 12, 0), arithmetic), err
}

// wordProblems keeps all that overlaps a held-out problem out of training. Illinois counts as held out for the
// other sets, and each of its folds for its other folds.
func wordProblems(folder string) ([]Set, error) {
	data := filepath.Join(folder, "data")
	asdiv := filepath.Join(data, "asdiv/ASDiv.xml")
	draw := filepath.Join(data, "draw1k/draw.json")
	heldOut, err := corpus.LoadAll([]string{asdiv, draw + "@draw-dev.txt", draw + "@draw-test.txt", filepath.Join(folder, "textbook/dev.jsonl")})
	if err != nil {
		return nil, err
	}
	folds := make([][]corpus.Problem, Folds)
	for i := range folds {
		if folds[i], err = corpus.Load(filepath.Join(data, fmt.Sprintf("illinois/questions.json@fold%d.txt", i))); err != nil {
			return nil, err
		}
	}
	var sets []Set
	for i, fold := range folds {
		others := slices.Concat(slices.Concat(folds[:i]...), slices.Concat(folds[i+1:]...), heldOut)
		sets = append(sets, Set{fmt.Sprint("illinois", i, ".test"), whole(fold)}, Set{fmt.Sprint("illinois", i, ".train"), whole(without(fold, others))})
	}
	public, err := corpus.LoadAll([]string{filepath.Join(data, "mawps/questions.json"), filepath.Join(data, "allarith/questions.json")})
	if err != nil {
		return nil, err
	}
	written, err := generated(rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		return nil, err
	}
	one, more := bySteps(without(slices.Concat(public, written), slices.Concat(heldOut, slices.Concat(folds...))))
	return slices.Concat(sets, split("arithmetic", one, 8, 0), split("steps", more, 1, 0)), nil
}

func whole(problems []corpus.Problem) (items []Item) {
	for _, p := range problems {
		items = append(items, fromProblem(p.Text, p.Answers[0]))
	}
	return items
}

// without drops repeats, and the problems that overlap the others.
func without(problems, others []corpus.Problem) (kept []corpus.Problem) {
	var barred, seen overlap.Index
	for _, p := range others {
		barred.Add(overlap.Of(p.Text))
	}
	for _, p := range problems {
		if text := overlap.Of(p.Text); !barred.Overlaps(text) && !seen.Repeats(text) {
			seen.Add(text)
			kept = append(kept, p)
		}
	}
	return kept
}
