package core

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"letx/core/algebra"
	"letx/core/question"
	"letx/core/text"
)

// solveParts solves each lettered part with the stem. The whole is as sure as its least sure part.
func (s *Solver) solveParts(source string, parts []question.Part) Result {
	whole := newResult()
	whole.Status, whole.Confidence = Solved, 1
	var system algebra.System
	for i, part := range parts {
		r := s.solvePart(source, part)
		whole.Parts = append(whole.Parts, Part{part.Name, r})
		whole.Confidence = min(whole.Confidence, r.Confidence)
		if r.Reason != nil && whole.Reason == nil {
			whole.Status, whole.Reason = Unsure, &Reason{r.Reason.Code, "Part (" + part.Name + "): " + r.Reason.Message}
		}
		if r.Status == Refused {
			continue
		}
		// Each part has its own x, so in the whole they are x1, x2 and so on.
		suffix := strconv.Itoa(i + 1)
		system = append(system, r.System.Replace(func(e *algebra.Expr) *algebra.Expr {
			if e.Op == algebra.Var {
				return algebra.Variable(e.Name + suffix)
			}
			return &algebra.Expr{Value: e.Value, Fraction: e.Fraction}
		})...)
		for _, u := range r.Unknowns {
			u.Name += suffix
			whole.Unknowns = append(whole.Unknowns, u)
		}
		whole.Answers, whole.Quantities = append(whole.Answers, r.Answers...), merge(whole.Quantities, r.Quantities)
	}
	if whole.System, whole.Equations = system, system.Strings(); len(whole.Answers) == 0 {
		whole.Status = Refused
	}
	return whole
}

// solvePart solves a part with the stem alone, and again with what the earlier parts state. Those statements may be
// facts that it needs, or other cases that would mislead, so it keeps the surer result.
func (s *Solver) solvePart(source string, part question.Part) Result {
	alone := s.solveOne(text.Read(sameOffsets(source, part.Text)))
	if part.WithFacts == "" {
		return alone
	}
	informed := s.solveOne(text.Read(sameOffsets(source, part.WithFacts)))
	used := func(r Result) (n int) {
		for _, q := range r.Quantities {
			n += int(one(q.Used))
		}
		return n
	}
	// A part that can do without a fact that fits is likelier to have missed it.
	if alone.Status == Refused || informed.Confidence > alone.Confidence || informed.Status == Solved && used(informed) > used(alone) {
		return informed
	}
	return alone
}

// sameOffsets turns a copy of source that is blanked byte for byte into one that is blanked in UTF-16 units.
func sameOffsets(source, blanked string) string {
	var b strings.Builder
	for at, r := range source {
		if blanked[at] == ' ' {
			b.WriteString("  "[:utf16.RuneLen(r)])
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// merge joins two lists of quantities of one text. One that any part uses is used.
func merge(a, b []Quantity) []Quantity {
	all := []Quantity{}
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].End <= b[0].Start:
			all, a = append(all, a[0]), a[1:]
		case b[0].End <= a[0].Start:
			all, b = append(all, b[0]), b[1:]
		default:
			a[0].Used, b = a[0].Used || b[0].Used, b[1:]
		}
	}
	return append(append(all, a...), b...)
}
