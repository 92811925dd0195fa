//go:build amd64 || (wasm && wasmsimd)

package kernel

func vector(name string) *Set {
	return &Set{
		Name: name, widen: widenVector, multiply: multiplyVector, peak: peakVector, round: roundVector,
		add: addVector, normalise: normaliseVector, gelu: geluVector, exp2: exp2Vector,
	}
}

func widenVector(out []Quad, values []int8)
func multiplyVector(out []Floats, matrix []Quad, scales, bias []float32, x []Pairs, xScale *Floats)
func peakVector(out *Floats, x []Floats)
func roundVector(out []Pairs, x []Floats, factor *Floats)
func addVector(out, x []Floats)
func normaliseVector(x []Floats, weight, bias []float32, count, epsilon float32)
func geluVector(x []Floats, tail *[6]float32, reach float32)
func exp2Vector(x []Floats, sum *Floats, power *[5]float32, floor float32)
