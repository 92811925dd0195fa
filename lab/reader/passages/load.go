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
	reports, err := Written("reports")
	if err != nil {
		return nil, err
	}
	arithmetic, err := wordProblems(folder)
	return slices.Concat(split("squad", squad, 5, 0), []Set{{"squad.test", dev}}, split("drop", drop, 8, 20), split("reports", reports, 12, 0), arithmetic), err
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
		sets = append(sets, Set{fmt.Sprint("illinois", i, ".test"), whole(fold)}, Set{fmt.Sprint("illinois", i, ".train"), whole(without(fold, others, problemText))})
	}
	public, err := corpus.LoadAll([]string{filepath.Join(data, "mawps/questions.json"), filepath.Join(data, "allarith/questions.json")})
	if err != nil {
		return nil, err
	}
	families, err := generated(rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		return nil, err
	}
	stories, err := Written("stories")
	if err != nil {
		return nil, err
	}
	barred := slices.Concat(heldOut, slices.Concat(folds...))
	one, more := bySteps(without(slices.Concat(public, families), barred, problemText))
	stories = without(stories, barred, func(item Item) string { return item.Passage + " " + item.Question })
	return slices.Concat(sets, split("arithmetic", one, 8, 0), split("steps", more, 1, 0), split("stories", stories, 8, 0)), nil
}

func problemText(p corpus.Problem) string { return p.Text }

func whole(problems []corpus.Problem) (items []Item) {
	for _, p := range problems {
		items = append(items, fromProblem(p.Text, p.Answers[0]))
	}
	return items
}

// without drops repeats, and the problems that overlap the others.
func without[P any](problems []P, others []corpus.Problem, textOf func(P) string) (kept []P) {
	var barred, seen overlap.Index
	for _, p := range others {
		barred.Add(overlap.Of(p.Text))
	}
	for _, p := range problems {
		if text := overlap.Of(textOf(p)); !barred.Overlaps(text) && !seen.Repeats(text) {
			seen.Add(text)
			kept = append(kept, p)
		}
	}
	return kept
}
