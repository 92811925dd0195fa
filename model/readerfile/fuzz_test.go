package readerfile

import (
	"errors"
	"slices"
	"testing"
)

// FuzzReader overwrites a stretch of a good body, which is too large for the fuzzer to work on whole, and seals it again.
func FuzzReader(f *testing.F) {
	body := sample(f)[headerSize:]
	for at := range uint32(40) {
		f.Add(at, []byte{byte(at * 37)})
		f.Add(uint32(len(body))-4*at, []byte{0xff, 0xff, 0xff, 0x7f})
	}
	f.Fuzz(func(t *testing.T, at uint32, patch []byte) {
		damaged := slices.Clone(body)
		copy(damaged[int64(at)%int64(len(body)):], patch)
		if m, err := Decode(seal(damaged)); err == nil {
			states(m, m.Solver) // the encoder trusts the shapes
		} else if !errors.Is(err, ErrDamaged) {
			t.Fatal(err)
		}
	})
}

func FuzzTensors(f *testing.F) {
	const header = `{"__metadata__": {}, "bert.a": {"dtype": "F32", "shape": [2, 2], "data_offsets": [0, 16]}, "b": {"dtype": "F16", "shape": [4], "data_offsets": [16, 24]}}`
	for at := range len(header) {
		f.Add(rawTensors(header[:at]+[]string{"", "9", "-"}[at%3]+header[at+1:], make([]byte, 24)))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		all, _ := parseTensors(file)
		for name, tensor := range all {
			count := 1
			for _, n := range tensor.shape {
				count *= n
			}
			if count != len(tensor.values) {
				t.Fatalf("%s has the shape %v and %d values", name, tensor.shape, len(tensor.values))
			}
		}
	})
}
