package label

import (
	"slices"
	"strings"

	"letx/core/algebra"
)

// answers names what is asked for, once the things have such names as the evidence gives.
func (r *reading) answers(asked []*algebra.Expr, units *dimensions) (names Names) {
	for i, at := range r.asked {
		name := Name{Unit: units.unitOf(asked[i])}
		if at >= 0 {
			name = r.things[at].Name
		}
		// A name from the evidence stands even if the question asks for something else, so that the reader can tell.
		vague := name.Phrase == "" || strings.HasSuffix(name.Phrase, "er amount")
		switch {
		case len(asked) == 1 && len(r.asks) == 1 && vague:
			if name, names.frame = r.answer(r.asks[0], name.Unit); name.Unit.Name == "" && r.makesPercent(asked[0]) {
				name.Unit.Name = "%"
			}
			if r.misranks(r.asks[0], asked[0]) {
				name.Phrase, names.frame = "one of the numbers", frame{}
			}
			if at >= 0 && r.things[at].Phrase == "" {
				r.things[at].Name = name
			}
		case len(asked) == 1 && len(r.asks) == 1 && name.Unit.Name != "" && r.asksFor(r.asks[0], name.Phrase):
			_, names.frame = r.answer(r.asks[0], name.Unit)
		case name.Unit.Name == "" && (len(asked) == 1 || r.unit.Name != "%" && (len(r.asks) == 1 || name.Phrase != "")):
			name.Unit = r.unit
		}
		names.Answers = append(names.Answers, name)
	}
	// Among answers that have no names, a unit on only some would look like a difference.
	if slices.Contains(names.Answers, Name{}) {
		for i := range names.Answers {
			if names.Answers[i].Phrase == "" {
				names.Answers[i].Unit = Unit{}
			}
		}
	}
	return names
}

// makesPercent reports whether a question about a rate is answered by multiplying by 100.
func (r *reading) makesPercent(asked *algebra.Expr) (hundred bool) {
	append(algebra.System{{Right: asked}}, r.system...).Walk(func(e *algebra.Expr) {
		hundred = hundred || e.Op == algebra.Num && e.Source == 0 && e.Value.RatString() == "100"
	})
	return hundred && r.find(span(r.asks[0]), func(i int) bool { return r.word(i) == "rate" }) >= 0
}
