package browser

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// cleanups end what all tests share.
var cleanups []func()

func TestMain(m *testing.M) {
	m.Run()
	for _, cleanup := range cleanups {
		cleanup()
	}
}

// missing skips a test that lacks a tool, except in CI, where a skip would hide a fault.
func missing(tb testing.TB, what string) {
	tb.Helper()
	if os.Getenv("CI") != "" {
		tb.Fatal("required in CI: " + what)
	}
	tb.Skip("this test needs " + what)
}

var buildOnce = sync.OnceValues(func() (string, error) {
	if dir := os.Getenv("LETX_DIST"); dir != "" {
		return filepath.Abs(dir)
	}
	// go test reuses a result until a file that the test looked at changes, and it cannot see what the build reads.
	for _, source := range []string{"cmd", "core", "model", "static", "ui", "wasm", "worksheet"} {
		visit := func(_ string, _ fs.DirEntry, err error) error { return err }
		if err := filepath.WalkDir(filepath.Join("..", source), visit); err != nil {
			return "", err
		}
	}
	dir, err := os.MkdirTemp("", "letx-dist")
	if err != nil {
		return "", err
	}
	cleanups = append(cleanups, func() { _ = os.RemoveAll(dir) })
	buildOutput, err = build("-out", dir)
	return dir, err
})

// buildOutput says why the reader was left out, if it was.
var buildOutput string

func build(args ...string) (string, error) {
	cmd := exec.Command("go", append([]string{"run", "./cmd/build"}, args...)...)
	cmd.Dir = ".."
	output, err := cmd.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%w\n%s", err, output)
	}
	return string(output), err
}

// dist returns the place of a built file.
func dist(tb testing.TB, name string) string {
	tb.Helper()
	dir, err := buildOnce()
	if err != nil {
		tb.Fatalf("building the site: %v", err)
	}
	return filepath.Join(dir, name)
}

func findChromium() string {
	if path := os.Getenv("LETX_CHROMIUM"); path != "" {
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

var startOnce = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium()),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium will not start as root without it
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// Chromium's own errands would be taken for the page's requests, and the web pages of its address bar would be loaded for each test.
		chromedp.Flag("disable-features", "Translate,HttpsUpgrades,AutofillServerCommunication,"+
			"PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	cleanups = append(cleanups, stop, stopAllocator)
	return ctx, chromedp.Do(ctx)
})

// chromium returns the one browser of this run.
func chromium(tb testing.TB) context.Context {
	tb.Helper()
	if findChromium() == "" {
		missing(tb, "Chromium: put it on PATH or set LETX_CHROMIUM")
	}
	ctx, err := startOnce()
	if err != nil {
		tb.Fatalf("starting Chromium: %v", err)
	}
	return ctx
}
