package data

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// GitHub serves the files of a repository at owner/repository/commit/path.
const GitHub = "https://raw.githubusercontent.com"

const (
	// maxSize is several times the largest file, and stops a mirror that sends something else without end.
	maxSize  = 128 << 20
	patience = 10 * time.Minute // for one file
)

// ErrSum says that bytes are not those of the manifest.
var ErrSum = errors.New("its SHA-256 is not the published one")

// In returns the file's place in a data folder.
func (f File) In(dir string) string { return filepath.Join(dir, filepath.FromSlash(f.Path)) }

// packed reports whether the stored file is gzipped and its source is not. Gzip's output differs between programs,
// so the sum of such a file is of its content.
func (f File) packed() bool {
	return strings.HasSuffix(f.Path, ".gz") && !strings.HasSuffix(cmp.Or(f.Member, f.Source), ".gz")
}

// Check verifies the copy in a data folder.
func (f File) Check(dir string) error {
	file, err := os.Open(f.In(dir))
	if err != nil {
		return err
	}
	defer file.Close()
	if !f.packed() {
		return f.verify(file)
	}
	content, err := gzip.NewReader(file)
	if err != nil {
		return fmt.Errorf("it is not gzipped: %w", err)
	}
	return f.verify(content)
}

func (f File) verify(r io.Reader) error {
	sum := sha256.New()
	if _, err := io.Copy(sum, r); err != nil {
		return err
	}
	if hex.EncodeToString(sum.Sum(nil)) != f.Sum {
		return ErrSum
	}
	return nil
}

// Download fetches the file from GitHub or a mirror of it, verifies it, and returns it as it is to be stored.
// The error is a *url.Error if the server did not answer at all.
func (f File) Download(from string) ([]byte, error) {
	address, err := url.JoinPath(from, f.Source)
	if err != nil {
		return nil, err
	}
	content, err := get(address)
	if err == nil && f.Member != "" {
		content, err = unzip(content, f.Member)
	}
	if err == nil {
		err = f.verify(bytes.NewReader(content))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", address, err)
	}
	if !f.packed() {
		return content, nil
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err = w.Write(content)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

func get(address string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	if strings.HasSuffix(address, ".gz") {
		// Some servers call a .gz file an encoding, and the client would then unpack it.
		request.Header.Set("Accept-Encoding", "identity")
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the server says %s", response.Status)
	}
	return readAll(response.Body)
}

func unzip(archive []byte, name string) ([]byte, error) {
	r, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	member, err := r.Open(name)
	if err != nil {
		return nil, err
	}
	defer member.Close()
	return readAll(member)
}

func readAll(r io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if len(content) > maxSize {
		return nil, fmt.Errorf("it is larger than %d MB", maxSize>>20)
	}
	return content, err
}
