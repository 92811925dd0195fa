package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"letx": main}) }

func TestScripts(t *testing.T) {
	testdata, err := filepath.Abs("testdata")
	if err != nil {
		t.Fatal(err)
	}
	packed := filepath.Join(t.TempDir(), "letx.reader")
	pack := sync.OnceValues(func() ([]byte, error) {
		build := exec.Command("go", "run", "./cmd/build", "-reader-file", packed)
		build.Dir = "../.."
		return build.CombinedOutput()
	})
	// packreader sets READER to the reader's file. Where that cannot be made it skips the rest, or fails in CI.
	packReader := func(ts *testscript.TestScript, _ bool, _ []string) {
		if said, err := pack(); err != nil && os.Getenv("CI") == "" && bytes.Contains(said, []byte("cannot be made")) {
			ts.Value("T").(testscript.T).Skip("the rest needs the reader: " + string(said))
		} else if err != nil {
			ts.Fatalf("%v: %s", err, said)
		}
		ts.Setenv("READER", packed)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("TESTDATA", testdata)
			env.Values["T"] = env.T()
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "truncate": truncate, "gzip": gzipFile, "packreader": packReader},
	})
}

// exits CODE ARGS… runs letx and checks its exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	if err := ts.Exec("letx", args[1:]...); err == nil || err.Error() != "exit status "+args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// truncate FILE SIZE cuts a file short.
func truncate(ts *testscript.TestScript, _ bool, args []string) {
	size, err := strconv.ParseInt(args[1], 10, 64)
	ts.Check(err)
	ts.Check(os.Truncate(ts.MkAbs(args[0]), size))
}

// gzip FILE COPY writes a gzipped copy.
func gzipFile(ts *testscript.TestScript, _ bool, args []string) {
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.NoCompression)
	ts.Check(err)
	_, err = w.Write([]byte(ts.ReadFile(args[0])))
	ts.Check(errors.Join(err, w.Close(), os.WriteFile(ts.MkAbs(args[1]), packed.Bytes(), 0o644)))
}
