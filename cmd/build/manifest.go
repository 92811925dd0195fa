package main

import (
	"encoding/json"
	"maps"

	"github.com/evanw/esbuild/pkg/api"

	"letx/ui"
)

// manifest is the BUILD of static/globals.d.ts: all that letx.js knows before it has downloaded anything.
type manifest struct {
	Shell   string            `json:"shell"`
	Styles  string            `json:"styles"`
	Text    ui.LiveText       `json:"text"`
	Worker  string            `json:"worker"`
	Modules map[string]asset  `json:"modules"`
	Model   asset             `json:"model"`
	Parts   map[string]string `json:"parts"`
	OneFile asset             `json:"oneFile"`

	shellWithoutReader string
}

// withoutReader is for letx.html and the npm package.
func (m manifest) withoutReader() manifest {
	m.Shell, m.Modules, m.Parts = m.shellWithoutReader, maps.Clone(m.Modules), maps.Clone(m.Parts)
	delete(m.Modules, "reader")
	for _, p := range parts {
		if p.needsReader {
			delete(m.Parts, p.Name)
		}
	}
	return m
}

// A form is the FORM of static/globals.d.ts: where a script finds its files.
type form string

const (
	formSite   form = "site"
	formFile   form = "file"
	formModule form = "module"
)

// bundle bundles letx.js, or a script that imports it.
func (m manifest) bundle(entry string, f form) ([]byte, error) {
	options, err := defining(map[string]any{"BUILD": m, "FORM": f, "APP": appText.Live})
	if err != nil {
		return nil, err
	}
	if f == formModule {
		options.Format = api.FormatESModule
	}
	return bundle(entry, options)
}

// defining returns the options for a script in which each name stands for a value.
func defining(values map[string]any) (api.BuildOptions, error) {
	options := api.BuildOptions{Define: map[string]string{}}
	for name, value := range values {
		encoded, err := json.Marshal(value)
		if err != nil {
			return options, err
		}
		options.Define[name] = string(encoded)
	}
	return options, nil
}
