package text

import "strings"

var (
	numbered  = words("numbered")
	sizeUnits = words("size-unit")
)

// spacedThousands returns the end of the groups that continue the digits text[i:end] after plain spaces, as in "12 500".
// It returns end where they are more likely numbers of their own: "85 100 92", "day 2 150 came", "3 500 ml bottles".
func (text chars) spacedThousands(i, end int) int {
	if end == i || end-i > 3 || text.at(i) == '0' || text.at(i-1) == '/' || text.at(i-1) == ':' {
		return end
	}
	stop := end
	for text.at(stop) == ' ' && text.skip(stop+1, isDigit) == stop+4 {
		stop += 4
	}
	if stop == end || text.at(stop) == '/' || text.at(stop) == ',' && text.skip(stop+1, isDigit) == stop+4 {
		return end
	}
	before := i
	for text.at(before-1) == ' ' {
		before--
	}
	if strings.ContainsRune("$£€₹", text.at(before-1)) {
		return stop
	}
	start := before
	for isLetter(text.at(start - 1)) {
		start--
	}
	inList := isDigit(text.at(before-1)) || text.at(stop) == ' ' && isDigit(text.at(stop+1)) || end-i == 3 && stop-end > 4
	if inList || numbered[text.word(start, before)] || text.isSize(stop) {
		return end
	}
	return stop
}

// isSize reports whether the number that ends at i describes the things named after it: "100-dollar bills", "500 ml bottles".
func (text chars) isSize(i int) bool {
	if text.at(i) == '-' {
		return true
	}
	start := text.skip(i, isSpace)
	end := text.skip(start, isLetter)
	unit, next := text.word(start, end), text.skip(end, isSpace)
	noun := text.word(next, text.skip(next, isLetter))
	return (symbolUnits[unit] || dottedUnits[unit] || sizeUnits[unit]) && len(noun) > 3 && lemma(noun) != noun && strings.HasSuffix(noun, "s")
}
