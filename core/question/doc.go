// Package question works out what a text asks for, and whether it can be answered at all. It knows kinds of question,
// and nothing of how to answer them.
//
//	split.go, marker.go   [Split] parts problems that were pasted together
//	parts.go              [Parts] gives a text for each of (a) and (b)
//	screen.go             [Screen] finds the [Fault] of a text that is no word problem
//	question.go           [Read] returns the [Question], with the help of:
//	dimension.go            what kind of thing is asked for
//	values.go               how many values
//	rounding.go             to how many places
//	doubt.go                whether the facts bear on it
//
// The words that these know are in data/.
package question
