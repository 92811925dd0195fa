package passages

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"letx/lab/corpus"
)

// plainQuotes undoes a tokeniser's quotation marks without moving any offset.
var plainQuotes = strings.NewReplacer("``", ` "`, "''", `" `)

// SQuAD reads a file in that set's layout.
func SQuAD(path string) ([]Item, error) {
	data, err := corpus.ReadText(path)
	if err != nil {
		return nil, err
	}
	var file struct {
		Data []struct {
			Title      string
			Paragraphs []struct {
				Context string
				QAs     []struct {
					Question string
					Answers  []struct {
						Text  string
						Start int `json:"answer_start"` // in code points
					}
				}
			}
		}
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var items []Item
	for _, article := range file.Data {
		for _, p := range article.Paragraphs {
			text := plainQuotes.Replace(p.Context)
			for _, qa := range p.QAs {
				if len(qa.Answers) == 0 {
					return nil, fmt.Errorf("%s: %q has no answer", path, qa.Question)
				}
				item := Item{Passage: text, Question: plainQuotes.Replace(qa.Question)}
				for _, a := range qa.Answers {
					item.Answers = append(item.Answers, a.Text)
				}
				// The offsets of this part of the train slice are only the first occurrence.
				if article.Title == "piece-c" {
					item.Spans = occurrences(text, item.Answers[0])
				}
				if runes := []rune(text); item.Spans == nil {
					start := len(string(runes[:min(qa.Answers[0].Start, len(runes))]))
					item.Spans = [][2]int{{start, start + len(item.Answers[0])}}
				}
				items = append(items, item)
			}
		}
	}
	return items, nil
}

// DROP reads that set in its prompt form.
func DROP(path string) ([]Item, error) {
	data, err := corpus.ReadText(path)
	if err != nil {
		return nil, err
	}
	var items []Item
	for lines := json.NewDecoder(bytes.NewReader(data)); lines.More(); {
		var record struct {
			Context, Completion string
			Accepted            string `json:"ref_text"`
		}
		if err := lines.Decode(&record); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		text, question, _ := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(record.Context, "Passage: "), "\nAnswer:"), "\nQuestion: ")
		answer := strings.TrimSpace(record.Completion)
		item := Item{Passage: text, Question: question, Answers: strings.Split(record.Accepted, "|")}
		item.Number, err = strconv.ParseFloat(answer, 64)
		if item.Numeric = err == nil; !item.Numeric {
			item.Spans = occurrences(text, answer)
		}
		items = append(items, item)
	}
	return items, nil
}
