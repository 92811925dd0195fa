package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// replaceFile is streamFile for output that is made in one piece.
func replaceFile(path string, produce func() ([]byte, error)) error {
	return streamFile(path, func(w io.Writer) error {
		data, err := produce()
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	})
}

// streamFile writes path whole or not at all. It opens the file first, so that a path that cannot be written
// is found out before the work and not after it.
func streamFile(path string, write func(io.Writer) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".letx-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(file.Name()) // finds nothing after the rename
	defer file.Close()
	interrupted, written := make(chan os.Signal, 1), make(chan error, 1)
	signal.Notify(interrupted, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(interrupted)
	go func() { written <- write(file) }()
	select {
	case <-interrupted:
		return fmt.Errorf("interrupted, so %s is not written", path)
	case err := <-written:
		if err != nil {
			return err
		}
	}
	if err = errors.Join(file.Chmod(0o644), file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}
