package examples

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"letx/core/reader/encoder"
	"letx/model/readerfile"
)

func sampleWeights(t *testing.T) *encoder.Weights {
	t.Helper()
	zipped, err := os.ReadFile("../../../model/readerfile/testdata/v1.reader.gz")
	if err != nil {
		t.Fatal(err)
	}
	r, err := gzip.NewReader(bytes.NewReader(zipped))
	if err != nil {
		t.Fatal(err)
	}
	file, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	m, err := readerfile.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return m.Encoder
}

func TestWriteVectorsGivesEachWindowInTurn(t *testing.T) {
	w := sampleWeights(t)
	var out bytes.Buffer
	if err := WriteVectors(&out, w, strings.NewReader(`{"ids":[2,1,3],"kinds":[0,1,1]}`+"\n"+`{"ids":[2,3],"kinds":[0,0]}`)); err != nil {
		t.Fatal(err)
	}
	got := make([]float32, out.Len()/4)
	if err := binary.Read(&out, binary.LittleEndian, got); err != nil {
		t.Fatal(err)
	}
	want := slices.Concat(encoder.New(w).Encode([]int32{2, 1, 3}, []uint8{0, 1, 1}, nil), encoder.New(w).Encode([]int32{2, 3}, []uint8{0, 0}, nil))
	if len(got) != 5*encoder.Width || !slices.Equal(got, want) {
		t.Errorf("its %d values are not the encoder's %d", len(got), len(want))
	}
}

func TestWriteVectorsNamesABadWindow(t *testing.T) {
	w := sampleWeights(t)
	for _, bad := range []string{`{"ids":[99],"kinds":[0]}`, `{"ids":[-1],"kinds":[0]}`, `{"ids":[2],"kinds":[99]}`, `{"ids":[2,3],"kinds":[0]}`, `{"ids":`} {
		err := WriteVectors(io.Discard, w, strings.NewReader(`{"ids":[2],"kinds":[0]}`+bad))
		if err == nil || !strings.HasPrefix(err.Error(), "window 2: ") {
			t.Errorf("%s: got %v", bad, err)
		}
	}
}
