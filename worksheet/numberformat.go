package worksheet

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// builtInFormat returns those of the standard's number formats that change what a number means.
func builtInFormat(id string) string {
	// The dates of East Asian editions differ from one to the next, and are not written into the file.
	if n, _ := strconv.Atoi(id); 27 <= n && n <= 31 || n == 36 || 50 <= n && n <= 58 {
		return "d"
	}
	return map[string]string{
		"9": "0%", "10": "0.00%", "12": "# ?/?", "13": "# ??/??", "14": "d", "15": "d", "16": "d", "17": "y", "22": "d",
		"18": "am/pm", "19": "h:m:s am/pm", "20": "h", "21": "h:m:s", "32": "h", "33": "h:m:s", "45": "m:s", "46": "[h]:m:s", "47": "m:s",
	}[id]
}

func (w *workbook) readFormats(a *archive, file string) error {
	custom := map[string]string{}
	return a.walk(file, func(e element) {
		switch e.name {
		case "numFmts":
			e.children(func(f element) { custom[f.attribute("numFmtId")] = withoutLiterals(f.attribute("formatCode")) })
		case "cellXfs":
			e.children(func(f element) {
				code, ok := custom[f.attribute("numFmtId")]
				if !ok {
					code = builtInFormat(f.attribute("numFmtId"))
				}
				w.formats = append(w.formats, code)
			})
		}
	})
}

// withoutLiterals takes the "days" and the [Red] out of a number format, which would pass for signs of a date.
// It keeps the [h] of hours that go on past 24.
func withoutLiterals(code string) string {
	const longest = 255 // as in Excel
	code = strings.ToLower(code[:min(len(code), longest)])
	var kept []byte
	for i := 0; i < len(code); i++ {
		switch code[i] {
		case '"':
			i += strings.IndexByte(code[i+1:], '"') + 1
		case '[':
			inside, _, _ := strings.Cut(code[i+1:], "]")
			if i += len(inside) + 1; inside != "" && strings.Trim(inside, "hms") == "" {
				kept = append(kept, '[', inside[0], ']')
			}
		case '\\', '_', '*':
			i++
		default:
			kept = append(kept, code[i])
		}
	}
	return string(kept)
}

// formatted writes a number as the teacher meant it: 0.25 shown as a percentage is 25%.
func (w *workbook) formatted(number float64, code string) string {
	has := func(part string) bool { return strings.Contains(code, part) }
	// Seconds are written where the format shows them and there are any.
	seconds := math.Round(number*24*60*60*1000) / 1000
	tail := ":05.999"
	if !has(":s") || math.Mod(seconds, 60) == 0 {
		tail = ""
	}
	if has("h") && !has(":s") {
		seconds = math.Round(seconds/60) * 60
	}
	sixtieths := func(count float64) string {
		whole, rest := math.Floor(count/60), math.Round(math.Mod(count, 60)*1000)/1000
		if rest < 10 {
			return decimal(whole) + ":0" + decimal(rest)
		}
		return decimal(whole) + ":" + decimal(rest)
	}
	moment := func() time.Time {
		start := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
		if w.from1904 {
			start = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
		}
		return start.Add(time.Duration(math.Round(seconds*1000)) * time.Millisecond)
	}
	switch {
	case has("d") || has("y") || has("mmm"):
		return wasDate + moment().Format("2 January 2006")
	case has("am/pm"):
		return moment().Format("3:04" + tail + " pm")
	case has("[h]"):
		return sixtieths(math.Floor(seconds/60)) + moment().Format(tail)
	case has("h"):
		return moment().Format("15:04" + tail)
	case has("m:s") || has("[m]"):
		return sixtieths(seconds)
	case has("[s]"):
		return decimal(seconds)
	case has("%"):
		return decimal(number*100) + "%"
	case has("?/") || has("#/"):
		for below := 2.0; below < 1000 && number != math.Round(number); below++ {
			if above := math.Round(number * below); near(above/below, number) {
				return decimal(above) + "/" + decimal(below)
			}
		}
	}
	return decimal(number)
}
