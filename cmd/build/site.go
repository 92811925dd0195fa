package main

import (
	"encoding/json"
	"os"

	"github.com/evanw/esbuild/pkg/api"

	"letx/ui"
)

var view = ui.View{Text: &ui.English}

// manifest is the BUILD of static/globals.d.ts: all that letx.js knows before it has downloaded anything.
type manifest struct {
	Shell   string            `json:"shell"`
	Styles  string            `json:"styles"`
	Text    ui.LiveText       `json:"text"`
	Worker  string            `json:"worker"`
	Modules map[string]asset  `json:"modules"`
	Model   asset             `json:"model"`
	Parts   map[string]string `json:"parts"`
}

// site is a site in the making.
type site struct {
	files
	kept     cache
	scratch  string
	reader   []byte // nil to leave the reader out
	manifest manifest
}

// build works from the leaves up, since a file can name another only once that one's hash is known.
func (s *site) build() error {
	s.manifest = manifest{Text: view.Text.Live, Modules: map[string]asset{}, Parts: map[string]string{}}
	for _, step := range []func() error{s.addModules, s.addModel, s.addWorker, s.addParts, s.addScript, s.addPage} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (s *site) addModules() error {
	for _, b := range builds {
		if b.needsReader && s.reader == nil {
			continue
		}
		content, err := b.compile(s.scratch)
		if err != nil {
			return err
		}
		if s.manifest.Modules[b.name], err = s.addDownload(b.name+".wasm", content, s.kept); err != nil {
			return err
		}
	}
	return nil
}

func (s *site) addModel() error {
	content, err := os.ReadFile("model/letx.model")
	if err == nil {
		s.manifest.Model, err = s.addDownload("letx.model", content, s.kept)
	}
	return err
}

func (s *site) addWorker() error {
	support, err := goSupport()
	if err != nil {
		return err
	}
	script, err := bundle("static/worker/worker.js", api.BuildOptions{
		Inject: []string{support},
		Banner: map[string]string{"js": "/*! Includes wasm_exec.js, copyright The Go Authors, under Go's BSD licence. */"},
	})
	s.manifest.Worker = s.add("worker.js", script)
	return err
}

func (s *site) addScript() error {
	styles, err := bundle("static/styles/solver.css", api.BuildOptions{})
	if err != nil {
		return err
	}
	s.manifest.Styles = string(styles)
	s.files["letx.js"], err = bundleWith("static/letx.js", "BUILD", s.manifest)
	return err
}

// bundleWith bundles a script in which name stands for a value.
func bundleWith(entry, name string, value any) ([]byte, error) {
	encoded, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return bundle(entry, api.BuildOptions{Define: map[string]string{name: string(encoded)}})
}

func (s *site) addPage() error {
	styles, err := bundle("static/styles/page.css", api.BuildOptions{})
	if err != nil {
		return err
	}
	icon, err := os.ReadFile("static/icon.svg")
	if err != nil {
		return err
	}
	links := ui.Files{Script: "letx.js", Styles: s.add("page.css", styles), Icon: s.add("icon.svg", icon)}
	s.files["index.html"] = []byte(ui.HTML(view.Page(links)))
	return nil
}
