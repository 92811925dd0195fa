package family

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"unicode"
)

//go:embed data/lists.txt
var listFile string

// list returns the entries of a list in data/lists.txt.
func list(name string) []string { return slices.Clone(lists()[name]) }

var lists = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for line := range strings.Lines(listFile) {
		if name, entries, ok := strings.Cut(strings.TrimSpace(line), ": "); ok {
			all[name] = append(all[name], strings.Split(entries, ", ")...)
		}
	}
	return all
})

// A writer fills in the braces of one problem. A name or a thing, once drawn, stays the same throughout.
type writer struct {
	values
	random   *rand.Rand
	numerals *rand.Rand // for how a number is written, which takes more draws for some numbers than for others
	drawn    map[string]string
	shown    []string // the numbers that were written
	currency string
	spell    bool // small numbers are written in words
	err      error
}

func newWriter(v values, random *rand.Rand) *writer {
	w := &writer{values: v, random: random, numerals: random, drawn: map[string]string{}, spell: random.IntN(6) == 0}
	w.currency = w.pick(list("currency"))
	return w
}

func (w *writer) fail(format string, args ...any) {
	if w.err == nil {
		w.err = fmt.Errorf(format, args...)
	}
}

func (w *writer) pick(options []string) string { return options[w.random.IntN(len(options))] }

// story writes the whole text. The question goes in the place of {?}, or at the end.
func (w *writer) story(story, question string) string {
	if !strings.Contains(story, "{?}") {
		story += " {?}"
	}
	story = strings.Replace(story, "{?}", question, 1)
	for {
		before, rest, found := strings.Cut(story, "[[")
		inside, after, closed := strings.Cut(rest, "]]")
		if !found || !closed {
			return tidy(w.expand(story))
		}
		sentences := strings.Split(inside, "||")
		w.random.Shuffle(len(sentences), func(i, j int) { sentences[i], sentences[j] = sentences[j], sentences[i] })
		story = before + " " + strings.Join(sentences, " ") + " " + after
	}
}

// tidy evens out spaces, begins each sentence with a capital, and writes "an 8".
func tidy(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		if last := words[max(i-1, 0)]; i == 0 || strings.ContainsAny(last[len(last)-1:], ".?!") && !slices.Contains(list("abbreviation"), last) {
			letters := []rune(word)
			letters[0] = unicode.ToUpper(letters[0])
			words[i] = string(letters)
		}
		number := word[:len(word)-len(strings.TrimLeft(word, "0123456789"))]
		if vowel := word[0] == '8' || number == "11" || number == "18"; vowel && i > 0 && strings.EqualFold(words[i-1], "a") {
			words[i-1] += "n"
		}
	}
	return strings.Join(words, " ")
}

// expand replaces each pair of braces, outermost first.
func (w *writer) expand(text string) string {
	var out strings.Builder
	var options []string
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case r == '{':
			if depth++; depth == 1 {
				options, start = nil, i+1
			}
		case r == '|' && depth == 1:
			options, start = append(options, text[start:i]), i+1
		case r == '}' && depth == 1 && options != nil:
			depth--
			out.WriteString(w.expand(w.pick(append(options, text[start:i]))))
		case r == '}' && depth == 1:
			depth--
			out.WriteString(w.placeholder(text[start:i]))
		case r == '}':
			depth--
		case depth == 0:
			out.WriteRune(r)
		}
	}
	if depth != 0 || strings.ContainsAny(out.String(), "|") {
		w.fail("a brace or a bar is out of place in %q", text)
	}
	return out.String()
}

var pronouns = map[string]string{"he": "she", "his": "her", "him": "her", "himself": "herself"}

// placeholder writes a number such as {n}, {$p} or {k:times}, or a word such as {Name2}, {his2} or {things}.
func (w *writer) placeholder(inside string) string {
	name, style, _ := strings.Cut(inside, ":")
	if rest, ok := strings.CutPrefix(name, "$"); ok {
		name, style = rest, "money"
	}
	if number := w.values[name]; number != nil {
		w.shown = append(w.shown, name)
		wording := w.random
		w.random = w.numerals
		defer func() { w.random = wording }()
		return w.number(number, style)
	}
	word := strings.TrimRight(strings.ToLower(name), "0123456789")
	index := name[min(len(word), len(name)):]
	if feminine, ok := pronouns[word]; ok {
		if slices.Contains(list("female"), w.draw("name", index)) {
			return feminine
		}
		return word
	}
	word, plural := strings.CutSuffix(word, "s")
	entry := w.draw(word, index)
	if entry == "" {
		w.fail("{%s} is neither a number of this family nor a word list", inside)
	}
	one, many, irregular := strings.Cut(entry, "/")
	switch {
	case !plural:
		return one
	case irregular:
		return many
	}
	return one + "s"
}

// draw returns the entry of a list that goes with an index. Different indices get different entries.
func (w *writer) draw(name, index string) string {
	if w.drawn[name+index] == "" {
		entries := list(name)
		if name == "name" {
			entries = slices.Concat(list("female"), list("male"))
		}
		for _, taken := range w.drawn {
			entries = slices.DeleteFunc(entries, func(entry string) bool { return entry == taken })
		}
		if len(entries) > 0 {
			w.drawn[name+index] = w.pick(entries)
		}
	}
	return w.drawn[name+index]
}
