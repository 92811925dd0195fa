package worksheet

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"letx/core"
	"letx/core/question"
)

// maxLines bounds the lines of a text and the rows of a table, and with them the time and memory that a file can take.
const maxLines = 20 * MaxProblems

var errTooManyLines = errors.New("it has more than 200,000 lines, and the limit is 10,000 problems. Split it")

// longestLine is the most of a line or a cell that is read, in bytes. It may be many problems run together.
const longestLine = 25 * core.MaxCharacters

// clip shortens a text that will be refused as too long anyway, since reading it takes many times its size.
func clip(s string) string {
	if len(s) <= longestLine {
		return s
	}
	return strings.ToValidUTF8(s[:longestLine], "") + " …"
}

// A line is a line of text or a paragraph of Word, with something in it.
type line struct {
	text   string // without its number or bullet
	whole  string
	number int
	marked bool // by a number, or by a bullet if number is -1
	spaced bool // an empty line comes before it
}

// A list is text on its way to becoming problems.
type list struct {
	lines  []line
	spaced bool
}

func (l *list) add(raw string) error {
	raw = clip(raw)
	whole := squeeze(raw)
	if strings.Trim(whole, "_.-–—=*… ") == "" { // empty, a rule, or a line to write on
		l.spaced = true
		return nil
	}
	next := line{whole: whole, spaced: l.spaced}
	if next.number, next.text, next.marked = cutNumber(raw); !next.marked {
		next.number = -1
		next.text, next.marked = cutBullet(whole)
	}
	next.text = squeeze(next.text)
	if l.lines, l.spaced = append(l.lines, next), false; len(l.lines) > maxLines {
		return errTooManyLines
	}
	return nil
}

// list adds the problems of a list, and the answers of a key at its end.
func (r *reading) list(l list) error {
	lines := l.lines
	key := slices.IndexFunc(lines, isKeyHeading)
	// The numbers of a key have all been used before, which those after "Answers:" under one problem have not.
	again := func(l line) bool { return l.number == lines[key+1].number }
	if key < 0 || key+1 == len(lines) || lines[key+1].number < 0 || len(r.Problems) == 0 && !slices.ContainsFunc(lines[:key], again) {
		return r.items(lines)
	}
	if err := r.items(lines[:key]); err != nil {
		return err
	}
	r.key(lines[key+1:])
	return nil
}

// isKeyHeading tells "Answers" from the "Answer:" that leaves room under a problem.
func isKeyHeading(l line) bool {
	return isOneOf("answer-label", l.whole) && !slices.Contains([]string{"answer", "ans"}, strings.ToLower(strings.TrimRight(l.whole, ":._ ")))
}

func (r *reading) items(lines []line) error {
	numbers, bullets := 0, 0
	for _, l := range lines {
		if l.number >= 0 {
			numbers++
		} else if l.marked {
			bullets++
		}
	}
	first := slices.IndexFunc(lines, func(l line) bool { return l.marked })
	switch {
	case numbers > 1 || numbers == 1 && lines[first].number == 1 && question.Split(lines[first].whole) == nil:
		return r.marked(lines, func(l line) bool { return l.number >= 0 })
	case bullets > 1 && (isProblem(lines[first].text) || !lines[first+1].marked && isProblem(lines[first].text+" "+lines[first+1].text)):
		return r.marked(lines, func(l line) bool { return l.marked })
	}
	return r.unmarked(lines)
}

// marked reads a list in which each problem begins with a number or a bullet.
func (r *reading) marked(lines []line, opens func(line) bool) error {
	open, last := false, 0 // whether a line can still belong to the last problem; its number
	parts := 0             // of the last problem, that are numbered
	for i, l := range lines {
		var p *Problem
		if open {
			p = &r.Problems[len(r.Problems)-1]
		}
		// A wrapped line may begin with the number that ends a sentence: "… their sum is / 12. Find them."
		wrapped := open && l.number > 1 && (l.number < last || l.number > last+2) && !l.spaced && p.Answer == "" && breaksOff(p.Text)
		switch {
		case open && l.number == parts+1 && parts < 26 && (parts == 0 && lacksQuestion(p.Text) || parts > 0 && l.number != last+1 || parts > 0 && !isStory(l.text)):
			p.extend("(" + string(rune('a'+parts)) + ") " + l.text)
			parts++
		case opens(l) && !wrapped && i+1 < len(lines) && lines[i+1].number == 1 && l.text != "" && !isProblem(l.text) && !endsSentence(l.text):
			r.skip(l.whole) // a numbered heading
			open = false
		case opens(l) && !wrapped:
			next := Problem{}
			if l.number >= 0 && (l.number != last || len(r.Problems) == 0) { // Markdown lets every item be 1.
				next.Number = strconv.Itoa(l.number)
			}
			if next.extend(l.text); r.add(next) != nil {
				return ErrTooMany
			}
			open, last, parts = true, l.number, 0
		case isFormField(l.whole):
		case open && !isHeading(l, p):
			p.extend(l.whole)
		case !open && isProblem(l.whole) && strings.Contains(l.whole, "?"):
			if err := r.add(Problem{Text: l.whole}); err != nil {
				return err
			}
		default:
			r.skip(l.whole)
			open = false
		}
	}
	r.Problems = slices.DeleteFunc(r.Problems, func(p Problem) bool { return p.Text == "" })
	return nil
}

