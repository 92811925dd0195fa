package practice

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"letx/core/algebra"
)

// Limits on a set-up, which keep marking quick.
const (
	longestSetUp = 1000 // characters
	mostLines    = 16
	mostNumbers  = 64
)

// MarkSetUp marks a student's unknowns and equations.
func (p *Problem) MarkSetUp(unknowns []Unknown, typed string) Mark {
	if utf8.RuneCountInString(typed) > longestSetUp {
		return Mark{Verdict: Unready, Finding: Unreadable, Detail: "a set-up may have at most 1,000 characters"}
	}
	// The student gets the benefit of any doubt as to what was meant.
	var best Mark
	for i, loosely := range []bool{false, true} {
		var mark Mark
		if d, fault := p.read(unknowns, typed, loosely); fault != nil {
			mark = *fault
		} else {
			mark = p.judgeKindly(d)
		}
		if i == 0 || mark.favour() > best.favour() {
			best = mark
		}
		if best.Verdict == Right {
			return best
		}
	}
	if p.rival != nil && !best.Named {
		if mark := p.rival.MarkSetUp(unknowns, typed); mark.Verdict == Right {
			return mark
		}
	}
	return best
}

// favour orders the marks for two readings of one text.
func (m Mark) favour() int {
	switch {
	case m.Verdict == Right:
		return 4
	case m.Finding == Unreadable:
		return 0
	case m.Finding == TooFew || m.Finding == Unchecked:
		return 1 // as a unit that is taken for an unknown would make it
	case m.Finding == OnlyAnswer:
		return 3
	}
	return 2
}

// judgeKindly allows for the ways in which children write down sound thinking.
func (p *Problem) judgeKindly(d draft) Mark {
	mark := p.judge(d)
	if rest := d.withoutFormulas(); mark.Verdict != Right && len(rest.lines) > 0 && len(rest.lines) < len(d.lines) {
		blamesFormula := mark.Equation != "" && !slices.ContainsFunc(rest.lines, func(l line) bool { return l.typed == mark.Equation })
		if again := p.judge(rest); again.Verdict == Right || blamesFormula && again.Equation != "" {
			mark = again
		}
	}
	switch loose := slices.IndexFunc(d.lines, hasLoosePercent); {
	case mark.Finding == Fits && d.runsOn:
		mark.Finding = RunsOn
	case mark.Finding == OnlyAnswer && (slices.ContainsFunc(d.lines, isPairing) || len(d.lines) > max(2, len(p.Answers), len(p.Unknowns))):
		// 5 = 3 above 8 = x is a table, and three bare numbers are a sum in a column. Neither is an answer.
		return Mark{Verdict: Unsure, Finding: Unfollowed}
	case mark.Verdict != Wrong:
	case loose >= 0:
		return Mark{Verdict: Unready, Finding: PercentOf, Equation: d.lines[loose].typed}
	case mark.Finding == MixedUnit && p.respell(mark.Equation, nil, true) != p.respell(mark.Equation, nil, false):
		mark.Verdict = Unready // 3 m − 45 cm is true, and only not ready to be worked out
	case p.mayBeSound(d.lines, mark.Finding == Slip):
		return Mark{Verdict: Unsure, Finding: Unfollowed}
	}
	return mark
}

// withoutFormulas drops a line such as P = 2l + 2w, whose P is nowhere else, or A = πr², whose r is not.
func (d draft) withoutFormulas() draft {
	all := d.lines
	d.lines = slices.DeleteFunc(slices.Clone(all), func(l line) bool {
		own := algebra.System{l.Equation}.Variables()
		others := systemOf(slices.DeleteFunc(slices.Clone(all), func(other line) bool { return other == l })).Variables()
		return l.Left.Op == algebra.Var && len(own) > 1 &&
			slices.ContainsFunc(own, func(name string) bool { return !slices.Contains(others, name) }) &&
			!slices.ContainsFunc(numbersOf(l.Equation), func(e *algebra.Expr) bool { return constant(e) > 4 && constant(e) != 100 })
	})
	return d
}

