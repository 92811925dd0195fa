package ui

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"letx/core"
)

// value is an answer or an unknown, ready to be shown.
type value struct {
	core.Answer
	name string // its variable, if it is shown by one; Label is then empty unless it says more
}

// solutions splits the answers of r wherever a variable comes round again: x = 2 or x = 3.
func solutions(r core.Reading) [][]value {
	names := r.System.Variables()
	var all [][]value
	for _, answer := range r.Answers {
		v := value{Answer: shown(answer)}
		if slices.Contains(names, answer.Label) {
			v.name, v.Label = answer.Label, ""
		}
		// The one answer to a story needs no letter, nor a caption that only repeats its unit.
		if r.Sentence != "" && len(r.Answers) == 1 && len(names) == 1 {
			v.name = ""
		}
		if v.Label == v.Unit {
			v.Label = ""
		} else if _, noun, _ := strings.Cut(v.Label, " "); noun != "" && noun == v.Unit && v.name == "" { // 120 adult tickets
			v.Unit, v.Label = v.Label, ""
		}
		again := func(other value) bool { return v.name != "" && other.name == v.name }
		if len(all) == 0 || slices.ContainsFunc(all[len(all)-1], again) {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], v)
	}
	return all
}

// shown writes an answer as it is to be given: a time as on a clock, rounded if that was asked for, and money with its two places.
func shown(a core.Answer) core.Answer {
	_, decimals, _ := strings.Cut(a.Value, ".")
	switch {
	case a.Time != "":
		a.Value, a.Unit, _ = strings.Cut(a.Time, " ")
		a.Exact = nil
	case a.Rounding.Mode != core.RoundNone:
		a.Value, a.Exact = strconv.FormatFloat(a.Number, 'f', max(a.Rounding.Places, 0), 64), nil
	case len(decimals) == 1 && a.Money:
		a.Value, a.Exact = a.Value+"0", nil
	}
	return a
}

// unknowns returns the variables of r with their values, or nothing where that would only repeat the answers.
func unknowns(r core.Reading) []value {
	var all []value
	news := false
	for _, u := range r.Unknowns {
		v := value{core.Answer{Label: u.Label, Value: u.Value, Number: u.Number, Exact: u.Exact}, u.Name}
		if u.Label == u.Name {
			v.Label = ""
		}
		all = append(all, v)
		news = news || v.Label != "" ||
			!slices.ContainsFunc(r.Answers, func(a core.Answer) bool { return a.Label == u.Name })
	}
	if !news {
		return nil
	}
	return all
}

func (v View) answers(r core.Reading) g.Node {
	var parts g.Group
	for i, solution := range solutions(r) {
		parts = append(parts, g.If(i > 0, h.Span(h.Class("or"), g.Text(v.Text.Or))), valueList(solution))
	}
	return h.Div(h.Class("answers"), parts)
}

func valueList(values []value) g.Node {
	return h.Ul(h.Class("values"), g.Map(values, value.item))
}

func (v value) item() g.Node {
	exact := numeral(v.Value)
	if v.Exact != nil {
		exact = marks(nil).expr(v.Exact)
	}
	formula := g.Group{exact}
	if v.name != "" {
		formula = g.Group{variable(v.name), row(infix("="), exact)}
	}
	if digits, equal := v.decimal(); digits != "" {
		sign := "≈"
		if equal {
			sign = "="
		}
		formula = append(formula, row(h.Class("decimal"), infix(sign), numeral(digits)))
	}
	return h.Li(
		math(formula),
		g.If(v.Unit != "", h.Span(h.Class("unit"), g.Text(v.spacedUnit()))),
		g.If(v.Label != "", h.Span(h.Class("label"), g.Text(v.Label))),
	)
}

func (v value) spacedUnit() string {
	if v.Unit == "" || v.Unit == "%" || v.Unit == "°" {
		return v.Unit
	}
	return " " + v.Unit
}

// decimal writes a fraction or a surd to two places, or to three figures if it is below 1, and says whether nothing
// was lost. Other values are decimals already and get "".
func (v value) decimal() (digits string, equal bool) {
	if !strings.ContainsAny(v.Value, "/√") {
		return "", false
	}
	places := 2
	for size := max(v.Number, -v.Number); size > 0 && size < 1; size *= 10 {
		places++
	}
	digits = strconv.FormatFloat(v.Number, 'f', places, 64)
	if exact, ok := new(big.Rat).SetString(v.Value); ok {
		if needed, ends := exact.FloatPrec(); ends && needed <= places {
			return exact.FloatString(needed), true
		}
	}
	return digits, false
}
