package worksheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var errDamaged = errors.New("it is damaged, or was not saved or downloaded in full")

// Limits on XML, a few bytes of which can take ten times their size in memory.
const (
	mostElements = 1_000_000 // in all the files of an archive
	longestToken = 2 << 20   // a tag with its attributes, or a stretch of text, in bytes
	deepest      = 200
)

var errIntricate = errors.New("it has more than 1,000,000 pieces of text and formatting, which is the limit. Split it, or copy its text and paste that")

// An archive is a Word or Excel file: XML files in a zip.
type archive struct {
	files    map[string]*zip.File // by their names in lower case
	elements int                  // read so far
}

func (r *reading) archive(data []byte) error {
	const mostFiles = 10_000
	if bytes.Count(data, []byte("PK\x01\x02")) > mostFiles { // merely listing them would take much memory
		return ErrUnpacks
	}
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // some programs write backslashes, and nothing goes to disk
		return errDamaged
	}
	// Package zip gives no more bytes than a file declares, so the declared sizes bound the work.
	a, size := &archive{files: map[string]*zip.File{}}, uint64(0)
	for _, file := range zipped.File {
		if size += min(file.UncompressedSize64, MaxBytes+1); size > MaxBytes {
			return ErrUnpacks
		}
		if file.Flags&1 != 0 {
			return errPassword
		}
		a.files[strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/"))] = file
	}
	links, err := a.links("")
	if err != nil {
		return err
	}
	switch main := links.ofType("officeDocument"); {
	case strings.HasPrefix(main, "word/"):
		return r.document(a, main)
	case strings.HasPrefix(main, "xl/") && strings.HasSuffix(main, ".xml"):
		return r.workbook(a, main)
	case a.files["content.xml"] != nil:
		return errors.New("it is an OpenDocument file. " + saveAs)
	}
	return errors.New("it is not a Word or Excel file. " + saveAs)
}

// A link leads from one file of an archive to another.
type link struct{ id, kind, target string }

type links []link

func (a *archive) links(from string) (all links, err error) {
	folder, name := path.Split(from)
	err = a.walk(folder+"_rels/"+name+".rels", func(e element) {
		target := strings.ToLower(e.attribute("Target"))
		if target == "" {
			return
		}
		if !path.IsAbs(target) {
			target = path.Join(folder, target)
		}
		all = append(all, link{e.attribute("Id"), path.Base(e.attribute("Type")), strings.TrimPrefix(target, "/")})
	})
	return all, err
}

func (all links) ofType(kind string) string {
	for _, l := range all {
		if l.kind == kind {
			return l.target
		}
	}
	return ""
}

// A stream is an XML file that is read once, from start to end, so that memory does not grow with its size.
type stream struct {
	archive *archive
	source  io.LimitedReader // ends in the middle of a token that is too long
	decoder *xml.Decoder
	depth   int
	err     error // ends the reading
}

// An element is the start of one. What is inside can be read only until the next one is.
type element struct {
	*stream
	name       string // without its prefix
	attributes []xml.Attr
	depth      int
}

// walk visits the children of a file's root. A file that is not there has none.
func (a *archive) walk(name string, visit func(element)) error {
	if a.files[name] == nil {
		return nil
	}
	file, err := a.files[name].Open()
	if err != nil {
		return errDamaged
	}
	defer file.Close()
	s := &stream{archive: a, source: io.LimitedReader{R: transform.NewReader(file, utf.BOMOverride(transform.Nop))}}
	s.decoder = xml.NewDecoder(&s.source)
	s.decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	element{stream: s}.children(func(root element) { root.children(visit) })
	if errors.Is(s.err, io.EOF) && s.depth == 0 {
		return nil
	}
	if ours, ok := errors.AsType[stopped](s.err); ok {
		return ours.error
	}
	return errDamaged
}

// stopped is an error of ours, which ends a walk and is given to the user as it is.
type stopped struct{ error }

// stop ends the walk if err is not nil.
func (s *stream) stop(err error) {
	if err != nil && s.err == nil {
		s.err = stopped{err}
	}
}

// read goes to the end of e, with a call for each child and for each piece of text directly inside.
func (e element) read(child func(element), text func([]byte)) {
	for e.err == nil && e.stream.depth >= e.depth {
		var token xml.Token
		e.source.N = longestToken
		if token, e.err = e.decoder.RawToken(); e.source.N == 0 {
			e.err = errDamaged
		}
		switch token := token.(type) {
		case xml.StartElement:
			e.archive.elements++
			if e.stream.depth++; e.stream.depth > deepest {
				e.err = errDamaged
			} else if e.archive.elements > mostElements {
				e.stop(errIntricate)
			} else if e.stream.depth == e.depth+1 && child != nil {
				child(element{e.stream, token.Name.Local, token.Attr, e.stream.depth})
			}
		case xml.EndElement:
			e.stream.depth--
		case xml.CharData:
			if e.stream.depth == e.depth && text != nil {
				text(token)
			}
		}
	}
}

func (e element) children(visit func(element)) { e.read(visit, nil) }

func (e element) text() string {
	var all []byte
	e.read(nil, func(piece []byte) { all = append(all, piece...) })
	return string(all)
}

// each visits the elements of a name inside e, at any depth.
func (e element) each(name string, visit func(element)) {
	e.children(func(child element) {
		if child.name == name {
			visit(child)
		} else {
			child.each(name, visit)
		}
	})
}

func (e element) attribute(name string) string {
	for _, a := range e.attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// isOn reads a switch such as <w:vanish/>, which is on unless it says otherwise.
func (e element) isOn() bool {
	return !slices.Contains([]string{"0", "false", "off"}, e.attribute("val"))
}
