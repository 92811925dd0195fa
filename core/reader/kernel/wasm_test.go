//go:build !wasm

package kernel

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func goForWasm(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	return strings.TrimSpace(string(output))
}

// TestWebAssemblyGivesTheSameBits runs the tests that pin bits again, with SIMD under Node.
func TestWebAssemblyGivesTheSameBits(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		if os.Getenv("CI") != "" {
			t.Fatal("Node.js is required in CI")
		}
		t.Skip("this test needs Node.js")
	}
	runner := filepath.Join(goForWasm(t, "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	for folder, test := range map[string]string{
		".":                         "TestFastestGivesThePortableBits",
		"../encoder":                "TestEveryKernelGivesTheSameBits",
		"../../../model/readerfile": "TestPackGivesTheSameBytesEverywhere",
	} {
		// go test reuses a result until a file that the test looked at changes, and it cannot see what a child reads.
		if _, err := os.ReadDir(folder); err != nil {
			t.Fatal(err)
		}
		module := filepath.Join(t.TempDir(), "test.wasm")
		goForWasm(t, "test", "-c", "-tags", "wasmsimd", "-o", module, folder)
		cmd := exec.Command("node", runner, module, "-test.v", "-test.run", "^"+test+"$")
		cmd.Env = []string{"PATH=" + os.Getenv("PATH")} // Go's WebAssembly runtime has little room for more
		if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS: "+test) {
			t.Errorf("%s did not pass: %v\n%s", test, err, output)
		}
	}
}

func TestPlainWebAssemblyHasNoSIMD(t *testing.T) {
	if files := goForWasm(t, "list", "-f", "{{.SFiles}}", "."); files != "[]" {
		t.Errorf("a build without the tag has the assembly %s", files)
	}
}
