// Package datatest gives tests what they share: the public data sets, a fixed seed, and transcripts.
package datatest

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
)

// Path returns the place of a file in the data folder: LETX_DATA, or else "shared" beside the repository.
// Where the file is absent it skips the test, or fails it in CI.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	dir := os.Getenv("LETX_DATA")
	if dir == "" {
		dir = filepath.Join("..", "shared")
	}
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(root(tb), dir)
	}
	path := filepath.Join(dir, name)
	if _, err := os.Stat(path); err != nil {
		if os.Getenv("CI") != "" {
			tb.Fatalf("the data sets are required in CI; set LETX_DATA: %v", err)
		}
		tb.Skipf("this test needs the data sets; set LETX_DATA: %v", err)
	}
	return path
}

// root finds the repository from the folder of the package under test.
func root(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			tb.Fatal("no go.mod above the test's folder")
		}
		dir = filepath.Dir(dir)
	}
}

// Seed fixes the seed of the property tests. Call it from TestMain; -rapid.seed still overrides it.
func Seed() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}
