package quantity_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"letx/core/quantity"
	"letx/core/text"
	"letx/lab/datatest"
)

func TestMain(m *testing.M) {
	datatest.Seed()
	os.Exit(m.Run())
}

// describe writes all of a quantity that does not depend on how it was typed.
func describe(q quantity.Quantity) string {
	s := q.Value.RatString()
	if q.Amount.Cmp(q.Value) != 0 {
		s += " (" + q.Amount.RatString()
		if q.Converted() {
			s += " " + strings.TrimSuffix(q.AmountUnit+"/"+q.AmountPer, "/")
		}
		s += ")"
	}
	if q.Unit != "" {
		s += " " + q.Unit
	}
	if q.Per != "" {
		s += " per " + q.Per
	}
	return s
}

func read(source string) []string {
	var all []string
	for _, q := range quantity.Find(text.Read(source)) {
		all = append(all, describe(q))
	}
	return all
}

func TestNumbers(t *testing.T) { transcript(t, "testdata/numbers.txt") }

func TestConversions(t *testing.T) { transcript(t, "testdata/conversions.txt") }

func transcript(t *testing.T, path string) {
	t.Helper()
	forms := [...]string{quantity.Words: ", words", quantity.Fraction: ", fraction", quantity.Multiple: ", multiple", quantity.Implied: ", implied"}
	datatest.Transcript(t, path, func(input string) string {
		doc := text.Read(input)
		var lines []string
		for _, q := range quantity.Find(doc) {
			typed := input[doc.Tokens[q.First].Start:doc.Tokens[q.End-1].End]
			lines = append(lines, fmt.Sprintf("[%s] %s%s", typed, describe(q), forms[q.Form]))
		}
		if i, found := quantity.Unreadable(doc); found {
			lines = append(lines, "unreadable: "+doc.Tokens[i].Word)
		}
		if lines == nil {
			return "none"
		}
		return strings.Join(lines, "\n")
	})
}

func TestTypedFormsGiveTheSameQuantities(t *testing.T) {
	data, err := os.ReadFile(datatest.Path(t, "inputs/typed.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var pair struct{ ID, Clean, Typed string }
		if err := json.Unmarshal([]byte(line), &pair); err != nil {
			t.Fatal(err)
		}
		if clean, typed := read(pair.Clean), read(pair.Typed); len(clean) == 0 || !slices.Equal(clean, typed) {
			t.Errorf("%s: the clean form gives %q, and the typed form %q", pair.ID, clean, typed)
		}
	}
}

func TestAbsurdNumbersStaySmall(t *testing.T) {
	doc := text.Read("Add " + strings.Repeat("9", 100_000) + " to 5.")
	if i, found := quantity.Unreadable(doc); !found || i != 1 || len(quantity.Find(doc)) != 1 {
		t.Errorf("a numeral of 100,000 digits: Unreadable gives %d, %v", i, found)
	}
	for _, source := range []string{
		"2 " + strings.Repeat("million ", 10_000),
		"zero point " + strings.Repeat("one ", 10_000),
		"1" + strings.Repeat(",000", 10_000) + " or 7",
	} {
		found := quantity.Find(text.Read(source))
		if len(found) == 0 || len(found[0].Value.String()) > 3*quantity.MaxDigits {
			t.Errorf("%.20s… gives %d quantities, or a huge first one", source, len(found))
		}
	}
}

var (
	smallNames = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
		fifteen sixteen seventeen eighteen nineteen`)
	tensNames = strings.Fields("- - twenty thirty forty fifty sixty seventy eighty ninety")
)

// spell writes n in words, with the given hyphen and with or without the British "and".
func spell(n int64, hyphen, and string) string {
	for _, scale := range []struct {
		size int64
		name string
	}{{1e12, "trillion"}, {1e9, "billion"}, {1e6, "million"}, {1e3, "thousand"}, {100, "hundred"}} {
		if n < scale.size {
			continue
		}
		head, rest := spell(n/scale.size, hyphen, and)+" "+scale.name, n%scale.size
		switch {
		case rest == 0:
			return head
		case rest < 100:
			return head + and + spell(rest, hyphen, and)
		}
		return head + " " + spell(rest, hyphen, and)
	}
	switch {
	case n < 20:
		return smallNames[n]
	case n%10 == 0:
		return tensNames[n/10]
	}
	return tensNames[n/10] + hyphen + smallNames[n%10]
}

func TestNumberWordsRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hyphen := rapid.SampledFrom([]string{"-", " ", "-\n"}).Draw(t, "hyphen")
		and := rapid.SampledFrom([]string{" ", " and "}).Draw(t, "and")
		for _, n := range rapid.SliceOfN(rapid.Int64Range(0, 1e15-1), 10, 10).Draw(t, "numbers") {
			source := "It is " + spell(n, hyphen, and) + " miles."
			if got, want := read(source), []string{fmt.Sprint(n, " mile")}; !slices.Equal(got, want) {
				t.Fatalf("%q gives %q, want %q", source, got, want)
			}
		}
	})
}

var pieces = strings.Fields(`0 1 2.5 12 30 3/4 1/0 ½ 1/2/3 - $ % : . , / # a an and of one two twenty hundred million dozen
	half third quarter quarters dollars cents hour pm past to point negative minus below zero per each twice dimes k m mph its
		feet inches minutes day week daily in how many ? circle π pairs interest square liters tank nearest`)

func TestAnyTextGivesOrderedQuantities(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOfN(rapid.SampledFrom(pieces), 100, 300).Draw(t, "pieces")
		doc := text.Read(strings.Join(parts, rapid.SampledFrom([]string{" ", " ", "-", ""}).Draw(t, "gap")))
		end := 0
		for _, q := range quantity.Find(doc) {
			if q.First < end || q.End <= q.First || q.End > len(doc.Tokens) || doc.Tokens[q.First].Sentence != doc.Tokens[q.End-1].Sentence {
				t.Fatalf("%q: after token %d comes %+v", doc.Source, end, q)
			}
			if hundredfold := new(big.Rat).Mul(q.Amount, big.NewRat(100, 1)); !q.Converted() && q.Amount.Cmp(q.Value) != 0 && hundredfold.Cmp(q.Value) != 0 {
				t.Fatalf("%q: the amount of %v is %v", doc.Source, q.Value, q.Amount)
			}
			end = q.End
		}
	})
}

func BenchmarkReadAndFind(b *testing.B) {
	const fiftyWords = "A school play sold 240 tickets on its opening night and collected $1,530. Adult tickets cost $8.50 " +
		"each, and children's tickets cost five dollars. Twice as many parents as teachers came, and 15% of the seats " +
		"stayed empty. How many tickets of each kind did the school sell that night?"
	b.ReportAllocs()
	for b.Loop() {
		quantity.Find(text.Read(fiftyWords))
	}
}
