package main

type wasm struct{ listing }

func newWasm() *wasm {
	m := &wasm{}
	m.printf(`%s
//go:build wasmsimd

#include "textflag.h"

// Go's assembler writes V128Load32Splat without its two operands, alignment and offset. Block $n assembles to the
// bytes 2 and 128-n, which are just those for an offset below 128.
#define LOAD32_SPLAT(offset) V128Load32Splat; Block $(128-offset)`, header)
	return m
}

func (m *wasm) vectorSize() int { return 16 }

func (m *wasm) function(name string, argumentsSize int, body func()) {
	m.text(name, argumentsSize)
	body()
	m.printf("\tRET")
}

func (m *wasm) argument(r reg, name string) { m.printf("\tMOVD %s(FP), R%d", name, r) }

func (m *wasm) floatArgument(v vec, name string) {
	m.printf("\tF32Load %s(FP); F32x4Splat; Set V%d", name, v)
}

func (m *wasm) advance(r reg, step int) {
	m.printf("\tGet R%d; I64Const $%d; I64Add; Set R%[1]d", r, step)
}

func (m *wasm) loop(count reg, step int, body func()) {
	m.printf("\tLoop")
	body()
	m.advance(count, -step)
	m.printf("\tGet R%d; I32WrapI64; BrIf $0\n\tEnd", count)
}

func (m *wasm) constant(v vec, bits uint32) {
	m.printf("\tI32Const $%#x; I32x4Splat; Set V%d", bits, v)
}

func (m *wasm) load(v vec, r reg, offset int) { m.printf("\tV128Load %d(R%d); Set V%d", offset, r, v) }

func (m *wasm) broadcast(v vec, r reg, offset int) {
	if offset >= 128 {
		panic("LOAD32_SPLAT has one byte for its offset")
	}
	m.printf("\tGet R%d; I32WrapI64; LOAD32_SPLAT(%d); Set V%d", r, offset, v)
}

func (m *wasm) widen(to reg, toOffset int, from reg, fromOffset int, v vec) {
	for half, name := range []string{"Low", "High"} {
		m.printf("\tV128Load %d(R%d); I16x8Extend%sI8x16S; Set V%d", fromOffset, from, name, v)
		m.store(to, toOffset+16*half, v)
	}
}

// store adds the offset to the address, since the assembler drops that of V128Store.
func (m *wasm) store(r reg, offset int, v vec) {
	m.printf("\tGet R%d; I32WrapI64; I32Const $%d; I32Add; Get V%d; V128Store $0", r, offset, v)
}

func (m *wasm) binary(o op, to, a, b vec) {
	if o.swapped {
		a, b = b, a
	}
	m.printf("\tGet V%d; Get V%d; %s; Set V%d", a, b, o.wasm, to)
}

func (m *wasm) unary(o op, v vec) { m.printf("\tGet V%d; %s; Set V%[1]d", v, o.wasm) }

func (m *wasm) shiftLeft(v vec, bits int) {
	m.printf("\tGet V%d; I32Const $%d; I32x4Shl; Set V%[1]d", v, bits)
}
