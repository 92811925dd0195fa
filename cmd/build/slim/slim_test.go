package slim_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"letx/cmd/build/slim"
)

func TestASlimmedProgramRunsAsBeforeButKnowsNoLines(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("this test needs Node.js")
	}
	run := func(name string, args ...string) string {
		cmd := exec.Command(name, args...)
		cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		if name == "node" {
			cmd.Env = []string{} // wasm_exec.js has little room for an environment
		}
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", name, err, out)
		}
		return strings.TrimSpace(string(out))
	}
	path := filepath.Join(t.TempDir(), "program.wasm")
	run("go", "build", "-o", path, "./testdata/program")
	module, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	slimmed, err := slim.Module(module)
	if err == nil {
		err = os.WriteFile(path, slimmed, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	const want = "[0 1 4 16 25] 111 [4 3 2 1 0] 140 41 recovered\n" + "runtime error: index out of range [500500] with length 3 main.main.func1 0"
	if got := run("node", filepath.Join(run("go", "env", "GOROOT"), "lib/wasm/wasm_exec_node.js"), path); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := slim.Module(module[:len(module)/2]); err == nil {
		t.Error("half a module gives no error")
	}
	if _, err := slim.Module(module[:8]); err == nil {
		t.Error("a module with no data gives no error")
	}
}
