package corpus

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"letx/core/algebra"
)

// A record has the fields of every JSON format that is read.
type record struct {
	// JSON lines; Dolphin has id, text and equations too.
	ID        any
	Text      *string
	Topic     string
	Answers   json.RawMessage
	Equations lines
	Asked     []string
	Unknowns  any // true if the answers solve the equations, and need not be what was asked

	// ALG-514, DRAW-1K, MAWPS and their kin.
	Index      any      `json:"iIndex"`
	SQuestion  *string  `json:"sQuestion"`
	LSolutions numbers  `json:"lSolutions"`
	LEquations []string `json:"lEquations"`
	Template   []string
	Alignment  []struct {
		Coeff               string
		SentenceID, TokenID int
		Value               float64
	}
	Equiv [][][]float64

	// Dolphin.
	Ans       any
	AnsSimple numbers `json:"ans_simple"`
	Question  *string // of the reformatted Dolphin18K, and of GSM8K

	// GSM8K.
	Answer any
}

// decodeJSON reads a list of records, or records one after another.
func decodeJSON(data []byte) ([]Problem, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	inList := bytes.HasPrefix(bytes.TrimSpace(data), []byte("["))
	if inList {
		if _, err := decoder.Token(); err != nil {
			return nil, err
		}
	}
	var problems []Problem
	for decoder.More() {
		rest := bytes.TrimLeft(data[decoder.InputOffset():], ", \t\r\n")
		var r record
		var p Problem
		err := decoder.Decode(&r)
		if err == nil {
			p, err = r.problem()
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", 1+bytes.Count(data[:len(data)-len(rest)], []byte("\n")), err)
		}
		p.ID = cmp.Or(p.ID, strconv.Itoa(len(problems)))
		problems = append(problems, p)
	}
	if _, err := decoder.Token(); inList == (err != nil) || err != nil && !errors.Is(err, io.EOF) {
		return nil, errors.New("the JSON is cut short, or has a stray bracket")
	}
	return problems, nil
}

func (r *record) problem() (Problem, error) {
	p := Problem{Topic: r.Topic, OfUnknowns: r.Unknowns == true}
	if id := cmp.Or(r.Index, r.ID); id != nil {
		p.ID = fmt.Sprint(id)
	}
	text := cmp.Or(r.SQuestion, r.Text, r.Question)
	if text == nil {
		return p, errors.New(`the record has no "text"`)
	}
	p.Text = *text
	if r.SQuestion != nil {
		p.Answers, p.OfUnknowns, p.Equations = r.LSolutions, true, r.LEquations
		p.Template, p.Alignment = r.Template, r.slots()
		return p, nil
	}
	p.Asked = r.Asked
	for _, line := range r.Equations {
		if asked, ok := strings.CutPrefix(line, "unkn:"); ok {
			p.Asked = strings.Split(asked, ",")
		} else if line = strings.TrimSpace(strings.TrimPrefix(line, "equ:")); line != "" {
			p.Equations = append(p.Equations, line)
		}
	}
	var err error
	worked, _ := r.Answer.(string)
	switch ans, _ := r.Ans.(string); {
	case strings.Contains(worked, "####"):
		p.Equations, p.Answers = fromSteps(worked)
	case r.Question != nil && r.Answers != nil:
		var alternatives []numbers
		if json.Unmarshal(r.Answers, &alternatives) == nil && len(alternatives) > 0 {
			p.Answers, p.OfUnknowns = alternatives[0], true
		}
	case r.Answers != nil:
		err = json.Unmarshal(r.Answers, (*numbers)(&p.Answers))
	case r.AnsSimple != nil:
		p.Answers = r.AnsSimple
	default:
		p.Answers = freeAnswers(ans)
	}
	return p, err
}

// slots places a labelled alignment in the text, which is tokenised: a sentence ends at each . ? or ! token.
func (r *record) slots() []Slot {
	offsets := map[[2]int]int{}
	var place [2]int
	at := 0
	for token := range strings.FieldsSeq(*r.SQuestion) {
		at += strings.Index((*r.SQuestion)[at:], token)
		offsets[place] = at
		at, place[1] = at+len(token), place[1]+1
		if token == "." || token == "?" || token == "!" {
			place = [2]int{place[0] + 1, 0}
		}
	}
	var slots []Slot
	for _, a := range r.Alignment {
		own := offsets[[2]int{a.SentenceID, a.TokenID}]
		slot := Slot{Name: a.Coeff, Value: a.Value, At: []int{own}}
		for _, group := range r.Equiv {
			var members []int
			for _, member := range group {
				if len(member) >= 2 {
					members = append(members, offsets[[2]int{int(member[0]), int(member[1])}])
				}
			}
			if slices.Contains(members, own) {
				slot.At = append(slot.At, members...)
			}
		}
		slots = append(slots, slot)
	}
	return slots
}

// lines is a list of strings, or one string with line breaks.
type lines []string

func (l *lines) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil {
		*l = strings.Split(text, "\n")
		return nil
	}
	if json.Unmarshal(data, (*[]string)(l)) != nil {
		return errors.New(`"equations" must be a list of strings`)
	}
	return nil
}

// numbers is a list of numbers or one alone. Each may be a string such as "3/4" or "$1,200".
type numbers []float64

func (n *numbers) UnmarshalJSON(data []byte) error {
	var items []json.RawMessage
	if json.Unmarshal(data, &items) != nil {
		items = []json.RawMessage{data}
	}
	for _, item := range items {
		var text string
		value, err := strconv.ParseFloat(string(item), 64)
		ok := err == nil
		if json.Unmarshal(item, &text) == nil {
			value, ok = parseNumber(text)
		}
		if !ok {
			return fmt.Errorf("the answer %s is not a number", item)
		}
		*n = append(*n, value)
	}
	return nil
}

// parseNumber reads 25% as 25, as a result gives it.
func parseNumber(text string) (float64, bool) {
	e, err := algebra.ParseExpr(strings.TrimSuffix(strings.TrimSpace(text), "%"))
	if err != nil {
		return 0, false
	}
	value, err := algebra.Eval(e, nil, nil)
	if err != nil {
		return 0, false
	}
	return value.Float(), true
}

// freeAnswers reads answers such as "6; 9", "10 or -4", "18/7 | 2.571" and "{9 hours; 18 hours}".
// Of alternatives it keeps the first. It returns nothing unless it understands all.
func freeAnswers(text string) []float64 {
	text, _, _ = strings.Cut(text, " or ")
	var values []float64
	for item := range strings.SplitSeq(strings.Trim(text, "{} "), ";") {
		item, _, _ = strings.Cut(item, "|")
		if unit := strings.IndexFunc(item, unicode.IsLetter); unit > 0 && item[unit-1] == ' ' {
			item = item[:unit]
		}
		value, ok := parseNumber(item)
		if !ok {
			return nil
		}
		values = append(values, value)
	}
	return values
}
