package reader

import "letx/core"

// Limits on what is read.
const (
	MaxCharacters = 100_000 // of a passage
	// maxQuestion is in word pieces, and leaves most of a window to the passage.
	maxQuestion = 128
)

// NotInPassage is the reason to be unsure when the passage seems to have no answer.
const NotInPassage core.Code = "not-in-passage"

var (
	noPassage    = core.Reason{Code: core.Empty, Message: "There is no passage here yet. Type or paste one."}
	noQuestion   = core.Reason{Code: core.NoQuestion, Message: "There is no question yet. Ask something about the passage."}
	longPassage  = core.Reason{Code: core.TooLong, Message: "This passage is longer than 100,000 characters. Give a part of it."}
	longQuestion = core.Reason{Code: core.TooLong, Message: "This question is too long. Ask it in a sentence or two, and put the rest in the passage."}
	notEnglish   = core.Reason{Code: core.NotEnglish, Message: "letx reads only English. Translate the passage and the question."}
	notInPassage = core.Reason{Code: NotInPassage, Message: "The passage may not answer this, or it may take more than one step, so this is only a guess."}
	otherUnits   = core.Reason{Code: core.LowConfidence, Message: "These two numbers are in different units, and the reader does not convert them. Check the calculation."}
	bestGuess    = core.Reason{Code: core.LowConfidence, Message: "This is a best guess. Check the marked words against the question."}
)

// Refusal returns the result for input that never reached the reader as a passage and a question.
func Refusal(cause error) Result { return refuse(*core.Refusal(cause).Reason) }

func refuse(reason core.Reason) Result {
	return Result{Status: core.Refused, Reason: &reason, Spans: []Span{}}
}
