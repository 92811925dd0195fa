package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"letx/lab/data"
)

func TestDataFetchesOnlyWhatIsMissingOrWrong(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		if r.URL.Path == "/silent" {
			panic(http.ErrAbortHandler)
		}
		fmt.Fprint(w, r.URL.Path)
	}))
	defer server.Close()
	file := func(name, content string) data.File {
		return data.File{Path: "data/toy/" + name, Source: name, Sum: fmt.Sprintf("%x", sha256.Sum256([]byte(content)))}
	}
	a, b, changed := file("a", "/a"), file("b", "/b"), file("changed", "what it once was")
	c := dataCommand{Dir: t.TempDir(), From: server.URL}
	update := func(wantRequests int32, want string, files ...data.File) {
		t.Helper()
		var out strings.Builder
		err := c.update([]data.Set{{Files: files}}, &out)
		if got, n := fmt.Sprint(out.String(), err), requests.Swap(0); n != wantRequests || !strings.Contains(got, want) {
			t.Errorf("got %d requests and %q, want %d and %q", n, got, wantRequests, want)
		}
	}

	update(1, "The server does not answer", file("silent", ""), a)
	update(3, "0 good already, 2 downloaded, 1 failed", changed, a, b)
	if left, err := os.ReadDir(filepath.Dir(a.In(c.Dir))); err != nil || len(left) != 2 {
		t.Errorf("the folder holds %v, %v; want a and b", left, err)
	}
	update(0, "2 good already, 0 downloaded, 0 failed", a, b)

	if err := os.WriteFile(b.In(c.Dir), []byte("damaged"), 0o644); err != nil {
		t.Fatal(err)
	}
	c.Check = true
	update(0, "b: its SHA-256 is not the published one", a, b)
	c.Check = false
	update(1, "1 good already, 1 downloaded, 0 failed", a, b)
	if err := errors.Join(a.Check(c.Dir), b.Check(c.Dir)); err != nil {
		t.Error(err)
	}
}
