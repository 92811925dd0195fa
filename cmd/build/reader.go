package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"letx/core/reader"
	"letx/model/base"
	"letx/model/readerfile"
)

// errNoReader is for an ingredient that cannot be had. One that is there and will not pack fails the build.
var errNoReader = errors.New("the reader cannot be made")

// packReader makes the reader's file from the base model and the adapters in a folder. The solver's is optional.
func packReader(adapters string, kept cache) ([]byte, error) {
	passage, err := os.ReadFile(filepath.Join(adapters, "passage.safetensors"))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoReader, err)
	}
	solver, err := os.ReadFile(filepath.Join(adapters, "solver.safetensors"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	weights, vocabulary, err := base.Fetch()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoReader, err)
	}
	// The IDs of the compiled packages change whenever the code that packs does.
	packer, err := exec.Command("go", "list", "-deps", "-export", "-f", "{{.BuildID}}", "letx/model/readerfile").Output()
	if err != nil {
		return nil, fmt.Errorf("listing letx/model/readerfile: %w", err)
	}
	pack := func() ([]byte, error) { return readerfile.Pack(weights, vocabulary, passage, solver) }
	file, err := kept.get(pack, packer, weights, vocabulary, passage, solver)
	if err == nil {
		err = starts(file)
	}
	if err != nil {
		return nil, fmt.Errorf("packing the reader with the adapters in %s: %w", adapters, err)
	}
	return file, nil
}

// starts finds a missing head here, and not after a user's download.
func starts(file []byte) error {
	m, err := readerfile.Decode(file)
	if err == nil {
		_, err = reader.New(m)
	}
	return err
}
