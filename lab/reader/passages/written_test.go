package passages

import (
	"fmt"
	"testing"

	"letx/core/reader/passage"
)

func TestEveryWrittenQuestionCanBeRead(t *testing.T) {
	for _, folder := range []string{"reports", "stories"} {
		if items, err := Written(folder); err != nil || len(items) == 0 {
			t.Errorf("%s: %d questions, %v", folder, len(items), err)
		}
	}
}

func TestOperandsAreFoundWhereTheyStandWithoutTheirBraces(t *testing.T) {
	text, places := unmark("It had {a 1,250} members and {b 98} left.", false)
	item, err := writtenItem(text, places, "What if {c 7} groups share those who left? = b / c")
	if err != nil {
		t.Fatal(err)
	}
	left, right := item.Operands[0], item.Operands[1]
	if item.Operation != passage.Divide || left.InQuestion || !right.InQuestion ||
		item.Passage[left.At:] != "98 left." || item.Question[right.At:] != "7 groups share those who left?" {
		t.Errorf("got %+v", item)
	}
}

func TestAStoryBecomesAProblemWithItsEquation(t *testing.T) {
	text, places := unmark("A tank has 3 taps and holds {a 1,200} litres.", false)
	for line, want := range map[string]string{
		"What is {b 25}% of that? = b * a":              "x = 0.25 * 1200 [300]",
		"How much fills {b four} such tanks? = a * b":   "x = 1200 * 4 [4800]",
		"How much is left if {b 200} leak out? = a - b": "x = 1200 - 200 [1000]",
	} {
		item, _ := writtenItem(text, places, line)
		if p, err := asProblem(item); err != nil || fmt.Sprint(p.Equations[0], " ", p.Answers) != want {
			t.Errorf("%s: got %+v, %v, want %s", line, p, err, want)
		}
	}
	if _, err := Stories(); err != nil {
		t.Error(err)
	}
}
