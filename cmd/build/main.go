package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

func main() {
	out := flag.String("out", "dist", "the `folder` to write site/ and letx into")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := build(*out); err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}

func build(out string) error {
	files, err := buildSite()
	if err != nil {
		return err
	}
	dir := filepath.Join(out, "site")
	if err := files.write(dir); err != nil {
		return err
	}
	command := filepath.Join(out, "letx")
	if runtime.GOOS == "windows" {
		command += ".exe"
	}
	if err := compile("./cmd/letx", command); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "built", dir, "and", command)
	return nil
}
