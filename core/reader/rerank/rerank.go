// Package rerank says what the encoder sees of a word problem, and which of its vectors each part of a derivation is
// scored against. Training and solving share it.
//
// The solver's weights pair a role with an observed word. Here a role has a vector, which is paired with one from the
// encoder: that of the whole text, of a number, or of two numbers. Such a pairing is a [Feature].
package rerank

import (
	"letx/core/beam"
	"letx/core/features"
	"letx/core/key"
	"letx/core/reader/passage"
	"letx/core/reader/wordpiece"
)

// Rows is the size of the table into which roles are hashed.
const Rows = 1 << 14

// Input is a word problem as tokens.
type Input struct {
	IDs     []int32
	Kinds   []uint8
	Numbers []int // the first token of each of the problem's quantities
}

// Read cuts a problem into tokens.
func Read(tokenizer *wordpiece.Tokenizer, p *features.Problem) Input {
	t := passage.Read(tokenizer, p.Doc.Source)
	covering := func(first, end int) passage.Range {
		return t.Covering(p.Doc.Tokens[first].Start, p.Doc.Tokens[end-1].End)
	}
	asks := make([]bool, len(t.Pieces))
	for _, clause := range p.Doc.Asks() {
		for r := covering(clause.First, clause.End); r.First < r.End; r.First++ {
			asks[r.First] = true
		}
	}
	var in Input
	in.IDs, in.Kinds = t.Problem(tokenizer, asks)
	for _, q := range p.Quantities {
		in.Numbers = append(in.Numbers, covering(q.First, q.End).First+1)
	}
	return in
}

// Feature is a role's row of the table, and the vector that it is multiplied with. Among n quantities, that is 0 for
// the whole text, 1+i for quantity i, and 1+n+i*n+j for i and j together.
type Feature struct{ Row, Vector int }

type list []Feature

func (l *list) add(use string, roles []key.Key, vector int) {
	for _, role := range roles {
		*l = append(*l, Feature{int(key.Of(use).And(role) >> 8 % Rows), vector})
	}
}

// OfDerivation lists the features of a template with its alignment, in a problem of n quantities.
func OfDerivation(d *beam.Derivation, n int) []Feature {
	var l list
	t := d.Template
	l.add("whole", t.Roles.Whole, 0)
	for s, i := range d.Alignment {
		l.add("slot", t.Roles.Slot[s], 1+i)
		for u, j := range d.Alignment {
			if i < j {
				l.add("pair", t.Links().Pair[s*t.Slots+u], 1+n+i*n+j)
			}
		}
	}
	return l
}

// OfChoice lists the features of what a derivation takes the question to ask.
func OfChoice(d *beam.Derivation, c features.Choice) []Feature {
	var l list
	t := d.Template
	l.add("ask", c.Roles, 0)
	l.add("round", []key.Key{key.Of("").Ints(c.Round)}, 0)
	if c.Subject < 0 || t.Unknowns == 1 {
		return l
	}
	larger, smaller := false, false
	for _, v := range d.Unknowns() {
		larger, smaller = larger || v > d.Root[c.Subject], smaller || v < d.Root[c.Subject]
	}
	l.add("subject", []key.Key{key.Of("").Bools(larger, smaller)}, 0)
	for s, i := range d.Alignment {
		l.add("bond", t.Links().Bond[c.Subject*t.Slots+s], 1+i)
	}
	return l
}
