package datatest

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"letx/core/reader"
	"letx/core/reader/wordpiece"
	"letx/model/base"
	"letx/model/readerfile"
)

type baseModel struct{ weights, vocabulary []byte }

var fetchBase = sync.OnceValues(func() (b baseModel, err error) {
	b.weights, b.vocabulary, err = base.Fetch()
	return b, err
})

// Base returns the reader's base model. Where it cannot be had it skips the test, or fails it in CI.
func Base(tb testing.TB) (weights, vocabulary []byte) {
	tb.Helper()
	b, err := fetchBase()
	if err != nil && os.Getenv("CI") != "" {
		tb.Fatalf("the base model is required in CI: %v", err)
	} else if err != nil {
		tb.Skipf("this test needs the base model: %v", err)
	}
	return b.weights, b.vocabulary
}

// Tokenizer returns that of the base model.
func Tokenizer(tb testing.TB) *wordpiece.Tokenizer {
	tb.Helper()
	_, vocabulary := Base(tb)
	tokenizer, err := wordpiece.New(string(vocabulary))
	if err != nil {
		tb.Fatal(err)
	}
	return tokenizer
}

var shipped *reader.Model

// ReaderModel returns the base with the shipped adapters, as the build packs them.
func ReaderModel(tb testing.TB) *reader.Model {
	tb.Helper()
	if shipped != nil {
		return shipped
	}
	must := func(data []byte, err error) []byte {
		if err != nil {
			tb.Fatal(err)
		}
		return data
	}
	adapter := func(name string) []byte {
		return must(os.ReadFile(filepath.Join(root(tb), "model", "reader", name+".safetensors")))
	}
	weights, vocabulary := Base(tb)
	var err error
	if shipped, err = readerfile.Decode(must(readerfile.Pack(weights, vocabulary, adapter("passage"), adapter("solver")))); err != nil {
		tb.Fatal(err)
	}
	return shipped
}
