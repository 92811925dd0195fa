package worksheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// zipped takes names and contents in turn.
func zipped(files ...string) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for i := 0; i < len(files); i += 2 {
		entry, _ := w.CreateHeader(&zip.FileHeader{Name: files[i]})
		_, _ = entry.Write([]byte(files[i+1]))
	}
	_ = w.Close()
	return data.Bytes()
}

// relationships takes types and targets in turn.
func relationships(pairs ...string) string {
	all := ""
	for i := 0; i < len(pairs); i += 2 {
		all += fmt.Sprintf(`<Relationship Id="rId%d" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/%s" Target="%s"/>`, i/2, pairs[i], pairs[i+1])
	}
	return `<?xml version="1.0" encoding="UTF-8" standalone="yes"?><Relationships>` + all + "</Relationships>"
}

const wordStyles = `<w:styles><w:style w:styleId="ListNumber"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
	<w:style w:styleId="Mine"><w:basedOn w:val="ListNumber"/></w:style></w:styles>`

const wordNumbering = `<w:numbering><w:abstractNum w:abstractNumId="7">
	<w:styleLink w:val="Tasks"/><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/></w:lvl>
	<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/></w:lvl></w:abstractNum>
	<w:abstractNum w:abstractNumId="8"><w:numStyleLink w:val="Tasks"/></w:abstractNum>
	<w:num w:numId="3"><w:abstractNumId w:val="8"/></w:num>
	<w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>
	<w:num w:numId="2"><w:abstractNumId w:val="7"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="20"/></w:lvlOverride></w:num></w:numbering>`

func docx(body string) []byte { return styledDocx(body, wordStyles, wordNumbering) }

func styledDocx(body, styles, numbering string) []byte {
	return zipped("_rels/.rels", relationships("officeDocument", "word/document.xml"),
		"word/_rels/document.xml.rels", relationships("numbering", "numbering.xml", "styles", "/word/styles.xml"),
		"word/document.xml", "<w:document><w:body>"+body+"</w:body></w:document>",
		"word/styles.xml", styles,
		"word/numbering.xml", numbering)
}

func run(text string) string  { return "<w:r><w:t>" + text + "</w:t></w:r>" }
func para(text string) string { return "<w:p>" + run(text) + "</w:p>" }

func item(list, level int, runs string) string {
	return fmt.Sprintf(`<w:p><w:pPr><w:tabs><w:tab/></w:tabs><w:numPr><w:ilvl w:val="%d"/><w:numId w:val="%d"/></w:numPr></w:pPr>%s</w:p>`, level, list, runs)
}

// grid takes rows whose cells have bars between them.
func grid(rows ...string) string {
	all := ""
	for _, row := range rows {
		all += "<w:tr>"
		for cell := range strings.SplitSeq(row, "|") {
			all += "<w:tc>" + para(cell) + "</w:tc>"
		}
		all += "</w:tr>"
	}
	return "<w:tbl>" + all + "</w:tbl>"
}

var wordList = para("Fractions and areas") + grid("Name:|Date:") +
	item(1, 0, run("A pen costs $")+run("3")+`<w:del><w:r><w:delText>9</w:delText></w:r></w:del><w:ins>`+run(".")+"</w:ins>") +
	item(1, 1, run("What do 4 cost?")) + item(1, 1, run("What do 9 cost?")+`<w:r><w:rPr><w:vanish/></w:rPr><w:t>27</w:t></w:r>`) + "<w:p/>" +
	`<w:p><w:pPr><w:pStyle w:val="Mine"/></w:pPr>` + run("What is 2") +
	`<m:oMath><m:f><m:fPr/><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>` +
	run(" times 5") + `<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t></w:r>` + run("?") + "</w:p>" +
	item(2, 0, run("Look at the prices.")) + grid("Item|Price", "tea|$2") + para("What do 3 teas cost?") +
	item(2, 0, run("What is ")+"<w:r><w:object/></w:r>"+run(" of 8?")+"<w:r><w:drawing><a:blip/></w:drawing></w:r>")

