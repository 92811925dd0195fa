package explain_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"letx/core/algebra"
	"letx/core/explain"
	"letx/core/explain/label"
	"letx/core/quantity"
	"letx/core/template"
	"letx/core/text"
	"letx/lab/datatest"
)

// solve reads "equations", or "story | equations", perhaps with " | " and what is asked, and " | " and a rounding
// such as "round-up 0 8". A story is taken to want the last solution.
func solve(input string) (*explain.Solution, error) {
	fields := strings.Split(input, " | ")
	system, err := algebra.Parse(fields[min(1, len(fields)-1)])
	if err != nil {
		return nil, err
	}
	s := &explain.Solution{System: system}
	if len(fields) > 1 {
		doc := text.Read(fields[0])
		quantities := quantity.Find(doc)
		aligned, err := template.Induce(system, nil, quantities)
		if err != nil {
			return nil, err
		}
		s.Story, s.System = label.New(doc, quantities), aligned[0].Template.Fill(quantities, aligned[0].Alignment).Equations
	}
	names := s.System.Variables()
	solutions, err := algebra.Solve(s.System, names)
	if err != nil {
		return nil, err
	}
	if s.Story != nil {
		solutions = solutions[len(solutions)-1:]
	}
	value := func(n algebra.Number) explain.Value { return explain.Value{Exact: n.Expr(), Number: n.Float()} }
	for _, n := range solutions[0] {
		s.Unknowns = append(s.Unknowns, value(n))
	}
	asked := names
	if len(fields) > 2 {
		asked = strings.Split(fields[2], "; ")
	}
	for _, solution := range solutions {
		for _, written := range asked {
			e, err := algebra.ParseExpr(written)
			if err != nil {
				return nil, err
			}
			n, err := algebra.Eval(e, names, solution)
			if err != nil {
				return nil, err
			}
			s.Answers = append(s.Answers, explain.Answer{Value: value(n), Asked: e})
		}
	}
	if a := &s.Answers[0]; len(fields) > 3 {
		_, err = fmt.Sscan(fields[3], &a.Rounding, &a.Places, &a.Number)
	}
	return s, err
}

func transcript(t *testing.T, path string, show func(*explain.Solution, label.Names) []string) {
	t.Helper()
	datatest.Transcript(t, path, func(input string) string {
		s, err := solve(input)
		if err != nil {
			t.Fatalf("%s: %v", input, err)
		}
		return strings.Join(show(s, s.Name()), "\n")
	})
}

func TestSteps(t *testing.T) {
	transcript(t, "testdata/steps.txt", func(s *explain.Solution, _ label.Names) (lines []string) {
		for _, step := range s.Steps() {
			line := step.Text
			if separator := map[bool]string{true: " or ", false: ", "}[step.Either]; step.After != nil {
				line += " → " + strings.Join(step.After, separator)
			}
			if step.Number > 0 {
				line += fmt.Sprintf(" (%d)", step.Number)
			}
			lines = append(lines, strings.TrimSpace(line))
		}
		return lines
	})
}

