package worksheet

import (
	"encoding/xml"
	"fmt"
	"html"
	"math"
	"slices"
	"strings"
)

// The elements of Moodle XML that letx writes.
type (
	moodleText struct {
		Format string `xml:"format,attr,omitempty"`
		Text   string `xml:"text"`
	}
	moodleAnswer struct {
		Fraction  int    `xml:"fraction,attr"`
		Text      string `xml:"text"`
		Tolerance string `xml:"tolerance"`
	}
	moodleQuestion struct {
		Type       string        `xml:"type,attr"`
		Category   *moodleText   `xml:"category"`
		Name       *moodleText   `xml:"name"`
		Text       *moodleText   `xml:"questiontext"`
		Feedback   *moodleText   `xml:"generalfeedback"`
		Grade      string        `xml:"defaultgrade,omitempty"`
		Answer     *moodleAnswer `xml:"answer"`
		Response   string        `xml:"responseformat,omitempty"`
		GraderInfo *moodleText   `xml:"graderinfo"`
	}
)

// What a student in Moodle is told, since its fields take nothing but a decimal.
const (
	typeANumber   = "Type only the number, with no unit."
	typeInOrder   = "Type only the numbers, from the smallest to the largest."
	typeEachPart  = "Type only the numbers, in the order of the parts."
	typeADecimal  = " Use decimals, not fractions."
	typeToNPlaces = " Round to %d decimal places if you need to."
)

func (s Sheet) moodle(o Options) ([]byte, error) {
	category := strings.ReplaceAll(s.Title, "/", "//") // a single slash begins a subcategory
	if o.Version != "" {
		category += "/" + versionTitle + o.Version
	}
	questions := []moodleQuestion{{Type: "category", Category: &moodleText{Text: "$course$/top/" + category}}}
	problems := s.numbered(o.Version)
	for i, p := range problems {
		// Moodle sorts by name.
		name := fmt.Sprintf("%0*d %.60s", len(fmt.Sprint(len(problems))), i+1, squeeze(p.Text))
		if p.Answer == "" {
			name += " [" + notChecked + "]"
		}
		q := p.moodle()
		q.Name = &moodleText{Text: name}
		questions = append(questions, q)
	}
	file, err := xml.MarshalIndent(struct {
		XMLName   xml.Name         `xml:"quiz"`
		Questions []moodleQuestion `xml:"question"`
	}{Questions: questions}, "", "  ")
	return slices.Concat([]byte(xml.Header), file, []byte("\n")), err
}

// moodle makes a numerical question of one value, and a cloze of several. What Moodle cannot mark by number (no key,
// words, a time of day) is an essay, which the teacher marks.
func (p Problem) moodle() moodleQuestion {
	q := moodleQuestion{Text: paragraph(p.Text), Grade: "1"}
	numbers := values(p.Answer)
	switch {
	case p.Answer == "":
		q.Type, q.Response, q.GraderInfo = "essay", "plain", paragraph(p.flag())
		return q
	case numbers == nil || isClock(p.Answer):
		q.Type, q.Response, q.GraderInfo = "essay", "plain", paragraph(p.Answer)
		return q
	}
	q.Feedback = paragraph(strings.TrimSpace(p.Answer + "\n" + p.Equations))
	how := typeANumber
	if len(numbers) > 1 && strings.HasPrefix(p.Answer, "(") && strings.Count(p.Answer, "; (")+1 == len(numbers) {
		how = typeEachPart
	} else if len(numbers) > 1 {
		how = typeInOrder // "Find the numbers" has no first and second, and a right answer must not be marked wrong
		slices.Sort(numbers)
	}
	if strings.ContainsAny(p.Answer, "/√") {
		how += typeADecimal
	}
	fields, places := "", 0
	for _, v := range numbers {
		tolerance, needed := tolerance(v)
		q.Answer, places = &moodleAnswer{100, decimal(v), decimal(tolerance)}, max(places, needed)
		fields += fmt.Sprintf("<p>{1:NUMERICAL:=%s:%s}</p>", q.Answer.Text, q.Answer.Tolerance)
	}
	if places > 0 {
		how += fmt.Sprintf(typeToNPlaces, places)
	}
	if q.Type, q.Text.Text = "numerical", q.Text.Text+"<p><em>"+how+"</em></p>"; len(numbers) > 1 {
		q.Type, q.Text.Text, q.Answer, q.Grade = "cloze", q.Text.Text+fields, nil, ""
	}
	return q
}

func isClock(answer string) bool {
	before, after, _ := strings.Cut(answer, ":")
	return before != "" && isDigit(before[len(before)-1]) && after != "" && isDigit(after[0]) ||
		strings.HasSuffix(answer, " am") || strings.HasSuffix(answer, " pm")
}

// tolerance is 0 for a decimal that ends. Any other may be rounded to two places, or to more if it is small.
func tolerance(v float64) (tolerance float64, places int) {
	const longest = 5
	if _, decimals, _ := strings.Cut(decimal(v), "."); len(decimals) <= longest {
		return 0, 0
	}
	places = 2
	for size := math.Abs(v); size < 0.1; size *= 10 {
		places++
	}
	return 0.5 * math.Pow10(-places), places
}

// paragraph writes text as HTML. Moodle gives braces, and $$ and \( for TeX, meanings of its own.
func paragraph(text string) *moodleText {
	escaped := strings.NewReplacer("\n", "<br>", "{", "&#123;", "}", "&#125;", "$$", "$&#36;", `\`, "&#92;").Replace(html.EscapeString(text))
	return &moodleText{"html", "<p>" + escaped + "</p>"}
}
