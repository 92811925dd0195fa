package slim

import "fmt"

// Opcodes.
const (
	unreachable                      = 0x00
	block, loop, ifThen, end         = 0x02, 0x03, 0x04, 0x0b
	br, brIf, brTable, leave         = 0x0c, 0x0d, 0x0e, 0x0f
	call, callIndirect               = 0x10, 0x11
	localGet, localSet               = 0x20, 0x21
	globalGet, globalSet             = 0x23, 0x24
	firstLoad, firstStore, lastStore = 0x28, 0x36, 0x3e
	i32Const, i64Const               = 0x41, 0x42
	f32Const, f64Const               = 0x43, 0x44
	i32GeU, i32Add, i32Sub, i64Add   = 0x4f, 0x6a, 0x6b, 0x7c
	wrap, extend, lastNumeric        = 0xa7, 0xad, 0xc4
	bulk, vector                     = 0xfc, 0xfd
)

// void is the type of a block without a result.
const void = 0x40

// An instruction is its opcode and its immediates.
type instruction []byte

func (i instruction) opcode() byte { return i[0] }

func (i instruction) opens() bool { return i[0] == block || i[0] == loop || i[0] == ifThen }

// number returns the first immediate.
func (i instruction) number() int {
	rest := []byte(i[1:])
	return take(&rest)
}

func takeInstruction(from *[]byte) instruction {
	code := *from
	rest := code[1:]
	numbers, bytes := immediates(code[0], &rest)
	for ; numbers > 0; rest = rest[1:] {
		if rest[0] < 0x80 {
			numbers--
		}
	}
	*from = rest[bytes:]
	return code[:len(code)-len(*from)]
}

// immediates reads what says how many follow, and returns that: so many varints, then so many bytes.
func immediates(opcode byte, rest *[]byte) (numbers, bytes int) {
	switch {
	case opcode == brTable:
		return take(rest) + 1, 0
	case opcode == callIndirect, opcode >= firstLoad && opcode <= lastStore:
		return 2, 0
	case opcode >= block && opcode <= ifThen, opcode == br, opcode == brIf, opcode == call,
		opcode >= localGet && opcode <= globalSet, opcode > lastStore && opcode <= i64Const:
		return 1, 0
	case opcode == f32Const:
		return 0, 4
	case opcode == f64Const:
		return 0, 8
	case opcode == bulk:
		const memoryCopy, memoryFill = 10, 11
		return map[int]int{memoryCopy: 2, memoryFill: 1}[take(rest)], 0
	case opcode == vector:
		return vectorImmediates(take(rest))
	case opcode > lastNumeric:
		panic(fmt.Sprintf("opcode %#x", opcode))
	}
	return 0, 0
}

func vectorImmediates(opcode int) (numbers, bytes int) {
	switch {
	case opcode <= 11, opcode == 92, opcode == 93: // loads and stores
		return 2, 0
	case opcode <= 13: // a constant, a shuffle
		return 0, 16
	case opcode >= 21 && opcode <= 34: // a lane
		return 0, 1
	case opcode >= 84 && opcode <= 91: // loads and stores of a lane
		return 2, 1
	}
	return 0, 0
}

// appendConstant writes an i32.const that is not negative.
func appendConstant(code []byte, n int) []byte {
	code = append(code, i32Const)
	for ; n >= 0x40; n >>= 7 { // signed, so the last byte has six bits
		code = append(code, byte(n)|0x80)
	}
	return append(code, byte(n))
}
