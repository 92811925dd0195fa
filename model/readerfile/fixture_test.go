package readerfile

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"slices"
	"testing"

	"letx/core/reader"
	"letx/core/reader/encoder"
)

// tensors is the content of a safetensors file.
type tensors map[string]tensor

// random adds a tensor whose values are within spread of middle. They follow from the seed and the name, as in
// lab/reader/python/record_encoder.py.
func (ts tensors) random(seed, name string, middle, spread float64, shape ...int) {
	count := 1
	for _, n := range shape {
		count *= n
	}
	values, start := make([]float32, count), crc32.ChecksumIEEE([]byte(seed+name))
	for i := range values {
		h := start + uint32(i)
		h = (h ^ h>>16) * 0x85ebca6b
		h = (h ^ h>>13) * 0xc2b2ae35
		values[i] = float32(middle + float64(spread*(float64(h>>16)/32768-1)))
	}
	ts[name] = tensor{shape, values}
}

func (ts tensors) file() []byte {
	header, data := map[string]any{}, []byte(nil)
	for _, name := range slices.Sorted(maps.Keys(ts)) {
		start := len(data)
		for _, v := range ts[name].values {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(v))
		}
		header[name] = map[string]any{"dtype": "F32", "shape": ts[name].shape, "data_offsets": []int{start, len(data)}}
	}
	text, err := json.Marshal(header)
	if err != nil {
		panic(err)
	}
	return rawTensors(string(text), data)
}

func rawTensors(header string, data []byte) []byte {
	return slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), []byte(header), data)
}

// randomAdapter has every tensor that an adapter may have.
func randomAdapter(seed string, layers, inner, rank int) tensors {
	ts := tensors{}
	norm := func(name string) {
		ts.random(seed, name+".weight", 0.75, 0.25, encoder.Width)
		ts.random(seed, name+".bias", 0, 0.125, encoder.Width)
	}
	norm("norm")
	ts.random(seed, "kinds", 0, 0.03125, 3, encoder.Width)
	ts.random(seed, "head.span.weight", 0, 1, 2, 3)
	for n := range layers {
		for which, name := range mapNames {
			rows, columns := shapeOf(which, inner)
			name = fmt.Sprintf("layer.%d.%s", n, name)
			ts.random(seed, name+".a", 0, 0.0625, rank, columns)
			ts.random(seed, name+".b", 0, 0.0625, rows, rank)
			ts.random(seed, name+".bias", 0, 0.125, rows)
		}
		norm(fmt.Sprintf("layer.%d.norm1", n))
		norm(fmt.Sprintf("layer.%d.norm2", n))
	}
	return ts
}

const (
	tinyVocabulary = "[PAD]\n[UNK]\n[CLS]\n[SEP]\nlet\nx\nbe\n"
	tinyInner      = 72 // more than one band of rows, and not a whole number of them
)

// tinyBase is a BERT of one layer with random weights.
func tinyBase() tensors {
	ts := tensors{}
	norm := func(name string) {
		ts.random("", name+".weight", 1, 0.25, encoder.Width)
		ts.random("", name+".bias", 0, 0.125, encoder.Width)
	}
	ts.random("", "embeddings.word_embeddings.weight", 0, 0.125, 7, encoder.Width)
	ts.random("", "embeddings.position_embeddings.weight", 0, 0.125, encoder.MaxTokens, encoder.Width)
	ts.random("", "embeddings.token_type_embeddings.weight", 0, 0.125, 2, encoder.Width)
	norm("embeddings.LayerNorm")
	for which, name := range bertMapNames {
		rows, columns := shapeOf(which, tinyInner)
		ts.random("", "encoder.layer.0."+name+".weight", 0, 0.125, rows, columns)
		ts.random("", "encoder.layer.0."+name+".bias", 0, 0.125, rows)
	}
	for _, name := range bertNormNames {
		norm("encoder.layer.0." + name)
	}
	return ts
}

func tinyAdapter(seed string) tensors { return randomAdapter(seed, 1, tinyInner, 3) }

func pack(tb testing.TB, base, passage tensors, solver []byte) []byte {
	tb.Helper()
	file, err := Pack(base.file(), []byte(tinyVocabulary), passage.file(), solver)
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

func decode(tb testing.TB, file []byte) *reader.Model {
	tb.Helper()
	m, err := Decode(file)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// relativeError is the length of got − want over that of want.
func relativeError(got, want []float32) float64 {
	var wrong, all float64
	for i, w := range want {
		wrong += float64(got[i]-w) * float64(got[i]-w)
		all += float64(w) * float64(w)
	}
	return math.Sqrt(wrong / all)
}
