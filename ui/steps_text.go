package ui

// stepText is what the interface says around a worked solution. The steps themselves come worded in the result.
var stepText = struct {
	Know, Let, LetOne, Equation, Calculation, Solve, Conclude, Check, CheckNote string
	Or, Guessed, Part, PartWorking, Several, Problems, Problem                  string
	Picture, Lines, LinesNote, Bars, Boxes, Total                               string
}{
	Know:        "What we know",
	Let:         "The unknowns",
	LetOne:      "The unknown",
	Equation:    "The equation",
	Calculation: "The calculation",
	Solve:       "Work it out",
	Conclude:    "What was asked",
	Check:       "Check",
	CheckNote:   "This checks the working. Read the story again to see that the answer makes sense in it.",

	Or:          "or",
	Part:        "Part ({name})",
	PartWorking: "Working for part ({name})",
	Guessed:     "See the working for this guess",
	Several:     "This looks like more than one problem",
	Problems:    "Pick one to solve:",
	Problem:     "Problem {number}",

	Picture:   "A picture",
	Lines:     "A graph of the two equations. Their lines meet where {point}.",
	LinesNote: "Each equation is a line. Only the point where they meet fits both.",
	Bars:      "A bar model. The parts {parts} add up to {total}.",
	Boxes:     "There are {boxes} equal boxes, so each is worth {total} ÷ {boxes}.",
	Total:     "in all",
}
