package worksheet

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// A workbook has what the cells of its sheets refer to.
type workbook struct {
	strings []string
	formats []string // of numbers, by style
}

// workbook reads each visible sheet that has problems.
func (r *reading) workbook(a archive, main string) error {
	links, err := a.links(main)
	if err != nil {
		return err
	}
	targets := map[string]string{}
	for _, l := range links {
		targets[l.id] = l.target
	}
	var w workbook
	type sheet struct{ name, file string }
	var sheets []sheet
	err = errors.Join(
		a.walk(links.ofType("sharedStrings"), func(e element) { w.strings = append(w.strings, richText(e)) }),
		w.readFormats(a, links.ofType("styles")),
		a.walk(main, func(e element) {
			e.each("sheet", func(s element) {
				if id := s.attribute("id"); !strings.Contains(strings.ToLower(s.attribute("state")), "hidden") {
					sheets = append(sheets, sheet{s.attribute("name"), targets[id]})
				}
			})
		}))
	if err != nil {
		return errDamaged
	}
	for _, s := range sheets {
		t, err := w.sheet(a, s.file)
		delete(a, s.file) // it is read once, however many sheets name it
		if c, found := t.columns(); err == nil && found {
			err = r.table(t, c)
		} else if len(t.rows) > 0 {
			r.notice("The sheet %s has no problems that letx can find, and is left out.", quote(s.name))
		}
		if err != nil {
			return fmt.Errorf("sheet %s: %w", quote(s.name), err)
		}
	}
	return nil
}

// richText joins the runs of a string, without the guides to pronunciation.
func richText(e element) string {
	var text strings.Builder
	e.children(func(child element) {
		switch child.name {
		case "t":
			text.WriteString(child.text())
		case "r":
			raised := false
			child.children(func(piece element) {
				if piece.name == "t" {
					text.WriteString(raise(piece.text(), raised))
				}
				piece.each("vertAlign", func(v element) { raised = v.attribute("val") == "superscript" })
			})
		}
	})
	return strings.ReplaceAll(text.String(), "_x000D_", "")
}

// builtInFormats are those of the standard's number formats that change what a number means.
var builtInFormats = map[string]string{
	"9": "0%", "10": "0.00%", "12": "# ?/?", "13": "# ??/??", "14": "d", "15": "d", "16": "d", "17": "y", "22": "d",
	"18": "am/pm", "19": "am/pm", "20": "h", "21": "h",
}

func (w *workbook) readFormats(a archive, file string) error {
	custom := map[string]string{}
	return a.walk(file, func(e element) {
		switch e.name {
		case "numFmts":
			e.children(func(f element) { custom[f.attribute("numFmtId")] = withoutLiterals(f.attribute("formatCode")) })
		case "cellXfs":
			e.children(func(f element) {
				code, ok := custom[f.attribute("numFmtId")]
				if !ok {
					code = builtInFormats[f.attribute("numFmtId")]
				}
				w.formats = append(w.formats, code)
			})
		}
	})
}

// withoutLiterals takes the "days" and the [Red] out of a number format, which would pass for signs of a date.
func withoutLiterals(code string) string {
	var kept []byte
	for i := 0; i < len(code); i++ {
		switch code[i] {
		case '"':
			i += strings.IndexByte(code[i+1:], '"') + 1
		case '[':
			i += strings.IndexByte(code[i+1:], ']') + 1
		case '\\', '_', '*':
			i++
		default:
			kept = append(kept, code[i])
		}
	}
	return strings.ToLower(string(kept))
}

func (w *workbook) sheet(a archive, file string) (*table, error) {
	t, number := &table{decimalComma: true}, 0
	err := a.walk(file, func(e element) {
		e.each("row", func(row element) {
			number++
			if given, err := strconv.Atoi(row.attribute("r")); err == nil {
				number = given
			}
			var cells []string
			row.each("c", func(c element) {
				value, err := w.cell(c)
				if err != nil {
					row.stop(fmt.Errorf("row %d: %w", number, err))
				}
				if column := columnOf(c.attribute("r"), len(cells)); column >= len(cells) && column < maxColumns && (value != "" || c.attribute("r") == "") {
					cells = append(append(cells, make([]string, column-len(cells))...), value)
				}
			})
			row.stop(t.add(number, cells))
		})
	})
	return t, err
}

// columnOf gives 2 for C7. A cell without a reference comes next.
func columnOf(reference string, next int) int {
	letters := strings.TrimRight(reference, "0123456789")
	if letters == "" {
		return next
	}
	column := 0
	for _, letter := range letters[:min(len(letters), 3)] {
		column = column*26 + int(letter-'A') + 1
	}
	return column - 1
}

func (w *workbook) cell(c element) (value string, err error) {
	kind := c.attribute("t")
	style, _ := strconv.Atoi(c.attribute("s"))
	c.children(func(e element) {
		switch e.name {
		case "v":
			value = e.text()
		case "is":
			value = richText(e)
		}
	})
	number, notNumber := strconv.ParseFloat(value, 64)
	switch {
	case value == "":
	case kind == "s":
		if notNumber != nil || !(number >= 0 && number < float64(len(w.strings))) {
			return "", errDamaged
		}
		value = w.strings[int(number)]
	case kind == "d":
		value = wasDate + value
	case kind == "b":
		value = map[string]string{"0": "FALSE", "1": "TRUE"}[value]
	case kind != "" && kind != "n" || notNumber != nil:
	case style >= 0 && style < len(w.formats):
		value = formatted(number, w.formats[style])
	default:
		value = decimal(number)
	}
	return value, nil
}

// formatted writes a number as the teacher meant it: 0.25 shown as a percentage is 25%.
func formatted(number float64, code string) string {
	moment := func() time.Time {
		return time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC).Add(time.Duration(math.Round(number*24*60)) * time.Minute)
	}
	switch {
	case strings.ContainsAny(code, "dy"):
		return wasDate + moment().Format("2 January 2006")
	case strings.Contains(code, "am/pm"):
		return moment().Format("3:04 pm")
	case strings.Contains(code, "h"):
		return moment().Format("15:04")
	case strings.Contains(code, "%"):
		return decimal(number*100) + "%"
	case strings.Contains(code, "?/"):
		for below := 2.0; below < 1000 && number != math.Round(number); below++ {
			if above := math.Round(number * below); near(above/below, number) {
				return decimal(above) + "/" + decimal(below)
			}
		}
	}
	return decimal(number)
}
