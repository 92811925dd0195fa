package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"time"
)

type serveCommand struct {
	Dir  string `arg:"" optional:"" default:"dist/site" help:"The folder that build.sh wrote (${default})."`
	Addr string `placeholder:"HOST:PORT" help:"Where to listen. Without it: localhost:8080, or a free port if that is taken."`
}

func (c *serveCommand) Run() error {
	// A Root follows no link out of the site.
	site, err := os.OpenRoot(c.Dir)
	if err == nil {
		_, err = site.Stat("index.html")
	}
	if err != nil {
		return fmt.Errorf("there is no site in %s; run ./build.sh, or name the folder: %w", c.Dir, err)
	}
	listener, err := c.listen()
	if err != nil {
		return err
	}
	fmt.Printf("letx is at http://%s/\n", listener.Addr())
	files := http.FileServerFS(site.FS())
	server := http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // a rebuild shows on the next reload
		files.ServeHTTP(w, r)
	})}
	return server.Serve(listener)
}

func (c *serveCommand) listen() (net.Listener, error) {
	if c.Addr != "" {
		return net.Listen("tcp", c.Addr)
	}
	if listener, err := net.Listen("tcp", "localhost:8080"); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", "localhost:0")
}
