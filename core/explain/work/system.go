package work

import (
	"math/big"
	"slices"

	"letx/core/algebra"
)

func (b *board) unknownsOf(i int) (found []int) {
	for v, name := range b.names {
		if mentions(b.lines[i].Left, name) || mentions(b.lines[i].Right, name) {
			found = append(found, v)
		}
	}
	return found
}

// substitute puts what line i says of its unknown into line j.
func (b *board) substitute(i, j int) {
	name, value := isolated(b.lines[i])
	old := b.lines[j]
	if b.stuck = b.stuck || name == ""; b.stuck || !mentions(old.Left, name) && !mentions(old.Right, name) {
		return
	}
	line := NewLine(Put(old.Left, name, value), Put(old.Right, name, value))
	old.cited, b.lines[j] = true, line
	b.stuck = size(algebra.System{line.Equation}) > maxSize
	b.record(Move{
		Kind: Substitute, With: []*algebra.Expr{algebra.Variable(name), value},
		Before: []*Line{old, b.lines[i]}, After: []*Line{line},
	})
}

// A row is a tidy line.
type row struct {
	at          int
	left, right sum
	all         sum // left minus right
}

// reduce takes one unknown out of all the open lines but one, and returns that one.
// Where it can do no more than bring that nearer, it returns -1.
func (b *board) reduce(open []int) int {
	spread := func(i int) int {
		for _, j := range open {
			if j != i {
				b.substitute(i, j)
			}
		}
		return i
	}
	for _, i := range open {
		if name, value := isolated(b.lines[i]); name != "" && !dividesByUnknown(value) {
			b.workOut(i)
			return spread(i)
		}
	}
	var rows, linear []row
	for _, i := range open {
		r := row{at: i}
		r.left, r.right = b.tidy(i)
		if r.all = r.left.minus(r.right).sorted(); len(b.unknownsOf(i)) < 2 || b.stuck {
			return -1
		}
		if rows = append(rows, r); max(r.left.degree(), r.right.degree()) == 1 {
			linear = append(linear, r)
		}
	}
	if len(linear) == 0 {
		if b.stuck = len(rows) != 2 || rows[0].all.degree() == 0; !b.stuck {
			// Two equations with the same xy or x² may hide a linear one.
			b.eliminate(rows[0], rows[1], rows[0].all[0].powers)
			line := b.lines[rows[1].at]
			b.stuck = b.stuck || b.expand(line.Left).degree() != 1
		}
		return -1
	}
	pivot, v, substitution := b.plan(rows, linear)
	if b.stuck {
		return -1
	}
	if substitution {
		b.isolate(pivot.at, pivot.left, pivot.right, power(v, 1))
		return spread(pivot.at)
	}
	pivot = b.standardise(pivot)
	for _, r := range rows {
		if r.at != pivot.at && slices.Contains(b.unknownsOf(r.at), v) {
			b.eliminate(pivot, r, power(v, 1))
		}
	}
	return pivot.at
}

// plan picks the line, the unknown and the method that promise the least work.
func (b *board) plan(rows, linear []row) (pivot row, v int, substitution bool) {
	best := -1
	for _, r := range linear {
		for _, u := range b.unknownsOf(r.at) {
			p := power(u, 1)
			own := r.all.coefficient(p)
			if own.Sign() == 0 {
				continue
			}
			matched, multiple, opposite, lighter := true, true, false, false
			for _, other := range rows {
				if c := other.all.coefficient(p); other.at != r.at && c.Sign() != 0 {
					ratio := over(c, own)
					matched, multiple = matched && isUnit(ratio), multiple && ratio.IsInt()
					opposite = ratio.Sign() < 0
					lighter = slices.ContainsFunc(other.all, func(t term) bool {
						return t.powers.degree() == 1 && absolute(t.value).Cmp(absolute(c)) > 0
					})
				}
			}
			eliminates := len(linear) == len(rows) && (matched || !isUnit(own))
			score := 0
			for _, virtue := range []bool{matched && eliminates, matched && opposite, isUnit(own), multiple, own.Sign() > 0, lighter} {
				if score *= 2; virtue {
					score++
				}
			}
			if score > best {
				best, pivot, v, substitution = score, r, u, !eliminates
			}
		}
	}
	b.stuck = b.stuck || best < 0
	return pivot, v, substitution
}

// standardise puts the unknowns of a row on the left, in order, and its number on the right.
func (b *board) standardise(r row) row {
	all := r.all
	if len(all) > 0 && all[0].value.Sign() < 0 && r.right.degree() > 0 {
		all = all.negated()
	}
	constant := func(t term) bool { return t.powers.degree() == 0 }
	left := slices.DeleteFunc(slices.Clone(all), constant)
	right := all[len(left):].negated()
	if r.right.degree() > 0 || slices.ContainsFunc(r.left, constant) {
		b.rewrite(r.at, Rearrange, b.write(left), b.write(right))
		return row{r.at, left, right, all}
	}
	return r
}

// eliminate replaces the other row by a combination of the two that lacks the power p.
func (b *board) eliminate(pivot, other row, p powers) {
	pivot, other = b.standardise(pivot), b.standardise(other)
	c, d := pivot.left.coefficient(p), other.left.coefficient(p)
	if b.stuck = b.stuck || c.Sign() == 0; b.stuck || d.Sign() == 0 {
		return
	}
	scale := func(r row, by *big.Int) (row, *Line) {
		old, factor := b.lines[r.at], new(big.Rat).SetInt(by)
		if old.cited = true; isUnit(factor) {
			return r, old
		}
		r.left, r.right = r.left.scaled(factor), r.right.scaled(factor)
		line := NewLine(b.write(r.left), b.write(r.right))
		line.cited = true
		b.record(Move{Kind: Scale, With: []*algebra.Expr{b.num(factor)}, Before: []*Line{old}, After: []*Line{line}})
		return r, line
	}
	ratio := absolute(over(d, c))
	first, firstLine := scale(pivot, ratio.Num())
	second, secondLine := scale(other, ratio.Denom())
	kind := SubtractEquations
	if c.Sign() != d.Sign() {
		kind, second.left, second.right = AddEquations, second.left.negated(), second.right.negated()
	} else if rest := first.left.minus(second.left); len(rest) > 0 && rest[0].value.Sign() < 0 {
		first, second, firstLine, secondLine = second, first, secondLine, firstLine
	}
	line := NewLine(b.write(first.left.minus(second.left).sorted()), b.write(first.right.minus(second.right)))
	b.lines[other.at] = line
	b.record(Move{
		Kind: kind, With: []*algebra.Expr{b.writeTerm(term{value: one, powers: p})},
		Before: []*Line{firstLine, secondLine}, After: []*Line{line},
	})
}
