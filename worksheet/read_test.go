package worksheet

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
)

// transcript writes what was read as testdata/texts.txtar has it.
func transcript(s Sheet, err error) string {
	if err != nil {
		return fmt.Sprintln("error", err)
	}
	lines := []string{"title " + s.Title}
	for _, p := range s.Problems {
		fields := strings.Join([]string{p.Number, strings.ReplaceAll(p.Text, "\n", `\n`), p.Answer, p.Equations}, " | ")
		lines = append(lines, strings.TrimRight(strings.TrimSpace(fields), " |"))
	}
	for _, notice := range s.Notices {
		lines = append(lines, "notice "+notice)
	}
	return strings.Join(lines, "\n") + "\n"
}

func texts(tb testing.TB) []txtar.File {
	tb.Helper()
	archive, err := txtar.ParseFile("testdata/texts.txtar")
	if err != nil {
		tb.Fatal(err)
	}
	return archive.Files
}

func TestTextsAreReadHoweverTheyWereSaved(t *testing.T) {
	encoded := func(e encoding.Encoding) func([]byte) []byte {
		return func(data []byte) []byte {
			data, err := e.NewEncoder().Bytes(data)
			if err != nil {
				t.Fatal(err)
			}
			return data
		}
	}
	saves := map[string]func([]byte) []byte{
		"as it is":           bytes.Clone,
		"CRLF":               func(data []byte) []byte { return bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n")) },
		"CR":                 func(data []byte) []byte { return bytes.ReplaceAll(data, []byte("\n"), []byte("\r")) },
		"no last line break": func(data []byte) []byte { return bytes.TrimSuffix(data, []byte("\n")) },
		"BOM":                encoded(utf.UTF8BOM),
		"Windows-1252":       encoded(charmap.Windows1252),
		"UTF-16":             encoded(utf.UTF16(utf.LittleEndian, utf.UseBOM)),
		"UTF-16BE":           encoded(utf.UTF16(utf.BigEndian, utf.UseBOM)),
	}
	files := texts(t)
	for i := 0; i < len(files); i += 2 {
		for how, save := range saves {
			if diff := cmp.Diff(string(files[i+1].Data), transcript(Read(files[i].Name, save(files[i].Data)))); diff != "" {
				t.Errorf("%s, %s (-want +got):\n%s", files[i].Name, how, diff)
				break
			}
		}
	}
}

func TestOtherKindsOfFileGetTheirCause(t *testing.T) {
	whole := docx(para("1. What is 10% of 80?"))
	for want, data := range map[string][]byte{
		"old format":          []byte(oleSignature + "\x00W\x00o\x00r\x00d"),
		"password":            []byte(oleSignature + "E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00"),
		"PDF":                 []byte("%PDF-1.7\n"),
		"Rich Text":           []byte(`{\rtf1\ansi 1. What is 10% of 80?}`),
		"web page":            []byte("<!DOCTYPE html><p>1. What is 10% of 80?"),
		"picture":             []byte("\x89PNG\r\n"),
		"not a text":          {1, 2, 3, 4, 0, 0, 5},
		"OpenDocument":        zipped("content.xml", "<a/>"),
		"not a Word or Excel": zipped("notes.txt", "1. What is 10% of 80?"),
		"damaged":             whole[:len(whole)/2],
		"in full":             docx("<w:p><w:r>"),
		"newer letx":          []byte(`{"letxSheet": 2, "problems": "of another shape"}`),
	} {
		if _, err := Read("file.docx", data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
