package practice

import (
	"slices"
	"strings"

	"letx/core/algebra"
	"letx/core/quantity"
)

// readings lists what else an answer may mean. They are tried only for a right mark, so none can count against a student.
func (p *Problem) readings(typed string) []string {
	swap := func(s string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(s) }
	typed = strings.TrimRight(strings.TrimSpace(typed), ".…")
	all := []string{
		typed,
		swap(typed, ",", "; "), // 3,4 may be two values
		swap(typed, ":", "/", `\`, "/", " out of ", "/", " over ", "/"),
		typed + " of it", // three quarters may be no coins
		swap(typed, "- ", "-", "− ", "-"),
		swap(typed+"\n", "k\n", " thousand", "K\n", " thousand", "M\n", " million"),
	}
	if len(p.Answers) > 1 { // 24:36, 14 x 10, 23 + 24 + 25 = 72
		before, _, _ := strings.Cut(typed, "=")
		all = append(all, swap(before, ":", ";", "/", ";", "x", ";", "×", ";", "+", ";"))
	}
	if size := swap(typed, "±", "", "+-", "", "+/-", "", "plus or minus", ""); size != typed {
		size = strings.TrimSpace(size[strings.LastIndex(size, "=")+1:])
		all = append(all, size+"; -"+size)
	}
	if minutes := len(typed) - 2; p.Answers[0].Time != "" && minutes > 0 { // 3.45, 3 45, 1545, quarter to four
		all = append(all, swap(typed, ".", ":", " ", ":"), typed[:minutes]+":"+typed[minutes:], "at "+typed+" o'clock")
	}
	if strings.Contains(swap(typed, "(", " "), " or ") { // what follows may be a second try
		return all
	}
	if before, _, found := strings.Cut(typed, " ("); found && strings.HasSuffix(typed, ")") { // $68 (saves $12)
		all = append(all, before)
	}
	if before, after, _ := strings.Cut(swap(typed, " for ", "="), "="); p.isFromStory(after) { // $4.80 for 8 apples
		all = append(all, before)
	}
	if at := strings.LastIndex(typed, " so "); at >= 0 { // 3.25, so 4 buses
		all = append(all, typed[at+len(" so "):])
	}
	if at := strings.LastIndex(typed, ", "); at >= 0 && strings.Count(typed, "=") > 1 { // the last step of some working
		if last := typed[at+len(", "):]; !p.IsStory() || strings.ContainsAny(swap(last, " x ", "*"), "+-−*×/÷") {
			all = append(all, last)
		}
	}
	return all
}

func (p *Problem) isFromStory(words string) bool {
	all, _ := readGiven(words)
	return len(all) == 1 && slices.ContainsFunc(p.quantities, func(q quantity.Quantity) bool { return near(algebra.Float(q.Value), all[0].value) })
}

// asOne makes one value of two that are the same answer, as in "12/5 or 2.4", or the two halves of it, as in "2 pounds 70".
func (p *Problem) asOne(all []given) []given {
	if len(p.Answers) != 1 || len(all) < 2 {
		return all
	}
	isRight := func(g given) bool { return p.compare(g, 0).Verdict == Right }
	if !slices.ContainsFunc(all, func(g given) bool { return !isRight(g) }) {
		return all[:1]
	}
	whole, parts := all[0], 0.0
	switch name := whole.unit.name; {
	case name == "hour" || name == "minute":
		parts = 60
	case quantity.DimensionOf(name, "") == quantity.Money || name == "pound":
		parts = 100
	}
	whole.value, whole.places = whole.value+all[1].value/parts, -1
	if len(all) == 2 && 0 < all[1].value && all[1].value < parts && isRight(whole) {
		return []given{whole}
	}
	return all
}
