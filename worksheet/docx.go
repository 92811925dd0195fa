package worksheet

import (
	"slices"
	"strconv"
	"strings"
)

// A document is a Word file being read. Its paragraphs gather in a list, until a table of problems or the end.
type document struct {
	*reading
	numbering *numbering
	pending   list
	copied    int // bytes of text, counted again for each element around them
}

func (r *reading) document(a *archive, main string) error {
	links, err := a.links(main)
	if err != nil {
		return err
	}
	d := document{reading: r}
	if d.numbering, err = readNumbering(a, links); err != nil {
		return err
	}
	if err = a.walk(main, d.blocks); err != nil {
		return err
	}
	return r.list(d.pending)
}

// blocks visits the paragraphs and tables in the body.
func (d *document) blocks(e element) {
	e.children(func(child element) {
		switch child.name {
		case "p":
			e.stop(d.line(d.paragraph(child)))
		case "tbl":
			d.table(child)
		case "del", "moveFrom", "Fallback":
		default:
			d.blocks(child)
		}
	})
}

func (d *document) line(paragraph string) error {
	for raw := range strings.SplitSeq(paragraph, "\n") {
		if err := d.pending.add(raw); err != nil {
			return err
		}
	}
	return nil
}

// inside returns the text of a cell or a text box, with a line for each paragraph, and how many columns it spans.
func (d *document) inside(e element) (text string, columns int) {
	var lines strings.Builder
	var visit func(element)
	visit = func(child element) {
		switch child.name {
		case "p":
			lines.WriteString(d.paragraph(child))
			lines.WriteByte('\n')
		case "gridSpan":
			if child.depth == e.depth+2 { // and not in a table within the cell
				columns = columnCount(child)
			}
		case "del", "moveFrom", "Fallback":
		default:
			child.children(visit)
		}
	}
	e.children(visit)
	return strings.TrimSuffix(lines.String(), "\n"), max(columns, 1)
}

func columnCount(e element) int {
	n, _ := strconv.Atoi(e.attribute("val"))
	return min(max(n, 0), maxColumns)
}

// cells returns those of a row, each in its own column: Word stores none for a gap, or for all but the first of merged cells.
func (d *document) cells(row element) (cells []string) {
	next := 0
	var visit func(element)
	visit = func(child element) {
		switch child.name {
		case "gridBefore":
			next += columnCount(child)
		case "tc":
			text, columns := d.inside(child)
			if next < maxColumns {
				cells = append(append(cells, make([]string, next-len(cells))...), text)
			}
			next += columns
		case "trPrChange":
		default:
			child.children(visit)
		}
	}
	row.children(visit)
	return cells
}

// table reads a table of problems by its columns, one that only lays them out cell by cell, and one of data as lines
// of the problem above it.
func (d *document) table(e element) {
	t, number := &table{}, 0
	e.each("tr", func(row element) {
		number++
		e.stop(t.add(number, d.cells(row)))
	})
	if last := len(d.pending.lines) - 1; last >= 0 && isKeyHeading(d.pending.lines[last]) {
		d.keyTable(e, t)
		return
	}
	c, found := t.columns()
	story := func(cell string) bool { return strings.Count(cell, " ") > 3 && !isSetUp(cell) && isProblem(cell) }
	crowded := func(r row) bool {
		first := slices.IndexFunc(r.cells, story)
		return first >= 0 && slices.ContainsFunc(r.cells[first+1:], story)
	}
	// A table of data may be headed "Item", and the cell of a layout may hold a whole list.
	rows := t.sample(0)
	found = found && slices.ContainsFunc(rows, func(r row) bool { return isProblem(r.cell(c.problem)) })
	if found && (c.headed || !slices.ContainsFunc(rows, crowded) && (c.answer >= 0 || c.number >= 0)) {
		e.stop(d.list(d.pending))
		e.stop(d.reading.table(t, c))
		d.pending = list{}
		return
	}
	for _, r := range t.rows {
		if !found {
			e.stop(d.line(squeeze(strings.Join(r.cells, " | "))))
			continue
		}
		for _, cell := range r.cells {
			e.stop(d.line("\n" + cell))
		}
	}
}

