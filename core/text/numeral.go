package text

import "strings"

var ordinalEndings = words("ordinal-ending")

// numeral reads the digits that start at i with their separators, and returns their end. The token's word has
// no thousands separators and no trailing zeros, and a fraction or a date is one token.
func (l *lexer) numeral(i int) int {
	text := l.text
	word, end := text.decimal(i)
	if start, ok := text.afterSlash(end); ok {
		bottom, stop := text.decimal(start)
		word, end = word+"/"+bottom, stop
		if text.at(end) == '/' && isDigit(text.at(end+1)) && start == text.skip(i, isDigit)+1 {
			end = text.skip(end+1, isDigit)
			return l.emit(text.word(i, end), i, end)
		}
	}
	if stop := text.skip(end, isLetter); stop > end {
		if ending := text.word(end, stop); ordinalEndings[ending] {
			if end = stop; !strings.Contains(word, "/") { // but 2/3rds is 2/3
				word += ending
			}
		}
	}
	return l.emit(word, i, end)
}

// afterSlash finds the denominator of a fraction whose numerator ends at i.
func (text chars) afterSlash(i int) (start int, ok bool) {
	slash := text.skip(i, isSpace)
	if text.at(slash) != '/' {
		return 0, false
	}
	start = text.skip(slash+1, isSpace)
	return start, isDigit(text.at(start))
}

func (text chars) decimal(i int) (word string, end int) {
	end = text.skip(i, isDigit)
	whole, decimals := text.word(i, end), ""
	inList := text.at(i-1) == ',' && isDigit(text.at(i-2))
	if stop := text.thousands(i, end, ','); stop > end {
		whole, end = text.digits(i, stop), stop
	} else if stop := text.spacedThousands(i, end); stop > end {
		whole, end = text.digits(i, stop), stop
	} else if stop := text.thousands(i, end, '.'); stop > end && text.isContinental(i, end, stop) {
		whole, end = text.digits(i, stop), stop
	}
	if text.at(end) == '.' && isDigit(text.at(end+1)) || !inList && text.isDecimalComma(i, end) {
		stop := text.skip(end+1, isDigit)
		decimals, end = strings.TrimRight(text.word(end+1, stop), "0"), stop
	}
	if whole == "" {
		whole = "0"
	}
	if decimals == "" {
		return whole, end
	}
	return whole + "." + decimals, end
}

// thousands returns the end of the groups that continue the digits text[i:end]: 1,250,000, or the Indian 12,50,000.
func (text chars) thousands(i, end int, separator rune) int {
	if end == i || end-i > 3 || text.at(i) == '0' || text.at(i-1) == separator && isDigit(text.at(i-2)) {
		return end
	}
	group := func(at, digits int) bool { return text.at(at) == separator && text.skip(at+1, isDigit) == at+1+digits }
	stop := end
	for end-i <= 2 && group(stop, 2) {
		stop += 3
	}
	if stop > end {
		if group(stop, 3) && (text.at(stop+4) != separator || !isDigit(text.at(stop+5))) {
			return stop + 4
		}
		return end
	}
	for {
		switch {
		case group(stop, 3):
			stop += 4
		case separator != ',':
			return stop
		// After a space, only a leading zero shows that the group is no number of its own: "12 000", "25 ,000".
		case text.has(stop, " 0") && text.skip(stop+1, isDigit) == stop+4:
			stop += 4
		case text.has(stop, " ,0") && group(stop+1, 3):
			stop += 5
		case text.at(stop) == ',' && isDigit(text.at(stop+1)): // the list 100,200,30
			return end
		default:
			return stop
		}
	}
}

// isContinental reports whether dots separate thousands: there are several, or a decimal comma follows.
func (text chars) isContinental(i, firstDot, end int) bool {
	return end-firstDot > 4 || text.isDecimalComma(i, end)
}

// isDecimalComma reports whether text[comma] is the comma of "2,50", and not of "3,4,5", "3,4 and 5" or "(3,4)".
func (text chars) isDecimalComma(i, comma int) bool {
	if text.at(comma) != ',' {
		return false
	}
	end := text.skip(comma+1, isDigit)
	if places := end - comma - 1; places == 0 || places > 2 && text.at(i) != '0' {
		return false
	}
	if r := text.at(i - 1); r == '€' || r == '$' || text.at(comma-4) == '.' && isDigit(text.at(comma-5)) && comma-5 >= i {
		return true
	}
	if (text.at(end) == ',' || text.at(end) == '.') && isDigit(text.at(end+1)) || text.at(i-1) == '(' && text.at(end) == ')' {
		return false
	}
	for _, link := range [...]string{" and ", ", and ", " or "} {
		if start := end + len(link); text.has(end, link) && isDigit(text.at(start)) {
			stop := text.skip(start, isDigit)
			return text.at(stop) == ',' && isDigit(text.at(stop+1))
		}
	}
	return true
}

// digits returns only the digits of text[i:end].
func (text chars) digits(i, end int) string {
	digits := make([]byte, 0, 32)
	for _, c := range text[i:end] {
		if isDigit(c.r) {
			digits = append(digits, byte(c.r))
		}
	}
	return string(digits)
}
