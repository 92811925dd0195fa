package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

// tab is the page in Chromium. It keeps its first error, after which it does nothing.
type tab struct {
	ctx context.Context
	err error
}

// open serves the folder on this machine and loads its page.
func open(folder string) (t *tab, closeAll func()) {
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(folder)))
	mux.Handle("/ort/", http.StripPrefix("/ort/", http.FileServer(http.Dir(onnxFolder))))
	mux.Handle("/site/", http.StripPrefix("/site/", http.FileServer(http.Dir(siteFolder))))
	server := httptest.NewServer(mux)

	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium will not start as root without it
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	if path := os.Getenv("LETX_CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	t = &tab{ctx: ctx}
	if _, t.err = chromedp.Run(ctx, chromedp.Navigate(server.URL)); t.err == nil {
		_, t.err = chromedp.Call(ctx, performance.Enable, performance.EnableParams{})
	}
	evaluate[chromedp.Void](t, `import("./page.js").then((page) => { globalThis.page = page; })`)
	return t, func() { stop(); stopAllocator(); server.Close() }
}

func evaluate[T any](t *tab, expression string) (value T) {
	if t.err == nil {
		value, t.err = chromedp.Run(t.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	}
	return value
}

// call is the expression that runs one of page.js's runners.
func call(runner string, ids []int32) string {
	list, _ := json.Marshal(ids)
	return fmt.Sprintf("page.runners.%s(%s)", runner, list)
}

func (t *tab) states(runner string, ids []int32) []float32 {
	return evaluate[[]float32](t, call(runner, ids)+".then((states) => Array.from(states))")
}

// time returns the milliseconds of processor time for one pass, as the mean of so many.
func (t *tab) time(runner string, ids []int32, passes int) float64 {
	before := t.threadTime()
	evaluate[chromedp.Void](t, fmt.Sprintf("(async () => { for (let i = 0; i < %d; i++) await %s; })()", passes, call(runner, ids)))
	return 1000 * (t.threadTime() - before) / float64(passes)
}

func (t *tab) threadTime() (seconds float64) {
	if t.err != nil {
		return 0
	}
	result, err := chromedp.Call(t.ctx, performance.GetMetrics, cdp.Empty{})
	for _, metric := range result.Metrics {
		if metric.Name == "ThreadTime" {
			return metric.Value
		}
	}
	t.err = errors.Join(errors.New("no processor time from Chromium"), err)
	return 0
}
