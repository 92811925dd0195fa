package main

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"letx/core"
	"letx/core/mixedsp"
	"letx/lab/corpus"
	"letx/lab/train"
	"letx/model"
)

// trainingFlags are for the commands that train.
type trainingFlags struct {
	Explicit []string `placeholder:"FILE" sep:"none" help:"Problems with equations. Repeats. FILE@IDS keeps the records that the file IDS lists."`
	Implicit []string `placeholder:"FILE" sep:"none" help:"Problems of which only the answers are used. Repeats."`
	Exclude  []string `placeholder:"FILE" sep:"none" help:"Drop whatever overlaps these problems. Repeats."`
	Labels   []string `placeholder:"FILE" sep:"none" help:"JSON lines of {id, equations, asked} for explicit problems that have none. Repeats."`
	Epochs   int      `default:"${epochs}" help:"Passes over the data."`
	Gamma    float64  `default:"${gamma}" help:"The share of the epochs that use explicit examples only."`
	Beam     int      `default:"${beam}" help:"How many templates the search expands."`
	Seed     uint64   `default:"1" help:"Orders the examples. The same seed gives the same model."`
	Margin   int32    `default:"${margin}" help:"How far the right derivation must lead. 0 is the plain perceptron."`
	MinCount int      `default:"1" help:"How many problems must share a template that is induced from equations. The others are dropped."`
	MinSeen  int      `default:"1" help:"In how many examples a word must be seen to get weights."`
	Compose  int      `placeholder:"N" help:"Also make templates of each pair of the N commonest equations, and of long sums."`
	Dropout  float64  `help:"The share of each problem's words to hide, anew in each epoch."`
	Keep     int      `placeholder:"N" help:"Keep the N weights that matter most, and train them for some epochs more."`
}

func (f *trainingFlags) check() error {
	switch {
	case f.Epochs < 1:
		return errors.New("--epochs must be at least 1")
	case !(0 <= f.Gamma && f.Gamma <= 1):
		return errors.New("--gamma must be from 0 to 1")
	case !(0 <= f.Dropout && f.Dropout < 1):
		return errors.New("--dropout must be from 0 to below 1")
	case f.Margin < 0 || f.Keep < 0 || f.Compose < 0:
		return errors.New("--margin, --keep and --compose cannot be negative")
	}
	return checkBeam(f.Beam)
}

func (f *trainingFlags) data() (train.Data, error) {
	explicit, err1 := corpus.LoadAll(f.Explicit)
	implicit, err2 := corpus.LoadAll(f.Implicit)
	exclude, err3 := corpus.LoadAll(f.Exclude)
	err4 := corpus.Label(explicit, f.Labels)
	return train.Data{Explicit: explicit, Implicit: implicit, Exclude: exclude, MinCount: f.MinCount}, errors.Join(err1, err2, err3, err4)
}

func (f *trainingFlags) config() train.Config {
	return train.Config{
		Config: mixedsp.Config{Epochs: f.Epochs, Gamma: f.Gamma, K: f.Beam, Seed: f.Seed, Margin: f.Margin, Dropout: f.Dropout},
		Keep:   f.Keep, MinSeen: f.MinSeen, Compose: f.Compose,
	}
}

// newBar returns a progress bar on standard error. In a log it is redrawn seldom.
func newBar(steps int, what string) *progressbar.ProgressBar {
	every := 10 * time.Second
	if term.IsTerminal(int(os.Stderr.Fd())) {
		every = 100 * time.Millisecond
	}
	return progressbar.NewOptions(steps, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(what),
		progressbar.OptionThrottle(every), progressbar.OptionOnCompletion(func() { fmt.Fprintln(os.Stderr) }))
}

// tick advances a bar. One that cannot be drawn is no reason to stop the work.
func tick(bar *progressbar.ProgressBar) func() { return func() { _ = bar.Add(1) } }

type trainCommand struct {
	trainingFlags
	Out         string   `required:"" placeholder:"MODEL" help:"Where to write the model."`
	Calibrate   []string `placeholder:"FILE" sep:"none" help:"Fit the confidence on up to 600 of these problems, and not on a fifth of the training data. Repeats."`
	NoCalibrate bool     `help:"Skip the second model that the confidence needs. Every result is then unsure."`
	Verbose     bool     `short:"v" help:"List every problem that is not used as it was given."`
}

func (c *trainCommand) Validate() error {
	if len(c.Explicit) == 0 {
		return errors.New("--explicit is needed: templates come from problems with equations")
	}
	return c.check()
}

func (c *trainCommand) Run() error {
	return replaceFile(c.Out, func() ([]byte, error) {
		data, err := c.data()
		if err != nil {
			return nil, err
		}
		set := train.Prepare(data)
		fmt.Fprint(os.Stderr, set.Summary(c.Verbose))
		if set.Explicit() == 0 {
			return nil, errors.New("no problem has usable equations, so there are no templates to learn")
		}
		var sets [][]corpus.Problem
		for _, spec := range c.Calibrate {
			problems, err := corpus.Load(spec)
			if err != nil {
				return nil, err
			}
			sets = append(sets, problems)
		}
		config, plan := c.config(), &train.Calibration{}
		if !c.NoCalibrate {
			plan = set.PlanCalibration(sets)
		}
		config.Progress = tick(newBar(config.Passes()*(len(set.Examples)+plan.Examples()), "training"))
		var calibration core.Calibration
		var wait sync.WaitGroup
		wait.Go(func() { calibration = plan.Fit(config) })
		m := set.Fit(config)
		wait.Wait()
		m.Calibration = calibration
		file := model.Encode(m)
		fmt.Fprintf(os.Stderr, "%d templates, %d bytes\n", m.Size(), len(file))
		if len(file) > model.MaxBytes {
			return nil, fmt.Errorf("%w; make it smaller with --keep", model.ErrTooLarge)
		}
		return file, nil
	})
}
