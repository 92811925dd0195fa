package question

import (
	"strings"

	"letx/core/text"
)

// Part is one of the questions of a problem with parts.
type Part struct {
	Name string // "a", "ii" or "2"
	// Text is the source with the markers and the other parts blanked by spaces, so its offsets are the source's.
	Text string
	// WithFacts is Text with the statements of the earlier parts left in, or "" if they state nothing.
	WithFacts string
}

var sharedTails = words("shared-tail")

// Parts returns the parts of a problem that has "(a) … (b) …" or the like, or nil. The options of a multiple choice
// are no parts, and nor are numbered problems with no story in common.
func Parts(source string) []Part {
	run := list(source, func(name string) bool { return name == "a" || name == "i" })
	if run == nil {
		if run = list(source, func(name string) bool { return name == "1" }); run == nil || splitNumbered(source) != nil {
			return nil
		}
	}
	if areOptions(source, run) {
		return nil
	}
	tail := sharedTail(source, run)
	parts := make([]Part, len(run))
	var facts [][2]int // the bytes of each statement so far
	for n, m := range run {
		start, end := item(source, run, n)
		end = start + len(trimLink(source[start:min(end, tail)]))
		blanked := []byte(source)
		for i := run[0].start; i < tail; i++ {
			if i < start || i >= end {
				blanked[i] = ' '
			}
		}
		parts[n] = Part{Name: m.name, Text: string(blanked)}
		for _, fact := range facts {
			copy(blanked[fact[0]:], source[fact[0]:fact[1]])
			parts[n].WithFacts = string(blanked)
		}
		// A list of facts has no question in its items, and then the question after it would go to the last alone.
		doc := text.Read(parts[n].Text)
		if len(doc.Asks()) == 0 {
			return nil
		}
		for _, s := range doc.Sentences {
			if from, to := max(doc.Tokens[s.First].Start, start), doc.Tokens[s.End-1].End; !s.Question && !s.Direction && from < to && to <= end {
				facts = append(facts, [2]int{from, to})
			}
		}
	}
	return parts
}

// areOptions reports whether the items are answers to choose from, or facts: the stem has asked its question in full,
// and no item asks another.
func areOptions(source string, run []marker) bool {
	stem := strings.TrimRight(source[:run[0].start], " \t\r\n:")
	numeric := 0
	for n := range run {
		start, end := item(source, run, n)
		words := strings.Fields(trimLink(source[start:end]))
		if len(words) > 4 {
			return false
		}
		if hasDigit(source[start:end]) {
			numeric++
		}
	}
	last := strings.ToLower(stem[strings.LastIndexAny(stem, " \n")+1:])
	return numeric > 0 && numeric >= len(run)-1 && (strings.HasSuffix(stem, "?") || strings.HasSuffix(stem, ".") || len(run) > 3 && !sharedTails[last])
}

// sharedTail returns where the last part ends, and the text goes on for all the parts.
func sharedTail(source string, run []marker) int {
	start := run[len(run)-1].end
	last := text.Read(source[start:])
	if len(last.Sentences) == 0 {
		return len(source)
	}
	earlier := source[run[0].end:run[len(run)-1].start]
	if strings.ContainsAny(earlier, "?\n") || strings.Contains(earlier, ". ") {
		// The parts are sentences, and share only the directions at the end.
		n := len(last.Sentences)
		for n > 1 && last.Sentences[n-1].Direction {
			n--
		}
		if n == len(last.Sentences) {
			return len(source)
		}
		return start + last.Tokens[last.Sentences[n].First].Start
	}
	// "Find (a) the area and (b) the perimeter of a 3 m square": the first part needs those numbers too.
	sentence := span(last.Tokens[:last.Sentences[0].End])
	for i := 1; i < len(sentence); i++ {
		t := &sentence[i]
		conditional := t.Word == "if" || t.Word == "when" || t.Word == "given"
		rest := source[start+t.Start : start+sentence[len(sentence)-1].End]
		if sharedTails[t.Word] && hasDigit(rest) && (!hasDigit(earlier) && sentence.lemma(i-1) != "amount" && sentence.lemma(i-1) != "rate" ||
			conditional && !strings.Contains(earlier, t.Word+" ")) {
			return start + t.Start
		}
	}
	if stop := sentence.at(len(sentence) - 1); stop.Word == "." || stop.Word == "?" {
		return start + stop.Start
	}
	return start + sentence.at(len(sentence)-1).End
}

// trimLink drops the "and" or the comma that joins an item to the next.
func trimLink(item string) string {
	item = strings.TrimRight(item, " \t\r\n,;")
	for _, link := range [...]string{"and", "or", "&"} {
		if n := len(item) - len(link); n > 0 && isSpace(item[n-1]) && strings.EqualFold(item[n:], link) {
			return strings.TrimRight(item[:n], " \t\r\n,;")
		}
	}
	return item
}
