package label

import (
	_ "embed" // for the word lists
	"strings"
	"unicode"
	"unicode/utf8"

	"letx/core/text/wordlist"
)

//go:embed data/words.txt
var wordsFile string

func words(head string) wordlist.Set { return wordlist.Members(wordsFile, head) }

func pairs(head string) map[string]string {
	all := map[string]string{}
	for member := range words(head) {
		word, value, _ := strings.Cut(member, "=")
		all[word] = value
	}
	return all
}

var (
	determiners  = words("determiner")
	pronouns     = words("pronoun")
	prepositions = words("preposition")
	links        = words("link")
	adverbs      = words("adverb")
	auxiliaries  = words("auxiliary")
	verbs        = words("verb")
	vague        = words("vague")
	measures     = words("measure")
	greater      = words("greater")
	lesser       = words("lesser")

	scales  = pairs("scale")
	signs   = pairs("sign")
	plurals = pairs("plural")
	pasts   = pairs("past")
)

// withS adds the ending of a plural noun or of a verb after "she".
func withS(word string) string {
	switch {
	case endsInConsonantY(word):
		return word[:len(word)-1] + "ies"
	case strings.HasSuffix(word, "s"), strings.HasSuffix(word, "x"), strings.HasSuffix(word, "ch"), strings.HasSuffix(word, "sh"),
		word == "go", word == "do":
		return word + "es"
	}
	return word + "s"
}

func endsInConsonantY(word string) bool {
	return len(word) > 1 && word[len(word)-1] == 'y' && strings.IndexByte("aeiou", word[len(word)-2]) < 0
}

// plural inflects the last word of a singular noun phrase.
func plural(noun string) string {
	at := strings.LastIndexByte(noun, ' ') + 1
	if irregular, ok := plurals[noun[at:]]; ok {
		return noun[:at] + irregular
	}
	return withS(noun)
}

// inflect gives a verb the tense of the "does" or "did" that a question had before it.
func inflect(verb, do string) string {
	switch {
	case do == "does" && verb == "have":
		return "has"
	case do == "does":
		return withS(verb)
	case do != "did":
		return verb
	case pasts[verb] != "":
		return pasts[verb]
	case endsInConsonantY(verb):
		return verb[:len(verb)-1] + "ied"
	}
	return strings.TrimSuffix(verb, "e") + "ed"
}

func capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}

// join puts spaces between the parts that are not empty.
func join(parts ...string) string {
	var b strings.Builder
	for _, part := range parts {
		if part != "" && b.Len() > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(part)
	}
	return b.String()
}
