package ui

// Option is a tick box, or one entry of a drop-down list.
type Option struct{ Value, Name string }

// WorksheetText is the text of the Worksheets view, which it draws. It is not in Text, which the solver's build links whole.
type WorksheetText struct {
	Title string

	// Starting one.
	Paste, Placeholder, SolveAll, OpenFile, Kinds, Example, ExampleList string
	Generate, TopicsLabel, Count, Currency, TwoVersions, Make, Saved    string
	Topics, Currencies                                                  []Option

	// The sheet.
	Back, SheetTitle, Cancel, Resume, Retry, Undo, Trouble, ToCheck, ToCheckHelp, Others, More string

	// A problem.
	Problem, Answer, AnswerHelp, Equations, EquationsHelp, Save string
	Confirm, Keep, Change, GiveAnswer, Remove, Guess            string
	// Statuses has a few words for each worksheet.Status.
	Statuses map[string]string

	// The exports.
	HandOut, OnPaper, OnScreen, Elsewhere, Mode, Version, Link, Copy, NoSecret string
	Modes, Versions                                                            []Option
	Exports                                                                    map[string]string // by worksheet.Format

	// Live has the sentences of static/worksheets/, by name. Words in braces are replaced.
	Live map[string]string
}

// EnglishWorksheets returns the English table.
func EnglishWorksheets() WorksheetText {
	return WorksheetText{
		Title: "Worksheets",

		Paste:       "Paste your problems",
		Placeholder: "1. A numbered list, or rows copied from a spreadsheet",
		SolveAll:    "Solve all",
		OpenFile:    "Open a file",
		Kinds:       "Word, Excel, CSV or text.",
		Example:     "Try an example",
		ExampleList: "Week 3 homework\n" +
			"1. A play sold 200 tickets and took $1,480. Adult tickets cost $9 and child tickets cost $5. How many child tickets were sold?\n" +
			"2. A coat costs $80. It is on sale for 15% off. What is the sale price?\n" +
			"3. A pen costs $1.50.\n(a) What do 3 pens cost?\n(b) How many pens can Ana buy with $12?\n" +
			"4. The sum of two numbers is 53. Their difference is 11.\n",
		Generate:    "Or make new problems",
		TopicsLabel: "Topics (tick none for a mix of all)",
		Count:       "How many",
		Currency:    "Money in",
		TwoVersions: "Versions A and B, with different numbers",
		Make:        "Make the sheet",
		Saved:       "Your worksheets on this device",
		Topics: []Option{
			{"arithmetic", "Arithmetic"}, {"fractions", "Fractions"}, {"percent", "Percentages"},
			{"proportion", "Ratio and proportion"}, {"unit_conversion", "Converting units"}, {"average", "Averages"},
			{"geometry", "Geometry"}, {"discount_markup_commission", "Discount and profit"}, {"interest", "Interest"},
			{"number", "Number puzzles"}, {"consecutive_integers", "Consecutive numbers"}, {"age", "Ages"},
			{"linear", "Linear equations"}, {"system", "Two unknowns"}, {"coins_tickets_stamps", "Coins and tickets"},
			{"motion", "Speed and distance"}, {"work", "Working together"}, {"mixture", "Mixtures"},
			{"variation", "Variation"}, {"quadratic", "Quadratics"},
		},
		Currencies: []Option{{"$", "Dollars"}, {"£", "Pounds"}, {"€", "Euros"}, {"₹", "Rupees"}},

		Back:        "← All worksheets",
		SheetTitle:  "Title",
		Cancel:      "Cancel",
		Resume:      "Solve the rest",
		Retry:       "Try again",
		Undo:        "Undo",
		Trouble:     "That did not work",
		ToCheck:     "Check these first",
		ToCheckHelp: "A guess is no key until you confirm it. What you confirm or correct also teaches letx.",
		Others:      "The problems",
		More:        "Show more",

		Problem:       "Problem",
		Answer:        "Answer",
		AnswerHelp:    "Such as 80, 3/4 or $4.50. Put ; between several.",
		Equations:     "Equations (optional)",
		EquationsHelp: "Such as x + y = 200; 9x + 5y = 1480. They give students their hints.",
		Save:          "Save",
		Confirm:       "That’s right",
		Keep:          "Keep my answer",
		Change:        "Change",
		GiveAnswer:    "Give the answer",
		Remove:        "Remove",
		Guess:         "Best guess:",
		Statuses: map[string]string{
			"": "Not solved yet", "solved": "Solved by letx", "given": "Your key", "generated": "Made with its key", "unsure": "No key yet",
		},

		HandOut:   "Hand it out",
		OnPaper:   "On paper",
		OnScreen:  "On screen",
		Elsewhere: "For other programs",
		Mode:      "Students get",
		Version:   "Version (for the screen and Moodle)",
		Link:      "The link",
		Copy:      "Copy",
		NoSecret:  "These run on the student’s device and hold the key, so use them for practice, not for tests.",
		Modes:     []Option{{"practice", "Practice, with a score"}, {"hint", "Hints, a step at a time"}, {"solve", "Worked solutions"}},
		Versions:  []Option{{"A", "A"}, {"B", "B"}},
		Exports: map[string]string{
			"sheet": "Print the sheet", "key": "Print the key", "link": "Share link", "page": "Offline page",
			"scorm": "SCORM package", "csv": "Spreadsheet (CSV)", "moodle": "Moodle XML", "json": "Backup for letx",
		},

		Live: map[string]string{
			"untitled":    "Worksheet",
			"pasteFirst":  "Paste some problems first, or open a file.",
			"unreadable":  "“{name}” cannot be read: {cause}.",
			"unpasted":    "What you pasted cannot be read: {cause}.",
			"cannot":      "That cannot be done: {cause}.",
			"unsaved":     "Not saved: {cause}.",
			"tooLarge":    "it is larger than 20 MB, which is the limit",
			"gone":        "the browser was not let in. Close it in other programs, and try again",
			"starting":    "Getting ready",
			"reading":     "Reading",
			"solving":     "Solving",
			"making":      "Making problems",
			"exporting":   "Writing the file",
			"amount":      "{done} of {total}",
			"megabytes":   "{done} of {total} MB",
			"cancelled":   "Cancelled.",
			"problem":     "1 problem",
			"problems":    "{count} problems",
			"versions":    "{problems} in two versions",
			"ready":       "{problems}. The key is complete.",
			"toCheck":     "{problems}. {count} to check.",
			"waiting":     "{problems}. {count} not solved yet.",
			"keyless":     "No key yet for {problems}. The key, CSV and Moodle will say “Not checked” there, and a student’s score leaves that out.",
			"unseen":      "letx solved {problems} by itself, and it can be wrong. Look over the answers below first.",
			"all":         "The problems",
			"others":      "The other problems",
			"saved":       "Saved.",
			"learned":     "Saved, and letx has learned from it.",
			"notLearned":  "Saved as the key. letx did not learn from it. {reason}",
			"removed":     "Problem {number} is removed.",
			"deleted":     "“{title}” is deleted.",
			"delete":      "Delete",
			"notKept":     "This browser does not let letx keep your worksheet. Use “Backup for letx” before you leave.",
			"downloaded":  "{name} is in your downloads.",
			"printing":    "To make a PDF, choose “Save as PDF” as the printer.",
			"copied":      "The link is copied.",
			"copyIt":      "Copy the link from the field.",
			"longLink":    "It is very long, and some programs will cut it short. The offline page is safer.",
			"localLink":   "It opens only on this computer. For students, use the offline page, or make the link on a letx website.",
			"lastProblem": "A worksheet needs at least one problem.",
		},
	}
}
