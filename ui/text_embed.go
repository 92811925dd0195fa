package ui

// EmbedText is what the Embed view says. It speaks to a teacher. It is apart from Text, since the module needs none of it.
type EmbedText struct {
	Title, About                                     string
	Problem, ProblemHint, Mode, Theme, Teaching      string
	Modes, Themes, Teachings                         []Choice
	Answer, AnswerHint, Equations, EquationsHint     string
	NoSecret, Preview, Code, Address, AddressHint    string
	Frame, FrameHint, Script, ScriptHint, Link, Copy string
	LinkHint                                         string
	Live                                             map[string]string
}

// Choice is a value of an attribute, and the words for it.
type Choice struct{ Value, Label string }

// EnglishEmbed returns the EmbedText in English. The first of each list of choices is the element's default.
func EnglishEmbed() EmbedText {
	return EmbedText{
		Title:       "Embed",
		About:       "Put letx in your course or on your website. Choose what students see, then copy the code.",
		Problem:     "The problem to show",
		ProblemHint: "Leave it empty to let students bring their own.",
		Mode:        "Students get",
		Modes:       []Choice{{"solve", "The whole solution"}, {"hint", "One hint at a time"}, {"practice", "To try it themselves"}},
		Theme:       "Colours",
		Themes:      []Choice{{"auto", "As on their device"}, {"light", "Light"}, {"dark", "Dark"}},
		Teaching:    "Students may teach letx",
		Teachings:   []Choice{{"on", "Yes"}, {"off", "No"}},

		Answer:        "Your answer (optional)",
		AnswerHint:    "It overrides letx’s own. For two, type 120; 80.",
		Equations:     "Your equations (optional)",
		EquationsHint: "One on each line.",
		NoSecret:      "letx runs on the student’s device, so a student who looks can find the answer. Use it for practice, not for tests.",

		Preview:     "Preview",
		Code:        "The code",
		Address:     "Where letx is on the web",
		AddressHint: "The address of the folder that holds letx.js.",
		Frame:       "For a course",
		FrameHint:   "Paste it into the HTML view of the editor in Moodle, Canvas or a blog.",
		Script:      "For a website of your own",
		ScriptHint:  "It takes only the room that it needs, but most course editors remove scripts.",
		Link:        "As a link",
		LinkHint:    "For H5P’s Iframe Embedder, Google Sites or an email.",
		Copy:        "Copy",
		Live: map[string]string{
			"title":     "Word problem solver",
			"copied":    "Copied.",
			"notCopied": "The code is selected. Press Ctrl+C or ⌘+C to copy it.",
			"noAddress": "Type an address that starts with https://, to get the code.",
			"local":     "Only this computer can open that address. Put letx on a website first, and type its address here.",
			"plain":     "A course at an https:// address will not show a page from an http:// one.",
		},
	}
}
