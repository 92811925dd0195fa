package main

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"maps"
	"os"
	"slices"

	"letx/ui"
)

var base64Of = base64.StdEncoding.EncodeToString

// addOneFile adds the frame of letx.html: all of it but three slots, for the module, the model and this frame itself.
// The site and letx.html both have those three, so both can make letx.html: see static/onefile/assemble.js.
func (s *site) addOneFile() error {
	m := s.manifest.withoutReader()
	module := asset{URL: m.Modules["classroom"].URL}
	m.Modules, m.Model = map[string]asset{"solver": module, "classroom": module}, asset{URL: m.Model.URL}
	m.OneFile = asset{URL: "letx.html"} // it cannot hold its own hash
	m.Text.Failures = maps.Clone(m.Text.Failures)
	m.Text.Failures["damaged"] = appText.Incomplete

	script, err := m.bundle("static/app/app.js", formFile)
	if err != nil {
		return err
	}
	if bytes.Contains(script, []byte("<!--")) {
		return fmt.Errorf("static/app/app.js holds <!--, after which a browser may miss the end of an inline script")
	}
	styles, err := bundleStyles("static/styles/page.css")
	if err != nil {
		return err
	}
	icon, err := os.ReadFile("static/icons/icon.svg")
	if err != nil {
		return err
	}
	var carried []ui.Carried
	for _, name := range append(slices.Sorted(maps.Values(m.Parts)), m.Worker) {
		carried = append(carried, ui.Carried{Name: name, Text: base64Of(s.files[name])})
	}
	carried = append(carried,
		ui.Carried{Name: m.OneFile.URL, Slot: "page"}, ui.Carried{Name: m.Model.URL, Slot: "model"}, ui.Carried{Name: module.URL, Slot: "module"})
	inline := ui.Files{Script: string(script), Styles: string(styles), Icon: "data:image/svg+xml;base64," + base64Of(icon)}
	// Not .html, to which some hosts add scripts of their own.
	s.manifest.OneFile, err = s.addDownload("onefile.txt", []byte(ui.HTML(view.OneFile(inline, carried))), s.kept)
	return err
}

// oneFile returns letx.html.
func (s *site) oneFile() []byte {
	m := s.manifest
	page := s.files[m.OneFile.URL]
	for slot, a := range map[string]asset{"page": m.OneFile, "model": m.Model, "module": m.Modules["classroom"]} {
		start := `data-slot="` + slot + `">`
		page = bytes.Replace(page, []byte(start+"</"), []byte(start+base64Of(s.files[a.smallest()])+"</"), 1)
	}
	return page
}

// addScriptCopies gives the large files a copy that is a script. A page may run a script where it may not fetch:
// in a sandboxed frame, from file://, and from a host that sends no CORS header.
func (s *site) addScriptCopies() error {
	m := &s.manifest
	copied := func(a asset) asset {
		const script = `document.currentScript.dispatchEvent(new CustomEvent("letx-exports",{detail:%q}))`
		s.files[a.smallest()+".js"], a.Script = fmt.Appendf(nil, script, base64Of(s.files[a.smallest()])), true
		return a
	}
	m.Model, m.OneFile = copied(m.Model), copied(m.OneFile)
	m.Modules["solver"], m.Modules["classroom"] = copied(m.Modules["solver"]), copied(m.Modules["classroom"])
	return nil
}
