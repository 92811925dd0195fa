package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"letx/core/family"
	"letx/core/key"
	"letx/lab/corpus"
)

type generateCommand struct {
	Files    []string `arg:"" optional:"" name:"file" help:"Files of problem families. Without any, the shipped ones."`
	Each     int      `default:"1" help:"How many problems to make of each story, at least. Each of its questions gets one."`
	Distract float64  `help:"The share of the problems that get a sentence with an irrelevant number."`
	Check    bool     `help:"Try every question of every story, and write only the faults and a count."`
	Plain    bool     `help:"Write for reading, not as JSON lines."`
	Seed     uint64   `default:"1" help:"Draws the names and numbers."`
}

func (c *generateCommand) frames() ([]*family.Frame, error) {
	if c.Files == nil {
		return family.Shipped()
	}
	var all []*family.Frame
	var faults error
	for _, path := range c.Files {
		text, err := corpus.ReadText(path)
		if err != nil {
			return nil, err
		}
		frames, err := family.Parse(path, string(text))
		all, faults = append(all, frames...), errors.Join(faults, err)
	}
	return all, faults
}

func (c *generateCommand) Run() error {
	frames, err := c.frames()
	if err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	families := map[string]bool{}
	var faults []error
	for _, f := range frames {
		families[f.Family] = true
		// Seeded by its own words, a story gives the same problems whatever stands around it.
		random := rand.New(rand.NewPCG(c.Seed, uint64(key.Of(f.Story))))
		// One story with different questions is what shows a learner that the question matters.
		count, first := max(c.Each, len(f.Asks)), random.IntN(len(f.Asks))
		if c.Check {
			count = c.Each * len(f.Asks)
		}
		for i := range count {
			p, err := f.Generate(f.Asks[(first+i)%len(f.Asks)], random)
			if err == nil && !c.Check {
				if random.Float64() < c.Distract {
					p = p.Distracted(random)
				}
				err = c.write(out, f, p)
			}
			if err != nil {
				faults = append(faults, err)
				break
			}
		}
	}
	fmt.Fprintf(os.Stderr, "%d families, %d stories\n", len(families), len(frames))
	return errors.Join(append(faults, out.Flush())...)
}

func (c *generateCommand) write(out *bufio.Writer, f *family.Frame, p family.Problem) error {
	if c.Plain {
		_, err := fmt.Fprintf(out, "%s\n    %v  ? %v = %.6g\n", p.Text, p.Equations, p.Asked, p.Answers)
		return err
	}
	var asked []string
	for _, e := range p.Asked {
		asked = append(asked, e.String())
	}
	return json.NewEncoder(out).Encode(map[string]any{
		"id": f.Place, "topic": f.Topic, "text": p.Text, "equations": p.Equations.Strings(), "asked": asked, "answers": p.Answers, "labels": p.Labels,
	})
}
