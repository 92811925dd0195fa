package tagger

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"letx/core/text/pos"
)

const (
	epochs = 10
	// margin is the lead that the right tag must have to need no update. It keeps the choice through rounding.
	margin = 12
	// dropout leaves out one feature in this many, so that endings and neighbours learn to tag unseen words.
	dropout = 6
	// step is the averaged weight that rounds to 1. Coarse weights are mostly 0, and the file compresses well.
	step = 3
)

// Train returns the tagger's file for a treebank in CoNLL-U, plain or gzipped.
// The same treebank and seed give the same bytes.
func Train(conllu io.Reader, seed uint64) ([]byte, error) {
	sentences, err := readTreebank(conllu)
	if err != nil {
		return nil, err
	}
	p := perceptron{
		weights: make([]int32, pos.TableSize),
		timed:   make([]int64, pos.TableSize),
		random:  rand.New(rand.NewPCG(seed, 0)),
	}
	for range epochs {
		for _, i := range p.random.Perm(len(sentences)) {
			p.learn(sentences[i])
		}
	}
	return append(p.averaged(), lemmaFilter(sentences)...), nil
}

// Accuracy returns the share of a treebank's words, from 0 to 1, that a file from Train tags rightly.
func Accuracy(model []byte, conllu io.Reader) (float64, error) {
	if want := pos.TableSize + pos.FilterSize; len(model) != want {
		return 0, fmt.Errorf("a tagger file has %d bytes, and this one has %d", want, len(model))
	}
	sentences, err := readTreebank(conllu)
	if err != nil {
		return 0, err
	}
	tagger, right, all := pos.Model(model), 0, 0
	for _, s := range sentences {
		for i, tag := range tagger.Tag(s.words) {
			if all++; tag == s.tags[i] {
				right++
			}
		}
	}
	return float64(right) / float64(all), nil
}

type perceptron struct {
	weights []int32
	timed   []int64 // the sum of each update times its time, from which the average follows
	time    int64
	random  *rand.Rand
}

// learn goes through a sentence on its own guesses, as the tagger will have to.
func (p *perceptron) learn(s sentence) {
	hashed, guesses := pos.NewSentence(s.words), make([]uint8, len(s.words))
	for i, gold := range s.tags {
		p.time++
		features := hashed.Features(guesses[:i])
		kept := features[:0]
		var scores [pos.Tags]int32
		for _, place := range features {
			if p.random.IntN(dropout) == 0 {
				continue
			}
			kept = append(kept, place)
			for tag, weight := range p.weights[place:][:pos.Tags] {
				scores[tag] += weight
			}
		}
		guesses[i] = pos.Highest(&scores)
		scores[gold] -= margin
		if rival := pos.Highest(&scores); rival != gold {
			for _, place := range kept {
				p.add(place+uint32(gold), 1)
				p.add(place+uint32(rival), -1)
			}
		}
	}
}

func (p *perceptron) add(place uint32, change int32) {
	p.weights[place] += change
	p.timed[place] += int64(change) * p.time
}

// averaged rounds the average of each weight over time to an int8.
func (p *perceptron) averaged() []byte {
	table, unit := make([]byte, pos.TableSize), p.time*step
	for i, weight := range p.weights {
		sum, half := int64(weight)*p.time-p.timed[i], unit/2
		if sum < 0 {
			half = -half
		}
		table[i] = byte(max(-127, min(127, (sum+half)/unit)))
	}
	return table
}

func lemmaFilter(sentences []sentence) []byte {
	filter := make([]byte, pos.FilterSize)
	for _, s := range sentences {
		for _, lemma := range s.lemmas {
			if strings.Trim(lemma, "abcdefghijklmnopqrstuvwxyz") != "" {
				continue
			}
			for _, bit := range pos.FilterBits(lemma) {
				filter[bit/8] |= 1 << (bit % 8)
			}
		}
	}
	return filter
}
