package reader

import (
	"errors"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"letx/core"
	"letx/core/reader/encoder"
	"letx/core/reader/passage"
	"letx/core/reader/wordpiece"
)

const (
	trusted  = 0.9 // the least confidence of a solved result
	doubtful = 0.5 // the most where something is known to be amiss
)

// Reader answers questions on passages. It is for one goroutine.
type Reader struct {
	model           *Model
	tokenizer       *wordpiece.Tokenizer
	encoder         *encoder.Encoder
	operation, span linear
	calibration     []float32 // a slope and an offset on the log-odds, for words and then for calculations
	solver          *solverHead

	last *passage.Text // most questions are on the same passage as the one before
}

// New returns a reader, or says what the model lacks.
func New(m *Model) (*Reader, error) {
	r := &Reader{model: m, encoder: encoder.New(m.Encoder), calibration: m.Heads["passage.calibration"]}
	var faults [5]error
	r.tokenizer, faults[0] = wordpiece.New(m.Vocabulary)
	r.operation, faults[1] = newLinear(m.Heads, "passage.operation", int(passage.Operations))
	r.span, faults[2] = newLinear(m.Heads, "passage.span", spanLogits)
	if len(r.calibration) != 4 {
		faults[3] = errors.New("the reader's file has no calibration")
	}
	if m.Solver != nil {
		r.solver, faults[4] = newSolverHead(m.Heads)
	}
	if err := errors.Join(faults[:]...); err != nil {
		return nil, err
	}
	return r, nil
}

// Another returns a reader for another goroutine. It shares the model.
func (r *Reader) Another() *Reader {
	other := *r
	other.encoder, other.last = encoder.New(r.model.Encoder), nil
	return &other
}

// Read answers a question on a passage. Whatever the texts, it returns a result.
func (r *Reader) Read(source, question string) Result {
	reading := r.Begin(source, question)
	for more := true; more; {
		more = reading.Step()
	}
	return reading.Result()
}

// Reading is a question on its way through a passage.
type Reading struct {
	reader  *Reader
	refusal *core.Reason
	pair    *passage.Pair
	plan    [][]int
	guesses []guess
}

// Begin cuts a passage into windows, and reads none yet.
func (r *Reader) Begin(source, question string) *Reading {
	switch {
	case utf8.RuneCountInString(source) > MaxCharacters:
		return &Reading{refusal: &longPassage}
	case utf8.RuneCountInString(question) > core.MaxCharacters:
		return &Reading{refusal: &longQuestion}
	case !hasWords(source):
		return &Reading{refusal: &noPassage}
	case !hasWords(question):
		return &Reading{refusal: &noQuestion}
	}
	if r.last == nil || r.last.Source != source {
		r.last = nil // so that two long passages are never held at once
		r.last = passage.Read(r.tokenizer, source)
	}
	pair := passage.NewPair(r.tokenizer, r.last, question)
	switch {
	case len(pair.Question.Pieces) > maxQuestion:
		return &Reading{refusal: &longQuestion}
	case pair.Passage.Foreign && pair.Question.Foreign: // either alone may be a table, or all names
		return &Reading{refusal: &notEnglish}
	}
	return &Reading{reader: r, pair: pair, plan: pair.Plan()}
}

func hasWords(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// Windows is how many steps the reading takes: none if it is refused.
func (g *Reading) Windows() int { return len(g.plan) }

// Step reads the next window, and reports whether any are left.
func (g *Reading) Step() (more bool) {
	if len(g.guesses) < len(g.plan) {
		w := g.pair.Window(g.plan[len(g.guesses)])
		g.guesses = append(g.guesses, bestGuessIn(g.pair, w, g.reader.weigh(w)))
	}
	return len(g.guesses) < len(g.plan)
}

// Result gives the best answer in the windows read so far, or in the first if none has been.
func (g *Reading) Result() Result {
	if g.refusal != nil {
		return refuse(*g.refusal)
	}
	if g.guesses == nil {
		g.Step()
	}
	best, rival := g.guesses[0], 0.0
	for _, other := range g.guesses {
		if other.chance > best.chance {
			best = other
		}
	}
	for _, other := range g.guesses {
		if !other.agrees(best.Result) {
			rival = max(rival, other.chance)
		}
	}
	result, reason := best.Result, bestGuess
	result.Status, result.Confidence = core.Solved, g.reader.confidence(best.chance*best.chance/(best.chance+rival), result.Written != nil)
	if best.none > best.chance {
		reason = notInPassage
	} else if best.clash {
		reason = otherUnits
	}
	if best.clash {
		result.Confidence = min(result.Confidence, doubtful)
	}
	if result.Confidence < trusted {
		result.Status, result.Reason = core.Unsure, &reason
	}
	return result
}

func (r Result) agrees(other Result) bool {
	if r.Value != "" || other.Value != "" {
		return r.Value == other.Value
	}
	return strings.Contains(r.Answer, other.Answer) || strings.Contains(other.Answer, r.Answer)
}

// confidence is rounded to hundredths, because math.Exp differs between platforms in its last bits.
func (r *Reader) confidence(chance float64, calculated bool) float64 {
	line := r.calibration[:2]
	if calculated {
		line = r.calibration[2:]
	}
	if !(chance > 1e-6) {
		return 0
	}
	chance = min(chance, 0.99) // the calibration saw no more
	odds := float64(line[0])*math.Log(chance/(1-chance)) + float64(line[1])
	return min(math.Round(100/(1+math.Exp(-odds))), 99) / 100
}
