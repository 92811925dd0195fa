package text

var (
	titles        = words("title")
	numberTitles  = words("number-title")
	dottedUnits   = words("dotted-unit")
	symbolUnits   = words("symbol-unit")
	continuations = words("continuation")
	prepositions  = words("preposition")
)

// dropAbbreviationDots removes each dot that belongs to an abbreviation and does not end a sentence as well.
func dropAbbreviationDots(tokens []Token) []Token {
	kept := tokens[:0]
	for i, t := range tokens {
		if t.Word != "." || len(kept) == 0 || !isAbbreviationDot(kept, tokens[i+1:]) {
			kept = append(kept, t)
		} else if t.Glued {
			kept[len(kept)-1].End = t.End
		}
	}
	return kept
}

// isAbbreviationDot judges a dot by the words around it, since capitals cannot be trusted.
func isAbbreviationDot(before, after []Token) bool {
	n := len(before)
	word, next := before[n-1].Word, wordAt(after, 0)
	switch {
	case next == "":
		return false
	case titles[word]:
		return true
	case numberTitles[word] && isNumeral(next):
		return !isNumeral(wordAt(before, n-2)) // "Rs. 90", but not "90 Rs. 5 friends…"
	case word == "in" && !isNumeral(wordAt(before, n-2)) && !titles[wordAt(before, n-2)]:
		return false
	case !dottedUnits[word] && !symbolUnits[word] && !initialisms[word]:
		return false
	case continuations[next]:
		return true
	case symbolUnits[word]:
		return false
	case prepositions[next]:
		return !questionWords[wordAt(after, 1)] // not "At what time…"
	}
	// "A 12 oz. can" and "the U.S. team" have their noun still to come.
	return articles[wordAt(before, n-3)] && isNumeral(wordAt(before, n-2)) || initialisms[word] && articles[wordAt(before, n-2)]
}
