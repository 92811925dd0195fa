package ui

// TeachText is the part of Text that is about lessons. Words in braces are replaced.
type TeachText struct {
	// Under a result.
	Ask, AskUnsure, AskRefused, Right, NotRight, Yes, Helped string
	Pick, PickNumber                                         string
	Answer, AnswerHint, TeachAnswer                          string
	Equations, EquationsHint, TeachEquations                 string

	// After a lesson.
	Learned, Confirmed, Known, Before, Now, Nothing string
	Reach, NewKind, Guessed, Fixed, Undo, NoRoom    string

	// The list of lessons.
	Lessons, About, None, Damaged, AnswerIs, Remove, RemoveNumber, More string
	Export, Import, Reset, ResetSure, ResetYes, ResetNo                 string
	Allow, AllowHint                                                    string
}

var englishTeaching = TeachText{
	Ask:            "Did letx get it right?",
	AskUnsure:      "Is the guess right? If not, you can change its equations.",
	AskRefused:     "Does this one have an answer after all?",
	Right:          "That’s right",
	NotRight:       "Not right",
	Yes:            "Yes, teach letx",
	Helped:         "A lesson helped letx with this one.",
	Pick:           "Pick this one",
	PickNumber:     "Pick this one: reading {number}",
	Answer:         "Type the right answer",
	AnswerHint:     "Like 80, 3/4, $1,200 or 25%. For two answers, type 120 and 80.",
	TeachAnswer:    "Teach this answer",
	Equations:      "Or type the right equations",
	EquationsHint:  "One on each line, with the numbers from the story.",
	TeachEquations: "Teach these equations",

	Learned:   "letx learned something",
	Confirmed: "Thanks. letx will remember that",
	Known:     "letx has had this lesson already",
	Before:    "Before",
	Now:       "Now",
	Nothing:   "no answer",
	Reach:     "letx will use this for stories with similar words, even with other names and numbers.",
	NewKind:   "These equations are a new kind for letx.",
	Guessed:   "letx worked backwards from your answer. If these equations do not match the story, undo this and type them.",
	Fixed:     "These numbers are not in the story, so letx will keep them the same every time: {numbers}.",
	Undo:      "Undo",
	NoRoom:    "There is no room for another lesson: {limit}. Remove some first.",

	Lessons:      "Your lessons",
	About:        "letx learns only when you teach it. Your lessons stay in this browser. Export them to keep a copy or to share them.",
	None:         "No lessons yet. Tell letx whether an answer is right, and the lesson shows up here.",
	Damaged:      "This lesson is damaged, so letx does not use it.",
	AnswerIs:     "Answer: {numbers}",
	Remove:       "Remove",
	RemoveNumber: "Remove lesson {number}",
	More:         "Show older lessons",
	Export:       "Export",
	Import:       "Import",
	Reset:        "Reset",
	ResetSure:    "Remove all your lessons? You cannot undo this.",
	ResetYes:     "Yes, remove them all",
	ResetNo:      "Keep them",
	Allow:        "Let me teach letx",
	AllowHint:    "Turn this off, and letx stops asking and stops using your lessons. It stays off until you turn it on.",
}

var englishNotices = map[string]string{
	"blocked":    "This browser will not let letx save here, so your changes will be lost when you leave this page. You can export your lessons.",
	"full":       "This browser has no room left, so your newest changes are not saved. Free some space, or export your lessons before you leave.",
	"newer":      "The lessons saved here are from a newer letx, so they are left alone and new ones are not saved. Try reloading the page.",
	"off":        "Teaching is turned off in this browser.",
	"offMark":    "(off)",
	"answer":     "Type the answer first.",
	"equations":  "Type the equations first.",
	"removed":    "The lesson is removed.",
	"reset":      "All your lessons are removed.",
	"imported":   "Lessons added: {count}.",
	"nothingNew": "That file has no lessons that you do not have already.",
	"notImport":  "{file} was not imported: {detail}. Your lessons have not changed.",
	"notExport":  "Your lessons were not exported: {detail}.",
	"profile":    "letx is working without the lessons for this page. {detail}",
}
