package worksheet

import (
	"strings"

	"letx/core"
	"letx/core/question"
)

// unmarked reads problems that have no numbers before them: one to a line or to a paragraph, or all run together.
// A problem ends once it has numbers and a question, and the next line does not carry on from it.
func (r *reading) unmarked(lines []line) error {
	var p draft
	flush := func() error {
		problem := p.Problem
		p = draft{}
		return r.addLoose(problem)
	}
	for _, l := range lines {
		if isFormField(l.whole) {
			continue
		}
		// "A. … B. …" with no story above them are problems, not parts.
		if _, rest, ok := cutPart(l.whole); ok && (p.Text == "" || p.Number != "") && isProblem(rest) {
			if err := flush(); err != nil {
				return err
			}
			p.Number, _, _ = cutPart(l.whole)
			p.extend(rest)
			continue
		}
		if p.Text != "" && p.endsBefore(l) {
			if err := flush(); err != nil {
				return err
			}
		}
		if p.Text == "" && isTitle(l.whole, lines, len(r.Problems)) {
			r.skip(l.whole)
		} else {
			p.extend(l.whole)
		}
	}
	return flush()
}

// isTitle reports whether a line that could begin a problem is a heading or a direction.
func isTitle(text string, all []line, before int) bool {
	const longest = 8 // words
	numbers, asks := weigh(text)
	short := strings.Count(text, " ") < longest && !endsSentence(text) && !strings.ContainsAny(text, "=,")
	direction := !numbers && asks && before == 0 && !strings.Contains(text, "?") && endsSentence(text)
	return len(all) > 1 && (short && (!numbers || !asks) || direction)
}

// A draft is a problem whose end has not been found.
type draft struct {
	Problem
	had, asked bool // numbers, and a question, in the sentences that are finished
}

// weigh reads only the end of the text, so that a long one is not read again for each of its lines.
func (p *draft) weigh() (had, asked bool) {
	const tail = 300
	had, asked = weigh(p.Text[max(len(p.Text)-tail, 0):])
	had, asked = had || p.had, asked || p.asked
	if endsSentence(p.Text) {
		p.had, p.asked = had, asked
	}
	return had, asked
}

func (p *draft) endsBefore(l line) bool {
	if _, _, labelled := cutLabel(l.whole); labelled || isPart(l.whole) {
		return false
	}
	if p.Answer != "" || len(p.Text) > core.MaxCharacters {
		return true
	}
	had, asked := p.weigh()
	if !l.spaced && (!had || !asked) {
		return false
	}
	numbers, asks := weigh(l.whole)
	switch {
	case l.spaced:
		// A story may be set apart from its question.
		return had && asked || numbers && (!had || !asks || strings.Contains(l.whole, ". "))
	case strings.Contains(p.Text, "=") && strings.Contains(l.whole, "=") && !endsSentence(p.Text):
		return !isSystem(p.Text)
	case !endsSentence(p.Text):
		return numbers && asks && !strings.ContainsFunc(p.Text, func(r rune) bool { return 'a' <= r && r <= 'z' })
	}
	// "Round to 2 places." and "How many are left?" carry on; a heading or a new story does not.
	return numbers && !isDirection(l.whole) || !asks && !endsSentence(l.whole) || !numbers && !asks && !isDirection(l.whole)
}

// isSystem reports whether typed equations have more letters than equations, and so need the next line.
func isSystem(equations string) bool {
	letters := map[string]bool{}
	for word := range strings.FieldsFuncSeq(equations, func(r rune) bool { return r < 'a' || r > 'z' }) {
		if len(word) == 1 {
			letters[word] = true
		}
	}
	return len(letters) > strings.Count(equations, "=")
}

func isDirection(line string) bool {
	verb, _, _ := strings.Cut(strings.TrimLeft(line, "(["), " ")
	return isOneOf("direction", verb) || strings.HasPrefix(line, "(") || strings.HasPrefix(line, "[")
}

// addLoose adds a text that may be no problem at all, or several.
func (r *reading) addLoose(p Problem) error {
	numbers, asks := weigh(p.Text)
	switch {
	case !numbers && !strings.Contains(p.Text, "?") || !asks && !endsSentence(p.Text):
		r.skip(p.Text)
		return nil
	case p.Answer != "" || len(p.Text) > longestLine:
		return r.add(p)
	}
	several := question.Split(p.Text)
	if several == nil {
		return r.add(p)
	}
	for _, text := range several {
		if err := r.add(Problem{Text: text}); err != nil {
			return err
		}
	}
	return nil
}
