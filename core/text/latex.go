package text

import (
	"slices"

	"letx/core/text/wordlist"
)

// latexCommands maps the name of a command to its plain spelling.
var latexCommands = wordlist.Heads(latexFile)

// latex rewrites a text that has LaTeX in it.
type latex struct {
	in, out chars
	groups  []group // the open braces
	next    []group // what the coming braces stand for
	from    int     // the place of the latest \frac
	closing int     // the place of the dollar sign that ends the open formula
	table   bool    // an environment is open, where & only aligns
}

// group is what a pair of braces becomes, and what the pair after it becomes.
type group struct {
	open, close string
	then        []group
}

var (
	fraction      = []group{{"((", ")/", []group{{"(", "))", nil}}}}
	mixedFraction = []group{{" ", "/", []group{{"", "", nil}}}}
	bracketed     = []group{{"(", ")", nil}}
)

func foldLaTeX(text chars) chars {
	if !slices.ContainsFunc(text, func(c char) bool { return c.r == '\\' || c.r == '$' || c.r == '{' }) {
		return text
	}
	l := latex{in: text, out: make(chars, 0, len(text)), closing: -1}
	for i := 0; i < len(text); {
		i = l.step(i)
	}
	return l.out
}

// step rewrites what starts at i, and returns its end.
func (l *latex) step(i int) int {
	in, next := l.in, l.next
	l.next = nil
	switch r := in[i].r; {
	case r == '{':
		g := group{}
		if next != nil {
			g = next[0]
		} else if in.at(i-1) == '^' {
			g = bracketed[0]
		}
		l.groups = append(l.groups, g)
		l.emit(g.open, l.opening(i, g), i+1)
	case r == '}' && len(l.groups) > 0:
		g := l.groups[len(l.groups)-1]
		l.groups, l.next = l.groups[:len(l.groups)-1], g.then
		l.emit(g.close, i, i+1)
		if n := len(l.out); n > 0 && len(l.groups) == 0 {
			l.out[n-1].end = in[i].end // so that a marked number takes in its brace
		}
	case next != nil && r == ' ':
		l.next = next
	case next != nil && (isDigit(r) || isLetter(r)): // an argument without braces: \frac12
		l.emit(next[0].open, l.opening(i, next[0]), i)
		l.emit(string(r)+next[0].close, i, i+1)
		l.next = next[0].then
	case in.has(i, `^\circ`):
		return l.emit("°", i, i+len(`^\circ`))
	case in.has(i, `^{\circ}`):
		return l.emit("°", i, i+len(`^{\circ}`))
	case r == '\\':
		return l.command(i)
	case r == '$' && l.isDelimiter(i), r == '&' && l.table:
	default:
		l.out = append(l.out, in[i])
	}
	return i + 1
}

// opening returns where a group at i starts in the source: a numerator takes in its \frac.
func (l *latex) opening(i int, g group) int {
	if g.then != nil {
		return l.from
	}
	return i
}

func (l *latex) command(i int) int {
	in := l.in
	end := in.skip(i+1, isLetter)
	if end == i+1 && end < len(in) {
		end++
	}
	name := in.word(i+1, end)
	switch spelling, known := latexCommands[name]; {
	case name == "," && isDigit(in.at(i-1)) && in.skip(end, isDigit) == end+3: // 12\,500
	case name == " " || spelling == "space":
		l.emit(" ", i, end)
	case spelling == "newline":
		l.emit("\n", i, end)
	case spelling == "nothing":
	case spelling == "fraction":
		l.next, l.from = fraction, i
		if isDigit(l.out.at(len(l.out)-1)) && in.skipPlainArgument(in.skipPlainArgument(end)) > 0 {
			l.next = mixedFraction
		}
	case spelling == "environment":
		l.table = name == "begin"
		for in.at(end) == '{' && in.at(in.skip(end+1, isLetter)) == '}' {
			end = in.skip(end+1, isLetter) + 1
		}
	case known:
		if l.emit(spelling, i, end); name == "sqrt" {
			l.next = bracketed
		}
	default: // only the backslash goes, so \$ is $
		return i + 1 + l.keepEscaped(i+1)
	}
	return end
}

// keepEscaped copies a character that LaTeX would otherwise act on, and returns how many it copied.
func (l *latex) keepEscaped(i int) int {
	if r := l.in.at(i); r != '$' && r != '{' && r != '}' && r != '&' {
		return 0
	}
	l.out = append(l.out, l.in[i])
	return 1
}

// skipPlainArgument returns the end of an argument that is only digits, or else -1.
func (text chars) skipPlainArgument(i int) int {
	if isDigit(text.at(i)) {
		return i + 1
	}
	if text.at(i) == '{' {
		if end := text.skip(i+1, isDigit); end > i+1 && text.at(end) == '}' {
			return end + 1
		}
	}
	return -1
}

// emit writes s in place of in[i:end], and returns end.
func (l *latex) emit(s string, i, end int) int {
	for _, r := range s {
		l.out = append(l.out, char{r, l.in[i].start, l.in[end-1].end})
	}
	return end
}

// isDelimiter tells the dollar signs of "$38$" from that of "$38". A formula has no English in it, is spaced alike
// at both ends, and has no number just outside it for either sign to belong to.
func (l *latex) isDelimiter(i int) bool {
	in := l.in
	if i == l.closing || in.at(i+1) == '$' || in.at(i-1) == '$' {
		return true
	}
	spaced := in.at(i+1) == ' '
	if isDigit(in.at(i-1)) || spaced && in.at(i-1) == ' ' && isDigit(in.at(i-2)) {
		return false
	}
	end, depth := i+1, 0
	for ; in.at(end) != '$'; end++ {
		switch r := in.at(end); {
		case end >= len(in):
			return false
		case r == '\\':
			end = max(end+1, in.skip(end+1, isLetter)-1)
		case r == '{':
			depth++
		case r == '}':
			depth--
		case depth == 0 && in.at(end-1) == ' ' && in.skip(end, isLetter) > end+1 && binders[in.word(end, in.skip(end, isLetter))],
			depth == 0 && in.skip(end, isLetter) > end+3:
			return false
		}
	}
	after := end + 1
	if spaced {
		after = in.skip(after, isSpace)
	}
	if (in.at(end-1) == ' ') != spaced || isDigit(in.at(after)) || in.at(after) == '.' && isDigit(in.at(after+1)) {
		return false
	}
	l.closing = end
	return true
}
