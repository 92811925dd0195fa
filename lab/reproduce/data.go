package reproduce

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"letx/core/key"
	"letx/core/mixedsp"
	"letx/core/template"
	"letx/lab/corpus"
	"letx/lab/train"
)

const (
	folds       = 5
	standInSize = 2039 // of SOL-2K
)

// Data is all that the experiments learn from and are scored on.
type Data struct {
	alg, draw      []*split
	standIn, mined []mixedsp.Example // implicit; they overlap neither benchmark
}

// A split is one training set, with the tests that none of it overlaps.
type split struct {
	examples  []mixedsp.Example
	templates []*template.Template // of the examples, in the order of first use
	tests     map[test][]corpus.Problem
	standIn   func() []exhausted // searched with these templates, when first needed
}

// A test is a set of problems on which accuracy is reported. Each split of its benchmark has a part of it.
type test string

const (
	alg514   test = "ALG-514"
	drawDev  test = "DRAW-1K dev"
	drawTest test = "DRAW-1K test"
)

// Load reads the sets from the folder that letx data fills, and any files that letx mine wrote.
func Load(dir string, minedFiles []string) (*Data, error) {
	var failed error
	load := func(spec string) []corpus.Problem {
		problems, err := corpus.Load(filepath.Join(dir, "data", spec))
		failed = cmp.Or(failed, err)
		return problems
	}
	var alg [folds][]corpus.Problem
	for i := range alg {
		alg[i] = load(fmt.Sprintf("alg514/kushman.json@kushman-fold-%d.txt", i))
	}
	draw := func(part string) []corpus.Problem { return load("draw1k/draw.json@draw-" + part + ".txt") }
	training, dev, held := draw("train"), draw("dev"), draw("test")
	mawps, dolphin := load("mawps/questions.json"), load("dolphin18k/dev_cleaned.json.gz")
	if failed != nil {
		return nil, fmt.Errorf("%w\nletx data alg514 draw1k mawps dolphin18k downloads the sets", failed)
	}
	mined, err := corpus.LoadAll(minedFiles)
	if err != nil {
		return nil, err
	}

	benchmarks := slices.Concat(slices.Concat(alg[:]...), training, dev, held)
	d := &Data{standIn: implicit(standIns(mawps, dolphin), benchmarks), mined: implicit(mined, benchmarks)}
	if len(mined) > 0 && len(d.mined) == 0 {
		return nil, errors.New("no mined problem is usable: each lacks answers, overlaps a benchmark or would be refused")
	}
	d.standIn = d.standIn[:min(standInSize, len(d.standIn))]
	d.draw = []*split{d.newSplit(training, map[test][]corpus.Problem{drawDev: dev, drawTest: held})}
	for i, fold := range alg {
		others := slices.Concat(slices.Concat(alg[:i]...), slices.Concat(alg[i+1:]...))
		d.alg = append(d.alg, d.newSplit(others, map[test][]corpus.Problem{alg514: fold}))
	}
	return d, nil
}

func (d *Data) newSplit(training []corpus.Problem, tests map[test][]corpus.Problem) *split {
	data := train.Data{Explicit: training}
	for _, problems := range tests {
		data.Exclude = append(data.Exclude, problems...)
	}
	s := &split{examples: train.Prepare(data).Examples, tests: tests}
	for _, x := range s.examples {
		if x.Gold != nil && !slices.ContainsFunc(s.templates, func(t *template.Template) bool { return t.Key == x.Gold.Template.Key }) {
			s.templates = append(s.templates, x.Gold.Template)
		}
	}
	s.standIn = sync.OnceValue(func() []exhausted { return exhaust(d.standIn, s.templates) })
	return s
}

func implicit(problems, benchmarks []corpus.Problem) []mixedsp.Example {
	return train.Prepare(train.Data{Implicit: problems, Exclude: benchmarks}).Examples
}

// standIns lists the candidates for SOL-2K's place, in the order that they are taken: MAWPS's answer-only problems,
// then those of Dolphin18K that were solved with equations, as SOL-2K's were. A hash of the id shuffles those,
// so that the sample does not depend on the file's order.
func standIns(mawps, dolphin []corpus.Problem) []corpus.Problem {
	mawps = slices.DeleteFunc(mawps, func(p corpus.Problem) bool { return len(p.Equations) > 0 })
	dolphin = slices.DeleteFunc(dolphin, func(p corpus.Problem) bool { return len(p.Equations) == 0 })
	slices.SortStableFunc(dolphin, func(a, b corpus.Problem) int { return cmp.Compare(key.Of(a.ID).And(0), key.Of(b.ID).And(0)) })
	return slices.Concat(mawps, dolphin)
}

func (d *Data) splits(t test) []*split {
	if t == alg514 {
		return d.alg
	}
	return d.draw
}
