package label

import (
	"math"
	"slices"
	"strings"

	"letx/core/algebra"
	"letx/core/quantity"
	"letx/core/text"
)

// Story is a word problem, ready to have its readings named.
type Story struct {
	Doc        *text.Doc
	Quantities []quantity.Quantity

	asks     []ask
	unit     Unit // the one that the question names
	sterling bool // some pounds are money
	british  bool // it spells "metre" and "litre"
}

// New reads the questions of a story.
func New(doc *text.Doc, quantities []quantity.Quantity) *Story {
	s := &Story{Doc: doc, Quantities: quantities}
	s.asks = s.questions()
	s.unit.Name, s.unit.Per = quantity.Asked(doc, quantities)
	s.sterling, s.british = s.find(s.all(), func(i int) bool { return s.word(i) == "£" }) >= 0, s.spellsBritish()
	s.unit.sterling = s.sterling && s.unit.Name == "pound" && s.find(s.all(), func(i int) bool { return s.word(i) == "many" }) < 0
	return s
}

// Name says what a value is.
type Name struct {
	Phrase string // "the number of adult tickets", or "" if that is not known
	Unit   Unit
}

// Label is the phrase as a caption: "adult tickets".
func (n Name) Label() string {
	return strings.TrimPrefix(strings.TrimPrefix(n.Phrase, "the number of "), "the ")
}

// IsMeasure reports whether n is of something that cannot be negative, as a plain number can.
func (n Name) IsMeasure() bool {
	return n.Unit.Name != "" && n.Unit.Name != "degree" || strings.HasPrefix(n.Phrase, "the number of") ||
		n.Phrase == "the length" || n.Phrase == "the width"
}

// WantsPositive reports whether the story rules out negative numbers.
func (s *Story) WantsPositive() bool { return s.has("positive") || s.has("natural") || s.has("area") }

// Names has a name for each unknown of a reading, in the order that they first appear, and for each answer.
type Names struct {
	Unknowns, Answers []Name

	frame frame // the question turned into a statement, if it has one answer
}

// A thing is something to be named: an unknown, or an expression that is asked for.
type thing struct {
	Name
	expr  *algebra.Expr
	value float64
}

// A reading is a solved system, with the names found so far.
type reading struct {
	*Story
	system   algebra.System
	things   []thing
	unknowns int   // the first so many things
	asked    []int // which things the answers are; -1 for one that is none of them
}

// Read names the unknowns of a system, which have these values, and the expressions that are asked for.
func (s *Story) Read(system algebra.System, values []float64, asked []*algebra.Expr) Names {
	r := reading{Story: s, system: system, unknowns: len(values)}
	for i, name := range system.Variables() {
		r.things = append(r.things, thing{expr: algebra.Variable(name), value: values[i]})
	}
	for _, e := range asked {
		at := r.place(e)
		// One derived answer is what the question says it is. Several are peers of the unknowns.
		if at < 0 && len(asked) > 1 {
			at, r.things = len(r.things), append(r.things, thing{expr: e, value: r.value(e)})
		}
		r.asked = append(r.asked, at)
	}
	alone := len(r.things) == 1 && slices.Contains(r.asked, 0)
	r.fromParts()
	if !alone {
		r.fromEvidence()
	}
	units := r.measure()
	for i := range r.things {
		if t := &r.things[i]; t.Unit.Name == "" && !strings.HasPrefix(t.Phrase, "the number") {
			t.Unit = units.unitOf(t.expr)
		}
	}

	if !alone {
		r.plainly()
	}

	names := r.answers(asked, units)
	for _, t := range r.things[:r.unknowns] {
		names.Unknowns = append(names.Unknowns, t.Name)
	}
	s.applyScale(names)
	for _, group := range [][]Name{names.Unknowns, names.Answers} {
		for i := range group {
			group[i].Unit.british = s.british && group[i].Unit.Name != ""
		}
	}
	return names
}

// fromEvidence tries the surest kinds of evidence first. Each names only what has no name yet.
func (r *reading) fromEvidence() {
	r.fromFlow()
	r.fromRun()
	weights := r.weights()
	r.fromWeights(weights, true)
	r.fromLimbs()
	r.fromComparisons()
	r.fromRatio()
	r.fromShares()
	r.fromWeights(weights, false)
	r.fromShape()
}

// give names several things at once, or none of them if that would clash with the names already given.
func (r *reading) give(places []int, names []Name) {
	for n, name := range names {
		twice := slices.IndexFunc(names, func(other Name) bool { return strings.EqualFold(other.Phrase, name.Phrase) }) != n
		holder := slices.IndexFunc(r.things, func(t thing) bool { return strings.EqualFold(t.Phrase, name.Phrase) })
		if name.Phrase == "" || twice || holder >= 0 && holder != places[n] {
			return
		}
	}
	for n, name := range names {
		if t := &r.things[places[n]]; t.Phrase == "" {
			t.Name = name
		}
	}
}

// place returns the thing that is written as e, or -1.
func (r *reading) place(e *algebra.Expr) int {
	return slices.IndexFunc(r.things, func(t thing) bool {
		return t.expr.Op == e.Op && t.expr.Name == e.Name && (e.Op == algebra.Var || t.expr.String() == e.String())
	})
}

func (r *reading) value(e *algebra.Expr) float64 {
	switch e.Op {
	case algebra.Num:
		return algebra.Float(e.Value)
	case algebra.Var:
		if at := r.place(e); at >= 0 {
			return r.things[at].value
		}
		return math.NaN()
	case algebra.Neg:
		return -r.value(e.Left)
	case algebra.Sqrt:
		return math.Sqrt(r.value(e.Left))
	case algebra.Add:
		return r.value(e.Left) + r.value(e.Right)
	case algebra.Sub:
		return r.value(e.Left) - r.value(e.Right)
	case algebra.Mul:
		return r.value(e.Left) * r.value(e.Right)
	case algebra.Div:
		return r.value(e.Left) / r.value(e.Right)
	}
	return math.Pow(r.value(e.Left), r.value(e.Right))
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(math.Abs(a), math.Abs(b)) }

// source returns the quantity that e is, if it is a number of the story.
func (r *reading) source(e *algebra.Expr) *quantity.Quantity {
	if e.Op != algebra.Num || e.Source < 1 || e.Source > len(r.Quantities) {
		return nil
	}
	return &r.Quantities[e.Source-1]
}

// terms lists what a side adds or subtracts.
func terms(e *algebra.Expr) []*algebra.Expr {
	if e.Op == algebra.Add || e.Op == algebra.Sub {
		return append(terms(e.Left), e.Right)
	}
	return []*algebra.Expr{e}
}

func hasUnknown(e *algebra.Expr) bool {
	return e != nil && (e.Op == algebra.Var || hasUnknown(e.Left) || hasUnknown(e.Right))
}

func amount(q *quantity.Quantity) float64 {
	return algebra.Float(q.Amount)
}
