package practice

// Verdict says how a piece of work stands.
type Verdict string

// The verdicts.
const (
	Right   Verdict = "right"
	Wrong   Verdict = "wrong"
	Unsure  Verdict = "unsure"  // it cannot be told
	Unready Verdict = "unready" // it is empty, unreadable or unfinished, and does not count as an attempt
)

// Finding names what was noticed.
type Finding string

// The findings on any work.
const (
	Fits       Finding = "fits"
	Blank      Finding = "blank"
	Unreadable Finding = "unreadable" // Detail is the cause
	NoKey      Finding = "no-key"     // there is only a guess to mark against
	MixedUnit  Finding = "mixed-unit"
	Other      Finding = "other" // the wrong unknown: Detail names it, if it has a name
)

// The findings on a set-up.
const (
	FitsOnTheWay Finding = "fits-on-the-way" // its unknowns lead to the answer, but are not it
	RunsOn       Finding = "runs-on"         // right, but written as 24 − 7 = 17 + 12 = 29
	PercentOf    Finding = "percent-of"      // 80 − 15% does not say of what
	Unfollowed   Finding = "unfollowed"      // arithmetic that may be sound
	OnlyAnswer   Finding = "only-answer"     // Detail has the values that it gives
	Slip         Finding = "slip"            // a line of plain arithmetic is false
	Misfit       Finding = "misfit"
	Reversed     Finding = "reversed" // Detail has the words of the comparison
	Order        Finding = "order"
	Operation    Finding = "operation"
	Exchanged    Finding = "exchanged"
	Brackets     Finding = "brackets"
	Percent      Finding = "percent"
	Stray        Finding = "stray"    // Detail is a number that is not from the story
	Needless     Finding = "needless" // Detail is a number of the story that has no part in the answer
	Missing      Finding = "missing"  // Detail is a number of the story that is left out
	TooFew       Finding = "too-few"
	Partial      Finding = "partial" // true, but it stops short of the question
	Clash        Finding = "clash"
	Untraced     Finding = "untraced" // it gives a right value, but not plainly from the story
	Unchecked    Finding = "unchecked"
)

// The findings on an answer.
const (
	Differs    Finding = "differs"
	Unfinished Finding = "unfinished" // a calculation, not its result
	More       Finding = "more"       // the question wants more values
	Fewer      Finding = "fewer"
	Some       Finding = "some" // one of several values is right, and another is not
	Swapped    Finding = "swapped"
	Sign       Finding = "sign"
	RoundAsked Finding = "round-asked"
	RoundWhole Finding = "round-whole"
	Close      Finding = "close"
	OpenKey    Finding = "open-key"
)

// Mark is a verdict with its grounds.
type Mark struct {
	Verdict Verdict
	Finding Finding
	Detail  string

	Equation string // the student's equation that is at fault, as typed
	Quote    string // the words of the story that bear on it
	Place    *Place // of a fault in the typing
	// Named says that the equations are right but for the meanings that the student gave to the unknowns.
	Named bool
}

// Place is a character in what the student typed.
type Place struct {
	Line   string
	Column int // in characters; the line's length if something is missing at its end
	Offset int // in the whole text, in UTF-16 code units
}

// doubted turns a verdict of wrong into one that cannot be told, for evidence that may mislead.
func (m Mark) doubted() Mark {
	if m.Verdict == Wrong {
		m.Verdict = Unsure
	}
	return m
}
