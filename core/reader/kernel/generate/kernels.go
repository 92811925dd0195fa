package main

import "math"

const (
	magnitudeBits = 1<<31 - 1
	rounder       = 3 << 22
	panelRows     = 4
	quadBytes     = 16
	// quadsAtOnce is how far the loops over a panel are unrolled: kernel.ColumnStep columns.
	quadsAtOnce = 4
)

// kernels describes the functions of portable.go, operation for operation.
type kernels struct {
	machine
	// row is the size of a Floats or a Pairs: two vectors, its halves.
	row int
}

func assemble(m machine) string {
	k := kernels{m, 2 * m.vectorSize()}
	m.function("widen", 48, k.widenPanels)
	m.function("multiply", 128, k.multiply)
	m.function("peak", 32, k.peak)
	m.function("round", 56, k.round)
	m.function("add", 48, k.add)
	m.function("normalise", 80, k.normalise)
	m.function("gelu", 36, k.gelu)
	m.function("exp2", 44, k.exp2)
	return m.String()
}

// halves calls f for each half of a row, with its number and offset.
func (k kernels) halves(f func(h vec, offset int)) {
	f(0, 0)
	f(1, k.vectorSize())
}

func (k kernels) widenPanels() {
	const out, values, count reg = 0, 1, 2
	k.argument(out, "out_base+0")
	k.argument(count, "out_len+8")
	k.argument(values, "values_base+24")
	k.loop(count, quadsAtOnce, func() {
		for offset := 0; offset < quadsAtOnce*quadBytes/2; offset += k.vectorSize() {
			k.widen(out, 2*offset, values, offset, 0)
		}
		k.advance(out, quadsAtOnce*quadBytes)
		k.advance(values, quadsAtOnce*quadBytes/2)
	})
}

// multiply keeps a tile of four rows by two vectors of tokens in registers: six loads feed eight dot products.
func (k kernels) multiply() {
	const out, rows, matrix, scales, bias, x, count, xScale reg = 0, 1, 2, 3, 4, 5, 6, 7
	const tokens, weight, product, shift vec = 8, 10, 11, 12
	sum := func(row int, h vec) vec { return vec(2*row) + h }
	k.argument(out, "out_base+0")
	k.argument(rows, "out_len+8")
	k.argument(matrix, "matrix_base+24")
	k.argument(scales, "scales_base+48")
	k.argument(bias, "bias_base+72")
	k.argument(xScale, "xScale+120")
	k.loop(rows, panelRows, func() {
		for v := range vec(2 * panelRows) {
			k.constant(v, 0)
		}
		k.argument(x, "x_base+96")
		k.argument(count, "x_len+104")
		k.loop(count, quadsAtOnce, func() {
			for quad := range quadsAtOnce {
				k.halves(func(h vec, offset int) { k.load(tokens+h, x, quad*k.row+offset) })
				for row := range panelRows {
					k.broadcast(weight, matrix, quad*quadBytes+4*row)
					k.halves(func(h vec, _ int) {
						k.binary(dot, product, tokens+h, weight)
						k.binary(plusInt, sum(row, h), sum(row, h), product)
					})
				}
			}
			k.advance(x, quadsAtOnce*k.row)
			k.advance(matrix, quadsAtOnce*quadBytes)
		})
		k.halves(func(h vec, offset int) { k.load(tokens+h, xScale, offset) })
		for row := range panelRows {
			k.broadcast(weight, scales, 4*row)
			k.broadcast(shift, bias, 4*row)
			k.halves(func(h vec, offset int) {
				v := sum(row, h)
				k.unary(toFloat, v)
				k.binary(times, v, v, weight)
				k.binary(times, v, v, tokens+h)
				k.binary(plus, v, v, shift)
				k.store(out, row*k.row+offset, v)
			})
		}
		k.advance(out, panelRows*k.row)
		k.advance(scales, 4*panelRows)
		k.advance(bias, 4*panelRows)
	})
}

func (k kernels) round() {
	const out, count, x, factors reg = 0, 1, 2, 3
	const factor, magic, lowBits, pair vec = 0, 2, 3, 4
	k.argument(out, "out_base+0")
	k.argument(count, "out_len+8")
	k.argument(x, "x_base+24")
	k.argument(factors, "factor+48")
	k.halves(func(h vec, offset int) { k.load(factor+h, factors, offset) })
	k.constant(magic, math.Float32bits(rounder))
	k.constant(lowBits, 0xffff)
	k.loop(count, 1, func() {
		k.halves(func(h vec, offset int) {
			for i := range vec(2) {
				k.load(pair+i, x, int(i)*k.row+offset)
				k.binary(times, pair+i, pair+i, factor+h)
				k.binary(plus, pair+i, pair+i, magic)
			}
			k.binary(and, pair, pair, lowBits)
			k.shiftLeft(pair+1, 16)
			k.binary(or, pair, pair, pair+1)
			k.store(out, offset, pair)
		})
		k.advance(x, 2*k.row)
		k.advance(out, k.row)
	})
}
