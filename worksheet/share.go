package worksheet

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// forStudents is one version with nothing but its problems, and the keys that can be marked against.
func (s Sheet) forStudents(version string) Sheet {
	handout := Sheet{Title: s.Title, Mode: s.Mode}
	if version != "" {
		handout.Title += " (" + versionTitle + version + ")"
	}
	for _, p := range s.Problems {
		if p.Version != version {
			continue
		}
		problem := Problem{Text: p.Text, Number: p.Number}
		if values(p.Answer) != nil {
			problem.Answer = p.Answer
			// Equations that the student's page could not tie to the answer would cost it the whole key.
			if p.equationsFault() == "" {
				problem.Equations = p.Equations
			}
		}
		handout.Problems = append(handout.Problems, problem)
	}
	return handout
}

// A link ends in #sheet=VERSION.DATA. In version 1 the data is a Sheet's JSON, deflated, in base 64 for URLs.
// Browsers do not send a fragment to the server.
const (
	linkMark    = "#sheet="
	linkVersion = 1
	longestLink = 1_000_000 // Firefox opens none over 1 MiB
)

func (s Sheet) link(o Options) ([]byte, error) {
	site, _, _ := strings.Cut(strings.TrimSpace(o.Site), "#")
	if address, err := url.Parse(site); err != nil || !slices.Contains([]string{"https", "http", "file"}, address.Scheme) {
		return nil, errors.New("a link needs the full address of a letx site, such as https://example.org/letx/")
	}
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression) // it fails only for a wrong level
	_, err := w.Write(s.forStudents(o.Version).Encode())
	if err = errors.Join(err, w.Close()); err != nil {
		return nil, err
	}
	link := fmt.Appendf(nil, "%s%s%d.%s\n", site, linkMark, linkVersion, base64.RawURLEncoding.EncodeToString(packed.Bytes()))
	if len(link) > longestLink {
		return nil, errors.New("the worksheet is too long for a link. Use the offline page")
	}
	return link, nil
}

var errBadLink = errors.New("the link is cut short or damaged. Copy all of it, or ask for it again")

// Open reads what a student was given: a link, or the JSON in a one-file page.
func Open(given string) (Sheet, error) {
	data := []byte(given)
	if _, fragment, ok := strings.Cut(given, linkMark); ok && !strings.HasPrefix(given, "{") {
		var err error
		if data, err = unpack(fragment); err != nil {
			return Sheet{}, err
		}
	}
	s, err := Decode(data)
	if !slices.Contains(Modes, s.Mode) {
		s.Mode = Modes[0]
	}
	return s, err
}

func unpack(fragment string) ([]byte, error) {
	number, encoded, _ := strings.Cut(fragment, ".")
	version, _ := strconv.Atoi(number)
	if version > linkVersion {
		return nil, newer(version)
	}
	// Mail programs wrap a long link, and take in the full stop after it.
	encoded = strings.NewReplacer("%20", "", "%0A", "", "%0D", "", " ", "").Replace(strings.TrimRight(encoded, ".,;)>\n"))
	encoded, _, _ = strings.Cut(encoded, "&")
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(encoded))), MaxBytes+1))
	switch {
	case len(data) > MaxBytes:
		return nil, ErrUnpacks
	case err != nil || version < 1:
		return nil, errBadLink
	}
	return data, nil
}

// sheetSlot opens the element of letx.html that holds a worksheet.
const sheetSlot = `<script type="application/json" id="letx-sheet">`

// page is letx.html with the sheet inside. The JSON has < escaped, so no problem can end its element.
func (s Sheet) page(o Options) ([]byte, error) {
	const end = "</script>"
	before, after, found := bytes.Cut(o.Page, []byte(sheetSlot+end))
	if !found {
		return nil, errors.New("this is not the one-file page of letx, or it has a worksheet in it already")
	}
	return slices.Concat(before, []byte(sheetSlot), s.forStudents(o.Version).Encode(), []byte(end), after), nil
}
