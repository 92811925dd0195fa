package kernel

// A matrix has a multiple of PanelRows rows and of ColumnStep columns.
const (
	PanelRows  = 4
	ColumnStep = 8
)

// Floats is one feature of Lanes tokens. A slice of them, a feature each, is a block.
type Floats [Lanes]float32

// Pairs is two neighbouring features of Lanes tokens, quantised.
type Pairs [Lanes][2]int16

// Quad is two neighbouring columns of PanelRows rows of a matrix. A matrix is stored as panels of PanelRows rows,
// each a series of quads from left to right.
type Quad [PanelRows][2]int16

// QuadSize is the number of values in a Quad.
const QuadSize = 2 * PanelRows

// Place returns the index of a value in a matrix that is stored as panels.
func Place(row, column, columns int) int {
	return row/PanelRows*PanelRows*columns + column/2*QuadSize + row%PanelRows*2 + column%2
}

// Set is one implementation of the kernels. Its methods check the lengths, which assembly does not.
type Set struct {
	Name      string
	widen     func(out []Quad, values []int8)
	multiply  func(out []Floats, matrix []Quad, scales, bias []float32, x []Pairs, xScale *Floats)
	peak      func(out *Floats, x []Floats)
	round     func(out []Pairs, x []Floats, factor *Floats)
	add       func(out, x []Floats)
	normalise func(x []Floats, weight, bias []float32, count, epsilon float32)
	gelu      func(x []Floats, tail *[6]float32, reach float32)
	exp2      func(x []Floats, sum *Floats, power *[5]float32, floor float32)
}

const (
	// Adding rounder to a float below 2²² leaves the nearest integer in the low bits of the sum.
	rounder = 3 << 22
	// geluReach is the |x| past which x·Φ(x) is max(x, 0) to the last bit or so.
	geluReach = 5.5
	// exp2Floor keeps powers far from the subnormal floats, which are slow.
	exp2Floor = -60
	// normEpsilon is BERT's.
	normEpsilon = 1e-12
)

// Minimax polynomials, highest power first.
var (
	// geluTail(t)⁸ is Φ(−t) on [0, geluReach]. It gives GELU to within 3e-6.
	geluTail = [6]float32{-0.00019103969, 0.0019406187, -0.0011117023, -0.031715963, -0.091494914, 0.91700437}
	// exp2Power(t) is 2ᵗ on [−½, ½], to 3 parts in a million.
	exp2Power = [5]float32{0.0095701207, 0.055917917, 0.24024745, 0.69312181, 0.99999926}
)

func require(ok bool) {
	if !ok {
		panic("kernel: the lengths of the arguments do not fit")
	}
}

// Widen copies whole panels of a matrix to 16 bits.
func (s *Set) Widen(out []Quad, values []int8) {
	require(len(out) > 0 && len(out)%(ColumnStep/2) == 0 && len(values) == len(out)*QuadSize)
	s.widen(out, values)
}

// Multiply sets out[r] to (row r of matrix)·x × scales[r] × xScale + bias[r]. The caller keeps the values small
// enough for the dot product to fit 32 bits.
func (s *Set) Multiply(out []Floats, matrix []Quad, scales, bias []float32, x []Pairs, xScale *Floats) {
	require(len(out) > 0 && len(out)%PanelRows == 0 && len(x) > 0 && len(x)%(ColumnStep/2) == 0)
	require(len(matrix) == len(out)/PanelRows*len(x) && len(scales) >= len(out) && len(bias) >= len(out))
	s.multiply(out, matrix, scales, bias, x, xScale)
}

// Peak sets out to each token's largest magnitude.
func (s *Set) Peak(out *Floats, x []Floats) {
	require(len(x) > 0)
	s.peak(out, x)
}

// Round sets out to the integers nearest to x × factor, which must fit 16 bits.
func (s *Set) Round(out []Pairs, x []Floats, factor *Floats) {
	require(len(out) > 0 && len(x) == 2*len(out))
	s.round(out, x, factor)
}

// Add adds x to out.
func (s *Set) Add(out, x []Floats) {
	require(len(out) > 0 && len(x) == len(out))
	s.add(out, x)
}

// Normalise is LayerNorm: it gives each token mean 0 and variance 1, then applies weight and bias.
func (s *Set) Normalise(x []Floats, weight, bias []float32) {
	require(len(x) > 0 && len(weight) == len(x) && len(bias) == len(x))
	s.normalise(x, weight, bias, float32(len(x)), normEpsilon)
}

// GELU replaces x by x·Φ(x), worked out as max(x, 0) − |x|·Φ(−|x|).
func (s *Set) GELU(x []Floats) {
	require(len(x) > 0)
	s.gelu(x, &geluTail, geluReach)
}

// Exp2 is softmax in base 2, short of the division: it replaces x by 2^(x − the token's largest x), and gives each
// token's sum.
func (s *Set) Exp2(x []Floats, sum *Floats) {
	require(len(x) > 0)
	s.exp2(x, sum, &exp2Power, exp2Floor)
}
