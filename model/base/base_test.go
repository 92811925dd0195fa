package base

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

const content = "[PAD]\n[UNK]\n"

var contentSum = fmt.Sprintf("%x", sha256.Sum256([]byte(content)))

// hub stands in for the model hub, with an empty cache. It returns the count of requests and the cache's folder.
func hub(t *testing.T, serve http.HandlerFunc) (requests *atomic.Int32, cache string) {
	t.Helper()
	requests = &atomic.Int32{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		if r.URL.Path != "/"+Name+"/resolve/main/vocab.txt" {
			t.Errorf("a request for %s", r.URL)
		}
		serve(w, r)
	}))
	t.Cleanup(server.Close)
	t.Setenv("HF_ENDPOINT", server.URL+"/")
	t.Setenv(folderVariable, "")
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	return requests, filepath.Join(cache, "letx", "base")
}

func honest(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, content) }

func mustFetch(t *testing.T) {
	t.Helper()
	if data, err := fetch("vocab.txt", contentSum); err != nil || string(data) != content {
		t.Fatalf("got %q, %v", data, err)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := writeAtomically(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func TestDownloadsOnceAndAgainIfTheCacheIsDamaged(t *testing.T) {
	requests, cache := hub(t, honest)
	mustFetch(t)
	mustFetch(t)
	files, _ := os.ReadDir(cache)
	if requests.Load() != 1 || len(files) != 1 {
		t.Fatalf("%d requests, and %v in the cache", requests.Load(), files)
	}
	write(t, filepath.Join(cache, files[0].Name()), content[:5])
	mustFetch(t)
	mustFetch(t)
	if requests.Load() != 2 {
		t.Errorf("%d requests, want 2", requests.Load())
	}
}

func TestWorksWithoutACache(t *testing.T) {
	_, cache := hub(t, honest)
	write(t, cache, "a file where the folder should be")
	mustFetch(t)
}

func TestTheFolderIsTheOnlySourceOnceNamed(t *testing.T) {
	requests, _ := hub(t, honest)
	folder := t.TempDir()
	t.Setenv(folderVariable, folder)
	if _, _, err := Fetch(); err == nil || !strings.Contains(err.Error(), "LETX_BASE_MODEL must be a folder with the vocab.txt") {
		t.Errorf("an empty folder: %v", err)
	}
	write(t, filepath.Join(folder, "vocab.txt"), content)
	mustFetch(t)
	if _, _, err := Fetch(); err == nil || !strings.Contains(err.Error(), "not "+VocabularySum) {
		t.Errorf("another model's folder: %v", err)
	}
	if requests.Load() != 0 {
		t.Error("the hub was asked")
	}
}

func TestFailuresNameTheCauseAndCacheNothing(t *testing.T) {
	for want, serve := range map[string]http.HandlerFunc{
		"404 Not Found":                 http.NotFound,
		"is another file or is damaged": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "Please sign in") },
		"broke off after 12 bytes": func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Length", "100")
			honest(w, r)
		},
		"it sent nothing for": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
	} {
		t.Run(want, func(t *testing.T) {
			if strings.Contains(want, "nothing") {
				defer func(old time.Duration) { patience = old }(patience)
				patience = 20 * time.Millisecond
			}
			_, cache := hub(t, serve)
			_, err := fetch("vocab.txt", contentSum)
			if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), folderVariable) {
				t.Errorf("got %v", err)
			}
			if files, _ := os.ReadDir(cache); len(files) > 0 {
				t.Errorf("the cache holds %v", files)
			}
		})
	}
}
