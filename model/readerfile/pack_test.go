package readerfile

import (
	"hash/crc32"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"letx/core/reader"
	"letx/core/reader/encoder"
)

func states(m *reader.Model, adapter *encoder.Adapter) []float32 {
	return encoder.New(m.Encoder).Encode([]int32{2, 4, 5, 6, 3}, []uint8{0, 0, 1, 1, 1}, adapter)
}

// This test also runs in WebAssembly.
func TestPackGivesTheSameBytesEverywhere(t *testing.T) {
	const want = 0x82e347b2
	if sum := crc32.ChecksumIEEE(pack(t, tinyBase(), tinyAdapter("p"), tinyAdapter("s").file())); sum != want {
		t.Errorf("the file's checksum is %#x, want %#x", sum, want)
	}
}

func TestSolverAtRunTimeIsSolverMerged(t *testing.T) {
	partial := tinyAdapter("s")
	for _, name := range []string{"kinds", "norm.bias", "layer.0.up.a", "layer.0.up.b", "layer.0.key.bias"} {
		delete(partial, name)
	}
	for name, c := range map[string]struct{ passage, solver tensors }{
		"whole adapters": {tinyAdapter("p"), tinyAdapter("s")},
		"partial solver": {tinyAdapter("p"), partial},
		"empty passage":  {tensors{}, partial},
	} {
		both := decode(t, pack(t, tinyBase(), c.passage, c.solver.file()))
		want := states(decode(t, pack(t, tinyBase(), c.solver, nil)), nil)
		with, without := relativeError(states(both, both.Solver), want), relativeError(states(both, nil), want)
		if !(with < 0.015 && without > 0.2) {
			t.Errorf("%s: off by %.4f with the adapter, and by %.4f without", name, with, without)
		}
	}
}

func TestPackKeepsVocabularyAndHeads(t *testing.T) {
	passage, solver := tinyAdapter("p"), tinyAdapter("s")
	m := decode(t, pack(t, tinyBase(), passage, solver.file()))
	want := map[string][]float32{
		"passage.span.weight": passage["head.span.weight"].values,
		"solver.span.weight":  solver["head.span.weight"].values,
	}
	if diff := cmp.Diff(want, m.Heads); diff != "" || m.Vocabulary != tinyVocabulary {
		t.Errorf("vocabulary %q, heads: %s", m.Vocabulary, diff)
	}
	if decode(t, pack(t, tinyBase(), passage, nil)).Solver != nil {
		t.Error("a solver's adapter came from nowhere")
	}
}

func TestBaseNamesMayStartWithBert(t *testing.T) {
	prefixed := tensors{}
	for name, tensor := range tinyBase() {
		prefixed["bert."+name] = tensor
	}
	prefixed.random("", "classifier.weight", 0, 1, 1, encoder.Width)
	if !slices.Equal(pack(t, prefixed, tensors{}, nil), pack(t, tinyBase(), tensors{}, nil)) {
		t.Error("the files differ")
	}
}

func TestHalvesAreExactAndIntegersIgnored(t *testing.T) {
	got, err := parseTensors(rawTensors(`{"__metadata__": {"format": "pt"},
		"h": {"dtype": "F16", "shape": [4], "data_offsets": [0, 8]},
		"i": {"dtype": "I64", "shape": [1], "data_offsets": [0, 8]}}`, []byte{0, 0x3c, 0, 0xc1, 1, 0, 0xff, 0x7b}))
	if err != nil || len(got) != 1 || !slices.Equal(got["h"].values, []float32{1, -2.5, 0x1p-24, 65504}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestPackNamesWhatIsWrong(t *testing.T) {
	base, adapter := tinyBase().file(), tinyAdapter("p").file()
	changed := func(ts tensors, name string, shape ...int) []byte {
		if delete(ts, name); shape != nil {
			ts.random("", name, 0, 1, shape...)
		}
		return ts.file()
	}
	one := func(entry string, data ...byte) []byte { return rawTensors(`{"head.x": {`+entry+`}}`, data) }
	for _, c := range []struct {
		want                  string
		base, passage, solver []byte
		vocabulary            string
	}{
		{want: "the base model: it is not a safetensors file", base: []byte("<!doctype html>")},
		{want: "may be cut short", base: base[:len(base)-1]},
		{want: "the base model: it has no tensor encoder.layer.0.output.dense.bias", base: changed(tinyBase(), "encoder.layer.0.output.dense.bias")},
		{want: "has shape [7 768], want [any 384]", base: changed(tinyBase(), "embeddings.word_embeddings.weight", 7, 768)},
		{want: "the vocabulary has 2 lines, but there are 7", vocabulary: "a\nb\n"},
		{want: "the passage adapter: it is not a safetensors file", passage: []byte{}},
		{want: "the passage adapter: it has no tensor layer.0.up.b", passage: changed(tinyAdapter("p"), "layer.0.up.b")},
		{want: "the solver adapter: tensor layer.0.up.b has shape [72 4], want [72 3]", solver: changed(tinyAdapter("s"), "layer.0.up.b", 72, 4)},
		{want: "tensor layer.1.up.bias has no place", solver: changed(tinyAdapter("s"), "layer.1.up.bias", 72)},
		{want: "their ranks add up to more than 384", solver: randomAdapter("s", 1, tinyInner, 384).file()},
		{want: "tensor head.x: it holds NaN", solver: tensors{"head.x": {[]int{1}, []float32{float32(math.NaN())}}}.file()},
		{want: "it holds +Inf", solver: one(`"dtype": "F16", "shape": [1], "data_offsets": [0, 2]`, 0, 0x7c)},
		{want: "its type is BF16", solver: one(`"dtype": "BF16", "shape": [1], "data_offsets": [0, 2]`, 0, 0)},
		{want: "shape [3] does not fit its 2 bytes", solver: one(`"dtype": "F16", "shape": [3], "data_offsets": [0, 2]`, 0, 0)},
	} {
		if c.base == nil {
			c.base = base
		}
		if c.passage == nil {
			c.passage = adapter
		}
		if c.vocabulary == "" {
			c.vocabulary = tinyVocabulary
		}
		if _, err := Pack(c.base, []byte(c.vocabulary), c.passage, c.solver); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
