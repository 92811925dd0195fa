package features

import (
	"cmp"
	_ "embed"
	"slices"

	"letx/core/key"
	"letx/core/quantity"
	"letx/core/text"
	"letx/core/text/wordlist"
)

// An Effect is which way the answer should move as a quantity grows, by the words alone. "12 more than Pat" adds to
// its subject, but takes from Pat; a linear model cannot learn that turn from the words one by one.
type Effect struct {
	Sign   int // +1, −1, or 0 where the words do not say
	Stated int // the same for the subject of its own clause, whatever is asked
	Ground Ground
	Beside Beside // of a comparison
}

// A Ground is the kind of statement that an Effect is read from.
type Ground uint8

// The grounds.
const (
	Compared    Ground = iota + 1 // 12 more than Pat, twice as many as Pat
	Changed                       // fell by 30%
	Transferred                   // she spent $25
)

var (
	//go:embed data/moves.txt
	movesFile string
	moves     = wordlist.Heads(movesFile)

	moreClass, totalClass           = key.Of("more"), key.Of("total")
	startClass, endClass, restClass = key.Of("start"), key.Of("end"), key.Of("rest")
)

func (r *reading) effect(n *number) Effect {
	asked := one(n.at < r.wanted.first || n.at >= r.wanted.end)
	if sign, pivot := r.comparison(n); sign != 0 {
		if asked == 0 && len(r.numbers) == 2 && r.numbers[1].at == pivot+1 { // What is 3 more than 9?
			return Effect{Sign: sign, Stated: sign, Ground: Compared}
		}
		return Effect{sign * asked * r.sideAsked(n, pivot), sign, Compared, r.beside(n, pivot)}
	}
	if sign := r.change(n); sign != 0 {
		if r.words[0].move("up", "down") == sign && r.words[1].number && len(r.numbers) == 2 { // Increase 40 by 7.
			return Effect{Sign: sign, Stated: sign, Ground: Changed}
		}
		return Effect{Sign: sign * asked * r.momentAsked(n), Stated: sign, Ground: Changed}
	}
	if after := r.word(n, 1).key; n.kind == key.Of("<money>") && r.hasClass(r.wanted, key.Of("change")) && (after == key.Of("bill") || after == key.Of("note")) {
		return Effect{Sign: asked, Stated: +1, Ground: Transferred} // the more is handed over, the more comes back
	}
	if sign := cmp.Or(r.traffic(n), r.transfer(n)); sign != 0 {
		return Effect{Sign: sign * asked * r.momentAsked(n), Stated: sign, Ground: Transferred}
	}
	return Effect{}
}

// observe adds what an effect says of the slot of n.
func (e Effect) observe(s *set, r *reading, n *number) {
	if e.Ground == 0 {
		return
	}
	scales, numbers := truth(n.kind == key.Of("<number>") || n.kind == key.Of("<money>")), len(r.numbers)
	if e.Ground == Compared {
		s.stress("beside", key.Key(e.Beside), scales, count(numbers, 4))
	}
	if e.Beside == BothSides { // no single step finds a side from the total
		s.stress("stated within a total", key.Key(e.Stated+1), scales)
		s.stress("effect within a total", key.Key(e.Sign+1), scales, key.Key(e.Stated+1))
		return
	}
	// A question about neither side of a comparison is mostly about both, and one that compares wants the change itself.
	s.stress("effect asked", key.Key(e.Ground), scales, count(numbers, 4),
		truth(e.Sign != 0, r.hasClass(r.wanted, totalClass), r.hasClass(r.wanted, moreClass, lessClass)))
	s.stress("stated", key.Key(e.Stated+1), key.Key(e.Ground), scales)
	if e.Sign != 0 {
		s.stress("effect", key.Key(e.Sign+1), scales)
		s.stress("effect among", key.Key(e.Sign+1), scales, count(numbers, 4))
		s.stress("effect stated", key.Key(e.Sign+1), scales, key.Key(e.Stated+1))
		s.stress("effect of", key.Key(e.Sign+1), scales, key.Key(e.Stated+1), key.Key(e.Ground))
	}
}

// change returns +1 if n is how far something went up, and −1 if down.
func (r *reading) change(n *number) int {
	percent, before := n.kind == key.Of("<percent>"), r.word(n, -1)
	if after := r.word(n, 1); percent {
		if after.key == key.Of("price") {
			after = r.word(n, 2)
		}
		if sign := after.move("up", "down") + one(after.class == moreClass) - one(after.class == lessClass); sign != 0 {
			return max(-1, min(sign, 1))
		}
	}
	reach := 1
	switch {
	case before.key == key.Of("by"):
		reach = 7
	case before.key == key.Of("of") && percent:
		reach = 2
	case !percent && n.unit != key.Of("degree"):
		return 0
	}
	for at := n.at - 1; at >= max(n.clause.first, n.at-reach); at-- {
		if sign := r.words[at].move("up", "down") - one(r.words[at].key == key.Of("lose")); sign != 0 {
			return sign
		}
	}
	return 0
}

