package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"letx/cmd/build/slim"
)

// compile builds a program with no trace of where or from which commit, so that its hash depends on the code alone.
func compile(pkg, out string, flags, env []string) error {
	cmd := exec.Command("go", slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out}, flags, []string{pkg})...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("compiling %s: %w", pkg, err)
	}
	return nil
}

// A build is one way to compile the module. Each has all that those before it have.
type build struct {
	name        string
	tags        string // they select files in wasm/ that add operations, and the kernels
	experiments string
	needsReader bool
}

// The older encoding/json is 320 KB smaller, gzipped.
var builds = []build{
	{name: "solver", experiments: "nojsonv2"},
	{name: "classroom", tags: "classroom", experiments: "nojsonv2"},
	{name: "reader", tags: "classroom,reader,wasmsimd", experiments: "nojsonv2", needsReader: true},
}

// notInlined are the packages with much code and no hot loop. Inlining there would add a tenth to the download.
var notInlined = []string{
	"encoding/json", "fmt", "reflect", "maragu.dev/...", "letx/ui", "letx/wasm/...",
	"letx/core", "letx/core/algebra", "letx/core/explain/...", "letx/core/quantity", "letx/core/question",
}

func (b build) compile(scratch string) ([]byte, error) {
	out := filepath.Join(scratch, b.name+".wasm")
	flags := []string{"-tags=" + b.tags}
	for _, pattern := range notInlined {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	if err := compile("./wasm", out, flags, []string{"GOOS=js", "GOARCH=wasm", "GOEXPERIMENT=" + b.experiments}); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return slim.Module(module)
}

// compileCommand builds the command line. The compiler is shown the reader and letx.html in place of the empty files that it embeds.
func compileCommand(out string, reader, page []byte, scratch string) error {
	file, html, overlay := filepath.Join(scratch, "letx.reader"), filepath.Join(scratch, "letx.html"), filepath.Join(scratch, "overlay.json")
	replacement, err := json.Marshal(map[string]any{"Replace": map[string]string{"cmd/letx/empty.reader": file, "cmd/letx/empty.html": html}})
	if err != nil {
		return err
	}
	for path, content := range map[string][]byte{file: reader, html: page, overlay: replacement} {
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return compile("./cmd/letx", out, []string{"-overlay=" + overlay}, nil)
}

// goSupport finds wasm_exec.js, which must come from the same Go as the compiler.
func goSupport() (string, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", fmt.Errorf("finding GOROOT: %w", err)
	}
	return filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"), nil
}
