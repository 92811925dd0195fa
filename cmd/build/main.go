package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

func main() {
	out := flag.String("out", "dist", "the `folder` to write into")
	adapters := flag.String("adapters", cmp.Or(os.Getenv("LETX_ADAPTERS"), "model/reader"), "the `folder` of the reader's adapters; also LETX_ADAPTERS")
	readerOnly := flag.String("reader-file", "", "write only the reader, to this `file`")
	npmOnly := flag.Bool("npm", false, "write only the npm package")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	var err error
	if *npmOnly {
		err = withSite(userCache(), nil, func(s *site) error { return s.writePackage(*out) })
	} else {
		err = run(*out, *adapters, *readerOnly)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}

func run(out, adapters, readerOnly string) error {
	kept := userCache()
	reader, err := packReader(adapters, kept)
	if errors.Is(err, errNoReader) && readerOnly == "" {
		fmt.Fprintf(os.Stderr, "build: %v\nbuild: going on without the reader. The solver works as before.\n", err)
	} else if err != nil {
		return err
	}
	if readerOnly != "" {
		return os.WriteFile(readerOnly, reader, 0o644)
	}
	return withSite(kept, reader, func(s *site) error { return s.writeAll(out) })
}

// withSite builds the site in memory, and has write put it on the disk.
func withSite(kept cache, reader []byte, write func(*site) error) error {
	scratch, err := os.MkdirTemp("", "letx-build")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	s := site{files: files{}, kept: kept, scratch: scratch, reader: reader}
	if err := s.build(); err != nil {
		return err
	}
	return write(&s)
}

func (s *site) writeAll(out string) error {
	dir := filepath.Join(out, "site")
	if err := s.write(dir); err != nil {
		return err
	}
	page := s.oneFile()
	if err := os.WriteFile(filepath.Join(out, "letx.html"), page, 0o644); err != nil {
		return err
	}
	if err := writeSCORM(filepath.Join(out, "letx-scorm.zip"), page); err != nil {
		return err
	}
	if err := s.writePackage(out); err != nil {
		return err
	}
	command := filepath.Join(out, "letx")
	if runtime.GOOS == "windows" {
		command += ".exe"
	}
	if err := compileCommand(command, s.reader, page, s.scratch); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "built", dir, "and", command)
	return nil
}
