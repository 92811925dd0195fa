package examples

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"letx/core/reader/encoder"
)

// WriteVectors encodes in 8 bits each window in some JSON lines, and writes its tokens' vectors as little-endian float32.
// PyTorch can then score them by the same rules as its own.
func WriteVectors(out io.Writer, w *encoder.Weights, windows io.Reader) error {
	e := encoder.New(w)
	for lines, n := json.NewDecoder(windows), 1; lines.More(); n++ {
		var window struct {
			IDs   []int32
			Kinds []uint8
		}
		if err := lines.Decode(&window); err != nil {
			return fmt.Errorf("window %d: %w", n, err)
		}
		unknownID := slices.ContainsFunc(window.IDs, func(id int32) bool { return id < 0 || int(id) >= len(w.Words.Scales) })
		unknownKind := slices.ContainsFunc(window.Kinds, func(kind uint8) bool { return int(kind) >= len(w.Kinds)/encoder.Width })
		if unknownID || unknownKind || len(window.IDs) != len(window.Kinds) || len(window.IDs) > encoder.MaxTokens {
			return fmt.Errorf("window %d: it needs at most %d known ids, and a known kind for each", n, encoder.MaxTokens)
		}
		if err := binary.Write(out, binary.LittleEndian, e.Encode(window.IDs, window.Kinds, nil)); err != nil {
			return err
		}
	}
	return nil
}
