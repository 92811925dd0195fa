package text

var (
	labelWords   = words("label")
	labelLetters = words("label-letter")
)

// skipLabels returns where the text goes on after the exercise numbers at i, such as "7.", "Q3)", "(a)" and
// "Problem 4:". It works on characters because Fold needs it too.
func (text chars) skipLabels(i int) int {
	for range 3 { // as in "Question 2. (a) (i)"
		start := text.skip(i, isSpace)
		end := text.label(start)
		next := text.skip(end, isSpace)
		// A label leads up to something, and "(2) = x" or "q1 - 3" starts with none.
		if end == start || next == len(text) || isOperator(text.at(next)) && (text.at(next) != '-' || isSpace(text.at(next+1))) {
			break
		}
		i = next
	}
	return i
}

// label returns the end of one label, or i if there is none.
func (text chars) label(i int) int {
	switch r := text.at(i); {
	case r == '•' || r == '*' && isSpace(text.at(i+1)):
		return i + 1
	case r == '(' || r == '[':
		end := text.skip(text.counter(text.skip(i+1, isSpace)), isSpace)
		if end > text.skip(i+1, isSpace) && (text.at(end) == ')' || text.at(end) == ']') && text.startsAfresh(end+1) {
			return end + 1
		}
		return i
	}
	start := i
	if end := text.skip(i, isLetter); labelWords[text.word(i, end)] {
		start = text.skip(end, func(r rune) bool { return r == ' ' || r == '.' })
		if text.at(start) == ':' {
			return start + 1
		}
	}
	if text.at(start) == '#' {
		start = text.skip(start+1, isSpace)
	}
	named, end := start > i, text.counter(start)
	if end == start {
		return i
	}
	mark := text.skip(end, func(r rune) bool { return r == ' ' })
	switch r := text.at(mark); {
	case text.has(mark, ".)"):
		return mark + 2
	case r == ')', r == '.' && !isDigit(text.at(mark+1)) && (named || isDigit(text.at(start)) || isSpace(text.at(mark+1))):
		return mark + 1
	case r == ':' && (named || isDigit(text.at(start)) && isLetter(text.at(text.skip(mark+1, isSpace)))):
		return mark + 1
	case named && r == '-' && text.startsAfresh(mark+1) && isLetter(text.at(text.skip(mark+1, isSpace))):
		return mark + 1
	case named && (r == '\n' || r == '(' || mark > end && (text.at(i) == '#' || isDigit(text.at(i+1)))):
		return end
	}
	return i
}

// counter returns the end of "7", "7b", "2.14", "b" or "iv", or i if there is none.
func (text chars) counter(i int) int {
	end := text.skip(i, isDigit)
	if end-i > 3 {
		return i
	}
	if end > i && text.at(end) == '.' && isDigit(text.at(end+1)) {
		end = text.skip(end+1, isDigit)
	}
	if stop := text.skip(end, isLetter); labelLetters[text.word(end, stop)] {
		return stop
	}
	return end
}

// startsAfresh reports whether a space or a word is at i, and not the rest of a product such as (3)(x+1) or (2)x.
func (text chars) startsAfresh(i int) bool {
	return isSpace(text.at(i)) || text.skip(i, isLetter) > i+1 || text.has(i, "a ")
}
