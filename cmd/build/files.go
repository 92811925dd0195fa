package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// files is a site in memory, by name. It is written only when whole, so a failed build leaves the last one alone.
type files map[string][]byte

// asset is the Asset of static/globals.d.ts.
type asset struct {
	URL    string `json:"url"`
	Size   int    `json:"size"`
	SHA256 string `json:"sha256,omitempty"`
	Packed *asset `json:"packed,omitempty"`
	Script bool   `json:"script,omitempty"`
}

// smallest names the gzipped copy, if there is one.
func (a asset) smallest() string {
	if a.Packed != nil {
		return a.Packed.URL
	}
	return a.URL
}

// add stores content under name with a hash before the extension, and returns that name.
func (f files) add(name string, content []byte) string {
	ext := filepath.Ext(name)
	sum := sha256.Sum256(content)
	name = fmt.Sprintf("%s-%x%s", strings.TrimSuffix(name, ext), sum[:4], ext)
	f[name] = content
	return name
}

// addDownload stores a large file both gzipped, since many hosts would not compress it, and plain, for browsers that
// cannot unpack it. A file that gzip does not shrink by a twentieth is stored plain only, and one that is too large
// for some hosts gzipped only.
func (f files) addDownload(name string, content []byte, kept cache) (asset, error) {
	plain := asset{URL: f.add(name, content), Size: len(content), SHA256: fmt.Sprintf("%x", sha256.Sum256(content))}
	packed, err := kept.get(func() ([]byte, error) { return compress(content) }, []byte("gzip "+runtime.Version()), content)
	if err == nil && len(packed) < len(content)-len(content)/20 {
		plain.Packed = &asset{URL: plain.URL + ".gz", Size: len(packed)}
		f[plain.Packed.URL] = packed
		if len(content) > largestFile {
			delete(f, plain.URL)
		}
	}
	return plain, err
}

func compress(content []byte) ([]byte, error) {
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(content)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

// largestFile is the most that Cloudflare Pages takes.
const largestFile = 25 << 20

// write replaces the folder dir with the files.
func (f files) write(dir string) error {
	for name, content := range f {
		if len(content) > largestFile {
			return fmt.Errorf("%s has %d bytes, and some hosts take no file over 25 MiB", name, len(content))
		}
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, content := range f {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
