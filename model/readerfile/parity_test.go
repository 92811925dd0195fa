package readerfile

import (
	"bytes"
	"compress/gzip"
	"os"
	"testing"

	"letx/core/reader/encoder"
	"letx/model/base"
)

// packBase packs the real base with random adapters of the real ones' size.
func packBase(tb testing.TB) []byte {
	tb.Helper()
	weights, vocabulary, err := base.Fetch()
	if err != nil {
		if os.Getenv("CI") != "" {
			tb.Fatalf("the base model is required in CI: %v", err)
		}
		tb.Skipf("this test needs the base model: %v", err)
	}
	file, err := Pack(weights, vocabulary, randomAdapter("passage", 6, 1536, 32).file(), randomAdapter("solver", 6, 1536, 32).file())
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

// TestBaseAgreesWithPyTorch compares with what lab/reader/python/record_encoder.py recorded in floats.
func TestBaseAgreesWithPyTorch(t *testing.T) {
	file := packBase(t)
	data, err := os.ReadFile("testdata/pytorch.safetensors")
	if err != nil {
		t.Fatal(err)
	}
	recorded, err := parseTensors(data)
	if err != nil {
		t.Fatal(err)
	}
	m := decode(t, file)
	e := encoder.New(m.Encoder)
	for _, text := range []string{"short", "long"} {
		var ids []int32
		var kinds []uint8
		for i, id := range recorded[text+".ids"].values {
			ids, kinds = append(ids, int32(id)), append(kinds, uint8(recorded[text+".kinds"].values[i]))
		}
		for role, adapter := range map[string]*encoder.Adapter{"passage": nil, "solver": m.Solver} {
			states := e.Encode(ids, kinds, adapter)
			var got []float32
			for _, token := range recorded[text+".tokens"].values {
				got = append(got, states[int(token)*encoder.Width:][:encoder.Width]...)
			}
			off := relativeError(got, recorded[text+"."+role].values)
			t.Logf("%s text, %s adapter: off by %.4f", text, role, off)
			if !(off < 0.025) {
				t.Errorf("%s text, %s adapter: the states are off by %.4f of their size; if the base has changed, record them again",
					text, role, off)
			}
		}
	}

	var zipped bytes.Buffer
	w, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression) // as the build does; the default level gives up on such data
	if _, err := w.Write(file); err != nil || w.Close() != nil {
		t.Fatal("gzip failed", err)
	}
	t.Logf("%d bytes, %d gzipped", len(file), zipped.Len())
	if zipped.Len() > 21e6 {
		t.Errorf("the file has %d bytes gzipped, over its 21 MB share of the download", zipped.Len())
	}
}
