package examples

import (
	"encoding/json"
	"io"
	"math/rand/v2"
	"strings"

	"letx/core/key"
	"letx/core/reader/passage"
	"letx/core/reader/wordpiece"
	"letx/lab/reader/passages"
)

// rounds is how many different windows each item gives to training.
const rounds = 4

// example is a line of a file.
type example struct {
	Item     int      `json:"item"`
	IDs      []int32  `json:"ids"`
	Kinds    []int    `json:"kinds"`
	Start    int      `json:"start"`
	Operands [][2]int `json:"operands"` // first and last token
	Labels   []Label  `json:"labels"`

	// For scoring only.
	Words   []string `json:"words,omitempty"` // each token of the passage as typed, after any space before it
	Answers []string `json:"answers,omitempty"`
}

// Pairs reads the items of a set in turn, each passage once.
func Pairs(tokenizer *wordpiece.Tokenizer, items []passages.Item, visit func(int, *passage.Pair)) {
	var text *passage.Text
	for i, item := range items {
		if text == nil || text.Source != item.Passage {
			text = passage.Read(tokenizer, item.Passage)
		}
		visit(i, passage.NewPair(tokenizer, text, item.Question))
	}
}

// Write writes a set as JSON lines. A set for training has several windows cropped from each item; any other has the
// windows that the reader would read, and of DROP only the questions that two operands answer.
func Write(out io.Writer, tokenizer *wordpiece.Tokenizer, set passages.Set) error {
	random := rand.New(rand.NewPCG(1, uint64(key.Of(set.Name))))
	drop := strings.HasPrefix(set.Name, "drop.")
	var lines []example
	Pairs(tokenizer, set.Items, func(i int, pair *passage.Pair) {
		item := set.Items[i]
		switch {
		case strings.HasSuffix(set.Name, ".train"):
			for range rounds {
				if w, labels := crop(item, pair, drop, random); len(labels) > 0 && len(w.Pieces) > 0 && len(w.IDs) <= passage.WindowTokens {
					lines = append(lines, newExample(i, w, labels))
				}
			}
		case !drop || TwoOperands(item, pair):
			for _, sentences := range pair.Plan() {
				w := pair.Window(sentences)
				e := newExample(i, w, Labels(item, pair, w, passage.Divide))
				e.Words, e.Answers = words(pair.Passage, w), item.Answers
				lines = append(lines, e)
			}
		}
	})
	encoder := json.NewEncoder(out)
	for _, line := range lines {
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	return nil
}

func newExample(item int, w passage.Window, labels []Label) example {
	e := example{Item: item, IDs: w.IDs, Kinds: numbers(w.Kinds), Start: w.Start, Labels: labels, Operands: [][2]int{}}
	for _, o := range w.Operands {
		e.Operands = append(e.Operands, [2]int{o.Tokens.First, o.Tokens.End - 1})
	}
	return e
}

// numbers keeps JSON from writing bytes as base64.
func numbers(kinds []uint8) (list []int) {
	for _, kind := range kinds {
		list = append(list, int(kind))
	}
	return list
}

func words(text *passage.Text, w passage.Window) (words []string) {
	for _, i := range w.Pieces {
		p := text.Pieces[i]
		word := text.Source[p.Start:p.End]
		if i > 0 && text.Pieces[i-1].End < p.Start {
			word = " " + word
		}
		words = append(words, word)
	}
	return words
}
