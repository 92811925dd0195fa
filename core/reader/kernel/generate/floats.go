package main

import (
	"fmt"
	"math"
)

// The registers of eachRow. The kernels that use it number theirs from firstFree.
const (
	cursor, remaining reg = 0, 1
	firstFree         reg = 2
	value             vec = 13
)

// eachRow loads each half of each row of the slice argument name into value, and calls body. If body leaves a new
// value, update stores it. Last, each of the pointers in floats moves on by one float.
func (k kernels) eachRow(name string, at int, update bool, body func(h vec), floats ...reg) {
	k.argument(cursor, fmt.Sprintf("%s_base+%d", name, at))
	k.argument(remaining, fmt.Sprintf("%s_len+%d", name, at+8))
	k.loop(remaining, 1, func() {
		k.halves(func(h vec, offset int) {
			k.load(value, cursor, offset)
			body(h)
			if update {
				k.store(cursor, offset, value)
			}
		})
		k.advance(cursor, k.row)
		for _, r := range floats {
			k.advance(r, 4)
		}
	})
}

// coefficients loads the n floats that the argument points to into the registers from first on.
func (k kernels) coefficients(first, n vec, argument string) {
	k.argument(cursor, argument)
	for i := range n {
		k.broadcast(first+i, cursor, 4*int(i))
	}
}

func (k kernels) polynomial(p, first, n, t vec) {
	for i, from := vec(1), first; i < n; i, from = i+1, p {
		k.binary(times, p, from, t)
		k.binary(plus, p, p, first+i)
	}
}

func (k kernels) peak() {
	const top, mask vec = 0, 2
	k.constant(mask, magnitudeBits)
	k.halves(func(h vec, _ int) { k.constant(top+h, 0) })
	k.eachRow("x", 8, false, func(h vec) {
		k.binary(and, value, value, mask)
		k.binary(larger, top+h, top+h, value)
	})
	k.argument(cursor, "out+0")
	k.halves(func(h vec, offset int) { k.store(cursor, offset, top+h) })
}

func (k kernels) add() {
	const x, term = firstFree, vec(0)
	k.argument(x, "x_base+24")
	k.eachRow("out", 0, true, func(vec) {
		k.load(term, x, 0)
		k.advance(x, k.vectorSize())
		k.binary(plus, value, value, term)
	})
}

func (k kernels) normalise() {
	const weights, biases = firstFree, firstFree + 1
	const mean, factor, count, epsilon, one, term vec = 0, 2, 4, 5, 6, 7
	k.floatArgument(count, "count+72")
	k.floatArgument(epsilon, "epsilon+76")
	k.constant(one, math.Float32bits(1))
	k.halves(func(h vec, _ int) {
		k.constant(mean+h, 0)
		k.constant(factor+h, 0)
	})
	k.eachRow("x", 0, false, func(h vec) { k.binary(plus, mean+h, mean+h, value) })
	k.halves(func(h vec, _ int) { k.binary(over, mean+h, mean+h, count) })
	k.eachRow("x", 0, false, func(h vec) {
		k.binary(minus, value, value, mean+h)
		k.binary(times, value, value, value)
		k.binary(plus, factor+h, factor+h, value)
	})
	k.halves(func(h vec, _ int) {
		k.binary(over, factor+h, factor+h, count)
		k.binary(plus, factor+h, factor+h, epsilon)
		k.unary(root, factor+h)
		k.binary(over, factor+h, one, factor+h)
	})
	k.argument(weights, "weight_base+24")
	k.argument(biases, "bias_base+48")
	k.eachRow("x", 0, true, func(h vec) {
		k.binary(minus, value, value, mean+h)
		k.binary(times, value, value, factor+h)
		k.broadcast(term, weights, 0)
		k.binary(times, value, value, term)
		k.broadcast(term, biases, 0)
		k.binary(plus, value, value, term)
	}, weights, biases)
}

func (k kernels) gelu() {
	const tail, terms, reach, mask, zero, size, p vec = 0, 6, 6, 7, 8, 9, 10
	k.coefficients(tail, terms, "tail+24")
	k.floatArgument(reach, "reach+32")
	k.constant(mask, magnitudeBits)
	k.constant(zero, 0)
	k.eachRow("x", 0, true, func(vec) {
		k.binary(and, size, value, mask)
		k.binary(smaller, size, size, reach)
		k.polynomial(p, tail, terms, size)
		for range 3 {
			k.binary(times, p, p, p)
		}
		k.binary(times, p, p, size)
		k.binary(larger, value, value, zero)
		k.binary(minus, value, value, p)
	})
}

func (k kernels) exp2() {
	const power, terms, floor, magic, top, sum, whole, p vec = 0, 5, 5, 6, 7, 9, 11, 12
	k.argument(cursor, "x_base+0")
	k.halves(func(h vec, offset int) {
		k.load(top+h, cursor, offset)
		k.constant(sum+h, 0)
	})
	k.eachRow("x", 0, false, func(h vec) { k.binary(larger, top+h, top+h, value) })
	k.coefficients(power, terms, "power+32")
	k.floatArgument(floor, "floor+40")
	k.constant(magic, math.Float32bits(rounder))
	k.eachRow("x", 0, true, func(h vec) {
		k.binary(minus, value, value, top+h)
		k.binary(larger, value, value, floor)
		k.binary(plus, whole, value, magic)
		k.binary(minus, p, whole, magic)
		k.binary(minus, value, value, p)
		k.polynomial(p, power, terms, value)
		k.shiftLeft(whole, 23)
		k.binary(plusInt, value, p, whole)
		k.binary(plus, sum+h, sum+h, value)
	})
	k.argument(cursor, "sum+24")
	k.halves(func(h vec, offset int) { k.store(cursor, offset, sum+h) })
}
