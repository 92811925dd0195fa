package passages

import (
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"letx/core/reader/passage"
)

//go:embed reports stories
var written embed.FS

var (
	operand    = regexp.MustCompile(`\{([a-z]) ([^{}]+)\}`)
	formula    = regexp.MustCompile(`^([a-z]|100) ([-+*/]) ([a-z])$`)
	operations = map[string]passage.Operation{"+": passage.Add, "-": passage.Subtract, "*": passage.Multiply, "/": passage.Divide}
)

// Written reads the model-written passages of a folder, "reports" or "stories". The package comment has their format.
func Written(folder string) ([]Item, error) {
	names, err := fs.Glob(written, folder+"/*.txt")
	if err != nil {
		return nil, err
	}
	var items []Item
	for _, name := range names {
		file, err := written.ReadFile(name)
		if err != nil {
			return nil, err
		}
		var text string
		var places map[string]Place
		for n, line := range strings.Split(string(file), "\n") {
			if asked, isQuestion := strings.CutPrefix(line, "? "); isQuestion {
				item, err := writtenItem(text, places, asked)
				if err != nil {
					return nil, fmt.Errorf("%s:%d: %w", name, n+1, err)
				}
				items = append(items, item)
			} else if line != "" && line[0] != '#' {
				text, places = unmark(line, false)
			}
		}
	}
	return items, nil
}

// unmark takes the braces off a text's operands, and says where each then stands.
func unmark(marked string, inQuestion bool) (string, map[string]Place) {
	places := map[string]Place{"100": {true, -1}}
	for n, at := range operand.FindAllStringSubmatchIndex(marked, -1) {
		places[marked[at[2]:at[3]]] = Place{inQuestion, at[0] - n*len("{a }")}
	}
	return operand.ReplaceAllString(marked, "$2"), places
}

func writtenItem(text string, places map[string]Place, line string) (Item, error) {
	question, answer, _ := strings.Cut(line, " = ")
	item := Item{Passage: text}
	var own map[string]Place
	item.Question, own = unmark(question, true)
	switch parts := formula.FindStringSubmatch(answer); {
	case answer == "none":
	case parts != nil:
		item.Operation, item.Answers = operations[parts[2]], []string{answer}
		for i, name := range []string{parts[1], parts[3]} {
			var known bool
			if item.Operands[i], known = own[name]; known {
				continue
			}
			if item.Operands[i], known = places[name]; !known {
				return item, fmt.Errorf("no number is named %s", name)
			}
		}
	default:
		item.Answers = []string{strings.Trim(answer, `"`)}
		if item.Spans = occurrences(text, item.Answers[0]); item.Spans == nil {
			return item, fmt.Errorf("%s is no formula, and is not in the passage", answer)
		}
	}
	return item, nil
}
