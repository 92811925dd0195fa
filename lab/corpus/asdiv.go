package corpus

import (
	"encoding/xml"
	"strings"
)

// decodeASDiv reads ASDiv.xml. The set is non-commercial: it is for scoring and for --exclude, so its formulas are left out.
func decodeASDiv(data []byte) ([]Problem, error) {
	var set struct {
		Problems []struct {
			ID                     string `xml:",attr"`
			Body, Question, Answer string
			Type                   string `xml:"Solution-Type"`
		} `xml:"ProblemSet>Problem"`
	}
	if err := xml.Unmarshal(data, &set); err != nil {
		return nil, err
	}
	var problems []Problem
	for _, p := range set.Problems {
		// "9 (apples)" becomes "9 apples".
		answer := strings.NewReplacer("(", "", ")", "").Replace(p.Answer)
		problems = append(problems, Problem{ID: p.ID, Text: p.Body + " " + p.Question, Topic: p.Type, Answers: freeAnswers(answer)})
	}
	return problems, nil
}
