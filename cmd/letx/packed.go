package main

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"errors"
	"fmt"
	"io"

	"letx/core"
	"letx/core/reader"
	"letx/model/readerfile"
)

// packedReader is empty after a plain go build, since the repository does not hold the base model.
// cmd/build has the compiler take the reader's file in its place.
//
//go:embed empty.reader
var packedReader []byte

// readerFileFlag is for the commands that use the reader.
type readerFileFlag struct {
	ReaderFile string `placeholder:"FILE" help:"The reader's file, such as letx-*.reader.gz in the site, in place of the one inside."`
}

func (f readerFileFlag) loadReader() (*reader.Reader, error) {
	file, name := packedReader, "the reader inside letx"
	if f.ReaderFile != "" {
		var err error
		if file, err = readReaderFile(f.ReaderFile); err != nil {
			return nil, err
		}
		name = f.ReaderFile
	} else if len(file) == 0 {
		return nil, errors.New("this letx was built without the reader. Run ./build.sh, which fetches its base model, " +
			"and use dist/letx; or give --reader-file the file letx-*.reader.gz from a built site")
	}
	m, err := readerfile.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	r, err := reader.New(m)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return r, nil
}

// readReaderFile reads a reader's file, gzipped or not.
func readReaderFile(path string) ([]byte, error) {
	const largest = 200_000_000 // a longer file is then found to be damaged
	file, err := readUpTo(path, largest)
	if err != nil || !bytes.HasPrefix(file, []byte{0x1f, 0x8b}) {
		return file, err
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(file))
	if err == nil {
		file, err = io.ReadAll(io.LimitReader(unpacked, largest))
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be unpacked: %w", path, err)
	}
	return file, nil
}

// rerankerFlags are for the commands that solve.
type rerankerFlags struct {
	Reader bool `help:"Let the reader's encoder help the solver."`
	readerFileFlag
}

// rerankers returns a maker of rerankers, one for each goroutine. They are nil unless a flag asks for them.
// Naming a file does too.
func (f rerankerFlags) rerankers() (func() core.Reranker, error) {
	if !f.Reader && f.ReaderFile == "" {
		return func() core.Reranker { return nil }, nil
	}
	r, err := f.loadReader()
	if err != nil {
		return nil, err
	}
	if r.Reranker() == nil {
		return nil, errors.New("this reader was packed without solver.safetensors, so it cannot help the solver")
	}
	return func() core.Reranker { return r.Another().Reranker() }, nil
}
