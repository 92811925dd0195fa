package examples

import (
	"math"
	"math/rand/v2"
	"slices"

	"letx/core/reader/passage"
	"letx/lab/reader/passages"
)

// Most windows for training are short, since time goes by the token. The few long ones teach the far positions.
var rooms = []int{50, 60, 70, 80, 90, 110, 140, 260}

const (
	emptied   = 0.07 // the share of windows from which the answer is taken out
	mostCount = 9    // a whole answer up to this may come from counting, which no operation does
)

// crop draws a window for training: the sentences of one right reading, and those most likely to mislead.
func crop(item passages.Item, pair *passage.Pair, guessed bool, random *rand.Rand) (passage.Window, []Label) {
	last := passage.Divide
	if guessed {
		last = passage.Subtract
	}
	whole, scores := Whole(pair), pair.Nearness()
	labels := Labels(item, pair, whole, last)
	var keep, answering []int
	nearest := math.Inf(-1)
	for _, l := range labels {
		sentences := sentencesOf(pair, whole, l)
		nearness := random.Float64() / 2
		for _, i := range sentences {
			nearness += scores[i] / float64(len(sentences))
		}
		if answering = append(answering, sentences...); nearness > nearest {
			keep, nearest = sentences, nearness
		}
	}
	empty := len(labels) > 0 && random.Float64() < emptied
	for i := range scores {
		switch scores[i] += 1.5 * random.Float64(); {
		case slices.Contains(answering, i):
			scores[i] += 2
		case slices.Contains(keep, i+1): // it may say who "he" is
			scores[i] += 0.7
		}
	}
	room := rooms[random.IntN(len(rooms))]
	if item.Spans == nil {
		room += 40 // operands need more around them, and short reports stay whole
	}
	sentences := pair.Digest(keep, scores, min(room, pair.Room(passage.WindowTokens)))
	rest := slices.DeleteFunc(slices.Clone(sentences), func(i int) bool { return slices.Contains(answering, i) })
	if empty && len(rest) > 0 {
		return pair.Window(rest), []Label{{}}
	}
	w := pair.Window(sentences)
	labels = Labels(item, pair, w, last)
	counted := item.Numeric && item.Number <= mostCount && item.Number == math.Round(item.Number)
	if item.Answers == nil || guessed && item.Numeric && (counted || len(labels) == 0) {
		labels = append(labels, Label{})
	}
	return w, labels
}

func sentencesOf(pair *passage.Pair, w passage.Window, l Label) (sentences []int) {
	tokens := []int{l[1], l[2]}
	if l.Operation() != passage.Span {
		tokens = []int{w.Operands[l[1]].Tokens.First, w.Operands[l[2]].Tokens.First}
	}
	for _, token := range tokens {
		if token >= w.Start {
			sentences = append(sentences, slices.IndexFunc(pair.Passage.Sentences, func(s passage.Range) bool { return w.Pieces[token-w.Start] < s.End }))
		}
	}
	return sentences
}
