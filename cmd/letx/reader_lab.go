package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"

	"letx/core/reader"
	"letx/core/reader/wordpiece"
	"letx/lab/reader/examples"
	"letx/lab/reader/passages"
	"letx/lab/reader/score"
	"letx/lab/train"
	"letx/model/base"
	"letx/model/readerfile"
)

// readerCommand has the steps in Go that lab/reader/train.sh calls.
type readerCommand struct {
	Examples readerExamples `cmd:"" help:"Write the base model, and the labelled windows of every set of passages."`
	Problems readerProblems `cmd:"" help:"Write word problems with the solver's derivations, for the reranker."`
	Score    readerScore    `cmd:"" help:"Score adapters, in int8, on sets of passages."`
	Stories  readerStories  `cmd:"" help:"Write the reader's stories of one operation as JSON lines, for the solver to train on."`
	Vectors  readerVectors  `cmd:"" help:"Encode the windows on standard input in int8, and write their vectors as float32."`
}

type dataFolderFlag struct {
	Data string `default:"../shared" env:"LETX_DATA" placeholder:"DIR" help:"The folder of data sets."`
}

func baseTokenizer() (*wordpiece.Tokenizer, []byte, error) {
	weights, vocabulary, err := base.Fetch()
	if err != nil {
		return nil, nil, err
	}
	tokenizer, err := wordpiece.New(string(vocabulary))
	return tokenizer, weights, err
}

func bufferedFile(path string, write func(io.Writer) error) error {
	return streamFile(path, func(w io.Writer) error {
		out := bufio.NewWriter(w)
		return errors.Join(write(out), out.Flush())
	})
}

type readerExamples struct {
	dataFolderFlag
	Out string `required:"" type:"existingdir" placeholder:"DIR" help:"Where to write them."`
}

func (c *readerExamples) Run() error {
	tokenizer, weights, err := baseTokenizer()
	if err != nil {
		return err
	}
	sets, err := passages.Load(c.Data)
	if err != nil {
		return err
	}
	for _, set := range sets {
		fmt.Fprintln(os.Stderr, set.Name, len(set.Items))
		if err := bufferedFile(filepath.Join(c.Out, set.Name+".jsonl"), func(w io.Writer) error { return examples.Write(w, tokenizer, set) }); err != nil {
			return err
		}
	}
	return replaceFile(filepath.Join(c.Out, "model.safetensors"), func() ([]byte, error) { return weights, nil })
}

type readerProblems struct {
	trainingFlags
	modelFlag
	HeldOut bool   `help:"Write only what the reranker would be given, and never add the right derivation."`
	Out     string `required:"" placeholder:"FILE" help:"Where to write them."`
}

func (c *readerProblems) Run() error {
	tokenizer, _, err1 := baseTokenizer()
	m, err2 := c.load()
	data, err3 := c.data()
	if err := errors.Join(err1, err2, err3); err != nil {
		return err
	}
	return bufferedFile(c.Out, func(w io.Writer) error {
		return examples.WriteProblems(w, tokenizer, m, train.Prepare(data).Examples, !c.HeldOut)
	})
}

type readerStories struct{}

func (readerStories) Run() error {
	problems, err := passages.Stories()
	out := json.NewEncoder(os.Stdout)
	for i := 0; err == nil && i < len(problems); i++ {
		p := problems[i]
		err = out.Encode(map[string]any{"text": p.Text, "equations": p.Equations, "asked": p.Asked, "answers": p.Answers})
	}
	return err
}

type adapterFlag struct {
	Adapter string `default:"model/reader/passage.safetensors" placeholder:"FILE" help:"The passage adapter."`
}

// merge makes the reader as the build does.
func (f adapterFlag) merge() (*reader.Model, error) {
	weights, vocabulary, err1 := base.Fetch()
	adapter, err2 := os.ReadFile(f.Adapter)
	if err := errors.Join(err1, err2); err != nil {
		return nil, err
	}
	file, err := readerfile.Pack(weights, vocabulary, adapter, nil)
	if err != nil {
		return nil, err
	}
	return readerfile.Decode(file)
}

type readerVectors struct{ adapterFlag }

func (c *readerVectors) Run() error {
	m, err := c.merge()
	if err != nil {
		return err
	}
	return examples.WriteVectors(os.Stdout, m.Encoder, os.Stdin)
}

type readerScore struct {
	dataFolderFlag
	adapterFlag
	Sets []string `arg:"" name:"set" help:"Names such as squad.test, drop.test or '*.tune'."`
	JSON bool     `name:"json" help:"Write each question's outcome as a JSON line, and the summary to standard error."`
}

func (c *readerScore) Run() error {
	m, err1 := c.merge()
	sets, err2 := passages.Load(c.Data)
	if err := errors.Join(err1, err2); err != nil {
		return err
	}
	for _, pattern := range c.Sets {
		set := passages.Set{Name: pattern}
		for _, s := range sets {
			if matches, _ := path.Match(pattern, s.Name); matches { // a bad pattern matches nothing
				set.Items = append(set.Items, s.Items...)
			}
		}
		if set.Items == nil {
			return fmt.Errorf("there is no set named %s", pattern)
		}
		outcomes, err := score.Run(m, set)
		if err != nil {
			return err
		}
		if err := c.write(pattern, outcomes); err != nil {
			return err
		}
	}
	return nil
}

func (c *readerScore) write(name string, outcomes []score.Outcome) error {
	if !c.JSON {
		_, err := fmt.Print(score.Summary(name, outcomes))
		return err
	}
	fmt.Fprint(os.Stderr, score.Summary(name, outcomes))
	lines := json.NewEncoder(os.Stdout)
	for _, o := range outcomes {
		if err := lines.Encode(o); err != nil {
			return err
		}
	}
	return nil
}
