package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"letx/lab/reproduce"
)

type reproduceCommand struct {
	Data  string   `default:"../shared" env:"LETX_DATA" placeholder:"DIR" help:"The folder that letx data fills, ../shared by default."`
	Out   string   `placeholder:"DIR" help:"Also write the tables between their marks in DIR/reproduction.md and DIR/mining.md, and the plots into DIR/images."`
	Seeds int      `default:"3" help:"How many times each model is trained."`
	Only  []string `placeholder:"NAME" help:"Run only these: main, margin, weak, gamma, beam, data, mined."`
	Mined []string `placeholder:"FILE" sep:"none" help:"Problems from letx mine, to measure what they do to accuracy. Repeats."`
}

func (c *reproduceCommand) Validate() error {
	const mostSeeds = 100
	for _, name := range c.Only {
		if !slices.Contains(reproduce.Experiments(), name) {
			return fmt.Errorf("there is no experiment %q; there are %s", name, strings.Join(reproduce.Experiments(), ", "))
		}
	}
	switch {
	case c.Seeds < 1 || c.Seeds > mostSeeds:
		return fmt.Errorf("--seeds must be from 1 to %d", mostSeeds)
	case slices.Contains(c.Only, reproduce.Mined) && len(c.Mined) == 0:
		return errors.New("--only mined needs --mined FILE")
	}
	return nil
}

func (c *reproduceCommand) Run() error {
	data, err := reproduce.Load(c.Data, c.Mined)
	if err != nil {
		return err
	}
	if c.Out != "" {
		if err := os.MkdirAll(filepath.Join(c.Out, "images"), 0o755); err != nil {
			return err
		}
	}
	plan := reproduce.NewPlan(data, c.Seeds, c.Only)
	bar := newBar(max(plan.Models(), 1), fmt.Sprintf("training %d models", plan.Models()))
	return plan.Run(tick(bar), func(s reproduce.Section) error {
		_ = bar.Clear()
		fmt.Printf("## %s\n\n%s\n", s.Name, s.Markdown)
		if c.Out == "" {
			return nil
		}
		return c.save(s)
	})
}

func (c *reproduceCommand) save(s reproduce.Section) error {
	for path, image := range s.Images {
		if err := replaceFile(filepath.Join(c.Out, path), func() ([]byte, error) { return image, nil }); err != nil {
			return err
		}
	}
	path := filepath.Join(c.Out, s.Page)
	return replaceFile(path, func() ([]byte, error) {
		old, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, os.ErrNotExist) {
			return nil, err
		}
		page, err := s.Into(string(old))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		return []byte(page), nil
	})
}
