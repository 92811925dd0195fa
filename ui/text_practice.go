package ui

import "letx/core/practice"

// PracticeText is what the interface says in the modes hint and practice, and in the Practice view.
type PracticeText struct {
	Title, Pick, Own, OwnPlaceholder, Start string
	Topics                                  []Topic

	Task, Unknowns, UnknownsNote, Let, Be, Letter, Meaning, AddUnknown string
	Equations, EquationsNote, CheckEquations                           string
	Answer, AnswerNote, AnswersNote, CheckAnswer                       string
	Another, Back, Solution, Keyed, BadKey, BadMode, Stopped           string

	Hints, Hint, NextHint, LastHint, HintCount, HintNumber, NoMoreHints, ReadAgain string
	Guess, GuessHints, GuessPractice                                               string

	Right, RightAnswer, Wrong, SoFar, Unsure, Unready, Fallible        string
	YouWrote, StorySays, At, AsAnswer, Named, IfAnswer, MisfitIfAnswer string
	// SetUps and Answers word each finding. One with a {detail} may have another wording, after a slash, for when there is none.
	SetUps, Answers map[practice.Finding]string

	Live map[string]string
}

// Topic is a button that draws a problem from some of the families' topics.
type Topic struct{ Name, Of string }

// EnglishPractice is a table of its own, so that the first download does not carry it.
func EnglishPractice() *PracticeText {
	return &PracticeText{
		Title: "Practice", Pick: "Pick a topic", Own: "Or practise your own problem",
		OwnPlaceholder: "Type or paste a word problem.", Start: "Practise it",
		Topics: []Topic{
			{"Everyday arithmetic", "arithmetic"}, {"Fractions", "fractions"}, {"Percentages", "percent discount_markup_commission"},
			{"Ratio and proportion", "proportion variation"}, {"Units", "unit_conversion"}, {"Averages", "average"},
			{"Shapes and angles", "geometry"}, {"One equation", "linear"}, {"Number puzzles", "number consecutive_integers"},
			{"Ages", "age"}, {"Coins and tickets", "coins_tickets_stamps"}, {"Two equations", "system"},
			{"Speed and distance", "motion"}, {"Working together", "work"}, {"Mixtures", "mixture"},
			{"Interest", "interest"}, {"Quadratics", "quadratic"},
		},

		Task: "Try this problem", Unknowns: "Name the unknowns", UnknownsNote: "You may skip this and the equations, and go straight to the answer.",
		Let: "Let", Be: "be", Letter: "Letter of unknown {number}", Meaning: "Meaning of unknown {number}", AddUnknown: "Add an unknown",
		Equations: "Write the equations", EquationsNote: "One on each line. Type * for times and / for divide.", CheckEquations: "Check equations",
		Answer: "Give the answer", AnswerNote: "A number such as 12, 3/4 or 2.5, with its unit if you like.",
		AnswersNote: "There are {count} values to find. Put “and” between them.", CheckAnswer: "Check answer",
		Another: "Another like this", Back: "Back to the first problem", Solution: "See a worked solution",
		Keyed: "This answer comes from the teacher’s key.", BadKey: "This problem is not set up properly",
		BadMode: "The mode “{mode}” is not known. It must be solve, hint or practice.",
		Stopped: "Something went wrong inside letx (%v).",

		Hints: "Hints", Hint: "Show a hint", NextHint: "Next hint", LastHint: "Show the answer", HintCount: "Hint {number} of {count}", HintNumber: "Hint {number}.",
		NoMoreHints: "That was the last hint. The rest is up to you.", ReadAgain: "Read the problem again, and look at its numbers.",
		Guess:         "These hints are only a guess",
		GuessHints:    "letx is not sure that it has read this problem properly. Check each hint against the story.",
		GuessPractice: "letx is not sure of this problem, so it will not mark your work, and its hints are only a guess.",

		Right: "Your set-up is right", RightAnswer: "That’s right!", Wrong: "Not yet", SoFar: "Not finished yet",
		Unsure: "letx cannot be sure", Unready: "Have another look",
		Fallible: "letx worked this problem out by itself, and it can be wrong. If you have checked your work, ask your teacher.",
		YouWrote: "You wrote", StorySays: "The story says", At: "The trouble is at character {number}.",
		AsAnswer:       "That gives an answer and not a set-up, so letx has checked it as your answer. A set-up uses the numbers of the story.",
		Named:          "Your equations work, but maybe not with the meanings that you gave the unknowns.",
		IfAnswer:       "This may be right, if your unknown is not what the question asks for. If it is, look again.",
		MisfitIfAnswer: "If your unknown is what the question asks for, this does not fit the story. If it is something else, letx cannot check it.",

		SetUps: map[practice.Finding]string{
			practice.Fits:         "It says what the story says. Now work it out, and give the answer.",
			practice.FitsOnTheWay: "It says what the story says. Work it out, then read the question again: there is one more step to the answer.",
			practice.RunsOn:       "Your steps are right. Next time start a new line for each, since = says that its two sides are equal. Now give the answer.",
			practice.PercentOf:    "Say what the percentage is of. Write 50 + 10% of 50, and not 50 + 10%.",
			practice.Unfollowed:   "letx cannot follow this working, and it may well be right. Give your answer below to find out.",
			practice.Blank:        "Write an equation first, or go straight to the answer.",
			practice.Unreadable:   "letx cannot read this: {detail}.",
			practice.NoKey:        "letx is not sure of this problem, so it cannot mark your equations. Check each one against the story.",
			practice.MixedUnit:    "This mixes two units. Put all the amounts in the same unit first.",
			practice.Percent:      "A percentage is so many hundredths. Write 7% as 0.07 or 7/100.",
			practice.Other:        "Check what each letter stands for.",
			practice.Slip:         "The two sides of this line are not equal. Check the arithmetic, and start a new line for each step.",
			practice.Misfit:       "This equation does not fit the story.",
			practice.Reversed:     "“{detail}” is the wrong way round here. Ask yourself which amount is the bigger one.",
			practice.Order:        "The order matters when you subtract or divide. Check which comes first.",
			practice.Operation:    "Check whether to add, subtract, multiply or divide here.",
			practice.Exchanged:    "Two things have changed places. Check which number goes with which amount.",
			practice.Brackets:     "Check the brackets: what has to be done first?",
			practice.Stray:        "Where does {detail} come from? Check your numbers against the story.",
			practice.Needless:     "Does “{detail}” belong here? A story can have numbers that you do not need.",
			practice.Missing:      "A fact is missing: you have not used “{detail}” yet.",
			practice.TooFew:       "There is not enough here to find every unknown. You need as many different equations as unknowns.",
			practice.Partial:      "This is true, but it does not use “{detail}” yet./This works out something in the story, but it is not yet what the question asks for.",
			practice.Clash:        "These equations cannot all be true. Check each one against the story.",
			practice.Untraced:     "This is true, but letx cannot see where {detail} comes from. Write the equations with the story’s own numbers./This is true for these numbers, but letx cannot see that it says what the story says. Check it against each fact.",
			practice.Unchecked:    "letx cannot check this set-up, and it may well be right. Work it out, and check your answer.",
		},
		Answers: map[practice.Finding]string{
			practice.Fits:       "You solved it.",
			practice.Blank:      "Type your answer first.",
			practice.Unreadable: "letx cannot read that as an answer. Type a number such as 12, 3/4 or 2.5.",
			practice.Unfinished: "That is a calculation. Work it out, and type the number that you get.",
			practice.NoKey:      "letx is not sure of this problem, so it cannot mark your answer. Put it back into the story to check it.",
			practice.OpenKey:    "That fits the teacher’s equations, but the key does not say which value the question asks for.",
			practice.Differs:    "That is not the answer. Put your number back into the story, and see what does not fit.",
			practice.Some:       "Part of your answer is right, but not all of it. Put your numbers back into the story.",
			practice.Other:      "You have found {detail}, but the question asks for something else./That number has a place in the story, but the question asks for something else.",
			practice.MixedUnit:  "Check the unit. Give the answer in {detail}./Check the unit, and write it with your answer.",
			practice.More:       "Right so far. The question asks for {detail} values, so give them all, with “and” between them.",
			practice.Fewer:      "That is too many numbers. Give only what the question asks for.",
			practice.Swapped:    "The numbers are right, but check which is which.",
			practice.Sign:       "Check the sign. Is the answer above or below zero?",
			practice.RoundAsked: "Nearly. The problem says how to round the answer, so check that.",
			practice.RoundWhole: "Nearly. Only a whole number makes sense here. Think about whether to go up or down.",
			practice.Close:      "That is very close. Give it exactly, or with more decimal places.",
		},

		Live: map[string]string{
			"working":  "Getting it ready…",
			"learned":  "letx has kept this problem as a lesson.",
			"unkept":   "This browser cannot keep your work, so it will be lost if you leave the page.",
			"tryAgain": "{cause} Your work is still here. Press the button again.",
		},
	}
}
