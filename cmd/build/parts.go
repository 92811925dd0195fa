package main

import (
	"github.com/evanw/esbuild/pkg/api"

	"letx/ui"
)

// A part is a view after the first. Its script and styles are part.js and part.css in static/NAME.
type part struct {
	ui.Part
	needsReader bool
}

// parts are in the order of their tabs.
var parts = []part{
	{Part: view.Tutor().Practice()},
	{Part: view.Passage(), needsReader: true},
	{Part: ui.EnglishWorksheets().Part()},
	{Part: ui.Embed(ui.EnglishEmbed())},
	{Part: ui.EnglishPlayer().Part()},
}

// partManifest is the PART of static/globals.d.ts.
type partManifest struct {
	HTML   string            `json:"html"`
	Styles string            `json:"styles"`
	Text   map[string]string `json:"text"`
	Reader asset             `json:"reader,omitzero"`
}

// addParts also renders the shell, which has a tab for each.
func (s *site) addParts() error {
	var views, withoutReader []ui.Part
	for _, p := range parts {
		if p.needsReader && s.reader == nil {
			continue
		}
		if err := s.addPart(p); err != nil {
			return err
		}
		views = append(views, p.Part)
		if !p.needsReader {
			withoutReader = append(withoutReader, p.Part)
		}
	}
	s.manifest.Shell = ui.HTML(view.Shell(views...))
	s.manifest.shellWithoutReader = ui.HTML(view.Shell(withoutReader...))
	return nil
}

func (s *site) addPart(p part) error {
	styles, err := bundle("static/"+p.Name+"/part.css", api.BuildOptions{})
	if err != nil {
		return err
	}
	m := partManifest{HTML: ui.HTML(p.Body), Styles: string(styles), Text: p.Live}
	if p.needsReader {
		if m.Reader, err = s.addDownload("letx.reader", s.reader, s.kept); err != nil {
			return err
		}
	}
	script, err := bundleWith("static/"+p.Name+"/part.js", "PART", m)
	s.manifest.Parts[p.Name] = s.add(p.Name+".js", script)
	return err
}
