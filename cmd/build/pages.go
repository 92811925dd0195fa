package main

import (
	"encoding/json"
	"os"

	"letx/ui"
)

var appText = ui.EnglishApp()

// addPages writes the app and the frame. Each has a copy of letx.js in a script of its own, whose name holds a hash:
// so a page and all that it leads to are of one version, whatever a cache does.
func (s *site) addPages() error {
	icons := map[string]string{}
	for _, name := range []string{"icon.svg", "icon-192.png", "icon-512.png"} {
		content, err := os.ReadFile("static/icons/" + name)
		if err != nil {
			return err
		}
		icons[name] = s.add(name, content)
	}
	app, err := s.addLinks("app", "static/styles/page.css", icons["icon.svg"])
	if err != nil {
		return err
	}
	frame, err := s.addLinks("frame", "static/styles/frame.css", icons["icon.svg"])
	if err != nil {
		return err
	}
	app.Manifest, app.TouchIcon = "app.webmanifest", icons["icon-192.png"]
	s.files["index.html"] = []byte(ui.HTML(view.Page(app, appText)))
	s.files["frame.html"] = []byte(ui.HTML(view.Frame(frame, appText)))
	if s.files[app.Manifest], err = webManifest(icons); err != nil {
		return err
	}
	return s.addServiceWorker(app)
}

func (s *site) addLinks(name, styles, icon string) (ui.Files, error) {
	sheet, err := bundleStyles(styles)
	if err != nil {
		return ui.Files{}, err
	}
	script, err := s.manifest.bundle("static/"+name+"/"+name+".js", formSite)
	return ui.Files{Script: s.add(name+".js", script), Styles: s.add(name+".css", sheet), Icon: icon}, err
}

// webManifest lets the app be installed. Its addresses are relative, so the site can lie at any path.
func webManifest(icons map[string]string) ([]byte, error) {
	type object = map[string]any
	return json.Marshal(object{
		"name": view.Text.Name, "description": view.Text.Description, "lang": view.Text.Language,
		"start_url": "./", "scope": "./", "display": "standalone", "categories": []string{"education"},
		"background_color": "#fbf9f4", "theme_color": "#17606b",
		"icons": []object{
			{"src": icons["icon.svg"], "type": "image/svg+xml", "sizes": "any"},
			{"src": icons["icon-192.png"], "type": "image/png", "sizes": "192x192"},
			{"src": icons["icon-512.png"], "type": "image/png", "sizes": "512x512"},
			{"src": icons["icon-512.png"], "type": "image/png", "sizes": "512x512", "purpose": "maskable"},
		},
	})
}