// traffic returns +1 if n counts those who came to a place, and −1 if those who went: "6 passengers left".
func (r *reading) traffic(n *number) int {
	lead, rest := r.words[n.clause.first:n.at], r.words[n.at+1:n.clause.end]
	at := slices.IndexFunc(rest, func(w word) bool { return w.tag == text.AUX || w.tag == text.VERB || w.move("come", "go") != 0 })
	present := slices.ContainsFunc(r.numbers, func(other number) bool {
		return other.clause != n.clause && (isBe(other.verb) || other.verb.key == key.Of("have") || other.verb.moves == "stay")
	})
	if at < 0 || !present || n.kind != key.Of("<number>") || n.unit != 0 || r.Question.Dimension == quantity.Money ||
		slices.ContainsFunc(lead, func(w word) bool { return w.content || w.number || w.tag == text.AUX || w.tag == text.ADP }) {
		return 0
	}
	switch verb, next := rest[at], rest[min(at+1, len(rest)-1)]; {
	case verb.tag == text.AUX:
		return 0
	case next.moves == "away" || verb.key == key.Of("get") && next.key == key.Of("off"): // 4 fly away
		return -1
	case rest[0].class == moreClass && verb.moves == "near": // "4 more come", but not "4 come in a pack"
		return +1
	}
	return rest[at].move("come", "go")
}

// transfer returns +1 if the one whom the question is about came by n, and −1 if they parted with it.
func (r *reading) transfer(n *number) int {
	money := n.kind == key.Of("<money>")
	removes := func(w word) bool { return w.moves == "gone" || w.moves == "out" && w.key != key.Of("give") }
	if n.per == 0 && n.kind == key.Of("<number>") && r.hasClass(r.wanted, restClass) && r.Question.Dimension != quantity.Money &&
		slices.ContainsFunc(r.words[n.at:n.clause.end], removes) && slices.ContainsFunc(r.words[n.at:n.clause.end], isBe) { // 8 are eaten
		return -1
	}
	if r.asker == 0 || n.per != 0 || !money && n.kind != key.Of("<number>") || r.deed != 0 && r.deed != key.Of("have") ||
		money != (r.Question.Dimension == quantity.Money) {
		return 0
	}
	sign := n.verb.move("in", "out") + n.verb.move("buy", "sell")*(1-2*one(money)) - n.verb.move("pay", "")*one(money)
	switch {
	case n.receives && n.verb.key == key.Of("give") && r.resolve(r.word(n, -1)) == r.asker:
		return +1
	case n.owner != r.asker || slices.ContainsFunc(r.words[n.clause.first:n.at], isBe): // she was paid $5
		return 0
	}
	return sign
}

// momentAsked returns +1 if the question wants the amount after n changed it, and −1 if the amount before.
func (r *reading) momentAsked(n *number) int {
	moment := one(r.hasClass(r.wanted, endClass, restClass)) - one(r.hasClass(r.wanted, startClass))
	for at := r.wanted.first + 1; at < r.wanted.end; at++ {
		switch w, price := r.words[at], at+1 < r.wanted.end && r.words[at+1].key == key.Of("price"); {
		case w.class == moreClass, w.class == lessClass, w.class == key.Of("needs"):
			return 0
		case w.key == key.Of("this") && moment == 0: // this year
			moment = one(at+1 < r.wanted.end && slices.Contains(periods, r.words[at+1].key))
		case price && moment == 0:
			moment = one(w.moves == "sell" || w.key == key.Of("selling") || w.key == key.Of("sale")) - one(w.key == key.Of("cost"))
		case (w.move("up", "down") != 0 || w.key == key.Of("save")) && moment == 0: // it wants the change itself
			return 0
		}
	}
	given := 0
	for i := range r.numbers {
		switch other := &r.numbers[i]; {
		case other == n:
		case other.verb.key == key.Of("save") || other.kind != n.kind && r.word(other, -1).key == key.Of("by"): // the size of the change
			return 0
		case r.word(other, -1).key == key.Of("to") || !r.words[other.at].asks && r.hasClass(other.clause, endClass, restClass):
			given = -1
		case r.hasClass(other.clause, startClass):
			given = +1
		}
	}
	if moment*given < 0 || moment == 0 && len(r.numbers) > 2 {
		return 0
	}
	return cmp.Or(moment, given)
}

func isBe(w word) bool { return w.key == key.Of("be") }

func (w word) move(plus, minus string) int {
	return one(w.moves == plus) - one(w.moves != "" && w.moves == minus)
}

func (r *reading) hasClass(s span, classes ...key.Key) bool {
	return slices.ContainsFunc(r.words[s.first:s.end], func(w word) bool { return slices.Contains(classes, w.class) })
}

func without(these, those []key.Key) []key.Key {
	return slices.DeleteFunc(slices.Clone(these), func(k key.Key) bool { return slices.Contains(those, k) })
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