// hasLoosePercent finds the 80 − 15% of a calculator's keys, which means 15% of 80.
func hasLoosePercent(l line) bool {
	for side := range strings.SplitSeq(l.typed, "=") {
		rest, percent := strings.CutSuffix(strings.TrimSpace(side), "%")
		rest = strings.TrimRight(rest, "0123456789. ")
		if sign, size := utf8.DecodeLastRuneInString(rest); percent && strings.ContainsRune("+-−–", sign) && len(rest) > size && !strings.Contains(rest, "%") {
			return true
		}
	}
	return false
}

func (p *Problem) judge(d draft) Mark {
	switch {
	case len(d.lines) == 0:
		return Mark{Verdict: Unready, Finding: Blank}
	case len(d.lines) > mostLines:
		return Mark{Verdict: Unready, Finding: Unreadable, Detail: "a set-up may have at most 16 equations"}
	case !p.Markable():
		return Mark{Verdict: Unsure, Finding: NoKey}
	}
	if len(numbersOf(systemOf(d.lines)...)) > mostNumbers {
		return Mark{Verdict: Unsure, Finding: Unchecked}
	}
	lines, slip := p.withoutArithmetic(d.lines)
	if slip != nil {
		return Mark{Verdict: Wrong, Finding: Slip, Equation: slip.typed}
	}
	if lines == nil {
		return Mark{Verdict: Unsure, Finding: Unchecked}
	}
	facts := slices.DeleteFunc(slices.Clone(lines), p.isAnswer)
	if len(facts) == 0 || !slices.ContainsFunc(facts, func(l line) bool { return !isBare(l) }) {
		var values []string
		for _, l := range lines {
			values = append(values, bareValue(l).String())
		}
		return Mark{Verdict: Unready, Finding: OnlyAnswer, Detail: strings.Join(values, "; ")}
	}
	// Of two roots, one may be the answer and the other some far-fetched thing.
	found := p.fit(facts, unknown)
	if found == nil || !found.answers {
		found = cmp.Or(p.fit(facts, share), found)
	}
	if found == nil {
		found = p.fit(facts, distant)
	}
	if found == nil && len(facts) < len(lines) {
		// A value that was worked out in the head may be a step on the way.
		found = p.fit(slices.DeleteFunc(slices.Clone(lines), func(l line) bool {
			return isBare(l) && p.worth(constant(bareValue(l)), converted) != nil
		}), distant)
	}
	d.lines = facts
	if found == nil {
		return p.diagnose(d)
	}
	return p.weigh(d, found)
}

// weigh marks equations that are true to the story.
func (p *Problem) weigh(d draft, found *fit) Mark {
	meant := p.meanings(d)
	// 2x + 5 = 17 is true of some number near that of 2x − 5 = 17. A mistake is the likelier reason for it.
	if found.farthest == converted || found.farthest > converted && (!found.answers || p.isNegative([]point{p.pointOf(found)})) {
		switch mark, ok := p.repair(d.lines, meant, unknown); {
		case !ok || found.farthest == converted && (mark.Finding == MixedUnit || mark.Finding == Percent):
		case found.farthest > converted && !d.namesOther(meant) && (len(meant) > 0 || found.farthest == distant && (mark.Finding == MixedUnit || p.leavesNoChoice(d, found))):
			return mark
		case found.farthest != term || len(found.things) > 1 && !d.namesOther(meant):
			return mark.doubted()
		}
	}
	for name, place := range meant {
		if at, ok := found.things[name]; ok && !p.same(at, place) {
			return p.misnamed(d, meant, found)
		}
	}
	switch missing := p.missing(found.uses); {
	case found.answers:
		return Mark{Verdict: Right, Finding: Fits}
	case missing >= 0 && !found.unknowns:
		return Mark{Verdict: Unsure, Finding: Partial, Detail: p.spelled(missing), Quote: p.quote(only(missing))}
	case !slices.ContainsFunc(d.lines, func(l line) bool { return !isCalculation(l) }) && !found.unknowns:
		return Mark{Verdict: Unsure, Finding: Partial, Quote: p.Question()}
	case found.farthest == distant:
		return Mark{Verdict: Unsure, Finding: Misfit, Equation: d.lines[0].typed, Quote: p.quote(p.about(d.lines[0].Equation))}
	}
	return Mark{Verdict: Right, Finding: FitsOnTheWay}
}

