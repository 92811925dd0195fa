package browser

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// project is someone else's npm project, outside the checkout.
type project struct {
	tb  testing.TB
	dir string
}

func newProject(tb testing.TB) project {
	tb.Helper()
	if _, err := exec.LookPath("npm"); err != nil {
		missing(tb, "npm")
	}
	p := project{tb, tb.TempDir()}
	if err := os.CopyFS(p.dir, os.DirFS("testdata/consumer")); err != nil {
		tb.Fatal(err)
	}
	for name, content := range map[string]string{"package.json": `{"type": "module"}`, "docs.js": snippetsOf(tb, "embedding.md", "js")["The npm package"]} {
		if err := os.WriteFile(filepath.Join(p.dir, name), []byte(content), 0o644); err != nil {
			tb.Fatal(err)
		}
	}
	return p
}

// run returns what a program prints. It fails if the program does, or never ends.
func (p project) run(name string, args ...string) string {
	p.tb.Helper()
	ctx, cancel := context.WithTimeout(p.tb.Context(), 5*hung)
	defer cancel()
	var said strings.Builder
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir, cmd.Stderr = p.dir, &said
	output, err := cmd.Output()
	if err != nil {
		p.tb.Fatalf("%s %q: %v\n%s%s", name, args, err, output, &said)
	}
	return strings.TrimSpace(string(output))
}

func (p project) inCheckout(path string) string {
	p.tb.Helper()
	path, err := filepath.Abs(path)
	if err == nil {
		_, err = os.Stat(path)
	}
	if err != nil {
		missing(p.tb, path+": run npm ci")
	}
	return path
}

func (p project) installAndSolve(source string) {
	p.tb.Helper()
	p.run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source)
	if got := p.run("node", "docs.js"); got != "solved: 3" {
		p.tb.Errorf("the docs' snippet printed %q", got)
	}
}

func TestPackageFromTheTarball(t *testing.T) {
	p := newProject(t)
	tarballs, _ := filepath.Glob(dist(t, "letx-*.tgz"))
	if len(tarballs) != 1 {
		t.Fatalf("the build wrote the packages %q", tarballs)
	}
	p.installAndSolve(tarballs[0])

	var got struct {
		Before, After   float64
		Learned, Leaked bool
		Errors          []string
	}
	printed := p.run("node", "lessons.js", p.inCheckout(smallModel), snail, snailEquation, otherSnail)
	if err := json.Unmarshal([]byte(printed), &got); err != nil || got.Before == 132 || !got.Learned || got.After != 132 || got.Leaked ||
		!slices.Equal(got.Errors, []string{"model", "unreachable", "TypeError", "no-reader"}) {
		t.Errorf("in Node: %s, %v", printed, err)
	}

	for _, modules := range [][]string{{"--module", "nodenext"}, {"--module", "esnext", "--moduleResolution", "bundler"}} {
		p.run(p.inCheckout("../node_modules/.bin/tsc"), append(modules, "--noEmit", "--strict", "--target", "es2022", "main.ts")...)
	}

	p.run(p.inCheckout("../node_modules/.bin/vite"), "build", "--base", "./", "--assetsDir", ".")
	tab := newTab(t)
	tab.setPolicy(strings.Replace(strictPolicy, "img-src", "img-src data:", 1))
	tab.change(func() { tab.dir = filepath.Join(p.dir, "dist") })
	tab.wantThree(tab.open(site).solve(equation))
	tab.do(`probe.until(() => document.title === "solved: 12")`)
	tab.click("#tab-embed")
	tab.await("#embed-address")
	if workers := value[int](tab, `probe.workers.length`); workers != 1 || len(tab.requests("classroom")) > 0 {
		t.Errorf("%d workers, and the requests %q", workers, tab.requests(""))
	}
}

func TestPackageFromGit(t *testing.T) {
	p, repository := newProject(t), t.TempDir()
	// A repository of the files as they are now, committed or not.
	git := []string{"-C", p.inCheckout(".."), "--git-dir", repository, "--work-tree", ".",
		"-c", "user.name=letx", "-c", "user.email=letx@example.org", "-c", "commit.gpgsign=false", "-c", "core.compression=0"}
	p.run("git", "init", "--quiet", "--bare", repository)
	p.run("git", append(git, "add", "--all")...)
	p.run("git", append(git, "rm", "--quiet", "--cached", "--ignore-unmatch", "node_modules", ".cache")...) // if they are links
	p.run("git", append(git, "commit", "--quiet", "--no-verify", "--message", "Test")...)
	p.installAndSolve("git+file://" + repository)
}
