package slim

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// foldAddresses shortens the way to a slot of the stack frame. Go adds the slot's offset to the stack pointer in
// 64 bits and narrows the sum, which is a sixth of all instructions. A load or a store can add the offset itself.
func foldAddresses(steps []step) (folded []step) {
	for at := 0; at < len(steps); at++ {
		folded = append(folded, steps[at])
		offset, ok := frameOffset(steps[at:])
		if !ok {
			continue
		}
		at += 4
		if user := addressUser(steps[at+1:]); user != nil {
			user.instruction = withOffset(user.instruction, offset)
		} else {
			folded = append(folded, step{appendConstant(nil, offset), within}, step{instruction{i32Add}, within})
		}
	}
	return folded
}

func frameOffset(steps []step) (offset int, ok bool) {
	opcodes := []byte{localGet, extend, i64Const, i64Add, wrap}
	if len(steps) < len(opcodes) || !bytes.Equal(steps[0].instruction, []byte{localGet, stackPointer}) ||
		!slices.EqualFunc(steps[:len(opcodes)], opcodes, func(s step, opcode byte) bool { return s.opcode() == opcode }) {
		return 0, false
	}
	constant := steps[2].instruction
	const signBit = 0x40
	return constant.number(), constant[len(constant)-1]&signBit == 0
}

// addressUser finds the load or store that takes the value on top of the stack as its address, if that is easy to see.
func addressUser(steps []step) *step {
	above := 0
	for i, s := range steps {
		switch op := s.opcode(); {
		case op >= firstLoad && op < firstStore && above == 0, op >= firstStore && op <= lastStore && above == 1:
			return &steps[i]
		case op == localGet, op >= i32Const && op <= f64Const:
			above++
		case op == i64Add && above > 1:
			above--
		case above > 0 && (op >= firstLoad && op < firstStore || op == extend || op == wrap):
		default:
			return nil
		}
	}
	return nil
}

func withOffset(access instruction, more int) instruction {
	opcodeAndAlignment, offset := access[:2:2], []byte(access[2:])
	return binary.AppendUvarint(opcodeAndAlignment, uint64(take(&offset)+more))
}
