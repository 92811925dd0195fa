package mine

import (
	"crypto/sha256"
	"math"
	"regexp"
	"slices"

	"letx/core"
	"letx/core/quantity"
	"letx/core/text"
	"letx/lab/mine/records"
	"letx/lab/overlap"
)

// maxNumbers is the paper's limit: a text with more is usually several problems.
const maxNumbers = 15

// garbled finds UTF-8 that was read as Windows-1252, which hides signs such as √.
var garbled = regexp.MustCompile(`(?i)(^| )[âã] |â ?[€ˆ]`)

// Problem is a line of answer-only training data.
type Problem struct {
	ID      string    `json:"id"`
	Text    string    `json:"text"`
	Answers []float64 `json:"answers"`
	// Unknowns is always true: the answers solve the explanation's equations, and need not be what was asked.
	Unknowns bool `json:"unknowns"`
}

// Miner mines records one at a time. The zero value is ready.
type Miner struct {
	// Unchecked keeps the first solution, whether or not the explanation ends on it.
	Unchecked bool
	Report    Report

	avoided overlap.Index
	kept    map[[8]byte]struct{} // hashes, so that memory hardly grows with the input
}

// Avoid has the miner drop whatever overlaps a text.
func (m *Miner) Avoid(problem string) { m.avoided.Add(overlap.Of(text.Fold(problem))) }

// Mine judges a record, and counts it in the report. The problem is of use only if the fate is Kept.
func (m *Miner) Mine(r records.Record) (Problem, Fate) {
	answers, fate := m.answers(r.Question, r.Explanation)
	m.Report.Fates[fate]++
	if fate != Kept {
		return Problem{}, fate
	}
	if want := published(r); want != nil {
		m.Report.Compared++
		if slices.ContainsFunc(answers, want.have) {
			m.Report.Agreed++
		}
	}
	return Problem{ID: r.ID, Text: r.Question, Answers: answers, Unknowns: true}, Kept
}

func (m *Miner) answers(question, explanation string) ([]float64, Fate) {
	if explanation == "" {
		return nil, Unexplained
	}
	if len(question) > maxBytes {
		return nil, Unreadable
	}
	fingerprint := overlap.Of(text.Fold(question))
	sum := sha256.Sum256([]byte(fingerprint.Exact))
	hash := [8]byte(sum[:])
	if m.avoided.Overlaps(fingerprint) {
		return nil, Avoided
	}
	if _, seen := m.kept[hash]; seen {
		return nil, Repeat
	}
	given, fate := numbers(question)
	if fate != Kept {
		return nil, fate
	}
	answers, fate := Solve(explanation, given, m.Unchecked)
	if slices.ContainsFunc(answers, func(v float64) bool { return math.IsInf(v, 0) }) {
		return nil, Unsolved
	}
	if fate == Kept {
		if m.kept == nil {
			m.kept = map[[8]byte]struct{}{}
		}
		m.kept[hash] = struct{}{}
	}
	return answers, fate
}

// numbers returns those that a question states, unless the learner could make nothing of it.
func numbers(question string) ([]float64, Fate) {
	p, refusal := core.Read(question)
	switch {
	case refusal != nil && refusal.Code == core.TooManyNumbers:
		return nil, TooManyNumbers
	case refusal != nil || garbled.MatchString(question):
		return nil, Unreadable
	}
	var stated []float64
	for _, q := range p.Quantities {
		if q.Form != quantity.Implied {
			value, _ := q.Value.Float64()
			stated = append(stated, value)
		}
	}
	if len(stated) > maxNumbers {
		return nil, TooManyNumbers
	}
	return stated, Kept
}
