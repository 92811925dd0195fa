package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestNamesFollowContent(t *testing.T) {
	site := files{}
	first, same, other := site.add("a.js", []byte("1")), site.add("a.js", []byte("1")), site.add("a.js", []byte("2"))
	if first != "a-6b86b273.js" || same != first || other == first {
		t.Errorf("got %s, %s and %s", first, same, other)
	}
}

func TestDownloadsArePackedWhereItPays(t *testing.T) {
	site, content := files{}, bytes.Repeat([]byte("letx"), 1000)
	a, err := site.addDownload("a.wasm", content, "")
	if err != nil || a.Packed == nil {
		t.Fatalf("got %+v, %v", a, err)
	}
	packed := site[a.Packed.URL]
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, content) || a.Size != len(content) || a.Packed.Size != len(packed) {
		t.Errorf("unpacked %d bytes with error %v, from %+v", len(got), err, a)
	}
	if again, err := site.addDownload("b.model", packed, ""); err != nil || again.Packed != nil {
		t.Errorf("a packed file was packed again: %+v, %v", again, err)
	}
}

func TestWriteLeavesNoOldFile(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "site")
	for _, site := range []files{{"old": nil}, {"new": nil}} {
		if err := site.write(dir); err != nil {
			t.Fatal(err)
		}
	}
	if left, err := os.ReadDir(dir); err != nil || len(left) != 1 || left[0].Name() != "new" {
		t.Errorf("the folder holds %v, %v", left, err)
	}
}

func TestOversizedFileLeavesTheLastSite(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "site")
	if err := (files{"fits": make([]byte, largestFile)}).write(dir); err != nil {
		t.Fatal(err)
	}
	err := files{"large": make([]byte, largestFile+1)}.write(dir)
	if _, gone := os.Stat(filepath.Join(dir, "fits")); err == nil || gone != nil {
		t.Errorf("writing gave %v, and the last site %v", err, gone)
	}
}
