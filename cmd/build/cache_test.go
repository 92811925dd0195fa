package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestCacheMakesAgainOnlyWhatChanged(t *testing.T) {
	dir := t.TempDir()
	want := func(fresh bool, first, second string) {
		t.Helper()
		made := false
		got, err := cache(dir).get(func() ([]byte, error) {
			made = true
			return []byte(first + "|" + second), nil
		}, []byte(first), []byte(second))
		if err != nil || string(got) != first+"|"+second || made != fresh {
			t.Errorf("%s and %s gave %q, %v; made afresh: %v, want %v", first, second, got, err, made, fresh)
		}
	}
	eachEntry := func(change func(path string) error) {
		t.Helper()
		paths, _ := filepath.Glob(filepath.Join(dir, "*"))
		for _, path := range paths {
			if err := change(path); err != nil {
				t.Fatal(err)
			}
		}
	}
	want(true, "ab", "c")
	want(false, "ab", "c")
	want(true, "a", "bc")

	eachEntry(func(path string) error { return os.Truncate(path, 34) })
	want(true, "ab", "c")

	eachEntry(func(path string) error { return os.Chtimes(path, time.Time{}, time.Now().Add(-2*stale)) })
	want(true, "new", "entry")
	want(true, "ab", "c")
}
