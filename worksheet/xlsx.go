package worksheet

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
)

// A workbook has what the cells of its sheets refer to.
type workbook struct {
	*reading
	strings  []string
	formats  []string // of numbers, by style
	from1904 bool     // days are counted from then, and not from 1900
	stale    bool     // its writer did not work out the formulas, and may have put 0 for each
	size     int      // of the tables so far, since one string can fill the cells of any number of sheets
}

// workbook reads each visible sheet that has problems.
func (r *reading) workbook(a *archive, main string) error {
	links, err := a.links(main)
	if err != nil {
		return err
	}
	targets := map[string]string{}
	for _, l := range links {
		targets[l.id] = l.target
	}
	w := workbook{reading: r}
	type sheet struct{ name, file string }
	var sheets []sheet
	err = cmp.Or(
		a.walk(links.ofType("sharedStrings"), func(e element) { w.strings = append(w.strings, richText(e)) }),
		w.readFormats(a, links.ofType("styles")),
		a.walk(main, func(e element) {
			isSet := func(name string) bool { return e.attribute(name) == "1" || e.attribute(name) == "true" }
			switch e.name {
			case "workbookPr":
				w.from1904 = isSet("date1904")
			case "calcPr":
				w.stale = isSet("fullCalcOnLoad")
			}
			e.each("sheet", func(s element) {
				if id := s.attribute("id"); targets[id] != "" && !strings.Contains(strings.ToLower(s.attribute("state")), "hidden") {
					sheets = append(sheets, sheet{s.attribute("name"), targets[id]})
				}
			})
		}))
	if err != nil {
		return err
	}
	for _, s := range sheets {
		t, err := w.sheet(a, s.file)
		delete(a.files, s.file) // it is read once, however many sheets name it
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
			text.WriteString(unescape(child.text()))
		case "r":
			raised := false
			child.children(func(piece element) {
				if piece.name == "t" {
					text.WriteString(raise(unescape(piece.text()), raised))
				}
				piece.each("vertAlign", func(v element) { raised = v.attribute("val") == "superscript" })
			})
		}
	})
	return text.String()
}

// unescape decodes _x000D_ and its like, in which Excel stores what XML cannot hold. _x005F_ is a plain underscore.
func unescape(s string) string {
	const size = len("_x000D_")
	var text strings.Builder
	for {
		at := strings.Index(s, "_x")
		if at < 0 || len(s) < at+size {
			return text.String() + s
		}
		code, err := strconv.ParseUint(s[at+2:at+size-1], 16, 16)
		if err != nil || s[at+size-1] != '_' {
			text.WriteString(s[:at+2])
			s = s[at+2:]
			continue
		}
		text.WriteString(s[:at])
		if s = s[at+size:]; !utf16.IsSurrogate(rune(code)) {
			text.WriteRune(rune(code))
		}
	}
}

func (w *workbook) sheet(a *archive, file string) (*table, error) {
	t, number := &table{decimalComma: true, size: w.size}, 0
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
	w.size = t.size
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
	formula := false
	c.children(func(e element) {
		switch e.name {
		case "f":
			formula = true
		case "v":
			value = unescape(e.text())
		case "is":
			value = richText(e)
		}
	})
	number, notNumber := strconv.ParseFloat(value, 64)
	switch {
	case formula && (value == "" && kind != "str" || value == "0" && w.stale):
		value = ""
		w.notice("Some formulas have not been worked out, and are left out. Open the file in a spreadsheet, and save it again.")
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
		value = w.formatted(number, w.formats[style])
	default:
		value = decimal(number)
	}
	return value, nil
}
