package reproduce

import (
	"fmt"
	"testing"

	"letx/lab/eval"
)

// scored makes a figure from how many each seed got right, in a fold of 10 problems and one of 90.
func scored(right ...[2]int) figure {
	f := figure{test: alg514}
	for _, r := range right {
		f.seeds = append(f.seeds, []*map[test]eval.Tally{{alg514: {Problems: 10, Exact: r[0]}}, {alg514: {Problems: 90, Exact: r[1]}}})
	}
	return f
}

func TestFiguresAndVerdicts(t *testing.T) {
	low := scored([2]int{10, 48}, [2]int{10, 50}, [2]int{10, 52})
	near := scored([2]int{0, 62}, [2]int{0, 63}, [2]int{0, 64})
	high := scored([2]int{0, 63}, [2]int{0, 64}, [2]int{0, 65})
	for want, cell := range map[string]fmt.Stringer{
		"60.0 ± 2.0":                      low,
		"55.0":                            scored([2]int{5, 50}),
		"yes: +4.0":                       beats(high, low),
		"**no**, the reverse: −4.0":       beats(low, high),
		"**no**, within the spread: +3.0": beats(near, low),
		"**no**, within the spread: 0.0":  beats(low, low),
		"one seed: +1.0":                  beats(scored([2]int{5, 51}), scored([2]int{5, 50})),
		"yes":                             reaches(low, 60),
		"**no**":                          reaches(low, 60.1),
	} {
		if got := cell.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASectionReplacesOnlyItsOwnPartOfAPage(t *testing.T) {
	const begin, end = "<!-- letx reproduce: weak -->", "<!-- end of weak -->"
	const marked = begin + "\n\nnew\n\n" + end
	s := Section{Name: "weak", Markdown: "new\n"}
	for page, want := range map[string]string{
		"":        marked + "\n",
		"prose\n": "prose\n\n" + marked + "\n",
		"above\n" + begin + "old" + end + "\nbelow": "above\n" + marked + "\nbelow",
		marked: marked,
	} {
		if got, err := s.Into(page); got != want || err != nil {
			t.Errorf("%q gives %q, %v", page, got, err)
		}
	}
	if _, err := s.Into(begin + "\nprose that would be lost"); err == nil {
		t.Error("a mark without its end is accepted")
	}
}
