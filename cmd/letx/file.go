package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// readUpTo reads a file, or standard input for "-". It stops just past a limit, which is enough for the decoder to
// refuse the file.
func readUpTo(path string, limit int64) ([]byte, error) {
	file := os.Stdin
	if path != standardInput {
		var err error
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	return io.ReadAll(io.LimitReader(file, limit+1))
}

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
// is found out before the work and not after it. A file that is there keeps its permissions, and a link its target.
func streamFile(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return writeThrough(path, write)
	}
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	// Unlike os.CreateTemp, this leaves the permissions of a new file to the user's umask.
	file, err := os.OpenFile(filepath.Join(filepath.Dir(target), ".letx-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer os.Remove(file.Name()) // finds nothing after the rename
	defer file.Close()
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // a memory stick may have no permissions
	}
	interrupted, written := make(chan os.Signal, 1), make(chan error, 1)
	signal.Notify(interrupted, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(interrupted)
	go func() { written <- write(named{file, path}) }()
	select {
	case <-interrupted:
		return fmt.Errorf("interrupted, so %s is not written", path)
	case err := <-written:
		if err != nil {
			return err
		}
	}
	if err = cmp.Or(file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), target)
	}
	return cannotWrite(path, err)
}

// writeThrough is for a pipe or a device, which must not be replaced by a file.
func writeThrough(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return cannotWrite(path, err)
	}
	return cmp.Or(write(named{file, path}), cannotWrite(path, file.Close()))
}

// named gives its errors the path that the user knows, and not the temporary one.
type named struct {
	file *os.File
	path string
}

func (n named) Write(p []byte) (int, error) {
	written, err := n.file.Write(p)
	return written, cannotWrite(n.path, err)
}

func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}