const excelStyles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0&quot; days&quot;;[Red]0"/><numFmt numFmtId="165" formatCode="[h]:mm"/></numFmts>
	<cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="12"/><xf numFmtId="16"/><xf numFmtId="164"/><xf numFmtId="18"/>
	<xf numFmtId="165"/><xf numFmtId="45"/><xf numFmtId="21"/><xf numFmtId="46"/><xf numFmtId="19"/><xf numFmtId="47"/></cellXfs></styleSheet>`

func xlsx(shared, rows string) []byte { return styledXlsx(shared, rows, excelStyles) }

func styledXlsx(shared, rows, styles string) []byte {
	return zipped("_rels/.rels", relationships("officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels", relationships("worksheet", "worksheets/a.xml", "worksheet", "worksheets/b.xml", "sharedStrings", "sharedStrings.xml", "styles", "styles.xml"),
		"xl/workbook.xml", `<workbook><sheets><sheet name="Old" state="hidden" r:id="rId0"/><sheet name="Week 1" r:id="rId1"/></sheets>
			<calcPr fullCalcOnLoad="1"/></workbook>`,
		"xl/worksheets/a.xml", `<worksheet><sheetData><row><c t="str"><v>What is 1 + 1?</v></c></row></sheetData></worksheet>`,
		"xl/worksheets/b.xml", "<worksheet><sheetData>"+rows+"</sheetData></worksheet>",
		"xl/sharedStrings.xml", "<sst>"+shared+"</sst>",
		"xl/styles.xml", styles)
}

const excelStrings = `<si><t>Problem</t></si><si><t>Answer</t></si><si><r><t>What is </t></r><r><rPr><b/></rPr><t>0.1 + 0.2?</t></r><rPh><t>x</t></rPh></si>`

var excelRows = func() string {
	rows := `<row r="1"><c r="B1" t="inlineStr"><is><t>Week 1</t></is></c></row><row r="2"><c r="B2" s="1"/></row>
		<row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="s"><v>1</v></c></row>
		<row r="4"><c r="B4" t="s"><v>2</v></c><c r="D4"><f>0.1+0.2</f><v>0.30000000000000004</v></c></row>`
	for i, value := range []string{"0.07", "0.66666666666666663", "45720", "2.5", "0.90625"} {
		rows += fmt.Sprintf(`<row r="%d"><c r="B%[1]d" t="str"><v>What is number %[1]d?</v></c><c r="D%[1]d" s="%d"><v>%s</v></c></row>`, i+6, i+1, value)
	}
	return rows
}()

func TestWordAndExcel(t *testing.T) {
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"automatic numbering": {docx(wordList), `title Fractions and areas
1 | A pen costs $3.\n(a) What do 4 cost?\n(b) What do 9 cost?
2 | What is 2 1/2 times 5²?
20 | Look at the prices.\nItem | Price\ntea | $2\nWhat do 3 teas cost?
21 | What is [formula] of 8?
notice The pictures are left out. Check any problem that needs one.
`},
		"a table of problems": {docx(para("Quiz") + grid("No.|Question|Answer", "1.|What is 10% of 80?|8", "||", "2.|What is 3 more than 9?|")), `title Quiz
| What is 10% of 80? | 8
| What is 3 more than 9?
`},
		"a table for layout": {docx(grid("1. What is 10% of 80?|2. What is 3 more than 9?", "3. What is 5 less than 11?|")), `title file
| What is 10% of 80?
| What is 3 more than 9?
| What is 5 less than 11?
`},
		"a key in a table": {docx(para("1. What is 10% of 80?") + para("2. What is 3 more than 9?") + para("Answers") + grid("No.|Answer|No.|Answer", "1|8|2|12")), `title file
| What is 10% of 80? | 8
| What is 3 more than 9? | 12
`},
		"Excel": {xlsx(excelStrings, excelRows), `title Week 1
