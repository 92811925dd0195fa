package base

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// The base model: its name on the hub, and the SHA-256 of model.safetensors and of vocab.txt.
const (
	Name          = "cross-encoder/ms-marco-MiniLM-L6-v2"
	WeightsSum    = "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae"
	VocabularySum = "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"
)

const (
	folderVariable = "LETX_BASE_MODEL"
	defaultHub     = "https://huggingface.co"
	// maxSize is well above the 91 MB of the weights.
	maxSize = 256 << 20
)

// patience is how long the hub may be silent. A slow download is fine, a stalled one is not.
var patience = time.Minute

// Fetch returns the base's model.safetensors and vocab.txt.
func Fetch() (weights, vocabulary []byte, err error) {
	// The small file first, so that a wrong folder or hub is found out quickly.
	if vocabulary, err = fetch("vocab.txt", VocabularySum); err != nil {
		return nil, nil, err
	}
	if weights, err = fetch("model.safetensors", WeightsSum); err != nil {
		return nil, nil, err
	}
	return weights, vocabulary, nil
}

func fetch(name, sum string) ([]byte, error) {
	if folder := os.Getenv(folderVariable); folder != "" {
		data, err := read(filepath.Join(folder, name), sum)
		if err != nil {
			return nil, fmt.Errorf("%s must be a folder with the %s of %s: %w", folderVariable, name, Name, err)
		}
		return data, nil
	}

	cache, noCache := os.UserCacheDir()
	path := filepath.Join(cache, "letx", "base", sum[:16]+"-"+name)
	if noCache == nil {
		// A damaged copy is as good as none: the download replaces it.
		if data, err := read(path, sum); err == nil {
			return data, nil
		}
	}
	hub := strings.TrimRight(cmp.Or(os.Getenv("HF_ENDPOINT"), defaultHub), "/")
	data, err := download(hub + "/" + Name + "/resolve/main/" + name)
	if err == nil {
		err = verify("the download", data, sum)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot get the %s of %s from the model hub (to do without the hub, set %s to a folder "+
			"with model.safetensors and vocab.txt): %w", name, Name, folderVariable, err)
	}
	if noCache == nil {
		// Where the cache cannot be written, the only loss is another download next time.
		_ = writeAtomically(path, data)
	}
	return data, nil
}

func read(path, sum string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return data, verify(path, data, sum)
}

func verify(what string, data []byte, want string) error {
	if sum := sha256.Sum256(data); hex.EncodeToString(sum[:]) != want {
		return fmt.Errorf("%s is another file or is damaged: its %d bytes have SHA-256 %x, not %s", what, len(data), sum, want)
	}
	return nil
}

func download(url string) ([]byte, error) {
	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	stalled := fmt.Errorf("it sent nothing for %v", patience)
	watchdog := time.AfterFunc(patience, func() { cancel(stalled) })
	defer watchdog.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered %s", request.URL.Redacted(), response.Status)
	}
	data, err := io.ReadAll(watched{io.LimitReader(response.Body, maxSize), watchdog})
	if err != nil {
		return nil, fmt.Errorf("the download broke off after %d bytes: %w", len(data), err)
	}
	return data, nil
}

// watched puts a timer back each time that it is read.
type watched struct {
	io.Reader
	watchdog *time.Timer
}

func (w watched) Read(p []byte) (int, error) {
	w.watchdog.Reset(patience)
	return w.Reader.Read(p)
}

// writeAtomically never leaves half a file at path, even for a build that runs at the same time.
func writeAtomically(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".download-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
