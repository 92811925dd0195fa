// Package slim makes a WebAssembly module from Go's linker an eighth smaller, gzipped, without touching its code.
//
// It knows the layout that Go 1.27 writes, and returns an error for any other. In the result a panic names its
// functions, but not their files and lines.
package slim

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

const (
	preamble    = 8
	dataSection = 11
	// A segment starts with its kind, then its address as a constant expression.
	active, i32Const, end = 0x00, 0x41, 0x0b
)

// Module returns the smaller module.
func Module(module []byte) (slimmed []byte, err error) {
	defer func() {
		if fault := recover(); fault != nil { // an offset led outside the module
			err = fmt.Errorf("the module is not laid out as expected: %v", fault)
		}
	}()
	for rest := module[preamble:]; len(rest) > 0; {
		start, id := len(module)-len(rest), rest[0]
		rest = rest[1:]
		size := take(&rest)
		body := rest[:size]
		if rest = rest[size:]; id != dataSection {
			continue
		}
		memory := unpack(body)
		if err := dropLines(memory); err != nil {
			return nil, err
		}
		body = pack(memory)
		return slices.Concat(module[:start+1], binary.AppendUvarint(nil, uint64(len(body))), body, rest), nil
	}
	return nil, errors.New("the module has no data")
}

// take reads a number that is not negative.
func take(from *[]byte) int {
	n, size := binary.Uvarint(*from)
	*from = (*from)[size:]
	return int(n)
}

// unpack returns the memory that a data section sets up.
func unpack(section []byte) (memory []byte) {
	for range take(&section) {
		section = section[len([]byte{active, i32Const}):]
		address := take(&section)
		section = section[1:]
		size := take(&section)
		memory = append(memory, make([]byte, max(address+size-len(memory), 0))...)
		section = section[copy(memory[address:], section[:size]):]
	}
	return memory
}

// pack leaves out only long runs of zeros. The linker leaves out short ones too, which takes some 60,000 segments,
// and their addresses compress far worse than the zeros would.
func pack(memory []byte) []byte {
	gap := make([]byte, 4096)
	var segments []byte
	var count uint64
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; rest = bytes.TrimLeft(rest, "\x00") {
		segments = append(segments, active, i32Const)
		address := len(memory) - len(rest)
		for ; address >= 0x40; address >>= 7 { // signed, so the last byte has six bits
			segments = append(segments, byte(address)|0x80)
		}
		data, _, _ := bytes.Cut(rest, gap)
		segments = append(binary.AppendUvarint(append(segments, byte(address), end), uint64(len(data))), data...)
		rest, count = rest[len(data):], count+1
	}
	return append(binary.AppendUvarint(nil, count), segments...)
}
