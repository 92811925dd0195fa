package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// cache is a folder that keeps the results of slow steps between builds. Losing it costs only time.
type cache string

// stale is how long an entry may lie unused.
const stale = 24 * time.Hour

// userCache is in the user's folder for caches. Where there is none, nothing is kept.
func userCache() cache {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return cache(filepath.Join(dir, "letx", "build"))
}

// get returns what produce made of the same inputs before, or else calls it.
func (c cache) get(produce func() ([]byte, error), inputs ...[]byte) ([]byte, error) {
	if c == "" {
		return produce()
	}
	key := sha256.New()
	for _, input := range inputs {
		fmt.Fprintf(key, "%x", sha256.Sum256(input))
	}
	path := filepath.Join(string(c), fmt.Sprintf("%x", key.Sum(nil)))
	// An entry ends with its own sum, so one that is damaged or half written is made again.
	entry, _ := os.ReadFile(path)
	if end := len(entry) - sha256.Size; end >= 0 && sha256.Sum256(entry[:end]) == [sha256.Size]byte(entry[end:]) {
		_ = os.Chtimes(path, time.Time{}, time.Now())
		return entry[:end], nil
	}
	content, err := produce()
	if err == nil && os.MkdirAll(string(c), 0o755) == nil {
		c.prune()
		sum := sha256.Sum256(content)
		_ = os.WriteFile(path, append(content[:len(content):len(content)], sum[:]...), 0o644)
	}
	return content, err
}

func (c cache) prune() {
	entries, _ := os.ReadDir(string(c))
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > stale {
			_ = os.Remove(filepath.Join(string(c), entry.Name()))
		}
	}
}
