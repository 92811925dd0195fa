package core

import (
	"errors"
	"fmt"

	"letx/core/algebra"
	"letx/core/question"
)

// Limits on one problem.
const (
	MaxCharacters = 4000
	MaxNumbers    = 24
)

// The reasons to refuse.
const (
	Empty            Code = "empty"
	TooLong          Code = "too-long"
	NoNumbers        Code = "no-numbers"
	TooManyNumbers   Code = "too-many-numbers"
	BadNumber        Code = "bad-number"
	NotEnglish       Code = "not-english"
	NeedsFigure      Code = "needs-figure"
	OtherMathematics Code = "other-mathematics"
	SeveralProblems  Code = "several-problems"
	NoReading        Code = "no-reading"
	NoSolution       Code = "no-solution"
	ManySolutions    Code = "many-solutions"
	BadEquation      Code = "bad-equation"
	TooComplex       Code = "too-complex"
	Unsupported      Code = "unsupported"
	BadInput         Code = "bad-input" // a line of `letx solve --json` that is not {"text": …}
	Internal         Code = "internal"
)

// The reasons to be unsure.
const (
	NoQuestion    Code = "no-question"
	MissingFact   Code = "missing-fact"
	Clash         Code = "clash"
	Impossible    Code = "impossible"
	InTermsOfPi   Code = "in-terms-of-pi"
	SearchCut     Code = "search-cut"
	LowConfidence Code = "low-confidence"
)

// The reasons that a lesson is not learned, besides those for refusing a text or equations.
const (
	NoLesson       Code = "no-lesson"
	NotAStory      Code = "not-a-story"
	BadAnswer      Code = "bad-answer"
	NeedEquations  Code = "need-equations"
	UnfitEquations Code = "unfit-equations"
	Disagree       Code = "disagree"
	NotLearned     Code = "not-learned"
)

var messages = map[Code]string{
	Empty:            "There is no problem here yet. Type or paste one.",
	TooLong:          "This text is longer than 4,000 characters. Give one problem at a time.",
	NoNumbers:        "This text has no numbers to work with. Check that the whole problem is here.",
	TooManyNumbers:   "This text has more than 24 numbers. Give one problem at a time.",
	BadNumber:        "The number “%.20s” has more than 60 digits or divides by zero. Check it.",
	NotEnglish:       "letx reads only English. Translate the problem, or type its equations.",
	NeedsFigure:      "This problem needs a picture, table or graph that letx cannot see. Write its facts out in words.",
	OtherMathematics: "This is a kind of mathematics that letx does not do. It solves stories with arithmetic and equations.",
	SeveralProblems:  "This looks like %d problems. Solve them one at a time.",
	MissingFact:      "%s, so a fact may be missing. Check that the whole problem is here.",
	Clash:            "Two facts clash: “%s” and “%s”. Check the problem: they cannot both be true.",
	Impossible:       "%s. Check the numbers in the problem.",
	NoReading:        "letx found no way to turn this text into equations. Check that the whole problem is here, or type the equations.",
	NoSolution:       "There is no solution: %s. Check the numbers.",
	ManySolutions:    "There is no single answer: %s. Another fact is needed.",
	BadEquation:      "This equation cannot be read: %s.",
	TooComplex:       "This is too big to solve: %s.",
	Unsupported:      "This cannot be solved here: %s.",
	BadInput:         "This line cannot be read: %s.",
	Internal:         "Something went wrong inside letx (%s). Try other words.",
	NoQuestion:       "This text does not seem to ask a question, so this is only a guess. Add what you want to find.",
	InTermsOfPi:      "letx cannot leave π in an answer, so it used a decimal. Put π in its place in the equations.",
	SearchCut:        "This problem has too many numbers to try every reading. Check the equations against the text.",
	LowConfidence:    "This is a best guess: letx may have misread the story, or a fact may be missing. Check the equations against the text.",

	NoLesson:       "This is not a lesson: %s.",
	NotAStory:      "This text is equations already, so there is nothing to learn from it. Teach with a word problem.",
	BadAnswer:      "letx cannot read “%.40s” as an answer. Type numbers such as 80, 3/4, $1,200 or 25%%.",
	NeedEquations:  "letx found no way to get %s from the numbers in this text, so it changed nothing. Check the answer, or give the equations.",
	UnfitEquations: "letx cannot learn from this: %s. Use the numbers from the story, as in x = 9 + 5.",
	Disagree:       "These equations give %s, but the answer was given as %s. Check both.",
	NotLearned:     "letx tried, but still reads this text another way, so it changed nothing. Try writing the equations more simply.",
}

var gaps = map[question.Gap]string{
	question.OneFact:        "The text gives only one fact about its numbers, and many numbers fit it",
	question.OnlyShares:     "The text gives only shares or ratios, and no amount that they are of",
	question.OnlyComparison: "The text says how two things compare, but gives neither of them nor their total",
	question.NoPrice:        "The question asks for change, which takes both a price and the money paid, but the text gives only one",
	question.OneTotal:       "The text gives one total for two kinds of thing, and no price for either",
	question.NoTotal:        "The text gives two prices and a count, but not what they come to in all",
	question.NoRate:         "The text gives no rate of interest",
	question.NoTerm:         "The text does not say for how long the interest runs",
	question.OneWay:         "The text gives one trip, which cannot tell the speed of the traveller from that of the wind or water",
	question.NoTime:         "The text does not say how long the journey takes",
	question.NoDistance:     "The text does not say how far the journey is",
	question.NoSide:         "The text gives too few of the lengths of the shape",
	question.Vague:          "The text says that some were taken or added, but not how many",
	question.NoSuchCase:     "The question asks about a time or a color that none of the numbers is about",
	question.OnlySome:       "The text gives only some of the values whose average is asked for",
}

func because(code Code, details ...any) *Reason {
	return &Reason{code, fmt.Sprintf(messages[code], details...)}
}

func (r *Reason) Error() string { return r.Message }

var engineCodes = map[algebra.Kind]Code{
	algebra.Syntax: BadEquation, algebra.TooComplex: TooComplex, algebra.DivideByZero: NoSolution,
	algebra.NoSolution: NoSolution, algebra.Infinite: ManySolutions, algebra.Unsupported: Unsupported,
}

// engineReason words an error of package algebra.
func engineReason(err error) *Reason {
	if e, ok := errors.AsType[*algebra.Error](err); ok {
		return because(engineCodes[e.Kind], e)
	}
	return because(Internal, err)
}

// Refusal returns the result for input that never reached the solver as a text.
func Refusal(cause error) Result { return refuse(because(BadInput, cause)) }

func refuse(reason *Reason) Result {
	r := newResult()
	r.Status, r.Reason = Refused, reason
	return r
}

// newResult has empty lists, not nil ones, so that JSON has [] for them.
func newResult() Result {
	return Result{Reading: newReading(nil), Quantities: []Quantity{}, Steps: []Step{}, Alternatives: []Reading{}}
}
