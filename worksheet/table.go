package worksheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"letx/core"
	"letx/core/algebra"
)

// maxColumns is how many columns of a table are looked at.
const maxColumns = 64

// A row has something in at least one cell.
type row struct {
	number int // as the spreadsheet or the editor shows it
	cells  []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) String() string { return squeeze(strings.Join(r.cells, " ")) }

// A table is the rows of a CSV file, of a sheet in Excel or of a table in Word.
type table struct {
	rows         []row
	size         int  // in bytes. One string of a spreadsheet can fill any number of cells
	decimalComma bool // 4,5 is 4.5
	pointGroups  bool // 3.600 is 3600
}

func (t *table) add(number int, cells []string) error {
	cells = slices.Clone(cells[:min(len(cells), maxColumns)])
	for i, cell := range cells {
		t.size += len(cell) + 16 // with its header
		cells[i] = strings.TrimSpace(clip(cell))
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	switch {
	case t.size > 2*MaxBytes:
		return ErrUnpacks
	case len(t.rows) == maxLines:
		return errTooManyLines
	case len(cells) > 0:
		t.rows = append(t.rows, row{number, cells})
	}
	return nil
}

// columns says which column holds what, or -1. The problems begin at the row first.
type columns struct {
	problem, answer, equations, number, version int
	first                                       int
	headed                                      bool
}

// sampleRows is how many rows are looked at to find the columns.
const sampleRows = 40

func (t *table) sample(from int) []row { return t.rows[from:min(from+sampleRows, len(t.rows))] }

// fullest returns the column with the most words among those that pass.
func fullest(rows []row, passes func(column int) bool) int {
	best, most := -1, 0
	for column := range maxColumns {
		size := 0
		for _, r := range rows {
			size += min(len(r.cell(column)), 200)
		}
		if size > most && passes(column) {
			best, most = column, size
		}
	}
	return best
}

// header finds the row that names the column of problems. "Question" may head their numbers instead, and a title may be
// "Word problems", so the name has to stand over the words.
func (t *table) header() (c columns, found bool) {
	for i, r := range t.sample(0) {
		below := t.sample(i + 1)
		named := func(list string) int {
			return slices.IndexFunc(r.cells, func(s string) bool { return isOneOf(list, s) })
		}
		problem := fullest(below, func(column int) bool { return isOneOf("problem", r.cell(column)) })
		if answer := named("answer"); answer >= 0 && (problem < 0 || areNumbers(below, problem)) {
			problem = fullest(below, func(column int) bool { return column != answer && r.cell(column) != "" })
		}
		if problem < 0 || areNumbers(below, problem) || isProblem(r.cell(problem)) {
			if slices.ContainsFunc(r.cells, func(s string) bool { return strings.Contains(s, "?") && hasDigit(s) }) {
				break
			}
			continue
		}
		c, found = columns{problem, named("answer"), named("equations"), named("number"), named("version"), i + 1, true}, true
		if c.number < 0 && problem > 0 && isOneOf("problem", r.cell(0)) && areNumbers(below, 0) {
			c.number = 0
		}
		if len(r.cells) > 1 {
			break
		}
	}
	return c, found
}

// mostly reports whether over half of the filled cells of a column pass.
func mostly(rows []row, column int, passes func(string) bool) bool {
	lead := 0
	for _, r := range rows {
		if cell := r.cell(column); cell != "" && passes(cell) {
			lead++
		} else if cell != "" {
			lead--
		}
	}
	return lead > 0
}

func areNumbers(rows []row, column int) bool {
	return mostly(rows, column, func(cell string) bool { return numberIn(cell) != "" })
}

// numberIn reads a cell that holds only a problem's number.
func numberIn(cell string) string {
	if number, rest, ok := cutNumber(strings.TrimSuffix(strings.TrimRight(cell, ".):"), ".0") + ")"); ok && rest == "" {
		return strconv.Itoa(number)
	}
	return ""
}

// guess finds the columns of a table with no header, by what is in them.
func (t *table) guess() (c columns, found bool) {
	rows := t.sample(0)
	c = columns{-1, -1, -1, -1, -1, 0, false}
	c.problem = fullest(rows, func(column int) bool {
		return slices.ContainsFunc(rows, func(r row) bool { return isProblem(r.cell(column)) })
	})
	if c.problem < 0 {
		return c, false
	}
	for c.first < len(rows) && !isProblem(rows[c.first].cell(c.problem)) && (len(rows[c.first].cells) == 1 || !endsSentence(rows[c.first].cell(c.problem))) {
		c.first++
	}
	rows = rows[c.first:]
	if areNumbers(rows, c.problem-1) {
		c.number = c.problem - 1
	}
	for column := c.problem + 1; column < maxColumns; column++ {
		switch {
		case c.equations < 0 && mostly(rows, column, isSetUp):
			c.equations = column
		case c.answer < 0 && mostly(rows, column, func(cell string) bool { return values(cell) != nil }):
			c.answer = column
		}
	}
	return c, true
}

// isSetUp tells equations from an answer such as "x = 5".
func isSetUp(cell string) bool {
	system, err := algebra.Parse(cell)
	return err == nil && slices.ContainsFunc(system, func(e algebra.Equation) bool { return e.Left.Right != nil || e.Right.Right != nil })
}

func (t *table) columns() (columns, bool) {
	if c, found := t.header(); found {
		return c, true
	}
	return t.guess()
}

// table adds a problem for each row. A row that begins with (a) or (b) is a part of the problem above it.
func (r *reading) table(t *table, c columns) error {
	var heading string
	for i, row := range t.rows[:c.first] {
		if c.headed && i == c.first-1 {
			heading = row.String()
		} else {
			r.skip(row.String())
		}
	}
	if !c.headed && c.answer >= 0 {
		r.notice("There is no header, so column %d was taken for the answers. If it holds something else, add a header row with Problem over the problems.", c.answer+1)
	}
	t.pointGroups = t.decimalComma && slices.ContainsFunc(t.rows, func(r row) bool { return withDecimalPoint(r.cell(c.answer)) != r.cell(c.answer) })
	first := len(r.Problems)
	for _, row := range t.rows[c.first:] {
		p := t.problem(row, c)
		if date, ok := strings.CutPrefix(p.Answer, wasDate); ok || isDate(p.Answer) || isError(p.Answer) {
			r.notice("Row %d: the answer is left out, because the spreadsheet has turned it into %s.", row.number, quote(date))
			p.Answer = ""
		}
		switch {
		case row.String() == heading: // repeated on each page
		case p.Answer != "" && isTotal(row, c):
			r.notice("Row %d is left out as a total: %s.", row.number, quote(row.String()))
		case p.Text == "" && p.Answer != "" && c.headed && !isFormField(row.cells[0]):
			r.notice("Row %d has an answer and no problem, and is left out.", row.number)
		case p.Text == "" || p.Answer == "" && p.Number == "" && !endsSentence(p.Text) && !isPart(p.Text) && !isProblem(p.Text):
			r.skip(row.String())
		case isPart(p.Text) && len(r.Problems) > first && !isPart(r.Problems[len(r.Problems)-1].Text) && len(r.Problems[len(r.Problems)-1].Text) < core.MaxCharacters:
			r.Problems[len(r.Problems)-1].addPart(p)
		case r.add(p) != nil:
			return fmt.Errorf("row %d: %w", row.number, ErrTooMany)
		}
	}
	return nil
}

// isTotal reports whether a row sums up the others: it begins with a bare "Total", and its problem is that word, a count or nothing.
func isTotal(r row, c columns) bool {
	first := slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })
	label := r.cell(first)
	return isOneOf("total", label) && !hasDigit(label) && !strings.Contains(label, "?") &&
		(first == c.problem || strings.Trim(r.cell(c.problem), "0123456789") == "")
}

