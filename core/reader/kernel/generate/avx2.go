package main

type avx2 struct {
	listing
	loops int
}

var avx2Registers = []string{"BX", "CX", "DX", "SI", "DI", "R8", "R9", "R10"}

func newAVX2() *avx2 {
	m := &avx2{}
	m.printf("%s\n#include \"textflag.h\"", header)
	return m
}

func (m *avx2) vectorSize() int { return 32 }

func (m *avx2) function(name string, argumentsSize int, body func()) {
	m.text(name, argumentsSize)
	body()
	m.printf("\tVZEROUPPER\n\tRET")
}

func (m *avx2) argument(r reg, name string) { m.printf("\tMOVQ %s(FP), %s", name, avx2Registers[r]) }

func (m *avx2) floatArgument(v vec, name string) { m.printf("\tVBROADCASTSS %s(FP), Y%d", name, v) }

func (m *avx2) advance(r reg, step int) { m.printf("\tADDQ $%d, %s", step, avx2Registers[r]) }

func (m *avx2) loop(count reg, step int, body func()) {
	m.loops++
	label := m.loops
	m.printf("\tPCALIGN $32\nloop%d:", label)
	body()
	m.printf("\tSUBQ $%d, %s\n\tJNZ loop%d", step, avx2Registers[count], label)
}

func (m *avx2) constant(v vec, bits uint32) {
	if bits == 0 {
		m.printf("\tVPXOR Y%d, Y%[1]d, Y%[1]d", v)
		return
	}
	m.printf("\tMOVL $%#x, AX\n\tVMOVD AX, X%d\n\tVPBROADCASTD X%[2]d, Y%[2]d", bits, v)
}

func (m *avx2) load(v vec, r reg, offset int) {
	m.printf("\tVMOVDQU %d(%s), Y%d", offset, avx2Registers[r], v)
}

func (m *avx2) broadcast(v vec, r reg, offset int) {
	m.printf("\tVPBROADCASTD %d(%s), Y%d", offset, avx2Registers[r], v)
}

func (m *avx2) widen(to reg, toOffset int, from reg, fromOffset int, v vec) {
	for half := range 2 {
		m.printf("\tVPMOVSXBW %d(%s), Y%d", fromOffset+16*half, avx2Registers[from], v)
		m.store(to, toOffset+32*half, v)
	}
}

func (m *avx2) store(r reg, offset int, v vec) {
	m.printf("\tVMOVDQU Y%d, %d(%s)", v, offset, avx2Registers[r])
}

func (m *avx2) binary(o op, to, a, b vec) { m.printf("\t%s Y%d, Y%d, Y%d", o.avx2, b, a, to) }

func (m *avx2) unary(o op, v vec) { m.printf("\t%s Y%d, Y%[2]d", o.avx2, v) }

func (m *avx2) shiftLeft(v vec, bits int) { m.printf("\tVPSLLD $%d, Y%d, Y%[2]d", bits, v) }
