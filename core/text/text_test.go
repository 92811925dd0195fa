package text_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"letx/core/text"
	"letx/lab/datatest"
)

func TestMain(m *testing.M) {
	datatest.Seed()
	os.Exit(m.Run())
}

func words(tokens []text.Token) string {
	var all []string
	for _, t := range tokens {
		all = append(all, t.Word)
	}
	return strings.Join(all, " ")
}

func TestTokens(t *testing.T) {
	datatest.Transcript(t, "testdata/tokens.txt", func(input string) string {
		doc := text.Read(input)
		var lines []string
		for _, s := range doc.Sentences {
			line := words(doc.Tokens[s.First:s.End])
			if s.Question {
				line = "? " + line
			}
			lines = append(lines, line)
		}
		return strings.Join(lines, "\n")
	})
}

func lemmasAndTags(input string) string {
	var all []string
	for _, t := range text.Read(input).Tokens {
		all = append(all, t.Lemma+"/"+t.Tag.String())
	}
	return strings.Join(all, " ")
}

func TestLemmasAndTags(t *testing.T) { datatest.Transcript(t, "testdata/lemmas.txt", lemmasAndTags) }

func TestFold(t *testing.T) { datatest.Transcript(t, "testdata/fold.txt", text.Fold) }

func TestTokensKeepTheirPlace(t *testing.T) {
	source := "\ufeff4) Zoe\u0308 ran ２\u00a0kilo-\nmetres, \xff$\\frac{1}{2}$ of 1,000."
	var typed []string
	for _, token := range text.Read(source).Tokens {
		typed = append(typed, source[token.Start:token.End])
	}
	want := []string{"Zoe\u0308", "ran", "２", "kilo-\nmetres", ",", `\frac{1}{2}`, "of", "1,000", "."}
	if !slices.Equal(typed, want) {
		t.Errorf("got %q, want %q", typed, want)
	}
}

// pieces are what the passes react to, so that random texts reach their corners.
var pieces = append(strings.Fields(`0 1 25 000 , . ? ! - / : ( ) [ ] { } $ % ^ ' " \ & # _ a m n't 's o clock per cent
	in Mr Rs q problem marks pls help thanks how find he the peri meter twenty and ½ ² é ﬁ ３ − ℃ 🙏 -LRB- (( )/( ))
	\frac \sqrt \text \begin \( \, ^\circ`), " ", " ", " ", " ", "\n", "\u200b", "\u00ad", "\u0301", "\u2009", "\xff", "\x00")

var anyText = rapid.OneOf(
	rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 40), func(p []string) string { return strings.Join(p, "") }),
	rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 40), func(p []string) string { return strings.Join(p, " ") }),
	rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) }),
	rapid.String(),
)

func TestAnyTextGivesOrderedTokensInSentences(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, source := range rapid.SliceOfN(anyText, 20, 20).Draw(t, "sources") {
			doc, place, next := text.Read(source), 0, 0
			for n, s := range doc.Sentences {
				if s.First != next || s.End <= s.First {
					t.Fatalf("%q: sentence %d is %+v", source, n, s)
				}
				for _, token := range doc.Tokens[s.First:s.End] {
					if token.Start < place || token.End < token.Start || token.End == token.Start && !strings.Contains(source, `\`) ||
						token.End > len(source) ||
						token.Sentence != n || token.Word == "" || token.Lemma == "" {
						t.Fatalf("%q: after byte %d comes %+v", source, place, token)
					}
					if utf8.ValidString(source) && !utf8.ValidString(source[token.Start:token.End]) {
						t.Fatalf("%q: %+v splits a character", source, token)
					}
					place = token.End
				}
				next = s.End
			}
			if next != len(doc.Tokens) || !utf8.ValidString(text.Fold(source)) {
				t.Fatalf("%q: %d of %d tokens are in sentences; it folds to %q", source, next, len(doc.Tokens), text.Fold(source))
			}
		}
	})
}

func TestCapitalsChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 10, 60).Draw(t, "pieces"), " ")
		upper, lower := lemmasAndTags(strings.ToUpper(source)), lemmasAndTags(strings.ToLower(source))
		if upper != lower {
			t.Fatalf("%q in capitals gives\n%s\nand in lower case\n%s", source, upper, lower)
		}
	})
}
