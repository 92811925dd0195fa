package encoder

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"letx/core/reader/kernel"
)

const words, kindRows = 50, 3

// dice makes random models. It uses no float function, so they are the same on every machine.
type dice struct{ *rand.PCG }

func (d dice) floats(n int, middle, spread float32) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = middle + float32(spread*float32(int8(d.Uint64()))/128)
	}
	return values
}

func (d dice) matrix(rows, columns int, size float32) Matrix {
	m := Matrix{make([]int8, rows*columns), d.floats(rows, size/128, size/512)}
	for i := range m.Values {
		m.Values[i] = int8(d.Uint64())
	}
	return m
}

func (d dice) norm() Norm { return Norm{d.floats(Width, 1, 0.5), d.floats(Width, 0, 0.25)} }

func (d dice) model(layers, inner, rank int) (*Weights, *Adapter) {
	w := &Weights{Words: Table(d.matrix(words, Width, 1)), Positions: Table(d.matrix(MaxTokens, Width, 1))}
	a := &Adapter{}
	rows, columns := [Maps]int{Width, Width, Width, Width, inner, Width}, [Maps]int{Width, Width, Width, Width, Width, inner}
	w.Layers, a.Layers = make([][Maps]Matrix, layers), make([][Maps]LowRank, layers)
	for _, t := range []*Tuning{&w.Tuning, &a.Tuning} {
		t.Kinds, t.Norm, t.Biases = d.floats(kindRows*Width, 0, 1), d.norm(), make([][Maps][]float32, layers)
		for n := range layers {
			for which := range Maps {
				t.Biases[n][which] = d.floats(rows[which], 0, 0.25)
			}
			t.Norms = append(t.Norms, [2]Norm{d.norm(), d.norm()})
		}
	}
	for n := range layers {
		for which := range Maps {
			w.Layers[n][which] = d.matrix(rows[which], columns[which], 0.125)
			a.Layers[n][which] = LowRank{d.matrix(rank, columns[which], 0.125), d.matrix(rows[which], rank, 0.125)}
		}
	}
	return w, a
}

func small() (*Weights, *Adapter) { return dice{rand.NewPCG(1, 2)}.model(2, 72, 8) }

func text(tokens int) (ids []int32, kinds []uint8) {
	for i := range tokens {
		ids, kinds = append(ids, int32((i*i+tokens)%words)), append(kinds, uint8(i%kindRows))
	}
	return ids, kinds
}

func TestEncodeIsBERT(t *testing.T) {
	w, a := small()
	e := New(w)
	for _, tokens := range []int{1, 17} {
		ids, kinds := text(tokens)
		for _, adapter := range []*Adapter{nil, a} {
			got, want := e.Encode(ids, kinds, adapter), slices.Concat(reference(w, adapter, ids, kinds)...)
			if len(got) != len(want) {
				t.Fatalf("%d values for %d tokens", len(got), tokens)
			}
			for i := range want {
				if !(math.Abs(float64(got[i])-want[i]) < 0.003) {
					t.Fatalf("%d tokens, adapter %t: value %d is %v, want %v", tokens, adapter != nil, i, got[i], want[i])
				}
			}
		}
	}
}

// The sum pins the bits. This test also runs in WebAssembly, which has other kernels and other blocks of tokens.
func TestEveryKernelGivesTheSameBits(t *testing.T) {
	const want = 0x6d63997f
	w, a := small()
	sets := []*kernel.Set{kernel.Fastest()}
	if runtime.GOARCH != "wasm" { // there the portable ones take seconds, and package kernel has compared them
		sets = append(sets, kernel.Portable)
	}
	for _, kernels := range sets {
		e, sum := New(w), crc32.NewIEEE()
		e.kernels = kernels
		for _, tokens := range []int{25, 1, 8, 3} {
			ids, kinds := text(tokens)
			for _, adapter := range []*Adapter{nil, a} {
				if err := binary.Write(sum, binary.LittleEndian, e.Encode(ids, kinds, adapter)); err != nil {
					t.Fatal(err)
				}
			}
		}
		if sum.Sum32() != want {
			t.Errorf("%s: the states' checksum is %#x, want %#x", kernels.Name, sum.Sum32(), want)
		}
	}
}

func TestEarlierTextsLeaveNoTrace(t *testing.T) {
	w, a := small()
	used := New(w)
	ids, kinds := text(MaxTokens)
	used.Encode(ids, kinds, a)
	for _, tokens := range []int{21, 0, 9, 2} {
		ids, kinds := text(tokens)
		if !slices.Equal(used.Encode(ids, kinds, nil), New(w).Encode(ids, kinds, nil)) {
			t.Errorf("%d tokens: a used encoder differs from a new one", tokens)
		}
	}
}

func TestLargestProductsDoNotOverflow(t *testing.T) {
	for _, inner := range []int{8, 512, 1536} {
		w, _ := dice{rand.NewPCG(1, 2)}.model(1, inner, 8)
		// Every hidden value is the token's peak, and every weight that it meets is the most negative.
		clear(w.Layers[0][Up].Values)
		w.Biases[0][Up] = slices.Repeat([]float32{3}, inner)
		w.Layers[0][Down].Values = slices.Repeat([]int8{-128}, inner*Width)
		ids, kinds := text(1)
		got := New(w).Encode(ids, kinds, nil)
		for i, want := range reference(w, nil, ids, kinds)[0] {
			if !(math.Abs(float64(got[i])-want) < 0.003) {
				t.Fatalf("feed-forward width %d: value %d is %v, want %v", inner, i, got[i], want)
			}
		}
	}
}

func TestEncodeDoesNotAllocate(t *testing.T) {
	w, a := small()
	e := New(w)
	ids, kinds := text(19)
	if n := testing.AllocsPerRun(2, func() { e.Encode(ids, kinds, nil); e.Encode(ids, kinds, a) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestWrongCallsPanicWithTheCause(t *testing.T) {
	w, _ := small()
	e := New(w)
	for want, call := range map[string]func(){
		"513 ids":           func() { e.Encode(make([]int32, 513), make([]uint8, 513), nil) },
		"2 ids and 1 kinds": func() { e.Encode([]int32{1, 2}, []uint8{0}, nil) },
		"id 50":             func() { e.Encode([]int32{words}, []uint8{0}, nil) },
		"id -1":             func() { e.Encode([]int32{-1}, []uint8{0}, nil) },
		"kind 3":            func() { e.Encode([]int32{1}, []uint8{kindRows}, nil) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("the panic is %q", got)
				}
			}()
			call()
		})
	}
}

func BenchmarkEncode(b *testing.B) {
	w, a := dice{rand.NewPCG(1, 2)}.model(6, 4*Width, 64)
	e := New(w)
	for _, tokens := range []int{64, 384} {
		ids, kinds := text(tokens)
		for _, adapter := range []*Adapter{nil, a} {
			b.Run(fmt.Sprintf("tokens=%d/adapter=%t", tokens, adapter != nil), func(b *testing.B) {
				for b.Loop() {
					e.Encode(ids, kinds, adapter)
				}
			})
		}
	}
}