func labels(s *explain.Solution, names label.Names) (lines []string) {
	for i, name := range names.Unknowns {
		line := fmt.Sprintf("%s = %s: %s", s.System.Variables()[i], s.Unknowns[i].Exact, name.Phrase)
		if unit := name.Unit.Words(false); unit != "" {
			line += " [" + unit + "]"
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	return append(lines, s.Sentence())
}

func TestLabels(t *testing.T) { transcript(t, "testdata/labels.txt", labels) }

func TestPictures(t *testing.T) {
	transcript(t, "testdata/pictures.txt", func(s *explain.Solution, _ label.Names) []string {
		switch p := s.Draw(); {
		case p == nil:
			return []string{"none"}
		case p.Lines != nil:
			return []string{fmt.Sprintf("lines %v in %v meet at %s, %s", p.Lines, p.Axes, p.Point[0].Text, p.Point[1].Text)}
		default:
			lines := []string{"total " + p.Total.Text}
			for _, bar := range p.Bars {
				lines = append(lines, fmt.Sprintf("%s %q in %d boxes", bar.Text, bar.Label, bar.Boxes))
			}
			return lines
		}
	})
}

// The names must follow the values, whichever letter and order the equations happen to use.
func TestLabelsDoNotDependOnHowEquationsAreWritten(t *testing.T) {
	for story, ways := range map[string][]string{
		"Ana is 4 years older than Raj. Their ages add up to 30. How old is each?": {
			"x + y = 30; x = y + 4", "x + y = 30; y - x = 4", "x - 4 = y; y + x = 30", "x + 4 = y; 30 - x = y",
		},
		"Pens cost $3 each and pads cost $7 each. Lee buys 11 of them for $49. How many of each?": {
			"3x + 7y = 49; x + y = 11", "x + y = 11; 7x + 3y = 49", "49 = 7x + 3(11 - x); y = 11 - x",
		},
	} {
		values := map[string]float64{}
		for _, equations := range ways {
			s, err := solve(story + " | " + equations)
			if err != nil {
				t.Fatal(err)
			}
			for i, name := range s.Name().Unknowns {
				if earlier, ok := values[name.Phrase]; name.Phrase == "" || ok && earlier != s.Unknowns[i].Number {
					t.Errorf("%s: %q is %v, and was %v", equations, name.Phrase, s.Unknowns[i].Number, earlier)
				}
				values[name.Phrase] = s.Unknowns[i].Number
			}
		}
		if len(values) != 2 {
			t.Errorf("%s has the names %v", story, values)
		}
	}
}

// Half-typed and garbled stories reach the rules too, and must not trip them.
func TestJumbledStoriesAreStillExplained(t *testing.T) {
	data, err := os.ReadFile("testdata/labels.txt")
	if err != nil {
		t.Fatal(err)
	}
	random, explained := rand.New(rand.NewPCG(5, 6)), 0
	for line := range strings.Lines(string(data)) {
		story, equations, ok := strings.Cut(strings.TrimSpace(line), " | ")
		for n := 0; ok && line[0] != '#' && n < 40; n++ {
			words := strings.Fields(story)
			for range 1 + n%8 {
				i, j := random.IntN(len(words)), random.IntN(len(words))
				words[i], words[j] = words[j], words[i]
			}
			input := strings.Join(words[:len(words)-n%5], " ") + " | " + equations
			s, err := solve(input)
			if err != nil {
				continue // its numbers no longer read as they did
			}
			s.Name()
			s.Draw()
			if explained++; len(s.Steps()) == 0 || !strings.HasSuffix(s.Sentence(), ".") {
				t.Errorf("%s has %d steps and the sentence %q", input, len(s.Steps()), s.Sentence())
			}
		}
	}
	if explained < 1000 {
		t.Errorf("only %d stories were tried", explained)
	}
}

func BenchmarkExplain(b *testing.B) {
	for name, input := range map[string]string{
		"arithmetic": "Mia has 52 stamps. She gives 18 to Tom. How many stamps does Mia have now? | x = 52 - 18",
		"tickets": "A play sold 200 tickets. Adult tickets cost $9 each and child tickets cost $5 each. It took in $1480. " +
			"How many of each were sold? | x + y = 200; 9x + 5y = 1480",
		"quadratic":     "1/x + 1/(x + 5) = 1/6",
		"four-unknowns": "7x + 3y - 5z + 2w = 11; 4x - 9y + 2z + 3w = 5; 6x + 5y + 7z - 8w = 13; 5x + 2y + 3z + 11w = 17",
		"huge":          "(x + 123456789)^40 - (x + 123456789)^40 + x = 1",
	} {
		s, err := solve(input)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if s.Story != nil {
					s.Story = label.New(s.Story.Doc, s.Story.Quantities)
				}
				s.Name()
				s.Sentence()
				s.Steps()
				s.Draw()
			}
		})
	}
}
