package question

import (
	_ "embed" // for the data files
	"strings"

	"letx/core/text"
	"letx/core/text/wordlist"
)

var (
	//go:embed data/words.txt
	wordsFile string
	//go:embed data/screen.txt
	screenFile string
)

// words returns a list of data/words.txt, which says what each is for.
func words(head string) wordlist.Set { return wordlist.Members(wordsFile, head) }

// phrases holds runs of lemmas by their first.
type phrases map[string][][]string

func phrasesOf(head string) phrases {
	all := phrases{}
	for member := range wordlist.Members(screenFile, head) {
		run := strings.Fields(member)
		all[run[0]] = append(all[run[0]], run)
	}
	return all
}

// start reports whether one of the phrases starts at i.
func (p phrases) start(s span, i int) bool {
	for _, run := range p[s.lemma(i)] {
		n := 1
		for n < len(run) && run[n] == s.lemma(i+n) {
			n++
		}
		if n == len(run) {
			return true
		}
	}
	return false
}

// span is a run of tokens that may be read past either end.
type span []text.Token

var noToken text.Token

func (s span) at(i int) *text.Token {
	if i < 0 || i >= len(s) {
		return &noToken
	}
	return &s[i]
}

func (s span) word(i int) string  { return s.at(i).Word }
func (s span) lemma(i int) string { return s.at(i).Lemma }

func (s span) isNoun(i int) bool {
	t := s.at(i)
	return (t.Tag == text.NOUN || t.Tag == text.PROPN) && t.Word[0] >= 'a'
}

func (s span) isPlural(i int) bool {
	t := s.at(i)
	return t.Word != t.Lemma && (t.Tag != text.VERB || strings.HasSuffix(t.Word, "s")) && t.Tag != text.AUX && t.Word[0] >= 'a' && len(t.Word) > 2
}

// index returns the place of the first of the lemmas, or -1.
func (s span) index(lemmas wordlist.Set) int {
	for i := range s {
		if lemmas[s[i].Lemma] || lemmas[s[i].Word] {
			return i
		}
	}
	return -1
}

func (s span) has(lemma string) bool {
	for i := range s {
		if s[i].Lemma == lemma {
			return true
		}
	}
	return false
}
