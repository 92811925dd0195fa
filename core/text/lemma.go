package text

import (
	"strings"

	"letx/core/text/wordlist"
)

var (
	// lemmas holds irregular forms, other spellings and abbreviations.
	lemmas      = wordlist.Heads(lemmasFile)
	uninflected = words("uninflected")
	dimensions  = words("dimension")
)

// lemma does not depend on the tag, so that a word has one lemma even where the tagger errs.
// Comparatives stay as they are: "older" and "oldest" say different things about an equation.
func lemma(word string) string {
	if listed, ok := lemmas[word]; ok {
		return listed
	}
	stem, _ := stem(word)
	return stem
}

// stem removes a regular ending, and reports whether what it returns is a lemma that it knows.
func stem(word string) (string, bool) {
	n := len(word)
	if n < 4 || uninflected[word] {
		return word, isLemma(word)
	}
	switch {
	case strings.HasSuffix(word, "ies") && n > 4:
		return firstLemma(word[:n-3]+"y", word[:n-1])
	case strings.HasSuffix(word, "ss") || strings.HasSuffix(word, "us") || strings.HasSuffix(word, "is"):
	case strings.HasSuffix(word, "es") && endsInAny(word[:n-2], "ch", "sh", "ss", "x", "o"):
		return firstLemma(word[:n-2], word[:n-1])
	case strings.HasSuffix(word, "es"):
		return firstLemma(word[:n-1], word[:n-2])
	case word[n-1] == 's':
		if stem := word[:n-1]; isLemma(stem) || !isLemma(word) { // but "James" is no plural
			return stem, isLemma(stem)
		}
	case strings.HasSuffix(word, "ied") && n > 4:
		return firstLemma(word[:n-3] + "y")
	case strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed"):
		return verbStem(word, word[:n-2])
	case strings.HasSuffix(word, "ing") && n > 4:
		return verbStem(word, word[:n-3])
	}
	return word, isLemma(word)
}

// verbStem undoes the spelling changes before -ed and -ing: "baked", "hopped", "walked".
func verbStem(word, stem string) (string, bool) {
	n := len(stem)
	if !strings.ContainsAny(stem, "aeiouy") {
		return word, isLemma(word)
	}
	isVowel := func(i int) bool { return i >= 0 && strings.IndexByte("aeiou", stem[i]) >= 0 }
	switch {
	case stem[n-1] == stem[n-2] && n > 3 && !endsInAny(stem, "l", "s", "z", "f", "e", "o"):
		return firstLemma(stem[:n-1])
	case stem[n-1] == stem[n-2] && n > 4:
		return firstLemma(stem, stem[:n-1])
	case !isVowel(n-1) && isVowel(n-2) && !isVowel(n-3) && !endsInAny(stem, "w", "x", "y", "er", "en"),
		endsInAny(stem, "c", "v", "u", "dg", "iat", "uat", "bl", "cl", "dl", "gl", "kl", "pl", "tl"):
		return firstLemma(stem+"e", stem)
	}
	if stem, ok := firstLemma(stem, stem+"e"); ok || !isLemma(word) {
		return stem, ok
	}
	return word, true
}

// firstLemma returns the first candidate that is a known lemma, or else the first.
func firstLemma(candidates ...string) (string, bool) {
	for _, candidate := range candidates {
		if isLemma(candidate) {
			return candidate, true
		}
	}
	return candidates[0], false
}

func endsInAny(word string, endings ...string) bool {
	for _, ending := range endings {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return false
}

func isLemma(word string) bool { return tagger.Knows(word) || mathWords[word] || otherWords[word] }

// isKnown reports whether a word is English, as far as the treebank and the lists can tell.
func isKnown(word string) bool {
	_, known := stem(word)
	return known || isLemma(word) || lemmas[word] != ""
}

// unitLemma reads what is a unit only in its place: "m" in "5 m" and "m/s", "in" in "9 in. wide", the marks of 5'6".
// The list has these under a leading 0.
func unitLemma(sentence []Token, i int) string {
	word := sentence[i].Word
	if len(word) > 2 {
		return ""
	}
	unit, previous, next := lemmas["0"+word], wordAt(sentence, i-1), wordAt(sentence, i+1)
	counted := isNumeral(previous) || numberWords[previous]
	inFormula := isMark(next, "+-*=") || isMark(wordAt(sentence, i-2), "+*=")
	ok := false
	switch word {
	case "in":
		dotted := sentence[i].End-sentence[i].Start > len(word)
		ok = dotted || counted && (sentence[i].Glued || isBreak(next) || dimensions[next])
	case `"`, "'":
		ok = counted && sentence[i].Glued && (dimensions[next] || isNumeral(next) || wordAt(sentence, i-2) == "'")
	case "s", "c", "p":
		ok = counted && !inFormula && (word == "s" || sentence[i].Glued) || word == "s" && previous == "/"
	default:
		rate := previous == "/" && len(wordAt(sentence, i-2)) > 1 || previous == "per"
		ok = counted && !inFormula || rate || previous == "many" || previous == "sq" || previous == "square"
	}
	if !ok {
		return ""
	}
	return unit
}

// IsEnglish reports whether a token's word is in the vocabulary. Most names are not, and now and then a foreign word is.
func (t *Token) IsEnglish() bool { return isKnown(t.Word) }
