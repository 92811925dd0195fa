package mine

import (
	_ "embed" // for the data files
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"letx/core/text"
	"letx/core/text/wordlist"
)

var (
	//go:embed data/words.txt
	wordsFile string
	//go:embed data/signs.txt
	signsFile string

	roles = wordlist.Heads(wordsFile)
	units = wordlist.Members(wordsFile, "unit")
	signs = func() *strings.Replacer {
		heads := wordlist.Heads(signsFile)
		var pairs []string
		for _, spelling := range slices.Sorted(maps.Keys(heads)) {
			pairs = append(pairs, spelling, " "+heads[spelling]+" ")
		}
		return strings.NewReplacer(pairs...)
	}()

	// arrow is any arrow or leader, with the number that it gives an equation: "= >", "- - >", "..... (2)".
	arrow  = regexp.MustCompile(`(?:< ?)?(?:[-=] ?)+>(?: ?>)*|(?:(?:- ?){3,}|(?:\. ?){2,})(?:\( ?(?:\d|i+) ?\))?`)
	lexeme = regexp.MustCompile(`\d+ [1-9]\d?/[1-9]\d?\b|\d+ ?[½⅓⅔¼¾⅛]|\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?|\d*\.?\d+|[½⅓⅔¼¾⅛]|\pL+(?:'\pL+)?|[^ ]`)
	// A tokenised mixed number is told from a whole number and a fraction on the next line by having no sum after it.
	mixed = regexp.MustCompile(`(= +\d+ [1-9]\d?) / ([1-9]\d?(?: [%.a-w]|$))`)
)

type kind uint8

const (
	stop   kind = iota // ends a sentence; also what lies past either end
	pause              // other punctuation
	word               // prose
	number             // perhaps with a percent sign
	letter             // an unknown
	sign               // an operator
	open
	shut
	equals
	foreign // mathematics that the engine does not do, which spoils the side that it is in
)

type token struct {
	kind kind
	text string
}

type tokens []token

func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

func (t token) isMath() bool      { return t.kind >= number }
func (t token) endsOperand() bool { return t.kind == number || t.kind == letter || t.kind == shut }
func (t token) startsOperand() bool {
	return t.kind == number || t.kind == letter || t.kind == open || t.text == "√"
}

// lex cuts an explanation into prose and mathematics. Capitals are no cue, since some corpora have none.
// It reports false for one that is too long.
func lex(explanation string) (tokens, bool) {
	if len(explanation) > maxBytes {
		return nil, false
	}
	// Signs go first, since folding would change the garbled ones. The word keeps "1) " from being taken for a label.
	folded := strings.ToLower(text.Fold("so " + signs.Replace(explanation)))
	folded = mixed.ReplaceAllString(arrow.ReplaceAllString(folded, " ; "), "$1/$2")
	var ts tokens
	for _, s := range lexeme.FindAllString(folded, -1) {
		last := len(ts) - 1
		switch t := classify(s); {
		case s == "%" && ts.at(last).kind == number:
			ts[last].text += s
		case s == "." && roles[ts.at(last).text] == "currency":
		case strings.ContainsAny(s, "$£€₹°"):
		default:
			ts = append(ts, t)
		}
	}
	if ts = dropUnits(ts); len(ts) > maxTokens {
		return nil, false
	}
	return settle(ts), true
}

func classify(s string) token {
	r, size := utf8.DecodeRuneInString(s)
	t := token{pause, s}
	switch {
	case s == "sqrt":
		t = token{sign, "√"}
	case strings.ContainsAny(s, "<>≤≥≠!|π_∠"):
		t.kind = foreign
	case unicode.IsLetter(r) && size == len(s):
		t.kind = letter
	case unicode.IsLetter(r):
		t.kind = word
	case unicode.IsNumber(r) || len(s) > 1 && r == '.':
		t.kind = number
	case strings.ContainsRune("+-*/^√", r):
		t.kind = sign
	case r == '(':
		t.kind = open
	case r == ')':
		t.kind = shut
	case r == '=':
		t.kind = equals
	case r == '.' || r == '\n' || r == '?':
		t.kind = stop
	}
	return t
}

