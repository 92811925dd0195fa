package slim

import (
	"bytes"
	"encoding/binary"
)

// active is the kind of a data segment. Its address follows, as a constant expression.
const active = 0x00

func slimData(section []byte) ([]byte, error) {
	memory := unpack(section)
	if err := dropLines(memory); err != nil {
		return nil, err
	}
	return pack(memory), nil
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
		segments = appendConstant(append(segments, active), len(memory)-len(rest))
		data, _, _ := bytes.Cut(rest, gap)
		segments = append(binary.AppendUvarint(append(segments, end), uint64(len(data))), data...)
		rest, count = rest[len(data):], count+1
	}
	return append(binary.AppendUvarint(nil, count), segments...)
}
