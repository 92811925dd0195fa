package browser

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"letx/core"
)

const reportingPage = `<!doctype html><meta charset="utf-8"><script>
	const report = (outcome) => fetch("/report", {method: "POST", body: JSON.stringify(outcome)});
	addEventListener("error", ({message}) => report({error: message}));
	addEventListener("letx-error", ({detail}) => report({error: detail.message}));
	addEventListener("letx-result", ({target, detail}) => report({
		result: detail, paper: getComputedStyle(target.shadowRoot.getElementById("solver")).backgroundColor}));
</script><script src="letx/letx.js"></script><letx-solver theme="dark" problem="%s"></letx-solver>`

// Firefox's own errands go to the test's server, which refuses them.
const firefoxSettings = `user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1"); user_pref("network.proxy.http_port", %[1]d);
user_pref("network.proxy.ssl", "127.0.0.1"); user_pref("network.proxy.ssl_port", %[1]d);
user_pref("network.proxy.failover_direct", false); user_pref("network.proxy.allow_bypass", false);
user_pref("network.trr.mode", 5); user_pref("network.dns.disablePrefetch", true);
user_pref("network.captive-portal-service.enabled", false); user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false); user_pref("browser.newtabpage.enabled", false);
user_pref("browser.startup.homepage_override.mstone", "ignore"); user_pref("dom.ipc.processPrelaunch.enabled", false);`

func TestSolvesInFirefox(t *testing.T) {
	esr, _ := exec.LookPath("firefox-esr")
	plain, _ := exec.LookPath("firefox")
	firefox := cmp.Or(os.Getenv("LETX_FIREFOX"), esr, plain)
	if firefox == "" {
		missing(t, "Firefox: put it on PATH or set LETX_FIREFOX")
	}
	reports := make(chan []byte, 10)
	routes := http.NewServeMux()
	routes.Handle("GET /letx/", http.StripPrefix("/letx", http.FileServer(http.Dir(dist(t, "site")))))
	routes.HandleFunc("GET /course.html", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintf(w, reportingPage, story) })
	routes.HandleFunc("POST /report", func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		reports <- body
	})
	server := httptest.NewServer(routes)
	defer server.Close()

	// Not t.TempDir, whose removal fails the test if one of Firefox's processes is still writing.
	profile, err := os.MkdirTemp("", "letx-firefox")
	if err != nil {
		t.Fatal(err)
	}
	cleanups = append(cleanups, func() { _ = os.RemoveAll(profile) })
	port := server.Listener.Addr().(*net.TCPAddr).Port
	if err := os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, firefoxSettings, port), 0o644); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithTimeout(t.Context(), 2*hung)
	defer stop()
	var said bytes.Buffer
	cmd := exec.CommandContext(ctx, firefox, "--headless", "--no-remote", "--profile", profile, server.URL+"/course.html")
	cmd.Env, cmd.Stderr, cmd.WaitDelay = append(os.Environ(), "HOME="+profile), &said, time.Second
	ended := make(chan error, 1)
	go func() { ended <- cmd.Run() }()

	select {
	case err := <-ended:
		t.Fatalf("Firefox sent no result: %v\n%s", err, &said)
	case body := <-reports:
		stop()
		t.Log("Firefox was stopped:", <-ended)
		var got struct {
			Result core.Result
			Paper  string
		}
		if err := json.Unmarshal(body, &got); err != nil || !slices.Equal(numbers(got.Result), []float64{120, 80}) || got.Paper != "rgb(23, 26, 29)" {
			t.Errorf("Firefox sent %.400s, %v", body, err)
		}
	}
}
