package label

import "letx/core/algebra"

var limbs = map[string]map[string]string{"leg": pairs("legs"), "foot": pairs("legs"), "wheel": pairs("wheels"), "tire": pairs("wheels"), "tyre": pairs("wheels")}

// fromLimbs names the unknowns of 2x + 4y = 84, where the story leaves it to the reader that hens have two legs.
func (r *reading) fromLimbs() {
	part := r.find(r.all(), func(i int) bool { return limbs[r.lemma(i)] != nil })
	if part < 0 {
		return
	}
	for _, eq := range r.system {
		var places []int
		var names []Name
		for _, t := range terms(eq.Left) {
			if t.Op != algebra.Mul || t.Left.Op != algebra.Num || r.place(t.Right) < 0 {
				continue
			}
			fits := func(i int) bool { return limbs[r.lemma(part)][r.lemma(i)] == t.Left.Value.RatString() }
			owner := r.find(r.all(), fits)
			// Of "hens, ducks and cows", the hens are only some of those with two legs.
			if owner >= 0 && r.find(r.all(), func(i int) bool { return fits(i) && r.lemma(i) != r.lemma(owner) && r.lemma(i) != "bird" }) < 0 {
				several := plural(r.lemma(owner))
				places, names = append(places, r.place(t.Right)), append(names, Name{"the number of " + several, Unit{Name: r.lemma(owner), several: several}})
			}
		}
		if len(places) == len(terms(eq.Left)) && len(places) > 1 {
			r.give(places, names)
		}
	}
}
