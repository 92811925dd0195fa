package train

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"letx/core/algebra"
	"letx/core/mixedsp"
	"letx/core/template"
)

// compose makes templates that no example may have: each pair of the n commonest equations in two unknowns,
// and sums of three to six terms. They are scored through the roles that they share with the others.
func compose(examples []mixedsp.Example, n int) (templates []*template.Template) {
	if n == 0 {
		return nil
	}
	add := func(text string) {
		// An equation paired with its own kind may cancel out or be singular; such a pair is no loss.
		if t, err := template.Parse(text); err == nil && len(t.Screen([]float64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29}, nil)) > 0 {
			templates = append(templates, t)
		}
	}
	equations := commonEquations(examples, n)
	for i, first := range equations {
		for _, second := range equations[i:] {
			for _, unknowns := range []string{"xy", "yx"} {
				add(first.String() + "; " + shifted(second.Equations, first.Slots, unknowns).String())
			}
		}
	}
	for terms := 3; terms <= 6; terms++ {
		slots := strings.Split("abcdef"[:terms], "")
		for plus := 1; plus <= terms; plus++ {
			add("x = " + strings.Join(append([]string{strings.Join(slots[:plus], " + ")}, slots[plus:]...), " - "))
		}
	}
	return templates
}

func commonEquations(examples []mixedsp.Example, n int) (equations []*template.Template) {
	uses := map[string]int{}
	for _, x := range examples {
		if x.Gold != nil && x.Gold.Template.Unknowns == 2 {
			for _, eq := range x.Gold.Template.Equations {
				uses[eq.String()]++
			}
		}
	}
	counts := map[string]int{}
	for _, text := range slices.SortedFunc(maps.Keys(uses), func(a, b string) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) }) {
		if t, err := template.Parse(text); err == nil && t.Unknowns == 2 && t.Slots <= 3 {
			if counts[t.Key] == 0 {
				equations = append(equations, t)
			}
			counts[t.Key] += uses[text]
		}
	}
	slices.SortStableFunc(equations, func(a, b *template.Template) int { return counts[b.Key] - counts[a.Key] })
	return equations[:min(n, len(equations))]
}

// shifted moves the slots of a system along the alphabet, and renames x and y.
func shifted(system algebra.System, by int, unknowns string) algebra.System {
	return system.Replace(func(e *algebra.Expr) *algebra.Expr {
		switch {
		case e.Op != algebra.Var:
			return e
		case e.Name[0] >= 'x':
			return algebra.Variable(string(unknowns[e.Name[0]-'x']))
		}
		return algebra.Variable(string(rune(int(e.Name[0]) + by)))
	})
}
