package worksheet

import (
	"os"
	"regexp"
	"slices"
	"testing"
)

func TestTheExamplesForTeachersGiveTheSameKey(t *testing.T) {
	doc, err := os.ReadFile("../docs/teachers.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```").FindAllSubmatch(doc, -1)
	if len(examples) == 0 {
		t.Fatal("there are no examples")
	}
	for _, example := range examples {
		s, err := Read("", example[2])
		var key []string
		for _, p := range s.Problems {
			key = append(key, p.Solve(pupil(t)).Answer)
		}
		if want := []string{"$68", "(a) $4.50; (b) $6", "39"}; err != nil || !slices.Equal(key, want) {
			t.Errorf("the example in %s gives %q, %v; want %q", example[1], key, err, want)
		}
	}
}