// lacksQuestion reports whether a text gives numbers, and leaves the asking to what follows.
func lacksQuestion(text string) bool {
	numbers, asks := weigh(text)
	return numbers && !asks && endsSentence(text)
}

// isStory reports whether a text has a sentence before its last one.
func isStory(text string) bool { return strings.Contains(text, ". ") }

// breaksOff reports whether a text ends in the middle of a sentence.
func breaksOff(text string) bool {
	return text != "" && strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz") != text && !strings.ContainsAny(text, "?=")
}

// isHeading reports whether a line after a problem is "Section B" or "Page 1 of 2".
func isHeading(l line, before *Problem) bool {
	const longest = 8 // words
	_, _, labelled := cutLabel(l.whole)
	if labelled || l.marked || isPart(l.whole) || endsSentence(l.whole) || strings.ContainsAny(l.whole, "=|") ||
		strings.Count(l.whole, " ") >= longest || strings.HasPrefix(l.whole, "(") {
		return false
	}
	return (l.spaced || endsSentence(before.Text) || before.Answer != "") && isProblem(before.Text)
}

// cutLabel reads "Answer: 12" or "Equation: 3x = 36".
func cutLabel(line string) (isAnswer bool, value string, ok bool) {
	at := strings.IndexAny(line, ":=_")
	if at < 0 {
		return false, "", false
	}
	isAnswer = isOneOf("answer-label", line[:at])
	if value = strings.TrimSpace(line[at+1:]); strings.Contains(line, "__") || strings.Contains(line, "...") || strings.Contains(line, "…") {
		value = "" // a blank for the student
	}
	return isAnswer, value, isAnswer || line[at] == ':' && isOneOf("equations-label", line[:at]) && (value == "" || strings.Contains(value, "="))
}

// extend adds a line to a problem, or to its key.
func (p *Problem) extend(line string) {
	if len(p.Text)+len(p.Answer)+len(p.Equations) > 4*core.MaxCharacters {
		if !strings.HasSuffix(p.Text, " …") { // it will be refused as too long
			p.Text += " …"
		}
		return
	}
	// The answer may follow the question on its line.
	if end := strings.LastIndexByte(line, '?') + 1; end > 0 {
		if _, _, ok := cutLabel(strings.Trim(line[end:], " ()[]")); ok {
			p.extend(line[:end])
			line = strings.Trim(line[end:], " ()[]")
		} else if strings.Trim(line[end:], "_.… ") == "" {
			line = line[:end]
		}
	}
	switch isAnswer, value, ok := cutLabel(line); {
	case !ok || p.Text == "":
		p.Text = join(p.Text, line)
	case isAnswer:
		p.Answer = oneLine(p.Answer + "\n" + value)
	case isProblem(p.Text):
		p.Equations = oneLine(p.Equations + "\n" + value)
	default:
		p.Text = join(p.Text, line)
	}
}

// key gives the problems the answers that are listed after them. Numbers may start again, so each is used in its turn.
func (r *reading) key(lines []line) {
	waiting := map[string][]*Problem{}
	for i := range r.Problems {
		number := r.Problems[i].Number
		if number == "" {
			number = strconv.Itoa(i + 1)
		}
		waiting[number] = append(waiting[number], &r.Problems[i])
	}
	var p *Problem
	for _, l := range lines {
		if number := strconv.Itoa(l.number); len(waiting[number]) > 0 {
			p, waiting[number] = waiting[number][0], waiting[number][1:]
			p.Answer = l.text
		} else if p != nil && isPart(l.whole) && len(p.Answer) < core.MaxCharacters {
			p.Answer = oneLine(p.Answer + "\n" + l.whole)
		} else {
			r.skip(l.whole)
		}
	}
}
