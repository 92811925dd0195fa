// Package model reads and writes model files, and holds the shipped one.
//
// A file is the four bytes "letx", then as little-endian 32-bit numbers the format's version, the length of the
// body and its CRC-32, then the body. In version 1 the body is a series of varints, zigzag-coded where signed:
//
//	calibration: a count, then each weight
//	templates:   a count, then each as a length and the text of template.String
//	columns:     a count, then each key in four bytes, the most used first
//	rows:        a count, then for each, in order of key, the step from the last key; then each one's count of cells
//	cells:       for each, the step from the last column of its row; then a unit, and each weight in that unit
//
// Like stands with like so that the file compresses well.
package model

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"

	"letx/core"
	"letx/core/key"
	"letx/core/template"
	"letx/core/weights"
)

// Version is the format that Encode writes, and the newest that Decode reads.
const Version = 1

const (
	magic      = "letx"
	headerSize = len(magic) + 3*4
)

// What can be wrong with a file. Decode's errors wrap one of these.
var (
	ErrNotModel  = errors.New("this is not a letx model file")
	ErrTruncated = errors.New("the model file is cut short")
	ErrNewer     = errors.New("the model file was made by a newer letx")
	ErrDamaged   = errors.New("the model file is damaged")
)

// Encode returns the file of m. Equal models give equal bytes.
func Encode(m *core.Model) []byte {
	body := binary.AppendUvarint(nil, uint64(len(m.Calibration)))
	for _, weight := range m.Calibration {
		body = binary.AppendVarint(body, int64(weight))
	}
	body = binary.AppendUvarint(body, uint64(len(m.Templates())))
	for _, t := range m.Templates() {
		text := t.String()
		body = append(binary.AppendUvarint(body, uint64(len(text))), text...)
	}
	body = appendWeights(body, &m.Weights)

	file := []byte(magic)
	for _, n := range []uint32{Version, uint32(len(body)), crc32.ChecksumIEEE(body)} {
		file = binary.LittleEndian.AppendUint32(file, n)
	}
	return append(file, body...)
}

func appendWeights(body []byte, table *weights.Table) []byte {
	uses := map[key.Key]int{}
	for f := range table.All() {
		uses[f.Column]++
	}
	columns := slices.SortedFunc(maps.Keys(uses), func(a, b key.Key) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) })
	numbers := map[key.Key]int32{}
	body = binary.AppendUvarint(body, uint64(len(columns)))
	for n, column := range columns {
		numbers[column] = int32(n)
		body = binary.LittleEndian.AppendUint32(body, uint32(column))
	}

	rows := map[key.Key][]weights.Cell{}
	for f, weight := range table.All() {
		rows[f.Row] = append(rows[f.Row], weights.Cell{Column: numbers[f.Column], Weight: weight})
	}
	body = binary.AppendUvarint(body, uint64(len(rows)))
	var unit int64
	for _, weight := range table.All() {
		for rest := max(int64(weight), -int64(weight)); rest != 0; {
			unit, rest = rest, unit%rest
		}
	}
	var counts, steps, values []byte
	var lastRow key.Key
	for _, row := range slices.Sorted(maps.Keys(rows)) {
		cells := rows[row]
		slices.SortFunc(cells, func(a, b weights.Cell) int { return cmp.Compare(a.Column, b.Column) })
		body, lastRow = binary.AppendUvarint(body, uint64(row-lastRow)), row
		counts = binary.AppendUvarint(counts, uint64(len(cells)))
		lastColumn := int32(-1)
		for _, c := range cells {
			steps, lastColumn = binary.AppendUvarint(steps, uint64(c.Column-lastColumn)), c.Column
			values = binary.AppendVarint(values, int64(c.Weight)/unit)
		}
	}
	body = slices.Concat(body, counts, steps, binary.AppendUvarint(nil, uint64(unit)), values)
	return body
}

// Decode reads a model file.
func Decode(file []byte) (*core.Model, error) {
	body, err := open(file)
	if err != nil {
		return nil, err
	}
	r, m := reader{rest: body}, &core.Model{}
	for range r.count() {
		m.Calibration = append(m.Calibration, r.signed())
	}
	templates := make([]*template.Template, r.count())
	for i := range templates {
		if templates[i], err = template.Parse(string(r.bytes(r.count()))); err != nil {
			return nil, fmt.Errorf("%w: template %d: %w", ErrDamaged, i+1, err)
		}
	}
	r.weights(&m.Weights)
	if r.failed || len(r.rest) > 0 {
		return nil, fmt.Errorf("%w: its parts do not add up", ErrDamaged)
	}
	// The file's columns took the first numbers, so the templates' roles come after them.
	for _, t := range templates {
		m.Add(t)
	}
	return m, nil
}

// open checks the header, and returns the body.
func open(file []byte) ([]byte, error) {
	if n := min(len(file), len(magic)); string(file[:n]) != magic[:n] {
		return nil, ErrNotModel
	}
	if len(file) < headerSize {
		return nil, fmt.Errorf("%w: it has only %d bytes; download or copy it again", ErrTruncated, len(file))
	}
	field := func(n int) uint32 { return binary.LittleEndian.Uint32(file[len(magic)+4*n:]) }
	version, length, sum, body := field(0), int64(field(1)), field(2), file[headerSize:]
	switch {
	case version == 0 || version > 0xffff:
		return nil, ErrNotModel
	case version > Version:
		return nil, fmt.Errorf("%w: its format is version %d, and this letx reads up to version %d; update letx", ErrNewer, version, Version)
	case int64(len(body)) < length:
		return nil, fmt.Errorf("%w: it has %d of its %d bytes; download or copy it again", ErrTruncated, len(file), int64(headerSize)+length)
	case int64(len(body)) > length || crc32.ChecksumIEEE(body) != sum:
		return nil, fmt.Errorf("%w: its checksum is wrong; download or copy it again", ErrDamaged)
	}
	return body, nil
}
