package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// block returns random values of many sizes, with zeros of both signs among them.
func block(r *rand.Rand, rows int) []Floats {
	x := make([]Floats, rows)
	for i := range x {
		for t := range Lanes {
			x[i][t] = float32(r.NormFloat64() * []float64{0, 1e-3, 1, 1, 3, 40}[r.IntN(6)])
		}
	}
	return x
}

func floats(r *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(r.NormFloat64())
	}
	return x
}

func bits(x []Floats) (all []uint32) {
	for _, row := range x {
		for _, v := range row {
			all = append(all, math.Float32bits(v))
		}
	}
	return all
}

func TestFastestGivesThePortableBits(t *testing.T) {
	if Fastest() == Portable {
		t.Skip("this build or processor has only the portable kernels")
	}
	// Each works on all of x but its last row, which must stay as it is unless it takes a result.
	cases := map[string]func(s *Set, r *rand.Rand, x []Floats, last *Floats){
		"Peak": func(s *Set, _ *rand.Rand, x []Floats, last *Floats) { s.Peak(last, x) },
		"Add":  func(s *Set, r *rand.Rand, x []Floats, _ *Floats) { s.Add(x, block(r, len(x))) },
		"GELU": func(s *Set, _ *rand.Rand, x []Floats, _ *Floats) { s.GELU(x) },
		"Exp2": func(s *Set, _ *rand.Rand, x []Floats, last *Floats) { s.Exp2(x, last) },
		"Normalise": func(s *Set, r *rand.Rand, x []Floats, _ *Floats) {
			s.Normalise(x, floats(r, len(x)), floats(r, len(x)))
		},
		"Round, Widen and Multiply": func(s *Set, r *rand.Rand, x []Floats, last *Floats) {
			rows, columns := len(x)/PanelRows*PanelRows, ColumnStep*(1+r.IntN(50))
			if rows == 0 {
				return
			}
			values := make([]int8, rows*columns)
			for i := range values {
				values[i] = int8(r.Uint32())
			}
			matrix, pairs := make([]Quad, len(values)/QuadSize), make([]Pairs, columns/2)
			s.Widen(matrix, values)
			s.Round(pairs, block(r, columns), &block(r, 1)[0])
			s.Multiply(x[:rows], matrix, floats(r, rows), floats(r, rows), pairs, last)
		},
	}
	for name, run := range cases {
		for rows := 1; rows <= 40; rows++ {
			result := func(s *Set) []uint32 {
				r := rand.New(rand.NewPCG(1, uint64(rows)))
				x := block(r, rows+1)
				run(s, r, x[:rows], &x[rows])
				return bits(x)
			}
			if !slices.Equal(result(Fastest()), result(Portable)) {
				t.Errorf("%s on %d rows: %s differs from portable", name, rows, Fastest().Name)
			}
		}
	}
}

func TestMultiplyIsTheProduct(t *testing.T) {
	const rows, columns = 8, 16
	r := rand.New(rand.NewPCG(2, 0))
	values, x := make([]int8, rows*columns), make([]Floats, columns)
	for i := range values {
		values[i] = int8(r.Uint32())
	}
	var half, two Floats
	for lane := range Lanes {
		half[lane], two[lane] = 0.5, 2
		for c := range x {
			x[c][lane] = float32(r.IntN(201) - 100)
		}
	}
	matrix, pairs, out := make([]Quad, len(values)/QuadSize), make([]Pairs, columns/2), make([]Floats, rows)
	scales, bias := []float32{1, 2, 3, 4, 5, 6, 7, 8}, []float32{8, 7, 6, 5, 4, 3, 2, 1}
	Portable.Widen(matrix, values)
	Portable.Round(pairs, x, &two)
	Portable.Multiply(out, matrix, scales, bias, pairs, &half)
	for row := range out {
		for lane, got := range out[row] {
			want := bias[row]
			for c := range x {
				want += scales[row] * float32(values[Place(row, c, columns)]) * x[c][lane]
			}
			if got != want {
				t.Fatalf("row %d, lane %d is %v, want %v", row, lane, got, want)
			}
		}
	}
}

func TestApproximationsAreClose(t *testing.T) {
	for v := float32(-12); v <= 12; v += 1.0 / 256 {
		x := []Floats{{v}}
		Portable.GELU(x)
		if want := float64(v) * math.Erfc(-float64(v)/math.Sqrt2) / 2; math.Abs(float64(x[0][0])-want) > 3e-6 {
			t.Fatalf("GELU(%v) = %v, want %v", v, x[0][0], want)
		}
		var sum Floats
		x = []Floats{{v}, {12}}
		Portable.Exp2(x, &sum)
		if want := math.Exp2(float64(v) - 12); math.Abs(float64(x[0][0])/want-1) > 3e-6 || sum[0] != x[0][0]+x[1][0] {
			t.Fatalf("Exp2(%v − 12) = %v with sum %v, want %v", v, x[0][0], sum[0], want)
		}
	}
}

func TestWrongLengthsPanicBeforeAssemblyRuns(t *testing.T) {
	s, one := Fastest(), &Floats{}
	for name, call := range map[string]func(){
		"Widen":     func() { s.Widen(make([]Quad, 4), make([]int8, 31)) },
		"Round":     func() { s.Round(make([]Pairs, 2), make([]Floats, 3), one) },
		"Add":       func() { s.Add(make([]Floats, 2), make([]Floats, 1)) },
		"Normalise": func() { s.Normalise(make([]Floats, 2), make([]float32, 2), make([]float32, 1)) },
		"Peak":      func() { s.Peak(one, nil) },
		"GELU":      func() { s.GELU(nil) },
		"Exp2":      func() { s.Exp2(nil, one) },
		"Multiply": func() {
			s.Multiply(make([]Floats, 4), make([]Quad, 3), make([]float32, 4), make([]float32, 4), make([]Pairs, 4), one)
		},
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if _, ok := recover().(string); !ok {
					t.Error("the lengths were not checked")
				}
			}()
			call()
		})
	}
}

func BenchmarkMultiply(b *testing.B) {
	const rows, columns = 64, 384
	s, one := Fastest(), &Floats{}
	out, matrix, pairs := make([]Floats, rows), make([]Quad, rows*columns/QuadSize), make([]Pairs, columns/2)
	zeros := make([]float32, rows)
	for b.Loop() {
		s.Multiply(out, matrix, zeros, zeros, pairs, one)
	}
	b.ReportMetric(2*rows*columns*Lanes*float64(b.N)/float64(b.Elapsed().Nanoseconds()), "Gop/s")
}