// dropUnits removes what would cut "rs. 30 + 20 km/h" short, and the numbers of steps.
func dropUnits(ts tokens) tokens {
	alone := map[string]bool{}
	for i, t := range ts {
		before, after := ts.at(i-1), ts.at(i+1)
		if t.kind == letter && before.kind != number && before.kind != shut && before.text != "/" && after.text != "/" &&
			(after.kind == equals || after.kind == sign || before.kind == sign) {
			alone[t.text] = true
		}
	}
	var kept tokens
	for i := 0; i < len(ts); i++ {
		t, before := ts[i], kept.at(len(kept)-1)
		switch {
		case roles[t.text] == "currency" && ts.at(i+1).startsOperand():
		case roles[before.text] == "label" && t.kind == number && len(t.text) == 1 && !ts.at(i+1).isMath():
		case units[t.text] && t.text != "in" && !alone[t.text] && (before.kind == number || before.kind == shut):
			if ts.at(i+1).text == "/" && units[ts.at(i+2).text] {
				i += 2
			}
			if power := ts.at(i + 1).text; power == "^" {
				i += 2
			} else if (power == "2" || power == "3") && strings.HasSuffix(t.text, "m") && !ts.at(i+2).startsOperand() {
				i++ // m² that has lost its height
			}
			if next := ts.at(i + 1); next.startsOperand() && next.text != "x" || roles[next.text] == "*" {
				kept = append(kept, token{word, t.text})
			}
		case t.kind == word && roles[t.text] == "" && before.kind == number && strings.ContainsAny(ts.at(i+1).text, "*/") && ts.at(i+2).kind == number:
			// What is counted, in "120 cogs / 5".
		default:
			kept = append(kept, t)
		}
	}
	return kept
}

// settle decides, from its neighbours, what each ambiguous token is.
func settle(ts tokens) tokens {
	for i, t := range ts {
		before, after := ts.at(i-1), ts.at(i+1)
		between := before.endsOperand() && after.startsOperand()
		switch role := roles[t.text]; {
		case t.text == "x" && between && isTimes(ts, i):
			ts[i] = token{sign, "*"}
		case t.text == ":" && between && before.kind == after.kind:
			ts[i].kind = foreign // a ratio or a time
		case len(role) == 1 && between && (t.text != "of" || before.kind != letter):
			ts[i] = classify(role)
		case isOption(ts, i):
			ts[i].kind = word
		case t.kind == letter && !after.isMath() && before.kind != sign && before.kind != equals && !isUnknown(ts, t.text):
			ts[i].kind = word // an article, or the letter of an option
		}
	}
	return ts
}

// isOption reports whether the text ends with the letter of an option at i, as in "= 65 c )".
func isOption(ts tokens, i int) bool {
	return ts[i].kind == letter && ts[i].text <= "e" && ts.at(i+1).kind == shut && !slices.ContainsFunc(ts[i+2:], token.isMath)
}

// isTimes tells the x of "3 x 4" from that of "y = 3 x 4 y = 8", which was once two lines.
func isTimes(ts tokens, i int) bool {
	if ts.at(i+1).text == "x" {
		return false
	}
	for j := i + 1; ts.at(j).isMath() && ts[j].kind != equals; j++ {
		if ts[j].text == "x" && !ts.at(j+1).startsOperand() && ts[j-1].kind == number && ts.at(i-1).kind == number && j == i+2 {
			return false
		}
	}
	return ts.at(i+1).kind != letter || !isUnknown(ts, "x")
}

// isUnknown reports whether a letter anywhere stands before a sign.
func isUnknown(ts tokens, name string) bool {
	for i, t := range ts {
		if next := ts.at(i + 1).kind; t.text == name && t.kind == letter && (next == sign || next == equals) {
			return true
		}
	}
	return false
}
