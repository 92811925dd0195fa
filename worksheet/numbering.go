package worksheet

import (
	"cmp"
	"strconv"
	"strings"
)

// levels is how deep Word's lists go.
const levels = 9

type level struct {
	format string // decimal, lowerLetter, bullet…
	start  int
}

// A sequence is a list's definition, with how far each of its levels has counted.
type sequence struct {
	levels [levels]level
	counts [levels]int
	style  string // the list style that it defines, or that it takes its levels from
	refers bool   // it has no levels of its own
}

// An instance is what a paragraph names. Several go on with one sequence, unless one of them restarts it.
type instance struct {
	*sequence
	restarts map[int]int // by level
}

type place struct{ instance, level, style string }

// numbering works out the numbers that Word shows but does not store in the text.
type numbering struct {
	instances map[string]*instance
	styles    map[string]place
}

func readNumbering(a *archive, links links) (*numbering, error) {
	n := &numbering{map[string]*instance{}, map[string]place{}}
	sequences := map[string]*sequence{}
	const most = 10_000
	err := cmp.Or(
		a.walk(links.ofType("numbering"), func(e element) {
			switch {
			case len(sequences)+len(n.instances) > most:
			case e.name == "abstractNum":
				sequences[e.attribute("abstractNumId")] = readSequence(e)
			case e.name == "num":
				n.instances[e.attribute("numId")] = readInstance(e, sequences)
			}
		}),
		a.walk(links.ofType("styles"), func(style element) {
			var p place
			if p.read(style); len(n.styles) < most {
				n.styles[style.attribute("styleId")] = p
			}
		}))
	n.followStyles(sequences)
	return n, err
}

// followStyles points each instance of a list style at the sequence that defines the style.
func (n *numbering) followStyles(sequences map[string]*sequence) {
	defining := map[string]*sequence{}
	for _, s := range sequences {
		if !s.refers {
			defining[s.style] = s
		}
	}
	for _, i := range n.instances {
		if i.sequence != nil && i.refers {
			i.sequence = defining[i.style]
		}
	}
}

func levelOf(value string) int {
	at, _ := strconv.Atoi(value)
	return min(max(at, 0), levels-1)
}

func readSequence(e element) *sequence {
	s := &sequence{}
	e.children(func(child element) {
		switch child.name {
		case "lvl":
			s.levels[levelOf(child.attribute("ilvl"))] = readLevel(child)
		case "styleLink", "numStyleLink":
			s.style, s.refers = child.attribute("val"), child.name == "numStyleLink"
		}
	})
	return s
}

func readLevel(e element) level {
	l := level{start: 1}
	e.children(func(property element) {
		switch property.name {
		case "numFmt":
			l.format = property.attribute("val")
		case "start":
			l.start, _ = strconv.Atoi(property.attribute("val"))
		}
	})
	return l
}

func readInstance(e element, sequences map[string]*sequence) *instance {
	i := &instance{restarts: map[int]int{}}
	e.children(func(child element) {
		if child.name == "abstractNumId" {
			i.sequence = sequences[child.attribute("val")]
		}
		child.each("startOverride", func(o element) {
			i.restarts[levelOf(child.attribute("ilvl"))], _ = strconv.Atoi(o.attribute("val"))
		})
	})
	return i
}

// read takes from the properties of a paragraph or a style which list it is in.
func (p *place) read(e element) {
	e.children(func(child element) {
		switch value := child.attribute("val"); child.name {
		case "pStyle", "basedOn":
			p.style = value
		case "numId":
			p.instance = value
		case "ilvl":
			p.level = value
		case "pPr", "numPr":
			p.read(child)
		}
	})
}

// next counts a paragraph, and returns its label in the form that a typed list has: "3. ", "(b) " or "• ".
func (n *numbering) next(properties element) string {
	var p place
	p.read(properties)
	for hops := 0; p.instance == "" && p.style != "" && hops < 10; hops++ {
		style := n.styles[p.style]
		p = place{style.instance, cmp.Or(p.level, style.level), style.style}
	}
	i, at := n.instances[p.instance], levelOf(p.level)
	if i == nil || i.sequence == nil {
		return ""
	}
	l := &i.levels[at]
	if start, ok := i.restarts[at]; ok {
		i.counts[at] = start - l.start
		delete(i.restarts, at)
	}
	number := max(l.start+i.counts[at], 0)
	i.counts[at]++
	clear(i.counts[at+1:])
	counted := func(l level) bool { return strings.HasPrefix(l.format, "decimal") }
	switch {
	case l.format == "none":
		return ""
	case l.format == "bullet":
		return "• "
	case l.format == "upperRoman" && at == 0: // a section
		return "\n"
	case l.format == "lowerRoman" && number >= 1 && number <= 8:
		return "(" + strings.Fields("i ii iii iv v vi vii viii")[number-1] + ") "
	case strings.HasSuffix(l.format, "Letter") || at > 0 && counted(i.levels[at-1]) && i.counts[at-1] > 0: // 2.1 is a part too
		return "(" + string(rune('a'+(number+25)%26)) + ") "
	}
	return strconv.Itoa(number) + ". "
}
