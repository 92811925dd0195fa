package core

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"letx/core/algebra"
	"letx/core/explain/label"
	"letx/core/features"
	"letx/core/quantity"
	"letx/core/template"
	"letx/core/text"
)

// BadKey is the code for a teacher's key that cannot be used. Students see its message, so it never gives a value.
const BadKey Code = "bad-key"

// Key is what a teacher says of a problem, as typed. Several values or equations are parted by ; or a line break.
type Key struct {
	Answer    string `json:"answer,omitempty"`
	Equations string `json:"equations,omitempty"`
	// Asked has the expressions in the unknowns that the answers are the values of, where those are known.
	Asked string `json:"asked,omitempty"`
}

// Empty reports whether k says nothing.
func (k Key) Empty() bool { return strings.TrimSpace(k.Answer+k.Equations) == "" }

// Keyed is a result that rests on a key.
type Keyed struct {
	Result
	// Open says that the key has several unknowns and no answer, so that it is not certain which of them are asked for.
	Open bool
}

// Override puts the key in the place of what the solver made of a text. The steps come from the key's equations,
// or else from a reading that gives the key's answer. With neither, there are none.
func (k Key) Override(source string, solved Result) (keyed Keyed, reason *Reason) {
	defer func() {
		if fault := recover(); fault != nil {
			reason = because(Internal, fault)
		}
	}()
	switch {
	case strings.TrimSpace(source) == "":
		return keyed, badKey("there is no problem for it to go with")
	case utf8.RuneCountInString(source) > MaxCharacters:
		return keyed, because(TooLong)
	case len(k.Equations)+len(k.Asked) > MaxCharacters:
		return keyed, badKey("its equations are longer than 4,000 characters")
	}
	var stated []statedAnswer
	if strings.TrimSpace(k.Answer) != "" {
		if stated = readStated(k.Answer); stated == nil {
			return keyed, badKey("its answer is not a number such as 80, 3/4, $1,200 or 25%")
		}
	}
	p := storyOf(source)
	if strings.TrimSpace(k.Equations) == "" {
		return Keyed{Result: withAnswers(p, stated, solved)}, nil
	}
	system, asked, reason := k.parse(p)
	if reason != nil {
		return keyed, reason
	}
	reading, open, reason := readKey(p, system, asked, stated, solved)
	if reason != nil {
		return keyed, reason
	}
	return Keyed{vouchedFor(p, reading), open}, nil
}

func badKey(format string, args ...any) *Reason {
	if len(args) > 0 {
		format = fmt.Sprintf(format, args...)
	}
	return &Reason{BadKey, "The teacher’s key for this problem cannot be used: " + format + "."}
}

// storyOf reads a text that the solver may have refused, as it does one that needs a picture. Typed equations give nil.
func storyOf(source string) *features.Problem {
	if _, typed := solveTyped(source); typed {
		return nil
	}
	doc := text.Read(source)
	quantities, _, reason := screen(doc)
	if reason != nil && reason.Code != NeedsFigure && reason.Code != OtherMathematics || len(quantities) == 0 {
		return nil
	}
	return features.Observe(doc, quantities)
}

func (k Key) parse(p *features.Problem) (algebra.System, []*algebra.Expr, *Reason) {
	system, err := algebra.Parse(text.Fold(k.Equations))
	if err != nil {
		return nil, nil, badKey("in its equations, %v", err)
	}
	if len(system.Variables()) == 0 {
		return nil, nil, badKey("its equations have no unknown")
	}
	if p != nil {
		system = template.Tie(spellOut(system, p.Quantities), p.Quantities)
	}
	var asked []*algebra.Expr
	for typed := range strings.FieldsFuncSeq(k.Asked, func(r rune) bool { return r == ';' }) {
		e, err := algebra.ParseExpr(typed)
		if err != nil {
			return nil, nil, badKey("in what it asks for, %v", err)
		}
		asked = append(asked, e)
	}
	return system, asked, nil
}

// vouchedFor makes a solved result of a reading.
func vouchedFor(p *features.Problem, reading Reading) Result {
	r := newResult()
	r.Status, r.Confidence, r.Reading = Solved, 1, reading
	if p != nil {
		var used []int
		note := func(e *algebra.Expr) { used = append(used, e.Source-1) }
		reading.System.Walk(note)
		for _, a := range reading.Answers {
			a.Asked.Walk(note)
		}
		r.Quantities = listQuantities(p, used)
	}
	if len(reading.System) > 0 {
		r.explain(p)
	}
	return r
}