// leavesNoChoice reports whether the student's unknowns can hardly be anything but the plain ones.
func (p *Problem) leavesNoChoice(d draft, found *fit) bool {
	puzzle := len(p.Unknowns) == 1 && p.things[0].label == "number" && !strings.Contains(p.Text, "numbers")
	return puzzle || p.isNegative([]point{p.pointOf(found)}) || len(d.lines) == 1 && isCalculation(d.lines[0])
}

// namesOther reports whether the student has given an unknown a meaning that was not understood.
func (d draft) namesOther(meant map[string]int) bool {
	return slices.ContainsFunc(systemOf(d.lines).Variables(), func(name string) bool {
		_, understood := meant[name]
		return !understood && (strings.TrimSpace(d.meanings[name]) != "" || utf8.RuneCountInString(name) > 2)
	})
}

// misnamed marks equations that fit only if the unknowns mean something other than the student said. The names of the
// things are the solver's reading of the story, so this is certain only where the question bears one out.
func (p *Problem) misnamed(d draft, meant map[string]int, found *fit) Mark {
	mark, ok := p.repair(d.lines, meant, term)
	if !ok {
		mark = Mark{Finding: Other, Quote: p.Question()}
	}
	for name, place := range meant {
		at, placed := found.things[name]
		if ok && placed && p.things[at].rank == unknown && !p.same(at, place) && p.vouchesFor(place) {
			return mark
		}
	}
	mark.Verdict, mark.Named = Unsure, true
	return mark
}

// meanings returns the things that the student has plainly said the unknowns are.
func (p *Problem) meanings(d draft) map[string]int {
	meant := map[string]int{}
	for _, name := range systemOf(d.lines).Variables() {
		meaning := strings.TrimSpace(d.meanings[name])
		if meaning == "" {
			meaning = name
		}
		if place := p.meant(meaning); place >= 0 {
			meant[name] = place
		}
	}
	return meant
}

// missing returns a quantity that the result needs and that is not among those used, or -1.
func (p *Problem) missing(used set) int {
	for _, q := range (p.needed &^ used).members() {
		if !slices.ContainsFunc(used.members(), func(u int) bool { return p.quantities[u].Value.Cmp(p.quantities[q].Value) == 0 }) {
			return q
		}
	}
	return -1
}

// isCalculation reports whether a line is an unknown on one side and numbers on the other.
func isCalculation(l line) bool {
	return l.Left.Op == algebra.Var && unknownsOf(l.Right) == nil || l.Right.Op == algebra.Var && unknownsOf(l.Left) == nil
}

func bareValue(l line) *algebra.Expr {
	if l.Left.Op == algebra.Var {
		return l.Right
	}
	return l.Left
}

// isBare reports whether a line is like x = 80.
func isBare(l line) bool {
	e := bareValue(l)
	if e.Op == algebra.Neg {
		e = e.Left
	}
	return isCalculation(l) && e.Op == algebra.Num
}

// isAnswer tells x = 80 from a line that only names one of the story's numbers.
func (p *Problem) isAnswer(l line) bool { return isBare(l) && uses(p.stated, l.Equation) == 0 }

// Accepted returns a student's equations as a lesson writes them, if they are right and give the answers.
func (p *Problem) Accepted(unknowns []Unknown, typed string) []string {
	for _, loosely := range []bool{false, true} {
		if d, fault := p.read(unknowns, typed, loosely); fault == nil && p.judge(d).Finding == Fits {
			lines, _ := p.withoutArithmetic(d.lines)
			return systemOf(slices.DeleteFunc(lines, p.isAnswer)).Strings()
		}
	}
	return nil
}
