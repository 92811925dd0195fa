package browser

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// Neither name exists: the tab's proxy answers for them. Not being localhost, they are not secure contexts.
const (
	site = "http://school.test/maths/year-8/letx/"
	cdn  = "http://cdn.test/letx/"
)

// secure is a secure context, and so may have a service worker. The tab's proxy answers for it too.
const secure = "http://localhost/maths/letx/"

const strictPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; " +
	"style-src 'self'; img-src 'self'; manifest-src 'self'"

// Parts of the names of the hashed files.
const (
	moduleFile = ".wasm"
	modelFile  = ".model"
	workerFile = "worker-"
)

// A fault answers in the host's place. It is given the file that was asked for.
type fault func(w http.ResponseWriter, r *http.Request, content []byte)

// host serves the built site at site, secure and cdn, and notes every request.
type host struct {
	dir   string
	proxy string
	stop  func()

	mu     sync.Mutex
	policy string
	extra  map[string][]byte // files beside the site's own
	faults map[string]fault  // by a part of the file's name
	served []string          // file names
	strays []string          // URLs outside the site
}

func newHost(tb testing.TB) *host {
	tb.Helper()
	h := &host{dir: dist(tb, "site"), policy: strictPolicy, extra: map[string][]byte{}, faults: map[string]fault{}}
	server := httptest.NewServer(h)
	h.proxy = server.URL
	h.stop = func() {
		server.CloseClientConnections()
		server.Close()
	}
	tb.Cleanup(h.stop)
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name, content, respond := h.route(w.Header(), r)
	if content == nil {
		http.NotFound(w, r)
		return
	}
	types := map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
	w.Header().Set("Content-Type", "text/plain") // wrong for WebAssembly, as on many learning platforms
	if known := types[path.Ext(name)]; known != "" {
		w.Header().Set("Content-Type", known)
	}
	w.Header().Set("X-Content-Type-Options", "nosniff")
	respond(w, r, content)
}

func (h *host) route(header http.Header, r *http.Request) (name string, content []byte, respond fault) {
	h.mu.Lock()
	defer h.mu.Unlock()
	folder, name := path.Split(r.URL.Path)
	switch r.URL.Scheme + "://" + r.URL.Host + folder {
	case site, secure:
		header.Set("Content-Security-Policy", h.policy)
	case cdn:
		header.Set("Access-Control-Allow-Origin", "*")
	default:
		h.strays = append(h.strays, r.Method+" "+r.URL.String())
		return "", nil, nil
	}
	if name == "" {
		name = "index.html"
	}
	h.served = append(h.served, name)
	if content = h.extra[name]; content == nil {
		content, _ = os.ReadFile(filepath.Join(h.dir, name))
	}
	for part, f := range h.faults {
		if strings.Contains(name, part) {
			return name, content, f
		}
	}
	return name, content, whole
}

// whole is no fault at all. It lets the browser keep what it gets, so a retry has to get past a bad copy.
func whole(w http.ResponseWriter, _ *http.Request, content []byte) {
	w.Header().Set("Cache-Control", "max-age=3600")
	w.Header().Set("Content-Length", strconv.Itoa(len(content)))
	_, _ = w.Write(content)
}

// held sends half of a file, and the rest once release is closed.
func held(release <-chan struct{}) fault {
	return func(w http.ResponseWriter, r *http.Request, content []byte) {
		_, _ = w.Write(content[:len(content)/2])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-release:
			_, _ = w.Write(content[len(content)/2:])
		case <-r.Context().Done():
		}
	}
}

func notFound(w http.ResponseWriter, r *http.Request, _ []byte) { http.NotFound(w, r) }

func (h *host) change(edit func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	edit()
}

func (h *host) breakFile(part string, f fault)  { h.change(func() { h.faults[part] = f }) }
func (h *host) mend()                           { h.change(func() { clear(h.faults) }) }
func (h *host) add(name string, content []byte) { h.change(func() { h.extra[name] = content }) }
func (h *host) setPolicy(policy string)         { h.change(func() { h.policy = policy }) }

// requests lists the files asked for whose names contain part.
func (h *host) requests(part string) (names []string) {
	h.change(func() { names = slices.Clone(h.served) })
	return slices.DeleteFunc(names, func(name string) bool { return !strings.Contains(name, part) })
}

// page adds someone else's page with that body, and returns its address.
func (h *host) page(body string) string {
	h.add("course.html", []byte(`<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title>`+
		`<link rel="icon" href="course.svg">`+body))
	h.add("course.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`))
	return site + "course.html"
}
