package worksheet

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"encoding/xml"
	"fmt"
	"hash/crc32"
	"strings"
	"time"
)

//go:embed data/imsmanifest.xml
var manifest string

// scorm is a SCORM 1.2 package of the one-file page, whose player finds the platform's API by itself.
func (s Sheet) scorm(o Options) ([]byte, error) {
	page, err := s.page(o)
	if err != nil {
		return nil, err
	}
	handout := s.forStudents(o.Version)
	var title strings.Builder
	if err := xml.EscapeText(&title, fmt.Appendf(nil, "%.200s", handout.Title)); err != nil { // the schema's limit
		return nil, err
	}
	// Some platforms take two packages with one identifier for the same course.
	id := fmt.Sprintf("letx-%08x", crc32.ChecksumIEEE(handout.Encode()))
	files := []struct {
		name    string
		content []byte
	}{
		{"imsmanifest.xml", []byte(strings.NewReplacer("{id}", id, "{title}", title.String()).Replace(manifest))},
		{"index.html", page},
	}
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, file := range files {
		// A fixed date gives the same sheet the same package.
		entry, err := w.CreateHeader(&zip.FileHeader{Name: file.name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = entry.Write(file.content)
		}
		if err != nil {
			return nil, err
		}
	}
	err = w.Close()
	return packed.Bytes(), err
}
