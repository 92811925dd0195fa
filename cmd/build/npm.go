package main

import (
	"archive/tar"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/evanw/esbuild/pkg/api"
)

// npmFolder is where package.json says that the package's files are, for an install from git and from the .tgz alike.
const npmFolder = "dist/npm/"

// writePackage writes the npm package into out, both as a folder and as a .tgz.
func (s *site) writePackage(out string) error {
	f, err := s.packageFiles()
	if err != nil {
		return err
	}
	if err := f.write(filepath.Join(out, "npm")); err != nil {
		return err
	}
	description, version, err := packageJSON()
	if err != nil {
		return err
	}
	all := files{"package.json": description}
	for name, content := range f {
		all[npmFolder+name] = content
	}
	for name, source := range map[string]string{"README.md": "static/npm/README.md", "LICENSE": "LICENSE"} {
		if all[name], err = os.ReadFile(source); err != nil {
			return err
		}
	}
	archive, err := tarball(all)
	if err != nil {
		return err
	}
	packed, err := s.kept.get(func() ([]byte, error) { return compress(archive) }, []byte("tgz"), archive)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, "letx-"+version+".tgz"), packed, 0o644)
}

// packageFiles has the large files gzipped only, and no reader.
func (s *site) packageFiles() (files, error) {
	m, f := s.manifest.withoutReader(), files{}
	packedOnly := func(a asset) asset {
		a.URL, a.Script = a.smallest(), false
		f[a.URL] = s.files[a.URL]
		return a
	}
	m.Model, m.OneFile = packedOnly(m.Model), packedOnly(m.OneFile)
	for name, module := range m.Modules {
		m.Modules[name] = packedOnly(module)
	}
	for _, name := range append(slices.Collect(maps.Values(m.Parts)), m.Worker) {
		f[name] = s.files[name]
	}

	// A bundler copies the files that are named in just this way, and puts in their new addresses.
	addresses := []byte("const LETX_FILES = {\n")
	for _, name := range slices.Sorted(maps.Keys(f)) {
		addresses = fmt.Appendf(addresses, "  %q: new URL(%q, import.meta.url).href,\n", name, "./"+name)
	}
	browser, err := m.bundle("static/npm/browser.js", formModule)
	if err != nil {
		return nil, err
	}
	f["browser.js"] = slices.Concat(addresses, []byte("};\n"), browser)

	m.Shell, m.Styles = "", ""
	options, err := defining(map[string]any{"BUILD": m})
	if err != nil {
		return nil, err
	}
	options.Format, options.Platform = api.FormatESModule, api.PlatformNode
	if f["node.js"], err = bundle("static/npm/node.js", options); err != nil {
		return nil, err
	}

	index, indexErr := os.ReadFile("static/npm/index.d.ts")
	results, resultsErr := os.ReadFile("static/api.d.ts")
	f["index.d.ts"], f["api.d.ts"] = bytes.ReplaceAll(index, []byte(`"../`), []byte(`"./`)), results
	return f, errors.Join(indexErr, resultsErr)
}

// packageJSON is the repository's own, less what only a checkout needs.
func packageJSON() (content []byte, version string, err error) {
	if content, err = os.ReadFile("package.json"); err != nil {
		return nil, "", err
	}
	// The values stay as they are, since the order of the conditions in exports matters.
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(content, &fields); err != nil {
		return nil, "", fmt.Errorf("package.json: %w", err)
	}
	if err := json.Unmarshal(fields["version"], &version); err != nil {
		return nil, "", fmt.Errorf("the version in package.json: %w", err)
	}
	for _, name := range []string{"scripts", "devDependencies", "private"} {
		delete(fields, name)
	}
	content, err = json.MarshalIndent(fields, "", "  ")
	return content, version, err
}

// tarball has npm's own layout and date, so the same files give the same bytes.
func tarball(f files) ([]byte, error) {
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	date := time.Date(1985, time.October, 26, 8, 15, 0, 0, time.UTC)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if err := w.WriteHeader(&tar.Header{Name: "package/" + name, Mode: 0o644, Size: int64(len(f[name])), ModTime: date}); err != nil {
			return nil, err
		}
		if _, err := w.Write(f[name]); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}
