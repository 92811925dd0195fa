// Package slim makes a WebAssembly module from Go's linker smaller and faster. It packs the data, drops the tables of
// files and lines, and turns the jumps of each function into direct branches.
//
// It knows the layout that Go 1.27 writes, and returns an error for any other. In the result a panic names its
// functions, but not their files and lines.
package slim

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

const (
	preamble    = 8
	codeSection = 10
	dataSection = 11
)

// Module returns the better module.
func Module(module []byte) (slimmed []byte, err error) {
	defer func() {
		if fault := recover(); fault != nil { // such as an offset that leads outside the module
			slimmed, err = nil, fmt.Errorf("the module is not laid out as expected: %v", fault)
		}
	}()
	slimmed, err = slices.Clone(module[:preamble]), errors.New("the module has no data")
	for rest := slices.Clip(module[preamble:]); len(rest) > 0; {
		id := rest[0]
		rest = rest[1:]
		section := takeSized(&rest)
		switch id {
		case codeSection:
			section = slimCode(section)
		case dataSection:
			section, err = slimData(section)
		}
		slimmed = appendSized(append(slimmed, id), section)
	}
	if err != nil {
		return nil, err
	}
	return slimmed, nil
}

func slimCode(section []byte) []byte {
	count := take(&section)
	code := binary.AppendUvarint(nil, uint64(count))
	for range count {
		body := takeSized(&section)
		if f := readFunction(body); f != nil {
			body = f.write()
		}
		code = appendSized(code, body)
	}
	return code
}

// take reads a number that is not negative.
func take(from *[]byte) int {
	n, size := binary.Uvarint(*from)
	*from = (*from)[size:]
	return int(n)
}

func takeSized(from *[]byte) (part []byte) {
	size := take(from)
	part, *from = (*from)[:size], (*from)[size:]
	return part
}

func appendSized(to, part []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(part))), part...)
}
