package beam

import (
	"math"
	"slices"

	"letx/core/template"
)

// MaxQuantities is the most quantities that a problem may have.
const MaxQuantities = 64

// Query says what to search for.
type Query struct {
	K      int // how many templates to expand
	Budget int // steps of work, shared among them
	Keep   int // how many derivations to return

	// Accept, if set, is asked about each derivation that is good enough. It must not keep d, nor read its score.
	Accept func(d *Derivation) bool
	// Floor, if set, is a score that a derivation must exceed. It saves much work.
	Floor *int32
	// Within, if set, allows only those derivations, whatever the rank of their template.
	Within *Choices
}

// Choices is a template with the quantities, as bits, that may go into each slot.
type Choices struct {
	Template *template.Template
	Allowed  []uint64
}

// Found is the outcome of a search.
type Found struct {
	Best []Derivation // best first, each with other answers
	// Singular is the best system that has no single solution, or no real one, if it might have beaten the others.
	Singular *Derivation
	Cut      bool // the budget ran out, so a better derivation may have been missed
}

// Search returns the best derivations among the alignments of the K best templates.
func (s *Space) Search(q Query) Found {
	e := &s.expansion
	e.Space, e.Query, e.Found = s, q, Found{}
	e.floor = math.MinInt32
	if q.Floor != nil {
		e.floor = *q.Floor
	}
	beam := s.first(q.K)
	if q.Within != nil {
		at := s.Rank(q.Within.Template)
		beam = s.ranked[max(at, 0) : at+1]
	}
	left := q.Budget
	for i, r := range beam {
		// Early templates are likelier, and what they find prunes the later ones, so each may use a double share.
		share := min(left, 2*left/(len(beam)-i))
		e.work = share
		e.expand(&s.model.templates[r.template])
		left -= share - max(e.work, 0)
	}
	return e.Found
}

// An expansion is a depth-first search through the alignments of one template. It fills the slots in order.
type expansion struct {
	*Space
	Query
	Found
	floor int32 // what a derivation must exceed to be kept
	work  int

	t     *template.Template
	gain  []int32                      // by depth × slot × quantity: what a quantity would add in a slot, given the slots filled so far
	pair  []int32                      // by slot × later slot × quantity × quantity
	ahead [template.MaxSlots + 1]int32 // by depth: the most that pairs of unfilled slots and the solution can add
	flag  flagTable

	alignment [template.MaxSlots]int
	amounts   [template.MaxSlots]float64
	roots     []template.Root
	candidate Derivation
}

func (e *expansion) expand(roles *entry) {
	if e.t = roles.get(); e.t == nil {
		return
	}
	slots, n := e.t.Slots, e.n
	e.gain = slices.Grow(e.slotScores(roles, e.gain), slots*slots*n)[:(slots+1)*slots*n]
	e.ahead[slots] = e.tableFlags()
	e.pair = zeroed(e.pair, slots*slots*n*n)
	for s := slots - 1; s >= 0; s-- {
		e.ahead[s] = e.ahead[s+1]
		for u := s + 1; u < slots; u++ {
			e.ahead[s] += e.tablePair(s, u)
		}
	}
	e.fill(0, 0, e.wholeScore(roles))
}

// tableFlags scores each flag of a solution, and returns the most that a solution can earn.
func (e *expansion) tableFlags() (most int32) {
	e.flag = e.cued
	e.addFlags(&e.flag, e.t.Roles.Whole)
	for group := range e.flag {
		most += slices.Max(e.flag[group][:])
	}
	return most
}

// tablePair scores every two quantities in slots s and u, and returns the highest score.
func (e *expansion) tablePair(s, u int) int32 {
	slots, n := e.t.Slots, e.n
	table := e.pair[(s*slots+u)*n*n:][:n*n]
	add := func(first, second, strideI, strideJ int) {
		for _, role := range e.t.Links().Pair[first*slots+second] {
			scores := e.pairScores(role)
			for i := range n {
				for j := i + 1; j < n; j++ {
					table[i*strideI+j*strideJ] += scores[i*n+j]
				}
			}
		}
	}
	add(s, u, n, 1)
	add(u, s, 1, n)
	most := int32(math.MinInt32)
	for at, score := range table {
		if at%(n+1) != 0 {
			most = max(most, score)
		}
	}
	return most
}

