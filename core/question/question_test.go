package question_test

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"letx/core/quantity"
	"letx/core/question"
	"letx/core/text"
	"letx/lab/datatest"
)

func TestMain(m *testing.M) {
	datatest.Seed()
	os.Exit(m.Run())
}

func read(source string) (question.Question, question.Fault) {
	doc := text.Read(source)
	quantities := quantity.Find(doc)
	return question.Read(doc, quantities), question.Screen(doc, quantities)
}

func describe(source string) string {
	q, _ := read(source)
	notes := []string{q.Dimension.String()}
	note := func(present bool, format string, args ...any) {
		if present {
			notes = append(notes, fmt.Sprintf(format, args...))
		}
	}
	note(q.Unit != "", "in %s", q.Unit)
	note(q.Per != "", "per %s", q.Per)
	note(q.Noun != "", "counts %s", q.Noun)
	if q.Places != nil {
		note(true, "%d places", *q.Places)
	}
	note(q.Figures > 0, "%d figures", q.Figures)
	note(q.Values != 1, "%d values", q.Values)
	note(q.Stranger, "stranger")
	note(q.Baseless, "baseless")
	note(q.Figure, "figure")
	return strings.Join(notes, ", ")
}

func TestRead(t *testing.T) { datatest.Transcript(t, "testdata/questions.txt", describe) }

func TestDoubts(t *testing.T) { datatest.Transcript(t, "testdata/doubts.txt", describe) }

func TestScreen(t *testing.T) {
	datatest.Transcript(t, "testdata/faults.txt", func(source string) string {
		_, fault := read(source)
		return fault.String()
	})
}

func TestGapsAndClashes(t *testing.T) {
	datatest.Transcript(t, "testdata/flaws.txt", func(source string) string {
		doc := text.Read(source)
		quantities := quantity.Find(doc)
		if first, second := question.FindClash(doc, quantities); first != "" {
			return first + " | " + second
		}
		return cmp.Or(string(question.FindGap(doc, quantities, question.Read(doc, quantities))), "none")
	})
}

func TestShares(t *testing.T) {
	datatest.Transcript(t, "testdata/shares.txt", func(source string) string {
		doc := text.Read(source)
		quantities := quantity.Find(doc)
		values := func(places []int) (all []string) {
			for _, i := range places {
				all = append(all, quantities[i].Value.RatString())
			}
			return all
		}
		terms, asked := question.Shares(doc, quantities)
		return fmt.Sprint(values(asked), " of ", values(terms))
	})
}

func TestSplitAndParts(t *testing.T) {
	datatest.Transcript(t, "testdata/several.txt", func(source string) string {
		var lines []string
		for _, problem := range question.Split(source) {
			lines = append(lines, "problem: "+strings.Join(strings.Fields(problem), " "))
		}
		for _, part := range question.Parts(source) {
			lines = append(lines, part.Name+": "+strings.Join(strings.Fields(part.Text), " "))
		}
		if lines == nil {
			return "one"
		}
		return strings.Join(lines, "\n")
	})
}

var pieces = append(strings.Fields(`(a) (b) (c) a) b) (i) (ii) ⓐ ⓑ 1. 2. Q1 Part ( ) . ? , : how many much long what find each both
	and of the if in per nearest tenth 3 12 $ % π apples Tom has is table shows hours feet é 数`), "\n", "\xe2\x93", "How many cats?", "Ann has 5 dogs.")

func anyText(t *rapid.T) string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 40).Draw(t, "pieces"), rapid.SampledFrom([]string{" ", " ", " ", ""}).Draw(t, "gap"))
}

func TestPartsOnlyBlank(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := anyText(t) + " (a) " + anyText(t) + " (b) " + anyText(t)
		for _, part := range question.Parts(source) {
			if len(part.Text) != len(source) {
				t.Fatalf("%q: part %s is %q", source, part.Name, part.Text)
			}
			for i := range len(source) {
				if part.Text[i] != source[i] && part.Text[i] != ' ' {
					t.Fatalf("%q: part %s differs at byte %d", source, part.Name, i)
				}
			}
		}
	})
}

func TestSplitGivesPiecesInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := anyText(t) + anyText(t)
		rest, problems := source, question.Split(source)
		for _, problem := range problems {
			var found bool
			if _, rest, found = strings.Cut(rest, problem); !found || problem == "" || len(problems) < 2 {
				t.Fatalf("%q gives %q", source, problems)
			}
		}
	})
}

func TestNothingIsAskedWithoutAQuestion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := anyText(t)
		q, fault := read(source)
		if len(text.Read(source).Asks()) == 0 && (fault == question.None || q.Values != 0 || q.Stranger || q.Baseless) {
			t.Fatalf("%q gives %+v and %v", source, q, fault)
		}
	})
}

func BenchmarkQuestion(b *testing.B) {
	const fiftyWords = "A school play sold 240 tickets on its opening night and collected $1,530. Adult tickets cost $8.50 " +
		"each, and children's tickets cost five dollars. Twice as many parents as teachers came, and 15% of the seats " +
		"stayed empty. How many tickets of each kind did the school sell that night?"
	doc := text.Read(fiftyWords)
	quantities := quantity.Find(doc)
	for b.Loop() {
		question.Split(fiftyWords)
		question.Parts(fiftyWords)
		question.Screen(doc, quantities)
		question.Read(doc, quantities)
	}
}
