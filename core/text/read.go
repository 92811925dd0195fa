package text

// Read cuts a text into tokens and sentences, and gives each token its lemma and tag. It accepts any bytes.
// Exercise numbers, notes on marks, and chatter are left out of the tokens.
func Read(source string) *Doc {
	text := fold(source)
	// Until the last step, a token's Start and End index text, not source.
	tokens := dropAsides(text, dropAbbreviationDots(lex(text)))
	for i := range tokens {
		tokens[i].Word = respell(tokens[i].Word)
	}
	doc := &Doc{Source: source, Tokens: tokens, Sentences: split(text, tokens)}
	for n, s := range doc.Sentences {
		annotate(tokens[s.First:s.End], n)
	}
	for i := range tokens {
		t := &tokens[i]
		t.Start, t.End = int(text[t.Start].start), int(text[t.End-1].end)
		if i > 0 {
			// One piece of LaTeX may give several brackets, and the first takes its place.
			t.Start = max(t.Start, tokens[i-1].End)
			t.End = max(t.End, t.Start)
		}
	}
	return doc
}

func annotate(sentence []Token, number int) {
	words := make([]string, len(sentence))
	for i := range sentence {
		words[i] = sentence[i].Word
	}
	for i, tag := range tagger.Tag(words) {
		t := &sentence[i]
		t.Sentence, t.Tag, t.Lemma = number, Tag(tag), lemma(t.Word)
		if unit := unitLemma(sentence, i); unit != "" {
			t.Lemma, t.Tag = unit, NOUN
		} else if t.IsNumeral() {
			t.Tag = NUM
		}
	}
}

// wordAt returns the word of a token, or "" past either end.
func wordAt(tokens []Token, i int) string {
	if i < 0 || i >= len(tokens) {
		return ""
	}
	return tokens[i].Word
}
