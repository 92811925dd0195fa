package family_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"letx/core/family"
	"letx/lab/datatest"
	"letx/lab/overlap"
)

func TestFormat(t *testing.T) {
	datatest.Transcript(t, "testdata/format.txt", func(input string) string {
		frames, err := family.Parse("f", "family F\n"+input)
		if err != nil {
			return err.Error()
		}
		var out string
		for _, f := range frames {
			for _, ask := range f.Asks {
				p, err := f.Generate(ask, rand.New(rand.NewPCG(1, 0)))
				if err != nil {
					return err.Error()
				}
				out += fmt.Sprintln(p.Text, "|", p.Equations, "|", p.Asked, p.Answers, p.Labels)
			}
		}
		return out
	})
}

func TestEveryShippedStoryGivesProblems(t *testing.T) {
	frames, err := family.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 0))
	families, wordings := map[string]*overlap.Index{}, 0
	for _, f := range frames {
		var p family.Problem
		for _, ask := range f.Asks {
			if p, err = f.Generate(ask, random); err != nil {
				t.Error(err)
			}
		}
		if text := p.Distracted(random).Text; strings.ContainsAny(text, "{}|") {
			t.Errorf("%s: %s", f.Place, text)
		}
		if families[f.Topic] == nil {
			families[f.Topic] = &overlap.Index{}
		}
		// A wording really differs if the story as written is no twin of an earlier one of its topic.
		if story := overlap.Of(f.Story + " " + f.Asks[0].Question); !families[f.Topic].HasTwin(story) {
			families[f.Topic].Add(story)
			wordings++
		}
	}
	names := map[string]bool{}
	for _, f := range frames {
		names[f.Family] = true
	}
	t.Logf("%d families, %d stories, %d wordings that differ", len(names), len(frames), wordings)
	if len(names) < 150 || wordings < 3000 {
		t.Error("too few")
	}
}

func TestAnyLineEnding(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		frames, err := family.Parse("f", strings.Join([]string{"\ufefffamily F", "numbers a = 1..9", "story Bo has {a} cats. => a"}, end))
		if err != nil || len(frames) != 1 || frames[0].Place != "f:3" {
			t.Errorf("%q: %v, %v", end, frames, err)
		}
	}
}
