package passage

import (
	"cmp"
	"math/big"
	"slices"

	"letx/core/reader/wordpiece"
)

// What the encoder is told of a piece besides its id: its side, how it matches the other side, and its shape.
type (
	match uint8
	shape uint8
)

const (
	unmatched match = iota
	alike           // the other side has a word with its stem
	same            // the other side has the word
	sole            // and the passage has it only once
	matches
)

const (
	plain shape = iota
	capital
	number
	largest
	smallest
	shapes
)

// Kinds is how many kinds of piece there are. Trained adapters depend on their order.
const Kinds = 2 * int(matches) * int(shapes)

// Pair is a question on a passage.
type Pair struct {
	Question, Passage *Text

	tokenizer *wordpiece.Tokenizer
	whole     *Number
}

// NewPair reads a question on a passage that has been read.
func NewPair(tokenizer *wordpiece.Tokenizer, passage *Text, question string) *Pair {
	p := &Pair{Question: Read(tokenizer, question), Passage: passage, tokenizer: tokenizer}
	for i, piece := range p.Question.Pieces {
		taken := slices.ContainsFunc(p.Question.Numbers, func(n Number) bool { return n.First <= i && i <= n.End })
		if percentWords[piece.word] && !taken {
			p.whole = &Number{Range: Range{i, i + 1}, Value: big.NewRat(100, 1), Unit: "%", Whole: true}
			break
		}
	}
	return p
}

// Window is one input of the encoder: [CLS], the question, [SEP], some sentences, [SEP].
type Window struct {
	IDs      []int32
	Kinds    []uint8
	Start    int   // the token at which the passage begins
	Pieces   []int // for each token from Start on, its piece of the passage
	Operands []Operand
}

// Operand is a number in a window.
type Operand struct {
	*Number
	InQuestion bool
	Tokens     Range
}

// Window joins the question with the given sentences, which are in order.
func (p *Pair) Window(sentences []int) Window {
	w := Window{Start: len(p.Question.Pieces) + 2}
	for i, n := range p.Question.Numbers {
		w.Operands = append(w.Operands, Operand{&p.Question.Numbers[i], true, Range{n.First + 1, n.End + 1}})
	}
	if p.whole != nil {
		w.Operands = append(w.Operands, Operand{p.whole, true, Range{p.whole.First + 1, p.whole.End + 1}})
	}
	var shown []Piece
	for _, i := range sentences {
		s := p.Passage.Sentences[i]
		shift := w.Start + len(shown) - s.First
		for j, n := range p.Passage.Numbers {
			if s.First <= n.First && n.End <= s.End {
				w.Operands = append(w.Operands, Operand{&p.Passage.Numbers[j], false, Range{n.First + shift, n.End + shift}})
			}
		}
		for shown = append(shown, p.Passage.Pieces[s.First:s.End]...); s.First < s.End; s.First++ {
			w.Pieces = append(w.Pieces, s.First)
		}
	}
	asked, told := count(p.Question.Pieces), count(shown)
	w.IDs, w.Kinds = []int32{p.tokenizer.Opening}, []uint8{0}
	for side, pieces := range [][]Piece{p.Question.Pieces, shown} {
		for _, piece := range pieces {
			w.IDs, w.Kinds = append(w.IDs, piece.ID), append(w.Kinds, kind(side, matchOf(piece, asked, told), piece.shape))
		}
		w.IDs, w.Kinds = append(w.IDs, p.tokenizer.Separator), append(w.Kinds, kind(side, unmatched, plain))
	}
	return w
}

// Problem gives the ids and kinds of a word problem, whose question is part of its text: the pieces for which asks holds.
func (t *Text) Problem(tokenizer *wordpiece.Tokenizer, asks []bool) (ids []int32, kinds []uint8) {
	var sides [2][]Piece
	side := map[bool]int{true: 0, false: 1}
	for i, piece := range t.Pieces {
		sides[side[asks[i]]] = append(sides[side[asks[i]]], piece)
	}
	asked, told := count(sides[0]), count(sides[1])
	ids, kinds = []int32{tokenizer.Opening}, []uint8{0}
	for i, piece := range t.Pieces {
		ids, kinds = append(ids, piece.ID), append(kinds, kind(side[asks[i]], matchOf(piece, asked, told), piece.shape))
	}
	return append(ids, tokenizer.Separator), append(kinds, kind(1, unmatched, plain))
}

