package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestServeStaysOnLocalhostAndInsideTheSite(t *testing.T) {
	const page, secret = "the page", "the marks of class 8"
	dir := t.TempDir()
	site := filepath.Join(dir, "site")
	must(t, os.Mkdir(site, 0o755))
	must(t, os.WriteFile(filepath.Join(site, "index.html"), []byte(page), 0o644))
	must(t, os.WriteFile(filepath.Join(dir, "marks.txt"), []byte(secret), 0o644))
	must(t, os.Symlink("../marks.txt", filepath.Join(site, "link.txt")))
	must(t, os.Symlink(dir, filepath.Join(site, "up")))

	serve := exec.CommandContext(t.Context(), "letx", "serve", site)
	out, err := serve.StdoutPipe()
	must(t, err)
	must(t, serve.Start())
	t.Cleanup(func() { _ = serve.Wait() })
	line, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	address, err := netip.ParseAddrPort(strings.TrimSuffix(strings.TrimPrefix(line, "letx is at http://"), "/\n"))
	if err != nil || !address.Addr().IsLoopback() {
		t.Fatalf("it says %q", line)
	}

	// A client would tidy these paths before it sent them.
	get := func(path string) string {
		connection, err := net.Dial("tcp", address.String())
		must(t, err)
		defer connection.Close()
		fmt.Fprintf(connection, "GET %s HTTP/1.0\r\n\r\n", path)
		response, err := io.ReadAll(connection)
		must(t, err)
		return string(response)
	}
	if got := get("/"); !strings.HasSuffix(got, page) {
		t.Errorf("the page is %q", got)
	}
	for _, path := range []string{"/../marks.txt", "/%2e%2e/marks.txt", "/..%2fmarks.txt", `/..\marks.txt`, "/" + dir + "/marks.txt", "/link.txt", "/up/", "/up/marks.txt"} {
		if got := get(path); strings.Contains(got, secret) || strings.Contains(got, " 200 OK") {
			t.Errorf("%s gives %q", path, got)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
