package main

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"letx/ui"
)

// siteFile is the SiteFile of static/service/globals.d.ts.
type siteFile struct {
	Name     string   `json:"name"`
	Packed   string   `json:"packed,omitempty"`
	Sums     []string `json:"sums,omitempty"`
	Mentions []string `json:"mentions,omitempty"`
	Later    bool     `json:"later,omitempty"`
}

// addServiceWorker lists all that the app can fetch, but for the reader's module and weights.
func (s *site) addServiceWorker(app ui.Files) error {
	m := s.manifest
	var list []siteFile
	for _, name := range []string{app.Script, app.Styles, app.Icon, app.TouchIcon, m.Worker, m.Modules["solver"].URL, m.Model.URL} {
		list = append(list, s.siteFile(name, false))
	}
	for _, name := range append(slices.Sorted(maps.Values(m.Parts)), m.Modules["classroom"].URL, m.OneFile.URL) {
		list = append(list, s.siteFile(name, true))
	}
	list = append(list,
		siteFile{Name: app.Manifest, Mentions: []string{app.Icon, app.TouchIcon}},
		siteFile{Name: "index.html", Mentions: []string{app.Script, app.Styles, app.Icon}},
	)
	var err error
	s.files["sw.js"], err = bundleWith("static/service/sw.js", "SITE", map[string]any{"script": app.Script, "files": list})
	return err
}

func (s *site) siteFile(name string, later bool) siteFile {
	f := siteFile{Name: name, Later: later, Sums: []string{fmt.Sprintf("%x", sha256.Sum256(s.files[name]))}}
	if packed, ok := s.files[name+".gz"]; ok {
		f.Packed, f.Sums = name+".gz", append(f.Sums, fmt.Sprintf("%x", sha256.Sum256(packed)))
	}
	return f
}