func kind(side int, m match, s shape) uint8 {
	return (uint8(side)*uint8(matches)+uint8(m))*uint8(shapes) + uint8(s)
}

type counts struct{ words, stems map[string]int }

func count(pieces []Piece) counts {
	c := counts{map[string]int{}, map[string]int{}}
	for i, p := range pieces {
		if p.word != "" && (i == 0 || pieces[i-1].word != p.word) {
			c.words[p.word]++
			c.stems[p.stem]++
		}
	}
	delete(c.stems, "")
	return c
}

func matchOf(p Piece, asked, told counts) match {
	switch {
	case asked.words[p.word] > 0 && told.words[p.word] == 1:
		return sole
	case asked.words[p.word] > 0 && told.words[p.word] > 1:
		return same
	case asked.stems[p.stem] > 0 && told.stems[p.stem] > 0:
		return alike
	}
	return unmatched
}

// Room is how many pieces of the passage fit in a window of so many tokens.
func (p *Pair) Room(tokens int) int { return tokens - len(p.Question.Pieces) - 3 }

// Cover parts the passage into runs of sentences that fit the room and overlap, where they can, by about a quarter of it.
func (p *Pair) Cover(room int) [][]int {
	sentences := p.Passage.Sentences
	var runs [][]int
	for first := 0; first < len(sentences); {
		run, end := []int{first}, first+1
		for ; end < len(sentences) && sentences[end].End-sentences[first].First <= room; end++ {
			run = append(run, end)
		}
		if runs = append(runs, run); end == len(sentences) {
			break
		}
		next := end
		for next-1 > first && sentences[end].First-sentences[next].First < room/4 && sentences[end].End-sentences[next-1].First <= room {
			next--
		}
		first = next
	}
	return runs
}

// Nearness gives each sentence a score for the question's words that it has. A word in few sentences counts more.
func (p *Pair) Nearness() []float64 {
	places := map[string][]int{}
	asked := count(p.Question.Pieces).stems
	var order []string // a sum of floats needs a fixed order to be the same everywhere
	for i, s := range p.Passage.Sentences {
		for _, piece := range p.Passage.Pieces[s.First:s.End] {
			if at := places[piece.stem]; asked[piece.stem] > 0 && (at == nil || at[len(at)-1] != i) {
				if places[piece.stem] = append(at, i); at == nil {
					order = append(order, piece.stem)
				}
			}
		}
	}
	scores := make([]float64, len(p.Passage.Sentences))
	for _, stem := range order {
		for _, i := range places[stem] {
			scores[i] += 2 / float64(len(places[stem])+1)
		}
	}
	return scores
}

// Digest adds to the sentences in keep those of the highest scores that still fit the room, and puts all in order.
func (p *Pair) Digest(keep []int, scores []float64, room int) []int {
	best := make([]int, len(scores))
	for i := range best {
		best[i] = i
	}
	slices.SortStableFunc(best, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	var chosen []int
	for n, i := range slices.Concat(keep, best) {
		if s := p.Passage.Sentences[i]; (n < len(keep) || s.End-s.First <= room) && !slices.Contains(chosen, i) {
			chosen, room = append(chosen, i), room-(s.End-s.First)
		}
	}
	slices.Sort(chosen)
	return chosen
}

// WindowTokens is the length of the windows in which a passage is read.
const WindowTokens = 384

// Plan lists the sentences of each window in which to read the passage. One that needs several gets a last window
// with the sentences nearest to the question, so that two operands far apart are seen together.
func (p *Pair) Plan() [][]int {
	room := p.Room(WindowTokens)
	runs := p.Cover(room)
	if len(runs) > 1 {
		runs = append(runs, p.Digest(nil, p.Nearness(), room/2))
	}
	return runs
}

// TextOf returns the text in which an operand stands.
func (p *Pair) TextOf(o Operand) *Text {
	if o.InQuestion {
		return p.Question
	}
	return p.Passage
}
