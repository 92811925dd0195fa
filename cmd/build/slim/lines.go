package slim

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// Offsets in the runtime's pcHeader and _func.
const (
	headerMagic       = "\xf1\xff\xff\xff\x00\x00\x01\x08"
	headerFunctions   = 8
	headerTables      = 56
	headerDirectory   = 64
	functionStack     = 16
	functionFile      = 20
	functionLine      = 24
	functionDataCount = 28
	functionData      = 44
)

// dropLines removes the tables that map code to files and lines, and closes up the others. The runtime takes an
// offset of 0 for a table that is absent, and reads these two only to print a traceback.
func dropLines(memory []byte) error {
	at := bytes.Index(memory, []byte(headerMagic))
	if at < 0 {
		return errors.New("the module has no table of functions in the format of Go 1.27")
	}
	header, number := memory[at:], binary.LittleEndian.Uint32
	directory := header[number(header[headerDirectory:]):]
	tables := header[number(header[headerTables:]):number(header[headerDirectory:])]

	kept, moved := []byte{0}, map[uint32]uint32{0: 0}
	keep := func(field []byte) {
		from := number(field)
		if _, ok := moved[from]; !ok {
			moved[from], kept = uint32(len(kept)), append(kept, table(tables[from:])...)
		}
		binary.LittleEndian.PutUint32(field, moved[from])
	}
	for i := range number(header[headerFunctions:]) {
		function := directory[number(directory[8*i+4:]):]
		clear(function[functionFile : functionLine+4])
		keep(function[functionStack:])
		for n := range number(function[functionDataCount:]) {
			keep(function[functionData+4*n:])
		}
	}
	clear(tables[copy(tables, kept):])
	return nil
}

// table returns the table at the start of data: steps in value and in code, until a step in value, but the first, is 0.
func table(data []byte) []byte {
	rest := data
	for first := true; take(&rest) != 0 || first; first = false {
		take(&rest)
	}
	return data[:len(data)-len(rest)]
}