// fill tries each free quantity in the slot of this depth, the most promising first.
func (e *expansion) fill(depth int, taken uint64, score int32) {
	slots, n := e.t.Slots, e.n
	if depth == slots {
		e.solve(score)
		return
	}
	gain, next := e.gain[depth*slots*n:][:slots*n], e.gain[(depth+1)*slots*n:][:slots*n]
	tried := taken | e.barred(depth)
	for {
		i := best(gain[depth*n:][:n], tried)
		if i < 0 {
			return
		}
		if e.work--; e.work < 0 {
			e.Cut = true
			return
		}
		tried |= 1 << i
		reached := score + gain[depth*n+i]
		bound := reached + e.ahead[depth+1]
		for u := depth + 1; u < slots; u++ {
			row, with := next[u*n:][:n], e.pair[((depth*slots+u)*n+i)*n:][:n]
			for j := range row {
				row[j] = gain[u*n+j] + with[j]
			}
			bound += row[best(row, taken|1<<i)]
		}
		if bound > e.floor {
			e.alignment[depth], e.amounts[depth] = i, e.problem.Amounts[i]
			e.fill(depth+1, taken|1<<i, reached)
		}
	}
}

// barred returns, as bits, the quantities that may not go into a slot.
func (e *expansion) barred(slot int) (bits uint64) {
	if e.Within != nil {
		return ^e.Within.Allowed[slot]
	}
	for _, earlier := range e.t.After[slot] {
		bits |= 1<<e.alignment[earlier] - 1
	}
	return bits
}

// best returns the index of the highest score whose bit is clear in skip, or -1.
func best(scores []int32, skip uint64) int {
	at := -1
	for i, score := range scores {
		if skip>>i&1 == 0 && (at < 0 || score > scores[at]) {
			at = i
		}
	}
	return at
}

func (e *expansion) solve(score int32) {
	e.work -= e.t.Cost()
	amounts := e.amounts[:e.t.Slots]
	d := &e.candidate
	d.Aligned = template.Aligned{Template: e.t, Alignment: e.alignment[:e.t.Slots]}
	e.roots = e.t.Screen(amounts, e.roots[:0])
	if len(e.roots) == 0 && e.t.Cost() == 1 && !slices.Contains(amounts, 0) && (e.Singular == nil || score > e.Singular.Score) {
		e.Singular = &Derivation{Aligned: template.Aligned{Template: e.t, Alignment: slices.Clone(d.Alignment)}, Score: score}
	}
	for _, d.Root = range e.roots {
		d.Answers = d.Unknowns()
		// While nothing has been found every score is good enough, and most are not accepted, so ask first.
		early := e.Accept != nil && e.floor == math.MinInt32
		if early && !e.Accept(d) {
			continue
		}
		d.Flags, d.Sense = e.problem.Describe(d.Answers), 0
		for group, value := range d.Flags {
			d.Sense += e.flag[group][value]
		}
		d.Shortfall = e.ahead[e.t.Slots] - d.Sense
		if d.Score = score + d.Sense; d.Score > e.floor && (early || e.Accept == nil || e.Accept(d)) {
			e.keep(*d)
		}
	}
}

// keep puts d among the best, in the place of a worse derivation with the same answers if there is one.
func (e *expansion) keep(d Derivation) {
	if twin := slices.IndexFunc(e.Best, func(b Derivation) bool { return SameAnswers(b.Answers, d.Answers) }); twin >= 0 {
		if e.Best[twin].Score >= d.Score {
			return
		}
		e.Best = slices.Delete(e.Best, twin, twin+1)
	}
	d.Alignment, d.Answers = slices.Clone(d.Alignment), slices.Clone(d.Answers)
	at := len(e.Best)
	for at > 0 && e.Best[at-1].Score < d.Score {
		at--
	}
	if e.Best = slices.Insert(e.Best, at, d); len(e.Best) >= e.Keep {
		e.Best = e.Best[:e.Keep]
		e.floor = e.Best[e.Keep-1].Score
	}
}

// SameAnswers reports whether two lists hold the same values, in any order.
func SameAnswers(a, b []float64) bool {
	if len(a) != len(b) {
		return false
	}
	var paired uint64
next:
	for _, v := range a {
		for j, w := range b {
			if paired>>j&1 == 0 && math.Abs(v-w) <= 1e-9*max(1, math.Abs(v)) {
				paired |= 1 << j
				continue next
			}
		}
		return false
	}
	return true
}