// withAnswers is the result for a key with no equations. A wider search would always find some way to reach a number,
// most often a wrong one, so only the solver's own few readings are tried.
func withAnswers(p *features.Problem, stated []statedAnswer, solved Result) Result {
	for i, reading := range append([]Reading{solved.Reading}, solved.Alternatives...) {
		answers := chooseStated(reading.Answers, stated)
		switch {
		case answers == nil:
		case i == 0 && len(answers) == len(reading.Answers) && (p == nil || len(solved.Parts) > 0):
			solved.Status, solved.Confidence, solved.Reason = Solved, 1, nil
			solved.Parts = slices.Clone(solved.Parts)
			for n := range solved.Parts {
				part := &solved.Parts[n]
				if part.Alternatives = []Reading{}; part.Status == Unsure {
					part.Status, part.Confidence, part.Reason = Solved, 1, nil
				}
			}
			return solved
		case len(solved.Parts) == 0:
			reading.Answers, reading.Unknowns = answers, slices.Clone(reading.Unknowns)
			return vouchedFor(p, reading)
		}
	}
	reading := newReading(nil)
	for _, s := range stated {
		exact := algebra.Rat(s.rational())
		reading.Answers = append(reading.Answers, Answer{Value: exact.String(), Number: s.value, Unit: s.unit, Exact: exact})
		if s.clock {
			minutes := int(math.Round(s.value * 60))
			reading.Answers[len(reading.Answers)-1].Time = fmt.Sprintf("%d:%02d", minutes/60, minutes%60)
		}
	}
	return vouchedFor(p, reading)
}

// chooseStated returns the answers that the key states, in its order, or nil unless it finds them all.
func chooseStated(answers []Answer, stated []statedAnswer) (chosen []Answer) {
	answers = slices.Clone(answers)
	for _, s := range stated {
		at := slices.IndexFunc(answers, func(a Answer) bool { return s.is(a.Number) || s.rounds(a.Number) })
		if at < 0 {
			return nil
		}
		chosen, answers = append(chosen, answers[at]), slices.Delete(answers, at, at+1)
	}
	return chosen
}

// A statedAnswer is one value of a key's answer.
type statedAnswer struct {
	value float64
	unit  string
	clock bool
}

func readStated(typed string) (stated []statedAnswer) {
	values, reason := ReadAnswers(typed)
	if reason != nil {
		return nil
	}
	found := quantity.Find(text.Read(typed))
	for _, value := range values {
		s := statedAnswer{value: value}
		if at := slices.IndexFunc(found, func(q quantity.Quantity) bool { return algebra.Float(q.Value) == value }); at >= 0 {
			unit := label.Unit{Name: found[at].Unit, Per: found[at].Per}
			if s.clock = unit.Name == label.Clock; !s.clock {
				s.unit = unit.Words(value == 1)
			}
		}
		stated = append(stated, s)
	}
	return stated
}

func (s statedAnswer) is(value float64) bool {
	return math.Abs(s.value-value) <= 1e-9*math.Abs(value)
}

// places is how many decimals the value has.
func (s statedAnswer) places() int {
	_, decimals, _ := strings.Cut(strconv.FormatFloat(s.value, 'f', -1, 64), ".")
	return len(decimals)
}

// rounds reports whether s is a longer decimal cut short, as 3.33 is of 10/3.
func (s statedAnswer) rounds(value float64) bool {
	return s.places() > 0 && math.Abs(s.value-value) <= 0.5000001*math.Pow10(-s.places())
}

// rational turns 0.333… back into the 1/3 that was typed.
func (s statedAnswer) rational() *big.Rat {
	const longestDecimal, largestDenominator = 8, 10_000
	for below := 1.0; s.places() > longestDecimal && below <= largestDenominator && math.Abs(s.value) < 1e9; below++ {
		if above := math.Round(s.value * below); math.Abs(above/below-s.value) < 1e-12 {
			return big.NewRat(int64(above), int64(below))
		}
	}
	r, _ := new(big.Rat).SetString(strconv.FormatFloat(s.value, 'f', -1, 64))
	return cmp.Or(r, new(big.Rat))
}
