package text

var (
	clitics      = words("clitic")
	coordinators = words("coordinator")
	initialisms  = words("initialism")
	numberWords  = words("number")
)

// word reads the word that starts at i, and returns its end.
func (l *lexer) word(i int) int {
	text := l.text
	end := text.skip(i, isLetter)
	word := text.word(i, end)
	switch next := text.at(end); {
	case next == '.' && end == i+1:
		if letters, stop := text.initials(i); initialisms[letters] {
			return l.emit(letters, i, stop)
		}
	case text.has(end-1, "n't") && !isLetter(text.at(end+2)):
		if end-1 > i {
			l.emit(text.word(i, end-1), i, end-1)
		}
		return l.emit("n't", end-1, end+2)
	case word == "o" && (next == '\'' || next == ' ') && text.has(end+1, "clock"):
		return l.emit("o'clock", i, end+len("'clock"))
	case word == "per" && (isSpace(next) || next == '-'):
		if start := text.skip(end+1, isSpace); text.has(start, "cent") && !isLetter(text.at(start+4)) {
			return l.emit("percent", i, start+4)
		}
	}
	if text.at(end) == '-' && isSpace(text.at(end+1)) {
		start := text.skip(end+1, isSpace)
		stop := text.skip(start, isLetter)
		if rest := text.word(start, stop); isBroken(word, rest) {
			return l.emit(word+rest, i, stop)
		}
	}
	return l.emit(word, i, end)
}

// initials reads letters with dots between them, such as "a.m", and stops before a last dot.
func (text chars) initials(i int) (letters string, end int) {
	letters, end = text.word(i, i+1), i+1
	for len(letters) < 4 && text.at(end) == '.' && text.skip(end+1, isLetter) == end+2 {
		letters, end = letters+text.word(end+1, end+2), end+2
	}
	return letters, end
}

// isBroken reports whether two pieces around a hyphen and a line break are one word, as in "perim- eter",
// and not a compound, as in "twenty- five".
func isBroken(left, right string) bool {
	switch {
	case len(left) < 2 || len(right) < 2:
		return false
	case numberWords[left] && right != "teen" && len(right) > 2 && isKnown(right):
		// This comes first because isKnown errs now and then, and here that would cost a number.
		return false
	case isKnown(left + right):
		return true
	case numberWords[left] || coordinators[right]:
		return false
	}
	return len(left) < 3 || len(right) < 3 || !isKnown(left) || !isKnown(right)
}
