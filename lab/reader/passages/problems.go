package passages

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"letx/core/algebra"
	"letx/core/family"
	"letx/core/text"
	"letx/lab/corpus"
)

var questionWord = regexp.MustCompile(`(?i)\b(how|what|find)\b`)

// fromProblem takes the last sentence of a word problem for its question, or else the last clause.
func fromProblem(source string, answer float64) Item {
	source = strings.TrimSpace(source)
	item := Item{Passage: source, Question: source, Numeric: true, Number: answer, Answers: []string{strconv.FormatFloat(answer, 'f', -1, 64)}}
	cut := 0
	if doc := text.Read(source); len(doc.Sentences) > 1 {
		cut = doc.Tokens[doc.Sentences[len(doc.Sentences)-1].First].Start
	} else if at := questionWord.FindStringIndex(source); at != nil {
		cut = at[0]
	}
	if cut > 0 {
		item.Passage, item.Question = source[:cut], source[cut:]
	}
	return item
}

// bySteps sorts problems of one answer into those of one operation, and those of more, which the reader cannot answer.
func bySteps(problems []corpus.Problem) (one, more []Item) {
	for _, p := range problems {
		system, err := algebra.Parse(strings.Join(p.Equations, "\n"))
		if err != nil || len(p.Answers) != 1 {
			continue
		}
		leaves := 0
		system.Walk(func(e *algebra.Expr) {
			if e.Op == algebra.Num || e.Op == algebra.Var {
				leaves++
			}
		})
		switch item := fromProblem(p.Text, p.Answers[0]); {
		case leaves == 3:
			one = append(one, item)
		case leaves > 3 && !strings.Contains(item.Passage+item.Question, "%"): // 20% of 50 is one operation
			more = append(more, Item{Passage: item.Passage, Question: item.Question})
		}
	}
	return one, more
}

// generated makes a problem of each question of each story in the families.
func generated(random *rand.Rand) ([]corpus.Problem, error) {
	frames, err := family.Shipped()
	if err != nil {
		return nil, err
	}
	var problems []corpus.Problem
	for _, f := range frames {
		for _, ask := range f.Asks {
			p, err := f.Generate(ask, random)
			if err != nil {
				return nil, err
			}
			if random.IntN(3) == 0 {
				p = p.Distracted(random)
			}
			problems = append(problems, corpus.Problem{Text: p.Text, Answers: p.Answers, Equations: p.Equations.Strings()})
		}
	}
	return problems, nil
}
