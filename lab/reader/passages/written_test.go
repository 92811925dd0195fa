package passages

import (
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
