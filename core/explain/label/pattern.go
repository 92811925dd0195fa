package label

import (
	"cmp"
	"slices"

	"letx/core/algebra"
	"letx/core/quantity"
)

var (
	puzzles = words("puzzle")
	flows   = words("flow")
	air     = words("air")
	crafts  = words("craft")
)

// fromFlow names x and y where a craft goes at x + y with a current and x − y against it.
func (r *reading) fromFlow() {
	if r.findLemma(flows) < 0 && !r.has("upstream") {
		return
	}
	var with, against *algebra.Expr
	r.system.Walk(func(e *algebra.Expr) {
		if e.Op == algebra.Sub && e.Left.Op == algebra.Var && e.Right.Op == algebra.Var {
			against = e
		} else if e.Op == algebra.Add && e.Left.Op == algebra.Var && e.Right.Op == algebra.Var {
			with = e
		}
	})
	if with == nil || against == nil || r.unknowns != 2 || r.value(against) <= 0 || r.value(against.Right) <= 0 {
		return
	}
	own, still, flow := "the speed", "in still water", "the speed of the current"
	if r.findLemma(air) >= 0 || r.has("air") {
		still, flow = "in still air", "the speed of the wind"
	}
	if craft := r.findLemma(crafts); craft >= 0 {
		own += " of the " + r.lemma(craft)
	}
	r.give([]int{r.place(against.Left), r.place(against.Right)}, []Name{{Phrase: join(own, still)}, {Phrase: flow}})
}

// fromRun names the first of consecutive numbers, if that is what the unknown is.
func (r *reading) fromRun() {
	noun := r.findLemma(puzzles)
	if !r.has("consecutive") || r.unknowns != 1 || noun < 0 {
		return
	}
	stepsUp, otherwise := false, false
	r.system.Walk(func(e *algebra.Expr) {
		if e.Right != nil && e.Right.Op == algebra.Num && r.source(e.Right) == nil && hasUnknown(e.Left) {
			stepsUp = stepsUp || e.Op == algebra.Add && e.Left.Op == algebra.Var
			otherwise = otherwise || e.Op == algebra.Sub || e.Op == algebra.Add && e.Left.Op == algebra.Mul
		}
	})
	if stepsUp && !otherwise && len(r.things) == 1 {
		r.give([]int{0}, []Name{{Phrase: "the smallest " + r.lemma(noun)}})
	}
}

// ranked lists some things from the smallest up, or nothing if one has a name or two are equal.
func (r *reading) ranked(places []int) []int {
	slices.SortFunc(places, func(a, b int) int { return cmp.Compare(r.things[a].value, r.things[b].value) })
	for n, at := range places {
		if r.things[at].Phrase != "" || n > 0 && near(r.things[at].value, r.things[places[n-1]].value) {
			return nil
		}
	}
	return places
}

// fromShape names the sides of a rectangle, of which the length is by custom the longer.
func (r *reading) fromShape() {
	width := r.find(r.all(), func(i int) bool { return r.word(i) == "width" || r.word(i) == "breadth" })
	if len(r.things) != 2 || r.unknowns != 2 || width < 0 || !r.has("length") || r.has("height") {
		return
	}
	if places := r.ranked([]int{0, 1}); places != nil {
		r.give(places, []Name{{Phrase: "the " + r.word(width)}, {Phrase: "the length"}})
	}
}

// plainly names by size the things that are of one kind, as they are if they are added to or taken from each other.
func (r *reading) plainly() {
	noun := "amount"
	if at := r.find(r.all(), r.isPuzzleNoun); at >= 0 {
		noun = r.lemma(at)
	}
	if r.has("digit") && r.unknowns == 2 && max(r.things[0].value, r.things[1].value) < 10 {
		noun = "digit"
	}
	var places []int
	for at := range r.things {
		places = append(places, at)
	}
	if len(places) == 1 {
		if at := r.find(r.all(), func(i int) bool { return r.isPuzzleNoun(i) && r.word(i-1) == "a" }); at >= 0 && !r.has("another") {
			r.give(places, []Name{{"the " + noun, r.things[0].Unit}})
		}
		return
	}
	alike := noun != "amount" && r.has("digit") == (noun == "digit") && (r.unknowns == len(places) || r.has("consecutive"))
	r.system.Walk(func(e *algebra.Expr) {
		alike = alike || len(places) == 2 && r.unknowns == 2 && (e.Op == algebra.Add || e.Op == algebra.Sub) &&
			e.Left.Op == algebra.Var && e.Right.Op == algebra.Var
	})
	if r.unknowns == 1 && alike && !r.isMember(0) {
		places = places[1:]
	}
	sizes := map[int][]string{2: {"smaller", "larger"}, 3: {"smallest", "middle", "largest"}}[len(places)]
	if unit := r.things[0].Unit; len(r.things) == 2 && unit == r.things[1].Unit {
		switch dimension := quantity.DimensionOf(unit.Name, unit.Per); {
		case dimension == quantity.Speed:
			alike, sizes, noun = true, []string{"slower", "faster"}, "speed"
		case dimension == quantity.Length && r.has("piece"):
			sizes, noun = []string{"length of the shorter", "length of the longer"}, "piece"
		}
	}
	if places = r.ranked(places); !alike || sizes == nil || places == nil {
		return
	}
	var names []Name
	for n, size := range sizes {
		names = append(names, Name{join("the", size, noun), r.things[places[n]].Unit})
	}
	r.give(places, names)
}

// isMember reports whether an unknown is itself asked for, as x is with x + 1 but not with 2x + 1.
func (r *reading) isMember(at int) bool { return slices.Contains(r.asked, at) }

// isPuzzleNoun reports whether token i is the "number" of a number puzzle, and not of "the number of".
func (s *Story) isPuzzleNoun(i int) bool {
	return puzzles[s.lemma(i)] && (s.word(i+1) != "of" || s.lemma(i) == "angle")
}
