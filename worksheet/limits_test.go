package worksheet

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"

	"letx/lab/datatest"
)

// spaces is deflated data that unpacks to that many megabytes.
func spaces(megabytes int) []byte {
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestCompression)
	_, _ = packer.Write(bytes.Repeat([]byte(" "), 1<<20))
	_ = packer.Flush()
	return bytes.Repeat(packed.Bytes(), megabytes)
}

// bomb is a zip whose main file unpacks to 4 GB, whatever size it declares.
func bomb(main string, declared uint64) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	entry, _ := w.Create("_rels/.rels")
	_, _ = entry.Write([]byte(relationships("officeDocument", main)))
	packed := spaces(4 << 10)
	entry, _ = w.CreateRaw(&zip.FileHeader{Name: main, Method: zip.Deflate, UncompressedSize64: declared, CompressedSize64: uint64(len(packed))})
	_, _ = entry.Write(packed)
	_ = w.Close()
	return data.Bytes()
}

func TestAZipBombIsRefusedWithoutBeingUnpacked(t *testing.T) {
	for _, main := range []string{"word/document.xml", "xl/workbook.xml"} {
		for declared, want := range map[uint64]error{4 << 30: ErrUnpacks, 1000: errDamaged} {
			data := bomb(main, declared)
			var err error
			if used := datatest.Allocated(func() { _, err = Read("bomb", data) }); !errors.Is(err, want) || used > 1 {
				t.Errorf("%s, declaring %d bytes: got %v after %d MB, want %v", main, declared, err, used, want)
			}
		}
	}
}

func TestALinkThatUnpacksToGigabytesIsRefused(t *testing.T) {
	link := linkMark + "1." + base64.RawURLEncoding.EncodeToString(spaces(4<<10))
	var err error
	if used := datatest.Allocated(func() { _, err = Open(link) }); !errors.Is(err, ErrUnpacks) || used > 100 {
		t.Errorf("got %v after %d MB", err, used)
	}
}

// manySheets is a workbook in which each sheet stays within the limit, by repeating one long string.
func manySheets() []byte {
	var links []string
	sheets, files := "", []string{"xl/s.xml", "<sst><si><t>" + strings.Repeat("x", 1<<20) + "</t></si></sst>"}
	for i := range 500 {
		name := fmt.Sprint(i, ".xml")
		links, sheets = append(links, "worksheet", name), sheets+fmt.Sprintf(`<sheet r:id="rId%d"/>`, i)
		files = append(files, "xl/"+name, "<w><d>"+strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 30)+"</d></w>")
	}
	return zipped(append(files, "_rels/.rels", relationships("officeDocument", "xl/workbook.xml"), "xl/workbook.xml", "<w><s>"+sheets+"</s></w>",
		"xl/_rels/workbook.xml.rels", relationships(append(links, "sharedStrings", "s.xml")...))...)
}

// Each file is made to take the most memory or time that its size allows.
func TestLimits(t *testing.T) {
	const problem, mostMegabytes = "What is 10% of 80?", 400
	repeat := strings.Repeat
	list := func(n int) []byte { return []byte(repeat("1. "+problem+"\n", n)) }
	if s, err := Read("", list(MaxProblems)); err != nil || len(s.Problems) != MaxProblems {
		t.Errorf("at the limit: %d problems, %v", len(s.Problems), err)
	}
	long := repeat("1", 1<<20)
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"list":             {list(MaxProblems + 1), ErrTooMany},
		"table":            {[]byte("problem,answer\n" + repeat(problem+",8\n", MaxProblems+1)), ErrTooMany},
		"JSON":             {[]byte(`{"letxSheet":1,"problems":[` + repeat("{},", 1<<20) + "{}]}"), ErrTooMany},
		"JSON, twice":      {[]byte(`{"letxSheet":1,"problems":[` + repeat("{},", 1<<20) + `{}],"problems":[{}]}`), ErrTooMany},
		"notices":          {[]byte(`{"letxSheet":1,"problems":[{"text":"?"}],"notices":[` + repeat(`"",`, 1<<20) + `""]}`), errNotSheet},
		"size":             {make([]byte, MaxBytes+1), ErrTooLarge},
		"lines":            {[]byte(repeat("a\n", maxLines+1)), errTooManyLines},
		"one line":         {[]byte(repeat("1 ", 4<<20)), nil},
		"one cell":         {[]byte("sep=;\n" + problem + ";" + repeat("1+", 4<<20) + "1=x"), nil},
		"shared":           {xlsx("<si><t>"+long+"</t></si>", repeat(`<row><c t="s"><v>0</v></c></row>`, 100)), ErrUnpacks},
		"shared by sheets": {manySheets(), ErrUnpacks},
		"elements":         {xlsx(repeat("<a/>", mostElements), ""), errIntricate},
		"attributes":       {docx("<a" + repeat(` b=""`, 3<<20) + "/>"), errDamaged},
		"depth":            {docx(repeat("<w:sdt>", 100_000)), errDamaged},
		"deep text":        {docx("<w:p>" + repeat("<a>", 190) + repeat(run(long), 4) + repeat("</a>", 190) + "</w:p>"), errDamaged},
		"a long formula":   {docx("<w:p>" + run(problem) + "<d>" + repeat("<e><t>12345</t></e>", 50_000) + "</d></w:p>"), nil},
		"a long format": {styledXlsx("", repeat(`<row><c s="0"><v>1</v></c></row>`, 20_000),
			`<s><numFmts><f formatCode="`+repeat("0[", 1<<19)+`"/></numFmts><cellXfs><xf/></cellXfs></s>`), ErrNoProblems},
	} {
		var err error
		if used := datatest.Allocated(func() { _, err = Read("", c.data) }); !errors.Is(err, c.want) || used > mostMegabytes {
			t.Errorf("%s: got %v after %d MB, want %v", name, err, used, c.want)
		}
	}
}