func (t *table) problem(r row, c columns) Problem {
	cell := func(column int) string { return unguard(r.cell(column)) }
	p := Problem{Text: cell(c.problem), Answer: oneLine(cell(c.answer)), Equations: oneLine(cell(c.equations))}
	if number, rest, ok := cutNumber(p.Text); ok && c.number < 0 {
		p.Number, p.Text = strconv.Itoa(number), rest
	} else if p.Number = numberIn(cell(c.number)); p.Number == "" && len(cell(c.number)) <= 8 {
		p.Number = squeeze(cell(c.number))
	}
	if p.Text = tidy(p.Text); c.version >= 0 && slices.Contains([]string{"A", "B"}, strings.ToUpper(cell(c.version))) {
		p.Version = strings.ToUpper(cell(c.version))
	}
	if strings.Trim(p.Answer, "_.-–?… ") == "" || strings.Contains(p.Answer, "__") || slices.Contains([]string{"n/a", "na", "null", "none", "nan"}, strings.ToLower(p.Answer)) {
		p.Answer = ""
	}
	if p.Answer = plainNumber(p.Answer, t.pointGroups); t.decimalComma {
		p.Answer = withDecimalPoint(p.Answer)
	}
	return p
}

func (p *Problem) addPart(part Problem) {
	name, _, _ := cutPart(part.Text)
	// A key that lacks a part would mark a full answer wrong, so the solver's is used in its place.
	whole := part.Answer != "" && (p.Answer != "" || !strings.Contains(p.Text, "\n"))
	if p.Text, p.Equations = join(p.Text, part.Text), ""; whole {
		p.Answer = oneLine(p.Answer + "\n(" + name + ") " + part.Answer)
	} else {
		p.Answer = ""
	}
}
