package reproduce

import (
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"letx/core/mixedsp"
	"letx/lab/eval"
	"letx/lab/train"
)

// Plan is some experiments, with the models that they need. A model that several need is trained once.
type Plan struct {
	data    *Data
	seeds   int
	stages  []stage
	tallies map[trial]*map[test]eval.Tally // filled in as the trials run
}

// A stage is an experiment, with the trials that no earlier one has.
type stage struct {
	experiment
	trials []trial
	write  func() (Section, error)
}

// NewPlan plans the named experiments, or without names all that the data allows, with the seeds from 1 up.
func NewPlan(data *Data, seeds int, names []string) *Plan {
	p := &Plan{data: data, seeds: seeds, tallies: map[trial]*map[test]eval.Tally{}}
	for _, e := range experiments {
		if slices.Contains(names, e.name) || len(names) == 0 && (e.name != Mined || len(data.mined) > 0) {
			p.stages = append(p.stages, stage{experiment: e})
			write := e.plan(p)
			p.stages[len(p.stages)-1].write = write
		}
	}
	return p
}

// Models is how many models Run trains.
func (p *Plan) Models() int { return len(p.tallies) }

// Run trains on every core. It calls progress after each model, from any goroutine, and done after each experiment.
func (p *Plan) Run(progress func(), done func(Section) error) error {
	for _, s := range p.stages {
		var workers errgroup.Group
		workers.SetLimit(runtime.GOMAXPROCS(0))
		for _, t := range s.trials {
			workers.Go(func() error {
				*p.tallies[t] = t.run(p.data)
				progress()
				return nil
			})
		}
		if err := workers.Wait(); err != nil {
			return err
		}
		section, err := s.write()
		if err != nil {
			return err
		}
		section.Name, section.Page = s.name, s.page
		if err := done(section); err != nil {
			return err
		}
	}
	return nil
}

// measure plans a protocol on each split of a test with each seed, at the default settings but for the changes.
func (p *Plan) measure(how protocol, on test, changes ...func(*mixedsp.Config)) figure {
	config := train.Defaults().Config
	if how == implicitOnly || how == allTemplates {
		config.Gamma = 0 // there is nothing explicit to wait for
	}
	for _, change := range changes {
		change(&config)
	}
	f, current := figure{on, make([][]*map[test]eval.Tally, p.seeds)}, &p.stages[len(p.stages)-1]
	for i := range f.seeds {
		config.Seed = uint64(i + 1)
		for _, s := range p.data.splits(on) {
			t := trial{how, s, config}
			if p.tallies[t] == nil {
				p.tallies[t], current.trials = new(map[test]eval.Tally), append(current.trials, t)
			}
			f.seeds[i] = append(f.seeds[i], p.tallies[t])
		}
	}
	return f
}
