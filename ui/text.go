package ui

// Text is all that the interface says, in one language. It speaks to a twelve-year-old.
// The reasons for a refusal or a doubt are not here: they come worded in the result.
type Text struct {
	Language string // a BCP 47 tag

	// The page around the element.
	Title, Description, Name, Headline, Lead, Privacy, Caution, NoScript string

	// The tabs.
	Views, ProblemView, Opening, NotOpened string

	// The form.
	Problem, Placeholder, Solve, Hints, TryOne, Found, Changed string
	Examples                                                   []Example

	// Loading.
	Loading, Queued, LoadFailed, TextKept, Retry string
	Live                                         LiveText

	Teach   TeachText
	Passage PassageText

	// A result.
	Solved, Unsure, Refused, Guess, Or, About, Equals   string
	Numbers, Unused, Counts                             string
	Equations, GuessedEquations, CheckEquations, Values string
	OtherReadings, OtherReadingsNote, Gives             string
}

// LiveText is the text that the script fills in by itself, since it is needed when Go is not running.
// Words in braces are replaced.
type LiveText struct {
	Progress string `json:"progress"`
	Received string `json:"received"` // where the total is not known
	Starting string `json:"starting"`
	// Failures has a sentence for each FailureCode of static/engine/failure.js, and "gone" for a file of letx's own.
	Failures map[string]string `json:"failures"`
	// Lessons has the sentences of static/lessons/, by name.
	Lessons map[string]string `json:"lessons"`
}

// Example is a problem to try. Answers lets a test check that the shipped model gets it right.
type Example struct {
	Name, Problem string
	Answers       []float64
}

// English is the interface in English.
var English = Text{
	Language: "en",

	Title:       "letx: word problems, turned into equations",
	Description: "Type a word problem and see the equations behind it. Free, private, and worked out on your own device.",
	Name:        "letx",
	Headline:    "From words to equations",
	Lead:        "Type a word problem. See which numbers matter and how they lead to the answer.",
	Privacy:     "Everything is worked out on your own device. What you type is never sent anywhere.",
	Caution:     "letx can misread a problem, so always check its equations against the story.",
	NoScript:    "The solver could not start. Check that JavaScript is on, then reload the page.",

	Views:       "What to work on",
	ProblemView: "Word problem",
	Opening:     "Opening…",
	NotOpened:   "This could not be opened",

	Problem:     "Problem",
	Placeholder: "Type or paste a word problem, or an equation such as 2(x + 3) = 14",
	Solve:       "Solve",
	Hints:       "Just a hint",
	TryOne:      "Or try one:",
	Found:       "Numbers so far:",
	Changed:     "You changed the problem. Press Solve to update what is below.",
	Examples: []Example{
		{"Tickets", "A school play sold 200 tickets. Adult tickets cost $9 each and child tickets cost $5 each. " +
			"The play took in $1480. How many tickets of each kind were sold?", []float64{120, 80}},
		{"Coins", "Maya has 30 coins, all dimes and quarters. They are worth $4.80 in total. " +
			"How many dimes and how many quarters does she have?", []float64{18, 12}},
		{"Percent", "Omar invested $5000, part at 4% and the rest at 6%. After a year he had earned $260 in interest. " +
			"How much did he invest at each rate?", []float64{2000, 3000}},
		{"Motion", "Two cars leave the same town in opposite directions at 50 mph and 60 mph. " +
			"After how many hours will they be 330 miles apart?", []float64{3}},
		{"Geometry", "The length of a rectangle is 4 cm more than its width. Its perimeter is 48 cm. " +
			"Find the length and the width.", []float64{14, 10}},
		{"An equation", "2(x + 3) = 5x - 1", []float64{7.0 / 3}},
	},

	Loading:    "Getting the solver ready",
	Queued:     "Your problem will be solved as soon as it is ready.",
	LoadFailed: "The solver is not working",
	TextKept:   "What you typed is still here.",
	Retry:      "Try again",
	Live: LiveText{
		Progress: "{loaded} of {total} MB",
		Received: "{loaded} MB so far",
		Starting: "Starting…",
		Failures: map[string]string{
			"unreachable": "The file {file} could not be downloaded. Check your connection.",
			"http":        "The website did not send the file {file} (error {detail}).",
			"gone":        "The website does not have the file {file} (error {detail}). It may have been updated, so reload the page.",
			"cut-short":   "The download of {file} was cut short. Check your connection.",
			"stalled":     "The download of {file} stopped moving. Check your connection.",
			"damaged":     "The file {file} arrived damaged.",
			"model":       "The file {file} cannot be used: {detail}",
			"unsupported": "This browser, or this website’s settings, will not let the solver run ({detail}).",
			"stopped":     "The solver stopped unexpectedly.",
			"profile":     "The file {file} cannot be used: {detail}.",
			"no-reader":   "This copy of letx was made without the reader.",
			"no-simd":     "This browser cannot run the reader. It needs Chrome 91, Firefox 113, Safari 16.4 or a newer one. Word problems still work.",
			"cancelled":   "This was cancelled.",
		},
		Lessons: englishNotices,
	},

	Teach:   englishTeaching,
	Passage: englishPassage,

	Solved:  "Answer",
	Unsure:  "Not sure about this one",
	Refused: "No answer",
	Guess:   "Only a guess:",
	Or:      "or",
	About:   "about",
	Equals:  "equals",

	Numbers: "The numbers",
	Unused:  "Not used:",
	Counts:  "counts as",

	Equations:        "The equations",
	GuessedEquations: "The guessed equations",
	CheckEquations:   "Does this say the same as the story?",
	Values:           "The solution",

	OtherReadings:     "Other ways to read it",
	OtherReadingsNote: "These seemed less likely. Does one of them fit the story better?",
	Gives:             "gives",
}
