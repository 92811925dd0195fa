package browser

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"letx/core"
)

//go:embed testdata/probe.js
var probe string

// hung ends a step that will never finish. It is no test of speed.
const hung = 2 * time.Minute

// tab is a browser tab with a profile and a host of its own. Selectors look inside the first <letx-solver>.
type tab struct {
	*host
	tb  testing.TB
	ctx context.Context
	// tolerated is a problem that the test causes on purpose.
	tolerated string
}

func newTab(tb testing.TB) *tab {
	tb.Helper()
	browser := chromium(tb)
	t := &tab{host: newHost(tb), tb: tb}
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext(func(p *target.CreateBrowserContextParams) {
		p.ProxyServer, p.ProxyBypassList = t.proxy, "<-loopback>" // not even localhost gets past the proxy
	}))
	t.ctx = ctx
	tb.Cleanup(closeTab)
	t.must(chromedp.Do(ctx))
	t.script(probe)
	tb.Cleanup(t.audit)
	return t
}

// another opens a second tab with the same profile and host.
func (t *tab) another() *tab {
	t.tb.Helper()
	second := *t
	ctx, closeTab := chromedp.NewContext(t.ctx)
	t.tb.Cleanup(closeTab)
	second.ctx = ctx
	second.must(chromedp.Do(ctx))
	second.script(probe)
	return &second
}

// audit checks what must hold in every test.
func (t *tab) audit() {
	t.change(func() {
		if len(t.strays) > 0 {
			t.tb.Errorf("requests left the site's folder: %q", t.strays)
		}
	})
	problems := value[[]string](t, `globalThis.probe?.problems ?? []`)
	if problems = slices.DeleteFunc(problems, func(p string) bool { return p == t.tolerated }); len(problems) > 0 {
		t.tb.Errorf("uncaught errors or breaches of the policy: %q", problems)
	}
}

func (t *tab) must(err error) {
	t.tb.Helper()
	if err != nil {
		t.tb.Fatal(err)
	}
}

func run[T any](t *tab, what string, action chromedp.Action[T]) T {
	t.tb.Helper()
	ctx, cancel := context.WithTimeout(t.ctx, hung)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		t.tb.Fatalf("%.200s: %v", what, err)
	}
	return value
}

// value awaits a JavaScript expression. Each %s in it stands for an argument, as JSON.
func value[T any](t *tab, expression string, args ...any) T {
	t.tb.Helper()
	for i, arg := range args {
		encoded, err := json.Marshal(arg)
		t.must(err)
		args[i] = encoded
	}
	if len(args) > 0 {
		expression = fmt.Sprintf(expression, args...)
	}
	return run(t, expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

func (t *tab) do(expression string, args ...any) {
	t.tb.Helper()
	value[chromedp.Void](t, expression, args...)
}

// script runs source before the scripts of each page opened from now on.
func (t *tab) script(source string) {
	t.tb.Helper()
	_, err := chromedp.Call(t.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	t.must(err)
}

func (t *tab) open(url string) *tab {
	t.tb.Helper()
	run(t, url, chromedp.Navigate(url))
	return t
}

// device sets the size of the screen and its colour scheme, "light" or "dark".
func (t *tab) device(width, height int64, scheme string) {
	t.tb.Helper()
	run(t, "viewport", chromedp.EmulateViewport(width, height))
	_, err := chromedp.Call(t.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	t.must(err)
}

func (t *tab) await(selector string) {
	t.tb.Helper()
	t.do(`probe.until(() => probe.shows(%s))`, selector)
}

func (t *tab) shows(selector string) bool { return value[bool](t, `probe.shows(%s)`, selector) }
func (t *tab) text(selector string) string {
	return value[string](t, `probe.find(%s).textContent`, selector)
}
func (t *tab) typed() string { return value[string](t, `probe.find("textarea").value`) }

// focused returns the id of the control with the focus, or else its text.
func (t *tab) focused() string {
	return value[string](t, `(e => e?.id || e?.textContent || "")(document.activeElement.shadowRoot?.activeElement)`)
}

func (t *tab) press(keys string, modifiers ...chromedp.Modifier) {
	t.tb.Helper()
	run(t, "keys", chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// click uses the mouse, so it fails on a button that is covered.
func (t *tab) click(selector string) {
	t.tb.Helper()
	at := value[[2]float64](t, `(e => {
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(probe.find(%s))`, selector)
	run(t, selector, chromedp.MouseClickXY(at[0], at[1]))
}

// enter replaces what is in the field, as pasting does.
func (t *tab) enter(text string) {
	t.tb.Helper()
	t.do(`probe.find("textarea").focus(); probe.find("textarea").select()`)
	if text == "" {
		t.press("\b")
		return
	}
	_, err := chromedp.Call(t.ctx, input.InsertText, input.InsertTextParams{Text: text})
	t.must(err)
}

// result waits for the next letx-result event that has not been taken yet.
func (t *tab) result() core.Result {
	t.tb.Helper()
	return value[core.Result](t, `probe.until(() => probe.results.length).then(() => probe.results.shift())`)
}

func (t *tab) solve(text string) core.Result {
	t.tb.Helper()
	t.enter(text)
	t.click("#solve")
	return t.result()
}

func (t *tab) wantText(selector, part string) {
	t.tb.Helper()
	if got := t.text(selector); !t.shows(selector) || !strings.Contains(got, part) {
		t.tb.Errorf("%s has %q (shown: %v), want %q shown in it", selector, got, t.shows(selector), part)
	}
}

func (t *tab) wantTyped(want string) {
	t.tb.Helper()
	if got := t.typed(); got != want {
		t.tb.Errorf("the field has %.100q, want %.100q", got, want)
	}
}

// The tests of the page's machinery solve an equation, whose answer does not depend on the model.
const equation = "2x + 1 = 7"

func (t *tab) wantThree(r core.Result) {
	t.tb.Helper()
	if r.Status != core.Solved || len(r.Answers) != 1 || r.Answers[0].Value != "3" {
		t.tb.Errorf("%s gave %+v, want 3", equation, r)
	}
}
