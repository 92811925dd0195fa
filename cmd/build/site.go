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
	Shell  string      `json:"shell"`
	Styles string      `json:"styles"`
	Text   ui.LiveText `json:"text"`
	Worker string      `json:"worker"`
	Module asset       `json:"module"`
	Model  asset       `json:"model"`
}

// buildSite works from the leaves up, since a file can name another only once that one's hash is known.
func buildSite() (files, error) {
	site := files{}
	m := manifest{Shell: ui.HTML(view.Shell()), Text: view.Text.Live}
	var err error
	if m.Module, m.Model, err = site.addSolver(); err != nil {
		return nil, err
	}
	if m.Worker, err = site.addWorker(); err != nil {
		return nil, err
	}
	if err := site.addScript(m); err != nil {
		return nil, err
	}
	return site, site.addPage()
}

func (f files) addSolver() (module, model asset, err error) {
	content, err := compileModule()
	if err != nil {
		return module, model, err
	}
	if module, err = f.addDownload("solver.wasm", content); err != nil {
		return module, model, err
	}
	if content, err = os.ReadFile("model/letx.model"); err != nil {
		return module, model, err
	}
	model, err = f.addDownload("letx.model", content)
	return module, model, err
}

func (f files) addWorker() (string, error) {
	support, err := goSupport()
	if err != nil {
		return "", err
	}
	script, err := bundle("static/worker/worker.js", api.BuildOptions{
		Inject: []string{support},
		Banner: map[string]string{"js": "/*! Includes wasm_exec.js, copyright The Go Authors, under Go's BSD licence. */"},
	})
	if err != nil {
		return "", err
	}
	return f.add("worker.js", script), nil
}

func (f files) addScript(m manifest) error {
	styles, err := bundle("static/styles/solver.css", api.BuildOptions{})
	if err != nil {
		return err
	}
	m.Styles = string(styles)
	encoded, err := json.Marshal(m)
	if err != nil {
		return err
	}
	f["letx.js"], err = bundle("static/letx.js", api.BuildOptions{Define: map[string]string{"BUILD": string(encoded)}})
	return err
}

func (f files) addPage() error {
	styles, err := bundle("static/styles/page.css", api.BuildOptions{})
	if err != nil {
		return err
	}
	icon, err := os.ReadFile("static/icon.svg")
	if err != nil {
		return err
	}
	links := ui.Files{Script: "letx.js", Styles: f.add("page.css", styles), Icon: f.add("icon.svg", icon)}
	f["index.html"] = []byte(ui.HTML(view.Page(links)))
	return nil
}
