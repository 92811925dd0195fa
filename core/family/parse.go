package family

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"letx/core/algebra"
)

// Frame is one wording of a problem, with the questions that it can end in.
type Frame struct {
	Family, Topic string
	Place         string // file and line
	Story         string
	Asks          []Ask

	numbers   []rule
	equations algebra.System // nil for plain arithmetic, where each question has its own expression
	labels    map[string]string
}

// Ask is a question and what answers it.
type Ask struct {
	Question string
	values   []*algebra.Expr
	rounding int // +1 up to a whole number, -1 down
}

//go:embed families
var shipped embed.FS

// Shipped returns the frames that come with letx.
func Shipped() ([]*Frame, error) {
	names, err := fs.Glob(shipped, "families/*.txt")
	var all []*Frame
	for _, name := range names {
		text, readErr := shipped.ReadFile(name)
		frames, parseErr := Parse(name, string(text))
		all, err = append(all, frames...), errors.Join(err, readErr, parseErr)
	}
	return all, err
}

// Parse reads a file of families. Its error lists every line at fault.
func Parse(name, text string) ([]*Frame, error) {
	var p parser
	var faults []error
	for n, line := range strings.Split(strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		keyword, rest, _ := strings.Cut(strings.Join(strings.Fields(line), " "), " ")
		if keyword == "" || keyword[0] == '#' {
			continue
		}
		p.next.Place = fmt.Sprintf("%s:%d", name, n+1)
		if err := p.line(strings.ToLower(keyword), rest); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", p.next.Place, err))
		}
	}
	if p.frames == nil && faults == nil {
		faults = append(faults, fmt.Errorf("%s: there is no story in it", name))
	}
	for _, f := range p.frames {
		if len(f.Asks) == 0 {
			faults = append(faults, fmt.Errorf("%s: the story has no ask line, and no => at its end", f.Place))
		}
	}
	return p.frames, errors.Join(faults...)
}

type parser struct {
	next   Frame // what the lines so far have set
	frames []*Frame
	open   int // the frames from here on still take ask lines
	asked  bool
}

func (p *parser) line(keyword, rest string) (err error) {
	if keyword != "ask" && (p.asked || keyword != "story" && keyword != "let") {
		p.open, p.asked = len(p.frames), false
	}
	switch keyword {
	case "family":
		p.next = Frame{Family: rest, Topic: p.next.Topic}
	case "topic":
		p.next.Topic = rest
	case "numbers":
		p.next.equations, p.next.labels = nil, nil
		p.next.numbers, err = parseRules(rest)
	case "equations":
		p.next.equations, err = algebra.Parse(rest)
	case "let":
		p.next.labels = map[string]string{}
		for item := range strings.SplitSeq(rest, ";") {
			name, label, ok := strings.Cut(item, "=")
			if !ok {
				return errors.New(`write "let x = its meaning; y = its meaning"`)
			}
			p.next.labels[strings.TrimSpace(name)] = strings.TrimSpace(label)
		}
	case "story":
		return p.story(rest)
	case "ask":
		return p.ask(rest)
	default:
		return fmt.Errorf("a line begins with family, topic, numbers, equations, let, story or ask, not %q", keyword)
	}
	return err
}

func (p *parser) story(rest string) error {
	if p.next.Family == "" || p.next.numbers == nil {
		return errors.New("a family line and a numbers line must come before a story")
	}
	story, values, complete := strings.Cut(rest, "=>")
	frame := p.next
	frame.Story = strings.TrimSpace(story)
	p.frames = append(p.frames, &frame)
	if !complete {
		return nil
	}
	p.open = len(p.frames)
	ask, err := parseAsk(values, "")
	frame.Asks = []Ask{ask}
	return err
}

func (p *parser) ask(rest string) error {
	values, question, ok := strings.Cut(rest, ":")
	if !ok || p.open == len(p.frames) {
		return errors.New(`write "ask x: the question", after one or more stories that have no =>`)
	}
	ask, err := parseAsk(values, strings.TrimSpace(question))
	for _, f := range p.frames[p.open:] {
		f.Asks = append(f.Asks, ask)
	}
	p.asked = true
	return err
}

func parseAsk(values, question string) (Ask, error) {
	ask := Ask{Question: question}
	values = strings.TrimSpace(values)
	if rest, ok := strings.CutPrefix(values, "up "); ok {
		values, ask.rounding = rest, +1
	} else if rest, ok := strings.CutPrefix(values, "down "); ok {
		values, ask.rounding = rest, -1
	}
	for text := range strings.SplitSeq(values, ",") {
		e, err := algebra.ParseExpr(text)
		if err != nil {
			return ask, err
		}
		ask.values = append(ask.values, e)
	}
	return ask, nil
}
