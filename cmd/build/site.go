package main

import (
	"os"

	"github.com/evanw/esbuild/pkg/api"

	"letx/ui"
)

var view = ui.View{Text: &ui.English}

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
	for _, step := range []func() error{
		s.addModules, s.addModel, s.addWorker, s.addParts, s.addStyles, s.addOneFile, s.addScriptCopies, s.addScript, s.addPages,
	} {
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

func (s *site) addStyles() error {
	styles, err := bundleStyles("static/styles/solver.css")
	s.manifest.Styles = string(styles)
	return err
}

func (s *site) addScript() (err error) {
	s.files["letx.js"], err = s.manifest.bundle("static/letx.js", formSite)
	return err
}
