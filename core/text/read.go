package text

import "strings"

// Fold cleans up the characters of a text, keeping its case.
func Fold(source string) string {
	return strings.NewReplacer("\ufeff", "", "\u200b", "", "\u00a0", " ", "−", "-", "’", "'").Replace(source)
}

// Read cuts a text into tokens and sentences.
func Read(source string) *Doc {
	doc := &Doc{Source: source}
	digit := func(i int) bool { return i < len(source) && source[i]-'0' < 10 }
	letter := func(i int) bool { return i < len(source) && (source[i]|32-'a' < 26 || source[i] > 127) }
	first := 0
	for i := 0; i < len(source); {
		j, tag := i+1, PUNCT
		switch {
		case source[i] <= ' ':
			i++
			continue
		case digit(i):
			for tag = NUM; digit(j) || digit(j+1) && strings.Contains(".,/", source[j:j+1]); {
				j++
			}
		case letter(i):
			for tag = NOUN; letter(j); {
				j++
			}
		}
		word := strings.ToLower(source[i:j])
		doc.Tokens = append(doc.Tokens, Token{Word: word, Lemma: strings.TrimSuffix(word, "s"), Tag: tag, Start: i, End: j, Sentence: len(doc.Sentences)})
		if word == "." || word == "?" {
			doc.Sentences = append(doc.Sentences, Sentence{first, len(doc.Tokens), word == "?" || doc.Tokens[first].Word == "find"})
			first = len(doc.Tokens)
		}
		i = j
	}
	if first < len(doc.Tokens) {
		doc.Sentences = append(doc.Sentences, Sentence{first, len(doc.Tokens), true})
	}
	return doc
}
