package algebra

import (
	"bytes"
	"cmp"
	"math/big"
	"slices"
)

// MaxVariables is how many variables a Poly can hold: a template's unknowns and its slots.
const MaxVariables = 16

// Monomial holds the power of each variable.
type Monomial [MaxVariables]uint8

// Degree is the sum of the powers of the first n variables.
func (m Monomial) Degree(n int) int {
	degree := 0
	for _, power := range m[:n] {
		degree += int(power)
	}
	return degree
}

// compare puts higher degrees first.
func (m Monomial) compare(other Monomial) int {
	return cmp.Or(other.Degree(MaxVariables)-m.Degree(MaxVariables), bytes.Compare(other[:], m[:]))
}

// Term is a coefficient, never zero, times a monomial.
type Term struct {
	Coefficient *big.Rat
	Powers      Monomial
}

// Poly is a sum of terms, highest degree first. Zero has no terms. Operations leave their operands unchanged.
type Poly []Term

var (
	zero     = new(big.Rat)
	one      = big.NewRat(1, 1)
	minusOne = big.NewRat(-1, 1)
)

func constant(r *big.Rat) Poly {
	if r.Sign() == 0 {
		return nil
	}
	return Poly{{Coefficient: r}}
}

func variable(index int) Poly {
	t := Term{Coefficient: one}
	t.Powers[index] = 1
	return Poly{t}
}

// Degree is the highest degree of a term in the first n variables.
func (p Poly) Degree(n int) int {
	degree := 0
	for _, t := range p {
		degree = max(degree, t.Powers.Degree(n))
	}
	return degree
}

func (p Poly) degree() int { return p.Degree(MaxVariables) }

// coefficient returns the coefficient of m, zero if p has no such term.
func (p Poly) coefficient(m Monomial) *big.Rat {
	for _, t := range p {
		if t.Powers == m {
			return t.Coefficient
		}
	}
	return new(big.Rat)
}

func (p Poly) plus(q Poly) Poly {
	if len(p) == 0 {
		return slices.Clip(q)
	}
	sum := make(Poly, 0, len(p)+len(q))
	for len(p) > 0 && len(q) > 0 {
		switch order := p[0].Powers.compare(q[0].Powers); {
		case order < 0:
			sum, p = append(sum, p[0]), p[1:]
		case order > 0:
			sum, q = append(sum, q[0]), q[1:]
		default:
			if c := Sum(p[0].Coefficient, q[0].Coefficient); c.Sign() != 0 {
				sum = append(sum, Term{c, p[0].Powers})
			}
			p, q = p[1:], q[1:]
		}
	}
	return append(append(sum, p...), q...)
}

func (p Poly) timesTerm(t Term) Poly {
	if t == (Term{Coefficient: one}) {
		return slices.Clip(p)
	}
	product := slices.Clone(p)
	for i := range product {
		product[i].Coefficient = Product(p[i].Coefficient, t.Coefficient)
		for v, power := range t.Powers {
			product[i].Powers[v] += power
		}
	}
	return product
}

// Scale returns p times r, which must not be zero.
func (p Poly) Scale(r *big.Rat) Poly { return p.timesTerm(Term{Coefficient: r}) }

// monic scales p so that its first coefficient is 1.
func (p Poly) monic() Poly { return p.Scale(Quotient(one, p[0].Coefficient)) }

// size measures what arithmetic on p costs: its coefficients' machine words, counted alike on every platform.
func (p Poly) size() int {
	size := 0
	for _, t := range p {
		below := 1
		if !t.Coefficient.IsInt() {
			below = t.Coefficient.Denom().BitLen()
		}
		size += 1 + (t.Coefficient.Num().BitLen()+below)/64
	}
	return size
}

// A ring does the polynomial arithmetic that can blow up, within a fixed budget of work.
// Once it has failed every result is a harmless constant, so callers check err at the end.
type ring struct {
	work int
	err  *Error
}

const (
	maxWork   = 400_000
	maxDegree = 2 * MaxExponent // and below the 256 that a Monomial holds
)

func (r *ring) fail(kind Kind, format string, args ...any) {
	if r.err == nil {
		r.err = fail(kind, format, args...)
	}
}

func (r *ring) afford(work int) bool {
	if r.work += work; r.work > maxWork {
		r.fail(TooComplex, "these equations grow too large when they are multiplied out")
	}
	return r.err == nil
}

func (r *ring) times(p, q Poly) Poly {
	if p.degree()+q.degree() > maxDegree {
		r.fail(TooComplex, "exponents may be at most %d", MaxExponent)
	}
	if !r.afford(p.size() * q.size()) {
		return constant(one)
	}
	var product Poly
	for _, t := range q {
		product = product.plus(p.timesTerm(t))
	}
	return product
}

func (r *ring) power(p Poly, n int) Poly {
	result := constant(one)
	for range n {
		result = r.times(result, p)
	}
	return result
}

// divide returns a quotient, and what is left when the first term of q no longer divides the first term of p.
// That is zero if q divides p, and the usual remainder if they have one variable.
func (r *ring) divide(p, q Poly) (quotient, rest Poly) {
	for len(p) > 0 {
		t := Term{Quotient(p[0].Coefficient, q[0].Coefficient), p[0].Powers}
		for v, power := range q[0].Powers {
			if t.Powers[v] < power {
				return quotient, p
			}
			t.Powers[v] -= power
		}
		if !r.afford(q.size() * Poly{t}.size()) {
			return constant(one), nil
		}
		quotient = append(quotient, t)
		p = p.plus(q.timesTerm(t).Scale(minusOne))
	}
	return quotient, nil
}

// gcd is Euclid's algorithm, for polynomials in one variable.
func (r *ring) gcd(p, q Poly) Poly {
	for len(q) > 0 {
		_, rest := r.divide(p, q)
		p, q = q.monic(), rest
	}
	return p
}

// substitute puts value in the place of variable v.
func (r *ring) substitute(p Poly, v int, value Poly) Poly {
	var result Poly
	for _, t := range p {
		n := int(t.Powers[v])
		t.Powers[v] = 0
		result = result.plus(r.times(r.power(value, n), Poly{t}))
	}
	return result
}
