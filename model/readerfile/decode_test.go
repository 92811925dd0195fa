package readerfile

import (
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"slices"
	"testing"

	"letx/core/reader"
	"letx/core/reader/encoder"
)

// sample is a file of format 1 with one layer of random weights, most of them zero so that it compresses.
func sample(t testing.TB) []byte {
	t.Helper()
	zipped, err := os.Open("testdata/v1.reader.gz")
	if err != nil {
		t.Fatal(err)
	}
	defer zipped.Close()
	r, err := gzip.NewReader(zipped)
	if err != nil {
		t.Fatal(err)
	}
	file, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestVersion1StillReads(t *testing.T) {
	m := decode(t, sample(t))
	if m.Vocabulary != tinyVocabulary || len(m.Heads["passage.span.weight"]) != 6 || len(m.Heads["solver.span.weight"]) != 6 {
		t.Errorf("vocabulary %q, heads %v", m.Vocabulary, m.Heads)
	}
	for adapter, want := range map[*encoder.Adapter][]float32{
		nil:      {-1.8318, -0.0507, -0.0507, -0.0507, 0.1163, 0.1086, -0.1614, -0.0507, -0.0507, -0.0507},
		m.Solver: {1.8793, 0.0253, 1.5712, 0.0253, -0.4987, 0.1895, -0.3306, 0.0253, 0.0439, 0.0253},
	} {
		if got := states(m, adapter)[encoder.Width:][:len(want)]; !(relativeError(got, want) < 0.001) {
			t.Errorf("adapter %t: the states start %v, want %v", adapter != nil, got, want)
		}
	}
}

func TestDecodeDoesNotCopyTheWeights(t *testing.T) {
	file := sample(t)
	m := decode(t, file)
	for i := range file {
		file[i] = 99
	}
	if m.Encoder.Words.Values[0] != 99 || m.Encoder.Layers[0][encoder.Down].Values[0] != 99 {
		t.Error("the weights are a copy, which doubles the memory in use")
	}
}

func TestDecodeNamesWhatIsWrong(t *testing.T) {
	file := sample(t)
	with := func(at int, b byte) []byte { return slices.Concat(file[:at], []byte{b}, file[at+1:]) }
	// These have a right checksum, as if from a faulty writer.
	rewritten := func(change func(m *reader.Model)) []byte {
		m := decode(t, file)
		change(m)
		return encode(m)
	}
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"a web page":        {[]byte("<!doctype html><title>Not found</title>"), ErrNotReader},
		"a solver's model":  {[]byte("letx\x01\x00\x00\x00"), ErrNotReader},
		"empty":             {nil, ErrTruncated},
		"half a header":     {file[:9], ErrTruncated},
		"a byte short":      {file[:len(file)-1], ErrTruncated},
		"a byte more":       {append(slices.Clone(file), 0), ErrDamaged},
		"a byte changed":    {with(5000, file[5000]^1), ErrDamaged},
		"version 2":         {with(len(magic), 2), ErrNewer},
		"version 0":         {with(len(magic), 0), ErrDamaged},
		"half a body":       {seal(file[headerSize : len(file)/2]), ErrDamaged},
		"more after a body": {seal(append(slices.Clone(file[headerSize:]), 0)), ErrDamaged},
		"a huge count":      {seal(binary.LittleEndian.AppendUint32(nil, 1<<32-1)), ErrDamaged},
		"no layers":         {rewritten(func(m *reader.Model) { m.Encoder.Layers, m.Encoder.Biases, m.Solver = nil, nil, nil }), ErrDamaged},
		"no kinds":          {rewritten(func(m *reader.Model) { m.Solver.Kinds = nil }), ErrDamaged},
		"a short bias":      {rewritten(func(m *reader.Model) { m.Encoder.Biases[0][encoder.Key] = []float32{1} }), ErrDamaged},
		"a short matrix":    {rewritten(func(m *reader.Model) { m.Encoder.Layers[0][encoder.Key].Values = nil }), ErrDamaged},
		"a short factor":    {rewritten(func(m *reader.Model) { m.Solver.Layers[0][encoder.Up].B.Scales = nil }), ErrDamaged},
	} {
		if _, err := Decode(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}
