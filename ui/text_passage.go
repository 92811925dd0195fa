package ui

// PassageText is the text of the Passage view.
type PassageText struct {
	Title string

	// The reader, and its download.
	Offer, About, Loading, Queued, Cancel, Failed, Unavailable, Remove string

	// The form.
	Passage, Placeholder, Question, QuestionPlaceholder, Ask, Reading, Changed string
	Examples                                                                   []PassageExample

	// A result.
	InPassage, InQuestion, Whole, CheckWords, CheckNumbers string
	// Operations has the words that a screen reader says for each sign of a calculation.
	Signs map[string]string

	// Live has the sentences of static/passage/, by name. Words in braces are replaced.
	Live map[string]string
}

// PassageExample is a question to try. Answer lets a test check that the shipped reader gets it right.
type PassageExample struct{ Name, Passage, Question, Answer string }

const libraryReport = "The town library opened in 1962 and stands on Mill Street. Last year it had 1,250 members, " +
	"up from 980 members the year before. The head librarian, Ana Ruiz, says that the new reading room brought in many families."

var englishPassage = PassageText{
	Title: "Passage",

	Offer:       "Passages need the reader",
	About:       "The reader answers questions on a report or an article, and helps with word problems too.",
	Loading:     "Getting the reader ready",
	Queued:      "Your question will be answered as soon as the reader is ready.",
	Cancel:      "Cancel",
	Failed:      "The reader is not working",
	Unavailable: "The reader cannot run here",
	Remove:      "Remove the reader",

	Passage:             "Passage",
	Placeholder:         "Paste a report or an article",
	Question:            "Question",
	QuestionPlaceholder: "Ask about what it says",
	Ask:                 "Ask",
	Reading:             "Reading the passage",
	Changed:             "You changed the passage or the question. Press Ask to update what is below.",
	Examples: []PassageExample{
		{"Find a fact", libraryReport, "Who is the head librarian?", "Ana Ruiz"},
		{"Work it out", libraryReport, "How many more members did the library have last year than the year before?", "270"},
	},

	InPassage:    "In the passage",
	InQuestion:   "In the question",
	Whole:        "The whole passage",
	CheckWords:   "Do the marked words answer the question?",
	CheckNumbers: "Are these the numbers that the question is about?",
	Signs:        map[string]string{"+": "plus", "−": "minus", "×": "times", "÷": "divided by", "=": "equals", "≈": "is about"},

	Live: map[string]string{
		"size":      "It is a download of {size} MB. It stays on this device, and what you paste is never sent anywhere.",
		"newer":     "It needs an update, which is a download of {size} MB.",
		"here":      "It is on this device already.",
		"download":  "Download the reader ({size} MB)",
		"start":     "Start the reader",
		"again":     "This may download {size} MB.",
		"progress":  "{loaded} of {total} MB",
		"starting":  "Starting…",
		"ready":     "The reader is ready.",
		"kept":      "The reader takes {size} MB on this device.",
		"notKept":   "This browser did not let letx keep the reader, so it will have to be downloaded again next time.",
		"removed":   "The reader is removed.",
		"windows":   "part {done} of {total}",
		"cancelled": "The reading is cancelled.",
	},
}
