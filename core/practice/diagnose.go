package practice

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"letx/core"
	"letx/core/algebra"
	"letx/core/explain"
	"letx/core/quantity"
)

// diagnose marks equations that were not shown to state the story's facts.
func (p *Problem) diagnose(d draft) Mark {
	system, meant := systemOf(d.lines), p.meanings(d)
	points, err := solve(system)
	fault, _ := errors.AsType[*algebra.Error](err)
	switch {
	case fault != nil && (fault.Kind == algebra.TooComplex || fault.Kind == algebra.DivideByZero):
		return Mark{Verdict: Unready, Finding: Unreadable, Detail: fault.Message}
	case fault == nil:
		if mark, ok := p.unexplained(d.lines, points); ok {
			return mark
		}
	}
	mark, ok := p.repair(d.lines, meant, share)
	if !ok && len(meant) > 0 {
		mark, ok = p.repair(d.lines, nil, share)
	}
	// A key with only answers, or with numbers worked out in the head, hides what else an unknown could be.
	opaque := p.needed == 0 || p.leansOnConstants()
	if ok && !opaque {
		return mark
	} else if ok {
		return mark.doubted()
	}
	if opaque {
		if fault != nil && fault.Kind == algebra.NoSolution {
			return Mark{Verdict: Wrong, Finding: Clash}
		} else if fault != nil && fault.Kind == algebra.Infinite {
			return Mark{Verdict: Wrong, Finding: TooFew}
		}
		if stray := p.stray(system, p.stated, p.derived); stray != nil && !slices.ContainsFunc(uses(p.stated, system...).members(), func(q int) bool { return isLoose(p.quantities[q]) }) {
			return Mark{Verdict: Unsure, Finding: Stray, Detail: stray.String()}
		}
		return Mark{Verdict: Unsure, Finding: Unchecked}
	}
	return p.blame(d, meant, points, fault)
}

// unexplained marks equations that give right values without showing why, and those that have nothing of the story.
func (p *Problem) unexplained(lines []line, points []point) (Mark, bool) {
	system := systemOf(lines)
	names := system.Variables()
	storyless := !slices.ContainsFunc(uses(p.stated, system...).members(), func(q int) bool {
		return algebra.Float(p.quantities[q].Value) > 2 || p.stray(system, p.stated) == nil
	})
	short := len(names) == 1 && len(numbersOf(system...)) <= 2
	for _, at := range points {
		var values []string
		answers, known := true, true
		for _, name := range names {
			values = append(values, strconv.FormatFloat(at[name], 'f', -1, 64))
			answers, known = answers && p.worth(at[name], asked) != nil, known && p.worth(at[name], converted) != nil
		}
		switch {
		case known && p.isWorking(system):
			return Mark{Verdict: Unsure, Finding: Untraced, Detail: cmp.Or(p.stray(system, p.stated), numbersOf(system...)[0]).String()}, true
		case storyless && len(points) == 1 && (answers || !known && short), answers && short && p.stray(system, p.stated, p.derived) != nil && !isCalculation(lines[0]):
			return Mark{Verdict: Unready, Finding: OnlyAnswer, Detail: strings.Join(values, "; ")}, true
		case known && !slices.ContainsFunc(names, func(name string) bool { return p.worth(at[name], unknown) == nil }):
			mark := Mark{Verdict: Unsure, Finding: Untraced}
			if number := p.stray(system, p.stated); number != nil {
				mark.Detail = number.String()
			}
			return mark, true
		}
	}
	return Mark{}, false
}

// isWorking reports whether a system has the numbers of a line of the worked solution, as 4x = 480 may.
// Taking that for an answer would do the last step for the student.
func (p *Problem) isWorking(system algebra.System) bool {
	own := numbersOf(system...)
	return len(own) > 1 && slices.ContainsFunc(p.Steps, func(s core.Step) bool {
		theirs := numbersOf(s.To...)
		return s.Stage == explain.Solve && len(s.To.Variables()) > 0 && !slices.ContainsFunc(own, func(e *algebra.Expr) bool {
			return !slices.ContainsFunc(theirs, func(other *algebra.Expr) bool { return near(math.Abs(constant(other)), constant(e)) })
		})
	})
}

