package text

import (
	"maps"
	"slices"
	"strings"

	"letx/core/text/wordlist"
)

var (
	mathWords    = wordlist.Members(spellingFile, "math")
	otherWords   = wordlist.Members(spellingFile, "other")
	misspellings = wordlist.Heads(misspellingsFile)
	sortedMath   = slices.Sorted(maps.Keys(mathWords))
)

// Short words have too many neighbours that are names, or words which the treebank lacks.
const (
	shortestSwapped = 5
	shortestEdited  = 7
)

// respell corrects a word that is not known and is one slip, after its first letter, from one word of mathematics.
func respell(word string) string {
	if right, ok := misspellings[word]; ok {
		return right
	}
	if len(word) < shortestSwapped || !isLetter(rune(word[0])) || isKnown(word) {
		return word
	}
	if right := nearest(word); right != "" {
		return right
	}
	if singular, ok := strings.CutSuffix(word, "s"); ok {
		if right := nearest(singular); right != "" && !endsInAny(right, "s", "ed", "y") {
			return right + "s"
		}
	}
	return word
}

// nearest returns the word of mathematics that is one slip away, or "" if there is none or several.
func nearest(word string) (found string) {
	first, _ := slices.BinarySearch(sortedMath, word[:1])
	for _, right := range sortedMath[first:] {
		if right[0] != word[0] {
			break
		}
		if isSlip(word, right) {
			if found != "" {
				return ""
			}
			found = right
		}
	}
	return found
}

// isSlip reports whether typed has two letters of right swapped, or one letter more, fewer or other.
func isSlip(typed, right string) bool {
	same := 0
	for same < min(len(typed), len(right)) && typed[same] == right[same] {
		same++
	}
	t, r := typed[same:], right[same:]
	if len(t) > 1 && len(r) > 1 && t[0] == r[1] && t[1] == r[0] && t[2:] == r[2:] {
		return len(right) >= shortestSwapped
	}
	if len(right) < shortestEdited {
		return false
	}
	return t != "" && t[1:] == r || r != "" && r[1:] == t || t != "" && r != "" && t[1:] == r[1:]
}
