package template

import (
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"letx/core/algebra"
	"letx/core/key"
)

// A graph is a system multiplied out, which forgets how it was written: sides, brackets, order of terms and scale.
// What remains arbitrary is the sign and order of the equations and the names of the variables.
// Variables are numbered: the unknowns, then the slots.
type graph struct {
	equations       [][]term
	unknowns, slots int
}

type term struct {
	size      string // of the coefficient, in an equation scaled to whole numbers with no common factor
	negative  bool
	variables []int // x²y is x, x, y
}

func newGraph(polys []algebra.Poly, unknowns, slots int) (graph, error) {
	g := graph{unknowns: unknowns, slots: slots}
	present := make([]bool, g.variables())
	for _, p := range polys {
		if len(p) == 0 {
			return g, errors.New("one of the equations says nothing")
		}
		var terms []term
		for _, t := range primitive(p) {
			next := term{size: new(big.Int).Abs(t.Coefficient.Num()).String(), negative: t.Coefficient.Sign() < 0}
			for v, power := range t.Powers[:g.variables()] {
				for range power {
					next.variables, present[v] = append(next.variables, v), true
				}
			}
			terms = append(terms, next)
		}
		g.equations = append(g.equations, terms)
	}
	if slices.Contains(present, false) {
		return g, errors.New("a number or an unknown cancels out of the equations")
	}
	return g, nil
}

func primitive(p algebra.Poly) algebra.Poly {
	above, below := new(big.Int), big.NewInt(1)
	for _, t := range p {
		above.GCD(nil, nil, above, t.Coefficient.Num())
		below.Mul(below, new(big.Rat).SetFrac(t.Coefficient.Denom(), below).Num())
	}
	if above.BitLen() == 1 && below.BitLen() == 1 {
		return p
	}
	return p.Scale(new(big.Rat).SetFrac(below, above))
}

func (g graph) variables() int { return g.unknowns + g.slots }

// renamed turns each variable v of g into place[v].
func (g graph) renamed(place []int) graph {
	for _, eq := range g.equations {
		for _, t := range eq {
			for i, v := range t.variables {
				t.variables[i] = place[v]
			}
			slices.Sort(t.variables)
		}
	}
	return g
}

// Colours tell variables apart by their place in the system alone. Variables that a symmetry swaps share one.
type colours [algebra.MaxVariables]key.Key

var unknownColour, slotColour = key.Of("kind").Bools(true), key.Of("kind").Bools(false)

func (g graph) colours() colours {
	var c colours
	for v := range g.variables() {
		if c[v] = slotColour; v < g.unknowns {
			c[v] = unknownColour
		}
	}
	return g.refine(c)
}

// refine mixes into each colour those of its neighbours. Sums make it blind to order, and adding up both signs
// of an equation makes it blind to the sign.
func (g graph) refine(c colours) colours {
	const rounds = 3
	hashes := make([][2]key.Key, 0, 16) // of each term, as it is and with its sign flipped
	for range rounds {
		var next colours
		for _, eq := range g.equations {
			var whole [2]key.Key
			hashes = hashes[:0]
			for i := range eq {
				var factors key.Key
				for _, v := range eq[i].variables {
					factors += c[v]
				}
				unsigned := key.Of(eq[i].size).And(factors)
				h := [2]key.Key{unsigned.Bools(eq[i].negative), unsigned.Bools(!eq[i].negative)}
				hashes, whole = append(hashes, h), [2]key.Key{whole[0] + h[0], whole[1] + h[1]}
			}
			for i, h := range hashes {
				both := whole[0].And(h[0]) + whole[1].And(h[1])
				for _, v := range eq[i].variables {
					next[v] += both
				}
			}
		}
		for v := range g.variables() {
			c[v] = c[v].And(next[v])
		}
	}
	return c
}

// single gives v a colour of its own.
func (g graph) single(c colours, v int) colours {
	c[v] = c[v].And(1)
	return g.refine(c)
}

// tied returns the variables of the lowest colour that several share, slots before unknowns.
func (g graph) tied(c colours) []int {
	for _, span := range [2][2]int{{g.unknowns, g.unknowns + g.slots}, {0, g.unknowns}} {
		var lowest []int
		for v := span[0]; v < span[1]; v++ {
			var same []int
			for u := v; u < span[1]; u++ {
				if c[u] == c[v] {
					same = append(same, u)
				}
			}
			if len(same) > 1 && (lowest == nil || c[v] < c[lowest[0]]) {
				lowest = same
			}
		}
		if lowest != nil {
			return lowest
		}
	}
	return nil
}

// spell breaks the remaining ties, and writes the system with its variables in order of colour.
func (g graph) spell(c colours) (text string, place []int) {
	for tied := g.tied(c); tied != nil; tied = g.tied(c) {
		c = g.single(c, tied[0])
	}
	place = make([]int, g.variables())
	for v := range place {
		for u := range place {
			sameKind := u < g.unknowns == (v < g.unknowns)
			if sameKind && c[u] < c[v] || !sameKind && u < v {
				place[v]++
			}
		}
	}
	var equations []string
	for _, eq := range g.equations {
		equations = append(equations, min(spellEquation(eq, place, false), spellEquation(eq, place, true)))
	}
	slices.Sort(equations)
	return strconv.Itoa(g.unknowns) + ":" + strings.Join(equations, ";"), place
}

func spellEquation(eq []term, place []int, flip bool) string {
	var terms []string
	for _, t := range eq {
		letters := make([]byte, len(t.variables))
		for i, v := range t.variables {
			letters[i] = 'A' + byte(place[v])
		}
		slices.Sort(letters)
		sign := "+"
		if t.negative != flip {
			sign = "-"
		}
		terms = append(terms, sign+t.size+string(letters))
	}
	slices.Sort(terms)
	return strings.Join(terms, "")
}

// canonical returns the key, the canonical place of each variable, and Template.After.
//
// Equal keys prove that two systems are the same. At each tie it tries every tied variable and keeps the one with
// the least spelling; those that spell alike are its images under the symmetries that fix the earlier choices.
func (g graph) canonical() (text string, place []int, after [][]int) {
	c := g.colours()
	var orbits [][]int
	for tied := g.tied(c); tied != nil; tied = g.tied(c) {
		var least string
		var orbit []int
		for _, v := range tied {
			switch spelling, _ := g.spell(g.single(c, v)); {
			case orbit == nil || spelling < least:
				least, orbit = spelling, []int{v}
			case spelling == least:
				orbit = append(orbit, v)
			}
		}
		c = g.single(c, orbit[0])
		if orbit[0] >= g.unknowns {
			orbits = append(orbits, orbit)
		}
	}
	text, place = g.spell(c)

	// Put the slots that were singled out first, so that the search meets each before those that must follow it.
	var order []int
	for _, orbit := range orbits {
		order = append(order, orbit[0])
	}
	for p := g.unknowns; p < g.unknowns+g.slots; p++ {
		if v := slices.Index(place, p); !slices.Contains(order, v) {
			order = append(order, v)
		}
	}
	for s, v := range order {
		place[v] = g.unknowns + s
	}
	after = make([][]int, g.slots)
	for s, orbit := range orbits {
		for _, v := range orbit[1:] {
			after[place[v]-g.unknowns] = append(after[place[v]-g.unknowns], s)
		}
	}
	return text, place, after
}
