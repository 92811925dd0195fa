package practice

import (
	"cmp"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"letx/core"
	"letx/core/algebra"
	"letx/core/family"
	"letx/core/quantity"
	"letx/core/template"
	"letx/core/text"
)

// Task is a problem as it is set.
type Task struct {
	Text string `json:"text"`
	core.Key
	Drawn bool `json:"drawn,omitempty"` // from the families, and the key is its own
}

// Library draws problems from the families.
type Library struct {
	frames []*family.Frame
	words  [][]string         // of each frame
	rarity map[string]float64 // of each word
}

// NewLibrary reads the families that come with letx.
func NewLibrary() (*Library, error) {
	frames, err := family.Shipped()
	return &Library{frames: frames}, err
}

var errNoneDrawn = errors.New("no problem could be drawn")

// Draw returns a problem on one of the families' topics. The currency is a sign, such as £.
func (l *Library) Draw(topics []string, currency string, random *rand.Rand) (Task, error) {
	const tries = 60
	frames := slices.DeleteFunc(slices.Clone(l.frames), func(f *family.Frame) bool { return !slices.Contains(topics, f.Topic) })
	for try := 0; try < tries && len(frames) > 0; try++ {
		f := frames[random.IntN(len(frames))]
		if p, ok := presentAny(f, currency, random); ok {
			if task, ok := TaskOf(p); ok {
				return task, nil
			}
		}
	}
	return Task{}, errNoneDrawn
}

func presentAny(f *family.Frame, currency string, random *rand.Rand) (family.Problem, bool) {
	return Present(f, f.Asks[random.IntN(len(f.Asks))], family.Wording{Seed: random.Uint64(), Currency: currency}, random)
}

// TaskOf gives a generated problem its key. It reports false if the answers are not tidy enough to practise on.
func TaskOf(p family.Problem) (Task, bool) {
	var answers, asked []string
	for i, value := range p.Answers {
		answers, asked = append(answers, strconv.FormatFloat(value, 'f', -1, 64)), append(asked, p.Asked[i].String())
	}
	task := Task{p.Text, core.Key{Answer: strings.Join(answers, "; "), Equations: p.Equations.String(), Asked: strings.Join(asked, "; ")}, true}
	_, reason := task.Override(p.Text, core.Result{})
	return task, reason == nil && !slices.ContainsFunc(p.Answers, func(value float64) bool {
		const largestDenominator = 24
		for below := 1.0; below <= largestDenominator; below++ {
			if near(value*below, math.Round(value*below)) {
				return false
			}
		}
		return decimals(value) > 3
	})
}

// Like returns a new problem whose equations have the shape of these, if one is worded at all like the text,
// and otherwise one of those that are worded most like it. The text's own currency comes before the one that is given.
func (l *Library) Like(source string, system algebra.System, currency string, random *rand.Rand) (Task, error) {
	const candidates, enough, closest = 120, 6, 3
	want := shapeOf(source, system)
	currency = cmp.Or(currencyOf(source), currency)
	var alike, worded []Task
	for _, f := range l.nearest(source)[:min(candidates, len(l.frames))] {
		if len(alike) >= enough || want == "" && len(worded) >= closest {
			break
		}
		p, fit := presentAny(f, currency, random)
		if !fit || p.Text == source {
			continue
		}
		same := want != "" && shapeOf(p.Text, p.Equations) == want
		if !same && len(worded) >= closest {
			continue
		}
		if task, ok := TaskOf(p); ok && same {
			alike = append(alike, task)
		} else if ok {
			worded = append(worded, task)
		}
	}
	if alike == nil {
		alike = worded
	}
	if alike == nil {
		return Task{}, errNoneDrawn
	}
	// The nearer, the likelier.
	return alike[min(random.IntN(len(alike)), random.IntN(len(alike)))], nil
}

// shapeOf names equations whatever their numbers, letters and arrangement.
func shapeOf(source string, system algebra.System) string {
	if len(system) == 0 {
		return ""
	}
	found, err := template.Induce(system, nil, quantity.Find(text.Read(source)))
	if err != nil {
		return ""
	}
	return found[0].Template.Key
}

// nearest orders the frames by the rare words that they share with a text.
func (l *Library) nearest(source string) []*family.Frame {
	if l.words == nil {
		l.index()
	}
	own, scores := wordsOf(source), map[*family.Frame]float64{}
	for i, f := range l.frames {
		for _, word := range l.words[i] {
			if _, shared := slices.BinarySearch(own, word); shared {
				scores[f] += l.rarity[word] / math.Sqrt(float64(len(l.words[i])+len(own)))
			}
		}
	}
	return slices.SortedStableFunc(slices.Values(l.frames), func(a, b *family.Frame) int { return cmp.Compare(scores[b], scores[a]) })
}

func (l *Library) index() {
	l.rarity = map[string]float64{}
	for _, f := range l.frames {
		words := wordsOf(f.Story + " " + f.Asks[0].Question)
		l.words = append(l.words, words)
		for _, word := range words {
			l.rarity[word]++
		}
	}
	// A word of one or two stories is their setting, which says little of their mathematics.
	const setting = 12
	for word, count := range l.rarity {
		l.rarity[word] = math.Log(float64(len(l.frames)) / (count + setting))
	}
}

func wordsOf(s string) []string {
	words := strings.FieldsFunc(strings.ReplaceAll(strings.ToLower(s), "%", " percent "), func(r rune) bool { return !unicode.IsLetter(r) })
	for i, word := range words {
		words[i] = strings.TrimSuffix(word, "s")
	}
	slices.Sort(words)
	return slices.DeleteFunc(slices.Compact(words), func(word string) bool { return len(word) < 2 })
}
