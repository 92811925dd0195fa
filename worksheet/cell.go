package worksheet

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// wasDate begins the text of a cell that a spreadsheet holds as a date. Typing 3/4 makes one.
const wasDate = "\ue000"

// isDate reports whether a cell is a date as spreadsheets write one into CSV.
func isDate(cell string) bool {
	return slices.ContainsFunc([]string{"2-Jan", "Jan-2", "Jan-06", "2-Jan-06", "2. Jan", "1/2/2006", "2/1/2006", "2006-01-02", "2.1.2006"}, func(layout string) bool {
		_, err := time.Parse(layout, cell)
		return err == nil
	})
}

// isError reports whether a cell is #DIV/0! or the like.
func isError(cell string) bool {
	return cell == "#N/A" || strings.HasPrefix(cell, "#") && strings.ContainsAny(cell[len(cell)-1:], "!?#")
}

// withDecimalPoint turns 4,5 and 1.234,50 into 4.5 and 1234.50. Three digits after a comma are thousands, as they are in
// the English problem beside them, unless they follow a lone 0.
func withDecimalPoint(cell string) string {
	whole, rest, _ := strings.Cut(cell, ",")
	decimals := len(rest) - len(strings.TrimLeft(rest, "0123456789"))
	if whole == "" || !isDigit(whole[len(whole)-1]) || decimals == 0 || strings.ContainsAny(rest, ",.") || decimals == 3 && strings.TrimLeft(whole, "-") != "0" {
		return cell
	}
	return strings.ReplaceAll(whole, ".", "") + "." + rest
}

// plainNumber undoes a spreadsheet's ways of writing a number: (2) and 2- for −2, 8.0E+01, the Swiss 3’600,
// and 3.600 among decimal commas.
func plainNumber(cell string, pointGroups bool) string {
	isUnsigned := func(s string) bool { return hasDigit(s) && strings.Trim(s, "0123456789.,") == "" }
	if size := strings.Trim(cell, "()-"); isUnsigned(size) && (cell == "("+size+")" || cell == size+"-") {
		return "-" + plainNumber(size, pointGroups)
	}
	if groups := strings.Split(strings.ReplaceAll(cell, "’", "'"), "'"); isUnsigned(strings.TrimPrefix(strings.Join(groups, ""), "-")) &&
		!slices.ContainsFunc(groups[1:], func(group string) bool { return strings.IndexAny(group+".", ".,") != 3 }) {
		cell = strings.Join(groups, "")
	}
	if v, err := strconv.ParseFloat(cell, 64); err == nil && strings.ContainsAny(cell, "eE") {
		return decimal(v)
	}
	if groups := strings.Split(cell, "."); pointGroups && isUnsigned(strings.TrimPrefix(cell, "-")) && groups[0] != "0" &&
		!slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 }) {
		return strings.Join(groups, "")
	}
	return cell
}

// needsGuard reports whether a spreadsheet would take a cell for a formula, or 3/4 for a date.
func needsGuard(cell string) bool {
	cell = strings.TrimLeft(cell, "'")
	digitsAnd := func(s, signs string) bool { return hasDigit(s) && strings.Trim(s, "0123456789"+signs) == "" }
	if negative, ok := strings.CutPrefix(cell, "-"); ok && digitsAnd(negative, ".") {
		return false
	}
	return strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@\t\r\n＝＋－＠") == 0 || digitsAnd(cell, "/-: ") && strings.ContainsAny(cell, "/-:")
}

// guard keeps a cell text with the apostrophe that spreadsheets use for that. Unguard takes it off again.
func guard(cell string) string {
	if needsGuard(cell) {
		return "'" + cell
	}
	return cell
}

func unguard(cell string) string {
	if needsGuard(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}
