package readerfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"unsafe"

	"letx/core/reader"
	"letx/core/reader/encoder"
)

// What can be wrong with a file. Decode's errors wrap one of these.
var (
	ErrNotReader = errors.New("this is not a letx reader file")
	ErrTruncated = errors.New("the reader file is cut short")
	ErrNewer     = errors.New("the reader file was made by a newer letx")
	ErrDamaged   = errors.New("the reader file is damaged")
)

// Decode returns the model in a file from Pack. The model's 8-bit weights are the file's own bytes, not a copy, so
// the caller must not change file afterwards.
func Decode(file []byte) (*reader.Model, error) {
	body, err := unseal(file)
	if err != nil {
		return nil, err
	}
	c := &cursor{rest: body}
	m := c.model()
	if c.err == nil && len(c.rest) > 0 {
		c.err = errors.New("there is more after the heads")
	}
	if c.err == nil {
		c.err = check(m)
	}
	if c.err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, c.err)
	}
	return m, nil
}

func unseal(file []byte) (body []byte, err error) {
	if !bytes.HasPrefix([]byte(magic), file[:min(len(file), len(magic))]) {
		return nil, ErrNotReader
	}
	if len(file) < headerSize {
		return nil, fmt.Errorf("%w: it has only %d bytes", ErrTruncated, len(file))
	}
	field := func(i int) uint32 { return binary.LittleEndian.Uint32(file[len(magic)+4*i:]) }
	version, size, sum := field(0), int64(headerSize)+int64(field(1)), field(2)
	switch {
	case version > Version:
		return nil, fmt.Errorf("%w: it has format %d, and this letx reads up to %d", ErrNewer, version, Version)
	case version == 0:
		return nil, fmt.Errorf("%w: there is no format 0", ErrDamaged)
	case int64(len(file)) < size:
		return nil, fmt.Errorf("%w: it has %d of %d bytes", ErrTruncated, len(file), size)
	case int64(len(file)) > size:
		return nil, fmt.Errorf("%w: it has %d bytes, not %d", ErrDamaged, len(file), size)
	case crc32.ChecksumIEEE(file[headerSize:]) != sum:
		return nil, fmt.Errorf("%w: its checksum is wrong", ErrDamaged)
	}
	return file[headerSize:], nil
}

// cursor reads a body. After its first error all that it reads is empty.
type cursor struct {
	rest []byte
	err  error
}

// count reads the length of a list whose items take at least itemSize bytes each.
func (c *cursor) count(itemSize int) int {
	if c.err != nil {
		return 0
	}
	if len(c.rest) < 4 || int64(binary.LittleEndian.Uint32(c.rest)) > int64((len(c.rest)-4)/itemSize) {
		c.err = errors.New("a list is longer than the file")
		return 0
	}
	n := binary.LittleEndian.Uint32(c.rest)
	c.rest = c.rest[4:]
	return int(n)
}

func (c *cursor) list(itemSize int) []byte {
	size := c.count(itemSize) * itemSize
	items := c.rest[:size]
	c.rest = c.rest[size:]
	return items
}

func (c *cursor) floats() []float32 {
	data := c.list(4)
	values := make([]float32, len(data)/4)
	for i := range values {
		values[i] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
		if !finite(values[i]) {
			c.err = fmt.Errorf("it holds %v", values[i])
		}
	}
	return values
}

func (c *cursor) grid() encoder.Matrix {
	scales, data := c.floats(), c.list(1)
	return encoder.Matrix{Scales: scales, Values: unsafe.Slice((*int8)(unsafe.Pointer(unsafe.SliceData(data))), len(data))}
}

func (c *cursor) norm() encoder.Norm { return encoder.Norm{Weight: c.floats(), Bias: c.floats()} }

func (c *cursor) tuning(layers int) encoder.Tuning {
	t := encoder.Tuning{Kinds: c.floats(), Norm: c.norm(), Biases: make([][encoder.Maps][]float32, layers)}
	for n := range layers {
		for which := range encoder.Maps {
			t.Biases[n][which] = c.floats()
		}
		t.Norms = append(t.Norms, [2]encoder.Norm{c.norm(), c.norm()})
	}
	return t
}

func (c *cursor) model() *reader.Model {
	m := &reader.Model{Vocabulary: string(c.list(1)), Heads: map[string][]float32{}}
	m.Encoder = &encoder.Weights{Words: encoder.Table(c.grid()), Positions: encoder.Table(c.grid())}
	layers := c.count(encoder.Width * encoder.Width)
	m.Encoder.Layers = make([][encoder.Maps]encoder.Matrix, layers)
	for n := range layers {
		for which := range encoder.Maps {
			m.Encoder.Layers[n][which] = c.grid()
		}
	}
	m.Encoder.Tuning = c.tuning(layers)
	if c.count(1) > 0 {
		m.Solver = &encoder.Adapter{Layers: make([][encoder.Maps]encoder.LowRank, layers)}
		for n := range layers {
			for which := range encoder.Maps {
				m.Solver.Layers[n][which] = encoder.LowRank{A: c.grid(), B: c.grid()}
			}
		}
		m.Solver.Tuning = c.tuning(layers)
	}
	for range c.count(8) {
		name := string(c.list(1))
		m.Heads[name] = c.floats()
	}
	return m
}
