package train

import (
	"cmp"
	"fmt"
	"slices"

	"letx/core/algebra"
	"letx/core/mixedsp"
	"letx/core/template"
)

// settle gives each draft the commonest template that its equations could mean,
// and each template the form in which it was most often written.
func settle(drafts []draft, minCount int) {
	votes, trusted := map[string]float64{}, map[string]bool{}
	for _, d := range drafts {
		if d.Gold != nil {
			votes[d.Gold.Template.Key]++
			trusted[d.Gold.Template.Key] = true
			continue
		}
		for _, option := range d.options {
			votes[option.Template.Key] += 1 / float64(len(d.options))
		}
	}
	counts, spellings, forms := map[string]int{}, map[string]int{}, map[string]*template.Template{}
	asked := map[string][][]*algebra.Expr{}
	for i := range drafts {
		d := &drafts[i]
		if d.Gold == nil && d.options != nil {
			d.Gold = mixedsp.Gold(d.Problem, slices.MaxFunc(d.options, func(a, b template.Aligned) int {
				return cmp.Compare(votes[a.Template.Key], votes[b.Template.Key])
			}))
		}
		if d.Gold == nil {
			continue
		}
		key := d.Gold.Template.Key
		counts[key]++
		forms[key] = cmp.Or(forms[key], d.Gold.Template)
		for _, option := range d.options {
			if t := option.Template; t.Key == key {
				asked[key] = append(asked[key], t.Asked...)
				if spellings[t.Equations.String()]++; spellings[t.Equations.String()] > spellings[forms[key].Equations.String()] {
					forms[key] = t
				}
			}
		}
	}
	for key, form := range forms {
		forms[key] = form.Asking(commonest(asked[key], minCount))
	}
	for i := range drafts {
		if d := &drafts[i]; d.Gold != nil {
			key := d.Gold.Template.Key
			if d.Gold.Template = forms[key]; counts[key] < minCount && !trusted[key] {
				d.rare = true
			}
		}
	}
}

// commonest returns, once each, the lists of expressions that were asked for often enough.
func commonest(lists [][]*algebra.Expr, minCount int) (kept [][]*algebra.Expr) {
	counts := map[string]int{}
	for _, values := range lists {
		text := fmt.Sprint(values)
		if counts[text]++; counts[text] == max(1, min(minCount, 2)) {
			kept = append(kept, values)
		}
	}
	return kept
}
