package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// compile builds a program with no trace of where or from which commit, so that its hash depends on the code alone.
func compile(pkg, out string, env ...string) error {
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out, pkg)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("compiling %s: %w", pkg, err)
	}
	return nil
}

// withoutInlining makes the packages that draw a result smaller. The solver keeps its inlining.
const withoutInlining = "-gcflags=letx/ui=-l -gcflags=maragu.dev/...=-l"

func compileModule() ([]byte, error) {
	dir, err := os.MkdirTemp("", "letx-build")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	out := filepath.Join(dir, "solver.wasm")
	flags := "GOFLAGS=" + os.Getenv("GOFLAGS") + " " + withoutInlining
	// The older encoding/json is 320 KB smaller, gzipped.
	if err := compile("./wasm", out, "GOOS=js", "GOARCH=wasm", "GOEXPERIMENT=nojsonv2", flags); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// goSupport finds wasm_exec.js, which must come from the same Go as the compiler.
func goSupport() (string, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", fmt.Errorf("finding GOROOT: %w", err)
	}
	return filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"), nil
}
