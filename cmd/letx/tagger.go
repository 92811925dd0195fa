package main

import (
	"bytes"
	"fmt"
	"os"

	"letx/lab/tagger"
)

type taggerCommand struct {
	Train string `arg:"" help:"A treebank in CoNLL-U, gzipped or not."`
	Dev   string `required:"" placeholder:"FILE" help:"A treebank to score it on."`
	Out   string `required:"" placeholder:"FILE" help:"Where to write the weights. The build takes them from core/text/data/tagger.bin."`
	Seed  uint64 `default:"1" help:"Orders the sentences."`
}

func (c *taggerCommand) Run() error {
	return replaceFile(c.Out, func() ([]byte, error) {
		treebank, err := os.ReadFile(c.Train)
		if err != nil {
			return nil, err
		}
		dev, err := os.ReadFile(c.Dev)
		if err != nil {
			return nil, err
		}
		weights, err := tagger.Train(bytes.NewReader(treebank), c.Seed)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.Train, err)
		}
		accuracy, err := tagger.Accuracy(weights, bytes.NewReader(dev))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.Dev, err)
		}
		fmt.Printf("%.1f%% of the tags are right\n", 100*accuracy)
		return weights, nil
	})
}
