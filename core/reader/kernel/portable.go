package kernel

import "math"

// Portable is the kernels in plain Go, and their definition: the others must give the same bits.
//
// Each float32(a * b) that looks needless stops the compiler from fusing the product with the addition after it.
var Portable = &Set{
	Name: "portable", widen: widen, multiply: multiply, peak: peak, round: round,
	add: add, normalise: normalise, gelu: gelu, exp2: exp2,
}

func widen(out []Quad, values []int8) {
	for i := range out {
		v := (*[QuadSize]int8)(values[i*QuadSize:])
		for r := range PanelRows {
			out[i][r] = [2]int16{int16(v[2*r]), int16(v[2*r+1])}
		}
	}
}

func multiply(out []Floats, matrix []Quad, scales, bias []float32, x []Pairs, xScale *Floats) {
	for row := 0; row < len(out); row += PanelRows {
		panel := matrix[row/PanelRows*len(x):][:len(x)]
		for t := range Lanes {
			var s0, s1, s2, s3 int32
			for k := range panel {
				w, a, b := &panel[k], int32(x[k][t][0]), int32(x[k][t][1])
				s0 += a*int32(w[0][0]) + b*int32(w[0][1])
				s1 += a*int32(w[1][0]) + b*int32(w[1][1])
				s2 += a*int32(w[2][0]) + b*int32(w[2][1])
				s3 += a*int32(w[3][0]) + b*int32(w[3][1])
			}
			for r, sum := range [PanelRows]int32{s0, s1, s2, s3} {
				out[row+r][t] = float32(float32(float32(sum)*scales[row+r])*xScale[t]) + bias[row+r]
			}
		}
	}
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// larger and smaller treat ±0 as the vector instructions do, which Go's max and min do not.
func larger(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

func smaller(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func peak(out *Floats, x []Floats) {
	*out = Floats{}
	for i := range x {
		for t, v := range &x[i] {
			out[t] = larger(out[t], abs(v))
		}
	}
}

func round(out []Pairs, x []Floats, factor *Floats) {
	for i := range x {
		for t, v := range &x[i] {
			out[i/2][t][i%2] = int16(math.Float32bits(float32(v*factor[t]) + rounder))
		}
	}
}

func add(out, x []Floats) {
	for i := range out {
		for t, v := range &x[i] {
			out[i][t] += v
		}
	}
}

func normalise(x []Floats, weight, bias []float32, count, epsilon float32) {
	for t := range Lanes {
		var sum, squares float32
		for i := range x {
			sum += x[i][t]
		}
		mean := sum / count
		for i := range x {
			d := x[i][t] - mean
			squares += float32(d * d)
		}
		factor := 1 / float32(math.Sqrt(float64(squares/count+epsilon)))
		for i := range x {
			x[i][t] = float32(float32((x[i][t]-mean)*factor)*weight[i]) + bias[i]
		}
	}
}

func polynomial(coefficients []float32, t float32) float32 {
	p := coefficients[0]
	for _, c := range coefficients[1:] {
		p = float32(p*t) + c
	}
	return p
}

func gelu(x []Floats, tail *[6]float32, reach float32) {
	for i := range x {
		for t, v := range &x[i] {
			size := smaller(abs(v), reach)
			p := polynomial(tail[:], size)
			for range 3 {
				p *= p
			}
			x[i][t] = larger(v, 0) - float32(p*size)
		}
	}
}

func exp2(x []Floats, sum *Floats, power *[5]float32, floor float32) {
	for t := range Lanes {
		top := x[0][t]
		for i := range x {
			top = larger(top, x[i][t])
		}
		sum[t] = 0
		for i := range x {
			v := larger(x[i][t]-top, floor)
			whole := v + rounder
			p := polynomial(power[:], v-(whole-rounder))
			// Adding the whole part to the exponent's bits multiplies by 2 to that power.
			x[i][t] = math.Float32frombits(math.Float32bits(p) + math.Float32bits(whole)<<23)
			sum[t] += x[i][t]
		}
	}
}
