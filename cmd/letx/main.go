// Command letx solves English word problems, and trains and scores the models that do.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"letx/core"
	"letx/lab/train"
	"letx/model"
)

// Exit codes.
const (
	couldNotRun = 1
	wrongCall   = 2
)

type commands struct {
	Solve     solveCommand     `cmd:"" help:"Solve a word problem or typed equations."`
	Read      readCommand      `cmd:"" help:"Answer a question on a passage."`
	Teach     teachCommand     `cmd:"" help:"Add lessons to a profile."`
	Worksheet worksheetCommand `cmd:"" help:"Solve or generate a worksheet, and write its key or another export."`
	Train     trainCommand     `cmd:"" help:"Train a model with MixedSP."`
	Eval      evalCommand      `cmd:"" help:"Score a model, or a way of training one, on problems with published answers."`
	Reproduce reproduceCommand `cmd:"" help:"Run the experiments of the MixedSP paper."`
	Mine      mineCommand      `cmd:"" help:"Turn questions with explanations into answer-only training data."`
	Data      dataCommand      `cmd:"" help:"Download the public data sets, and check their sums."`
	Serve     serveCommand     `cmd:"" help:"Serve the built site."`
	Generate  generateCommand  `cmd:"" help:"Make problems from problem families, or check a file of them."`
	Tagger    taggerCommand    `cmd:"" help:"Train the part-of-speech tagger."`
	Reader    readerCommand    `cmd:"" help:"Prepare the reader's training, and score it."`
}

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	d := train.Defaults()
	parser := kong.Must(&commands{}, kong.Name("letx"), kong.Description("letx solves English word problems."),
		kong.Vars{"beam": fmt.Sprint(d.K), "epochs": fmt.Sprint(d.Epochs), "gamma": fmt.Sprint(d.Gamma), "margin": fmt.Sprint(d.Margin)})
	call, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "letx: %v\nRun letx --help, or letx COMMAND --help.\n", err)
		return wrongCall
	}
	if err := call.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "letx:", err)
		return couldNotRun
	}
	return 0
}

// modelFlag is for the commands that solve.
type modelFlag struct {
	Model string `placeholder:"FILE" help:"A model from letx train, in place of the shipped one."`
}

func (f modelFlag) load() (*core.Model, error) {
	if f.Model == "" {
		return model.Shipped()
	}
	file, err := readUpTo(f.Model, model.MaxBytes)
	if err != nil {
		return nil, err
	}
	m, err := model.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Model, err)
	}
	return m, nil
}

func checkBeam(k int) error {
	const widest = 10_000
	if k < 1 || k > widest {
		return fmt.Errorf("--beam must be from 1 to %d", widest)
	}
	return nil
}