// blame finds the meanings under which most of the equations are true, and speaks of the first that is not.
func (p *Problem) blame(d draft, meant map[string]int, points []point, fault *algebra.Error) Mark {
	lines, system := d.lines, systemOf(d.lines)
	things, wrong := p.likeliest(lines, meant, unknown)
	if others, rest := p.likeliest(lines, meant, term); len(wrong) > 0 && (len(rest) == 0 || things == nil) {
		things, wrong = others, rest
	}
	used := uses(p.stated, system...)
	missing := p.missing(used | uses(p.derived, workedOut(p, system)...))
	if len(wrong) == 0 && fault != nil && fault.Kind == algebra.Infinite {
		for _, l := range lines {
			from, _ := p.states(l.Equation, things)
			used |= from
		}
		if missing = p.missing(used); missing < 0 {
			return Mark{Verdict: Wrong, Finding: TooFew}
		}
		return Mark{Verdict: Wrong, Finding: Missing, Detail: p.spelled(missing), Quote: p.quote(p.needed &^ used)}
	}
	if len(wrong) == 0 || fault != nil && fault.Kind == algebra.Unsupported && len(meant) < len(system.Variables()) {
		return Mark{Verdict: Unsure, Finding: Unchecked}
	}
	l := wrong[0]
	mark := Mark{Verdict: Wrong, Finding: Misfit, Equation: l.typed, Quote: p.quote(p.about(l.Equation))}
	needless := slices.IndexFunc(numbersOf(l.Equation), func(e *algebra.Expr) bool {
		return !p.isStock(e) && matching(p.stated, e) != nil && uses(p.stated, algebra.Equation{Left: e})&p.needed == 0
	})
	impossible := fault != nil && fault.Kind == algebra.NoSolution
	switch stray := p.stray(algebra.System{l.Equation}, p.stated, p.derived); {
	case stray != nil:
		mark.Finding, mark.Detail = Stray, stray.String()
	case needless >= 0:
		q := uses(p.stated, algebra.Equation{Left: numbersOf(l.Equation)[needless]}).members()[0]
		mark.Finding, mark.Detail, mark.Quote = Needless, p.spelled(q), p.quote(only(q))
	case missing >= 0 && (isLoose(p.quantities[missing]) || len(workedOut(p, system)) == 0 && p.quantities[missing].Form != quantity.Implied):
		mark.Finding, mark.Detail, mark.Quote = Missing, p.spelled(missing), p.quote(only(missing))
	case impossible, len(wrong) < len(lines) && len(system.Variables()) > 1 && p.pins(lines, wrong, things), p.isNegative(points):
	case !slices.ContainsFunc(algebra.System{l.Equation}.Variables(), func(name string) bool { _, ok := meant[name]; return !ok }):
	case len(lines) == 1 && isCalculation(l) && !d.namesOther(meant): // whatever it works out, it is not the answer
	default:
		mark.Verdict = Unsure // the unknown may stand for something that was not thought of here
	}
	return mark
}

// workedOut returns the numbers of a system that the story does not state, each as a side of an equation.
func workedOut(p *Problem, system algebra.System) (numbers algebra.System) {
	for _, e := range numbersOf(system...) {
		if matching(p.stated, e) == nil {
			numbers = append(numbers, algebra.Equation{Left: e})
		}
	}
	return numbers
}

// pins reports whether the true equations state facts about every unknown of the first false one.
func (p *Problem) pins(lines, wrong []line, things map[string]int) bool {
	var facts algebra.System
	for _, l := range lines {
		if _, ok := p.states(l.Equation, things); ok && !slices.Contains(wrong, l) {
			facts = append(facts, l.Equation)
		}
	}
	return !slices.ContainsFunc(algebra.System{wrong[0].Equation}.Variables(), func(name string) bool { return !slices.Contains(facts.Variables(), name) })
}

// isNegative reports whether every solution has a value below zero, in a story that has none.
func (p *Problem) isNegative(points []point) bool {
	return len(points) > 0 && !slices.ContainsFunc(p.things, func(t thing) bool { return t.rank < distant && t.value < 0 }) &&
		!slices.ContainsFunc(points, func(at point) bool { return slices.Min(slices.Collect(maps.Values(at))) >= 0 })
}

// about returns the quantities of the fact that an equation seems to be after.
func (p *Problem) about(eq algebra.Equation) set {
	used, best := uses(p.stated, eq), set(0)
	for _, known := range p.system {
		if from := sources(known); len((from & used).members()) > len((best & used).members()) {
			best = from
		}
	}
	if best == 0 {
		return used
	}
	return best
}

// likeliest gives the unknowns the meanings that leave the fewest lines false.
func (p *Problem) likeliest(lines []line, meant map[string]int, farthest rank) (things map[string]int, wrong []line) {
	names := systemOf(lines).Variables()
	choices := make([][]int, len(names))
	for i, name := range names {
		if place, ok := meant[name]; ok {
			choices[i] = []int{place}
			continue
		}
		for place, t := range p.things {
			if t.rank <= unknown || t.rank <= farthest && t.rank != converted && len(names) > 1 && t.expr != nil && unknownsOf(t.expr) != nil {
				choices[i] = append(choices[i], place)
			}
		}
	}
	wrong = lines
	for chosen := range combinations(choices, 2000) {
		at := point{}
		for i, name := range names {
			at[name] = p.things[chosen[i]].value
		}
		if len(slices.Compact(slices.Sorted(slices.Values(chosen)))) < len(chosen) {
			continue
		}
		if rest := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return at.holds(l.Equation) }); things == nil || len(rest) < len(wrong) {
			things, wrong = named(names, chosen), rest
		}
	}
	return things, wrong
}
