package algebra

import "fmt"

// Limits on typed equations.
const (
	MaxDepth    = 64 // levels of nesting
	MaxExponent = 64
	MaxDigits   = 60 // in one number
	MaxUnknowns = 4

	longestText = 100_000 // bytes; parsing takes a hundred times as much memory
)

// Kind sorts the errors of this package.
type Kind uint8

// The kinds of error.
const (
	Syntax       Kind = iota // the text is not an equation
	TooComplex               // past one of the limits
	DivideByZero             // a denominator is zero whatever the unknowns are
	NoSolution               // no real numbers satisfy the system
	Infinite                 // infinitely many do
	Unsupported              // a kind of system that the engine does not solve
)

// Error says why equations cannot be read or solved, in words for the person who typed them.
type Error struct {
	Kind    Kind
	Message string
	Near    string // the text at fault and a little that follows, if there is one place to point at
	At      int    // where the fault is, in characters; the text's length if something is missing at its end
}

func (e *Error) Error() string {
	if e.Near == "" {
		return e.Message
	}
	return fmt.Sprintf("%s, at “%s”", e.Message, e.Near)
}

func fail(kind Kind, format string, args ...any) *Error {
	return &Error{Kind: kind, Message: fmt.Sprintf(format, args...)}
}