| What is 0.1 + 0.2? | 0.3
| What is number 6? | 7%
| What is number 7? | 2/3
| What is number 8?
| What is number 9? | 2.5
| What is number 10? | 9:45 pm
notice Row 8: the answer is left out, because the spreadsheet has turned it into “4 March 2025”.
`},
		"a list style, and a level that the paragraph sets": {docx(item(3, 0, run("What is 10% of 80?")) + item(3, 0, run("A pen costs $3.")) +
			`<w:p><w:pPr><w:pStyle w:val="Mine"/><w:numPr><w:ilvl w:val="1"/></w:numPr></w:pPr><w:r><w:rPr><w:vanish w:val="off"/></w:rPr>` +
			`<w:t>What do</w:t><w:ptab/><w:t>4 cost?</w:t></w:r></w:p>`), `title file
| What is 10% of 80?
| A pen costs $3.\n(a) What do 4 cost?
`},
		"merged cells": {docx(strings.NewReplacer("<w:tc>"+para("wide"), `<w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>`+para("What is 3 more than 9?"),
			"<w:tc>"+para("gap")+"</w:tc>", `<w:trPr><w:gridBefore w:val="1"/></w:trPr>`).
			Replace(grid("No.|Question|Marks|Answer|Lesson", "1.|What is 10% of 80?|1|8|4", "2.|wide|12|5", "gap|What is 5 less than 11?|2|6|7"))), `title file
| What is 10% of 80? | 8
| What is 3 more than 9? | 12
| What is 5 less than 11? | 6
`},
		"escapes, durations and a formula with no value": {xlsx(excelStrings+"<si><t>What is 3_x000B_more_x000D__x000A_than 9 _x005F_x0031_?</t></si>",
			`<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row><row><c t="s"><v>3</v></c><c><f>3+9</f><v/></c></row>
			<row><c t="str"><v>How long is 3 times 510 minutes?</v></c><c s="6"><v>1.0625</v></c></row>
			<row><c t="str"><v>How long is 330 seconds?</v></c><c s="7"><v>0.003819444444444444</v></c></row>`), `title file
| What is 3 more than 9 _x0031_?
| How long is 3 times 510 minutes? | 25:30
| How long is 330 seconds? | 5:30
notice Some formulas have not been worked out, and are left out. Open the file in a spreadsheet, and save it again.
`},
		"seconds, and the 0 that XlsxWriter puts for a formula": {xlsx(excelStrings, `<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>
			<row><c t="str"><v>How long is 155 seconds?</v></c><c s="8"><v>0.001793981481481482</v></c></row>
			<row><c t="str"><v>When is 2 hours after 12:30?</v></c><c s="8"><v>0.6041666666666666</v></c></row>
			<row><c t="str"><v>How long is 93,930 seconds?</v></c><c s="9"><v>1.087152777777778</v></c></row>
			<row><c t="str"><v>When is 45 seconds after noon?</v></c><c s="10"><v>0.5005208333333333</v></c></row>
			<row><c t="str"><v>How long is 62.5 seconds?</v></c><c s="11"><v>0.0007233796296296296</v></c></row>
			<row><c t="str"><v>What is 6 times 7?</v></c><c><f>6*7</f><v>0</v></c></row>
			<row><c t="str"><v>What is 6 times 0?</v></c><c><v>0</v></c></row>`), `title file
| How long is 155 seconds? | 00:02:35
| When is 2 hours after 12:30? | 14:30
| How long is 93,930 seconds? | 26:05:30
| When is 45 seconds after noon? | 12:00:45 pm
| How long is 62.5 seconds? | 1:02.5
| What is 6 times 7?
| What is 6 times 0? | 0
notice Some formulas have not been worked out, and are left out. Open the file in a spreadsheet, and save it again.
`},
		"a broken cell": {xlsx("", `<row r="7"><c t="s"><v>3</v></c></row>`), "error sheet “Week 1”: row 7: " + errDamaged.Error() + "\n"},
	} {
		if diff := cmp.Diff(c.want, transcript(Read("file", c.data))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
