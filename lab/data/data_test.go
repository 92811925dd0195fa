package data_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"letx/lab/data"
	"letx/lab/datatest"
)

func sets(t *testing.T) []data.Set {
	t.Helper()
	all, err := data.Sets()
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestEverySetIsCreditedAndPinned(t *testing.T) {
	pinned := regexp.MustCompile(`^[^/]+/[^/]+/[0-9a-f]{40}/\S+$`)
	for _, s := range sets(t) {
		if s.About == "" || s.Licence == "" || s.Credit == "" || len(s.Files)+len(s.Derived) == 0 {
			t.Errorf("%s is incomplete", s.Name)
		}
		for _, f := range s.Files {
			if !pinned.MatchString(f.Source) || len(f.Sum) != 2*sha256.Size || !filepath.IsLocal(f.Path) {
				t.Errorf("%+v", f)
			}
		}
	}
}

func TestSumsAreThoseOfTheDataFolder(t *testing.T) {
	dir := filepath.Dir(datatest.Path(t, "data"))
	for _, s := range sets(t) {
		for _, f := range s.Files {
			if err := f.Check(dir); err != nil {
				t.Errorf("%s: %v", f.Path, err)
			}
		}
		for _, d := range s.Derived {
			datatest.Path(t, d.Path)
		}
	}
}

func sum(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

// mirror serves one text plain, gzipped, zipped and cut short. It also returns the gzipped bytes.
func mirror(t *testing.T, text []byte) (address string, gzipped []byte) {
	t.Helper()
	var packed, archive bytes.Buffer
	g, z := gzip.NewWriter(&packed), zip.NewWriter(&archive)
	member, err := z.Create("a.json")
	if err != nil {
		t.Fatal(err)
	}
	_, err1 := g.Write(text)
	_, err2 := member.Write(text)
	if err := errors.Join(err1, err2, g.Close(), z.Close()); err != nil {
		t.Fatal(err)
	}
	files := map[string][]byte{"/m/a.json": text, "/m/a.gz": packed.Bytes(), "/m/a.zip": archive.Bytes(), "/m/cut": text}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/m/a.gz":
			w.Header().Set("Content-Encoding", "gzip")
		case "/m/cut":
			w.Header().Set("Content-Length", "1000")
		}
		if files[r.URL.Path] == nil {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = w.Write(files[r.URL.Path])
	}))
	t.Cleanup(server.Close)
	return server.URL + "/m/", packed.Bytes()
}

func TestDownloadsPassTheCheck(t *testing.T) {
	text := []byte(`["one problem"]`)
	address, gzipped := mirror(t, text)
	for _, c := range []struct {
		file data.File
		want []byte
	}{
		{data.File{Path: "a.json", Source: "a.json", Sum: sum(text)}, text},
		{data.File{Path: "a.json.gz", Source: "a.json", Sum: sum(text)}, gzipped},
		{data.File{Path: "a.gz", Source: "a.gz", Sum: sum(gzipped)}, gzipped},
		{data.File{Path: "a.json.gz", Source: "a.zip", Member: "a.json", Sum: sum(text)}, gzipped},
	} {
		got, err := c.file.Download(address)
		if err != nil || !bytes.Equal(got, c.want) {
			t.Fatalf("%+v: got %q, %v", c.file, got, err)
		}
		dir := t.TempDir()
		if err := errors.Join(os.WriteFile(c.file.In(dir), got, 0o644), c.file.Check(dir)); err != nil {
			t.Errorf("%+v: %v", c.file, err)
		}
		if os.Truncate(c.file.In(dir), int64(len(got)-1)) != nil || c.file.Check(dir) == nil {
			t.Errorf("%+v: a file cut short passes", c.file)
		}
	}
}

func TestBadDownloadsGiveNothing(t *testing.T) {
	text := []byte(`["one problem"]`)
	address, _ := mirror(t, text)
	for want, f := range map[string]data.File{
		"SHA-256":         {Source: "a.json", Sum: sum(nil)},
		"404":             {Source: "gone", Sum: sum(text)},
		"unexpected EOF":  {Source: "cut", Sum: sum(text)},
		"not a valid zip": {Source: "a.json", Member: "a.json", Sum: sum(text)},
		"does not exist":  {Source: "a.zip", Member: "b.json", Sum: sum(text)},
	} {
		if got, err := f.Download(address); got != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %q, %v; want %s", f.Source, got, err, want)
		}
	}
}
