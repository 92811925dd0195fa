package family

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"strings"

	"letx/core/algebra"
	"letx/core/text"
)

//go:embed data/asides.txt
var asideFile string

// Distracted returns p with one more sentence before its question, whose number does not matter.
func (p Problem) Distracted(random *rand.Rand) Problem {
	asides := strings.Split(strings.TrimSpace(asideFile), "\n")[1:]
	w := newWriter(nil, random)
	number := algebra.Int(2 + random.Int64N([]int64{10, 30, 90}[random.IntN(3)]))
	clashes := false
	p.Equations.Walk(func(e *algebra.Expr) { clashes = clashes || e.Op == algebra.Num && e.Value.Cmp(number.Value) == 0 })
	if clashes {
		return p
	}
	aside := tidy(strings.ReplaceAll(w.expand(w.pick(asides)), "#", number.Numeral()))
	p.Text = Insert(p.Text, aside, random)
	return p
}

// Insert puts a sentence before the question of a text, or before an earlier sentence.
func Insert(source, sentence string, random *rand.Rand) string {
	doc := text.Read(source)
	if len(doc.Sentences) == 0 {
		return source
	}
	last := max(0, slices.IndexFunc(doc.Sentences, func(s text.Sentence) bool { return s.Question }))
	at := doc.Tokens[doc.Sentences[random.IntN(last+1)].First].Start
	return source[:at] + sentence + " " + source[at:]
}
