package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// files is a site in memory, by name. It is written only when whole, so a failed build leaves the last one alone.
type files map[string][]byte

// asset is the Asset of static/globals.d.ts.
type asset struct {
	URL    string `json:"url"`
	Size   int    `json:"size"`
	Packed *asset `json:"packed,omitempty"`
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
// cannot unpack it. A file that gzip does not shrink by a twentieth is stored plain only.
func (f files) addDownload(name string, content []byte) (asset, error) {
	plain := asset{URL: f.add(name, content), Size: len(content)}
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return asset{}, err
	}
	if _, err := w.Write(content); err != nil {
		return asset{}, err
	}
	if err := w.Close(); err != nil {
		return asset{}, err
	}
	if packed.Len() < len(content)-len(content)/20 {
		plain.Packed = &asset{URL: plain.URL + ".gz", Size: packed.Len()}
		f[plain.Packed.URL] = packed.Bytes()
	}
	return plain, nil
}

// write replaces the folder dir with the files.
func (f files) write(dir string) error {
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