// keyTable reads the table under "Answers", in which each number has its answer in the next cell.
func (d *document) keyTable(e element, t *table) {
	for _, r := range t.rows {
		for i := 0; i < len(r.cells); i++ {
			if number := numberIn(r.cells[i]); number != "" && r.cell(i+1) != "" {
				i++
				e.stop(d.line(number + ". " + r.cells[i]))
			} else if _, _, numbered := cutNumber(r.cells[i]); numbered {
				e.stop(d.line(r.cells[i]))
			}
		}
	}
}

// paragraph returns the text of a paragraph, after the number that Word would show.
func (d *document) paragraph(p element) string {
	var text strings.Builder
	p.children(func(child element) {
		if child.name == "pPr" {
			text.WriteString(d.numbering.next(child))
		} else {
			text.WriteString(d.inline(child))
		}
	})
	return text.String()
}

// within joins the text of all that is inside e.
func (d *document) within(e element) string {
	var text strings.Builder
	e.children(func(child element) { text.WriteString(d.inline(child)) })
	return text.String()
}

// symbols are the signs of arithmetic in the font Symbol.
var symbols = map[string]string{"B4": "×", "B8": "÷", "B0": "°", "70": "π", "2D": "−", "2B": "+", "3D": "=", "D6": "√", "A3": "≤", "B3": "≥", "B1": "±"}

// inline returns the text of one element of a paragraph.
func (d *document) inline(e element) string {
	const mostCopied = 5 * MaxBytes
	text := d.spell(e)
	if d.copied += len(text); d.copied > mostCopied {
		e.stop(errDamaged)
		return ""
	}
	return text
}

func (d *document) spell(e element) string {
	switch e.name {
	case "t":
		return e.text()
	case "r":
		return d.run(e)
	case "tab", "ptab":
		return "\t"
	case "br", "cr":
		return "\n"
	case "noBreakHyphen":
		return "-"
	case "sym":
		if code := strings.ToUpper(e.attribute("char")); e.attribute("font") == "Symbol" {
			return symbols[code[max(len(code)-2, 0):]]
		}
	case "object":
		return lostFormula
	case "blip", "imagedata":
		d.notice("The pictures are left out. Check any problem that needs one.")
	case "txbxContent":
		text, _ := d.inside(e)
		return "\n" + text + "\n"
	case "f", "sSup", "rad", "d":
		return d.formula(e)
	case "del", "moveFrom", "Fallback", "sdtPr":
	default:
		return d.within(e)
	}
	return ""
}

func (d *document) run(e element) string {
	var text strings.Builder
	raised, hidden := false, false
	e.children(func(child element) {
		if child.name != "rPr" {
			text.WriteString(d.inline(child))
			return
		}
		child.children(func(property element) {
			raised = raised || property.name == "vertAlign" && property.attribute("val") == "superscript"
			hidden = hidden || property.name == "vanish" && property.isOn()
		})
	})
	if hidden {
		return ""
	}
	return raise(text.String(), raised)
}

var superscripts = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")

// raise writes raised digits as such. Left as they are, 5² would be 52.
func raise(text string, raised bool) string {
	if !raised {
		return text
	} else if text == "o" {
		return "°"
	}
	return strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return superscripts[r-'0']
		}
		return r
	}, text)
}

// formula writes a fraction, a power, a root or brackets from Word's equation editor on one line.
func (d *document) formula(e element) string {
	const longestFormula = 200
	parts := map[string]string{}
	e.children(func(child element) {
		if text := strings.TrimSpace(d.within(child)); parts[child.name] == "" {
			parts[child.name] = text
		} else if len(parts[child.name]) < longestFormula { // brackets may hold a list
			parts[child.name] += ", " + text
		}
	})
	part := func(name string) string {
		if strings.ContainsAny(parts[name], "+-−×÷*/ ") || name == "den" && len(parts[name]) > 1 && strings.Trim(parts[name], "0123456789") != "" {
			return "(" + parts[name] + ")"
		}
		return parts[name]
	}
	switch {
	case e.name == "f":
		return " " + part("num") + "/" + part("den") // after a 2, it makes the mixed number 2 1/2
	case e.name == "sSup":
		return parts["e"] + "^" + part("sup")
	case e.name == "d":
		return "(" + parts["e"] + ")"
	case parts["deg"] != "":
		return "(" + parts["e"] + ")^(1/" + parts["deg"] + ")"
	}
	return "√(" + parts["e"] + ")"
}
