// Package model reads and writes model files, and holds the shipped one.
//
// A file is the four bytes "letx", then as little-endian 32-bit numbers the format's version, the length of the
// body and its CRC-32, then the body. The body is a series of varints, zigzag-coded where signed:
//
//	calibration: a count, then each weight
//	templates:   a count, then each as a length and the text of template.String
//	outlines:    only in version 2, and not needed: a count, then each as a length and a text
//	columns:     a count, then each key in four bytes
//	rows:        a count, then for each the step from the last key, modulo 2³²; then each one's count of cells
//	cells:       for each, the step from the last column of its row; then a unit, and each weight in that unit
//	roles:       since version 3, for each template: its count of slots; then for the whole and for each slot,
//	             a count and that many columns
package model

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"letx/core"
	"letx/core/key"
	"letx/core/template"
)

// Version is the format that Encode writes, and the newest that Decode reads.
const Version = 3

// MaxBytes is the limit on a model file, some forty times the shipped one.
const MaxBytes = 50_000_000

const (
	magic      = "letx"
	headerSize = len(magic) + 3*4
)

// What can be wrong with a file. Decode's errors wrap one of these.
var (
	ErrNotModel  = errors.New("this is not a letx model file")
	ErrTruncated = errors.New("the model file is cut short")
	ErrNewer     = errors.New("the model file was made by a newer letx")
	ErrTooLarge  = errors.New("a model file may not be larger than 50 MB")
	ErrDamaged   = errors.New("the model file is damaged")
)

// Encode returns the file of m. Equal models give equal bytes.
func Encode(m *core.Model) []byte {
	body := binary.AppendUvarint(nil, uint64(len(m.Calibration)))
	for _, weight := range m.Calibration {
		body = binary.AppendVarint(body, int64(weight))
	}
	templates := asRead(m.Templates())
	body, columns := appendWeights(appendTexts(body, templates), &m.Weights, allRoles(templates))
	body = appendRoles(body, templates, columns)

	file := []byte(magic)
	for _, n := range []uint32{Version, uint32(len(body)), crc32.ChecksumIEEE(body)} {
		file = binary.LittleEndian.AppendUint32(file, n)
	}
	return append(file, body...)
}

// Decode reads a model file.
func Decode(file []byte) (*core.Model, error) {
	version, body, err := open(file)
	if err != nil {
		return nil, err
	}
	r, m := reader{rest: body}, &core.Model{}
	for range r.count(1) {
		m.Calibration = append(m.Calibration, r.signed())
	}
	texts := r.texts(r.count(len("x = a")))
	if version == 2 {
		r.texts(r.count(1))
	}
	var columns []key.Key
	m.Weights, columns = r.weights()
	for i := 0; i < len(texts) && !r.failed; i++ {
		if version > 2 {
			r.promise(&m.Model, texts[i], columns)
			continue
		}
		t, err := template.Parse(texts[i])
		if err != nil {
			return nil, fmt.Errorf("%w: template %d: %w", ErrDamaged, i+1, err)
		}
		m.Add(t)
	}
	if r.failed || len(r.rest) > 0 {
		return nil, fmt.Errorf("%w: its parts do not add up", ErrDamaged)
	}
	return m, nil
}

// open checks the header, and returns what follows it.
func open(file []byte) (version uint32, body []byte, err error) {
	if n := min(len(file), len(magic)); string(file[:n]) != magic[:n] {
		return 0, nil, ErrNotModel
	}
	if len(file) > MaxBytes {
		return 0, nil, ErrTooLarge
	}
	if len(file) < headerSize {
		return 0, nil, fmt.Errorf("%w: it has only %d bytes; download or copy it again", ErrTruncated, len(file))
	}
	field := func(n int) uint32 { return binary.LittleEndian.Uint32(file[len(magic)+4*n:]) }
	version, length, sum, body := field(0), int64(field(1)), field(2), file[headerSize:]
	switch {
	case version == 0 || version > 0xffff:
		return 0, nil, ErrNotModel
	case version > Version:
		return 0, nil, fmt.Errorf("%w: its format is version %d, and this letx reads up to version %d; update letx", ErrNewer, version, Version)
	case int64(len(body)) < length:
		return 0, nil, fmt.Errorf("%w: it has %d of its %d bytes; download or copy it again", ErrTruncated, len(file), int64(headerSize)+length)
	case int64(len(body)) > length || crc32.ChecksumIEEE(body) != sum:
		return 0, nil, fmt.Errorf("%w: its checksum is wrong; download or copy it again", ErrDamaged)
	}
	return version, body, nil
}
