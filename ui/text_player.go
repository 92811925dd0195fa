package ui

// PlayerText is the text of the view in which a student works through a worksheet, which it draws.
type PlayerText struct {
	Title, Opening, Failed, Retry, Problems, Previous, Again, Sure, Yes, No string

	// Live has the sentences of static/player/, by name. Words in braces are replaced.
	Live map[string]string
}

// EnglishPlayer returns the English table.
func EnglishPlayer() PlayerText {
	return PlayerText{
		Title:    "Worksheet",
		Opening:  "Opening the worksheet…",
		Failed:   "The worksheet did not open",
		Retry:    "Try again",
		Problems: "Problems",
		Previous: "Previous",
		Again:    "Start again",
		Sure:     "Clear your progress and start again?",
		Yes:      "Yes, start again",
		No:       "No, keep it",
		Live: map[string]string{
			"practice": "Work out each problem. You can try as often as you like.",
			"hint":     "Try each problem first, and take a hint when you need one.",
			"solve":    "Read how each problem is solved.",
			"unopened": "It cannot be read: {cause}.",
			"loading":  "{done} of {total} MB",
			"place":    "Problem {number}",
			"score":    "{right} of {total} right",
			"seen":     "{done} of {total} done",
			"finished": "You have finished: {score}.",
			"unscored": "This one does not count in your score. Ask your teacher to check it.",
			"wasRight": "You have got this one right.",
			"next":     "Next problem",
			"skipped":  "Go to one that is left",
			"finish":   "Finish",
			"new":      "{problem}",
			"tried":    "{problem}, not right yet",
			"right":    "{problem}, right",
			"done":     "{problem}, done",
			"device":   "Your progress is kept on this device.",
			"course":   "Your progress is saved in your course.",
			"review":   "This is a review or a preview, so nothing is saved.",
			"unkept":   "Your progress cannot be kept here, so stay on this page until you finish.",
			"refused":  "Your course did not save your progress. Check your connection: it is sent again with your next answer.",
		},
	}
}
