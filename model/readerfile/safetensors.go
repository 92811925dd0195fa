package readerfile

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// tensor is floats in row-major order.
type tensor struct {
	shape  []int
	values []float32
}

// parseTensors returns the float tensors of a safetensors file, by name without any "bert." in front.
func parseTensors(file []byte) (map[string]tensor, error) {
	if len(file) < 8 || binary.LittleEndian.Uint64(file) > uint64(len(file)-8) {
		return nil, errors.New("it is not a safetensors file, or is cut short")
	}
	end := 8 + binary.LittleEndian.Uint64(file)
	var header map[string]json.RawMessage
	if err := json.Unmarshal(file[8:end], &header); err != nil {
		return nil, fmt.Errorf("it is not a safetensors file: %w", err)
	}
	delete(header, "__metadata__")
	tensors := map[string]tensor{}
	for _, name := range slices.Sorted(maps.Keys(header)) {
		t, err := parseTensor(header[name], file[end:])
		if err != nil {
			return nil, fmt.Errorf("tensor %s: %w", name, err)
		}
		if t != nil {
			tensors[strings.TrimPrefix(name, "bert.")] = *t
		}
	}
	return tensors, nil
}

// parseTensor returns nil for a tensor of integers.
func parseTensor(entry json.RawMessage, data []byte) (*tensor, error) {
	var e struct {
		Type    string `json:"dtype"`
		Shape   []int  `json:"shape"`
		Offsets [2]int `json:"data_offsets"`
	}
	if err := json.Unmarshal(entry, &e); err != nil {
		return nil, err
	}
	if e.Offsets[0] < 0 || e.Offsets[0] > e.Offsets[1] || e.Offsets[1] > len(data) {
		return nil, errors.New("it lies outside the file, which may be cut short")
	}
	data = data[e.Offsets[0]:e.Offsets[1]]
	size := map[string]int{"F16": 2, "F32": 4}[e.Type]
	if e.Type == "I64" || e.Type == "I32" {
		return nil, nil
	} else if size == 0 {
		return nil, fmt.Errorf("its type is %s, not F16 or F32", e.Type)
	}
	count := 1.0 // a float cannot wrap around
	for _, n := range e.Shape {
		count *= float64(n)
	}
	if count*float64(size) != float64(len(data)) || slices.ContainsFunc(e.Shape, func(n int) bool { return n < 0 }) {
		return nil, fmt.Errorf("its shape %v does not fit its %d bytes", e.Shape, len(data))
	}
	values := make([]float32, len(data)/size)
	for i := range values {
		if size == 2 {
			values[i] = fromHalf(binary.LittleEndian.Uint16(data[2*i:]))
		} else {
			values[i] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
		}
		if !finite(values[i]) {
			return nil, fmt.Errorf("it holds %v", values[i])
		}
	}
	return &tensor{e.Shape, values}, nil
}

func finite(v float32) bool { return -math.MaxFloat32 <= v && v <= math.MaxFloat32 }

// fromHalf converts an IEEE 16-bit float.
func fromHalf(h uint16) float32 {
	sign, rest := uint32(h>>15)<<31, uint32(h&0x7fff)<<13
	if h&0x7c00 == 0x7c00 {
		return math.Float32frombits(sign | 0x7f800000 | rest)
	}
	// The factor is the difference of the two formats' exponent biases. It is right for subnormals too.
	return math.Float32frombits(sign|rest) * 0x1p112
}
