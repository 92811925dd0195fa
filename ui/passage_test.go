package ui

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"letx/core"
	"letx/core/reader"
)

func spanOf(text, words, in, value string) reader.Span {
	units := func(s string) int { return len(utf16.Encode([]rune(s))) }
	before, _, _ := strings.Cut(text, words)
	start := units(before)
	return reader.Span{Text: words, Start: start, End: start + units(words), In: in, Value: value}
}

// sketch keeps the words of some HTML, with marks in brackets and a bar after each block.
func sketch(html string) string {
	html = regexp.MustCompile(`<mark class="[^"]*colour-(\d)[^"]*">`).ReplaceAllString(html, "[$1:")
	html = strings.NewReplacer("</mark>", "]", "</p>", "|", "</li>", "|", "</h2>", "|", "</h3>", "|", "</summary>", "|").Replace(html)
	return regexp.MustCompile(`<[^>]*>`).ReplaceAllString(html, "")
}

func TestPassageResult(t *testing.T) {
	const passage, question = "🚲 <35%> cycle; it fell to −7 from 3/4.", "What percent do not?"
	cycle := spanOf(passage, "35%", "", "35")
	for _, c := range []struct {
		result       reader.Result
		shown, heard string
	}{
		{
			reader.Result{Status: core.Solved, Written: []string{"100%", "−", "35%", "=", "65%"},
				Spans: []reader.Span{spanOf(question, "percent", "question", "100"), cycle}},
			"Answer|100%−35%=65%|In the question|What [0:percent] do not?|percent counts as 100%|" +
				"In the passage|🚲 &lt;[1:35%]&gt; cycle; it fell to −7 from 3/4.|Are these",
			"Answer: 100% minus 35% equals 65%.",
		},
		{
			reader.Result{Status: core.Solved, Written: []string{"3/4", "÷", "(−7)", "≈", "−0.11"},
				Spans: []reader.Span{spanOf(passage, "3/4", "", "3/4"), spanOf(passage, "−7", "", "-7")}},
			"Answer|34÷(−7)≈−0.11|In the passage|🚲 &lt;35%&gt; cycle; it fell to [1:−7] from [0:3/4].|Are these",
			"Answer: 3/4 divided by (−7) is about −0.11.",
		},
		{
			reader.Result{Status: core.Unsure, Reason: &core.Reason{Message: "Check."}, Answer: "35%", Spans: []reader.Span{cycle}},
			"Not sure about this one|Check.|Only a guess:35%|In the passage|🚲 &lt;[0:35%]&gt;",
			"Not sure about this one. Check. Only a guess: 35%.",
		},
		{reader.Result{Status: core.Refused, Reason: &core.Reason{Message: "Empty."}}, "No answer|Empty.|", "No answer. Empty."},
	} {
		if got := sketch(HTML(english.PassageResult(passage, question, c.result))); !strings.HasPrefix(got, c.shown) {
			t.Errorf("shown is\n%s\nwant\n%s", got, c.shown)
		}
		if got := english.PassageAnnouncement(c.result); got != c.heard {
			t.Errorf("heard is %q, want %q", got, c.heard)
		}
	}
}

func TestExcerptsKeepWholeWordsAndEveryMark(t *testing.T) {
	words := func(n int) string { return strings.Repeat("🌳tree ", n) }
	for passage, want := range map[string]string{
		"12 " + words(200) + "34":                `^\[0:12\]( 🌳tree)+ …\|… (🌳tree )+\[1:34\]\|$`,
		words(99) + "34 and 12 " + words(99):     `^… (🌳tree )+\[1:34\] and \[0:12\]( 🌳tree)+ …\|$`,
		strings.Repeat("🌳", 500) + "12 34" + "!": `^…\[0:12\] \[1:34\]!\|$`,
	} {
		excerpts, cut := newMarked(passage, []reader.Span{spanOf(passage, "12", "", ""), spanOf(passage, "34", "", "")}, "").excerpts()
		if got := sketch(HTML(excerpts)); !cut || !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("got %s (cut: %v), want %s", got, cut, want)
		}
	}
}
