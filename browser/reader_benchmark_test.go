package browser

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"letx/core/reader"
	"letx/ui"
)

var anonymous = regexp.MustCompile(`RssAnon:\s*(\d+) kB`)

// resident is the memory, in MB, that a process has in use for itself: not its code or other mapped files.
func resident(pid int64) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	found := anonymous.FindSubmatch(status)
	if found == nil {
		return 0
	}
	kilobytes, _ := strconv.ParseFloat(string(found[1]), 64)
	return kilobytes * 1024 / 1e6
}

// renderer finds the process of the page and its workers. It is the one that has worked the most.
func (t *tab) renderer() (pid int64) {
	all, err := chromedp.CallBrowser(t.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	t.must(err)
	most := 0.0
	for _, process := range all.ProcessInfo {
		if process.Type == "renderer" && process.CPUTime > most {
			pid, most = process.ID, process.CPUTime
		}
	}
	return pid
}

// peak is the most that a process has in use during some work.
func peak(pid int64, work func()) (most float64) {
	done := make(chan struct{})
	var sampler sync.WaitGroup
	sampler.Go(func() {
		for tick := time.Tick(5 * time.Millisecond); ; {
			most = max(most, resident(pid))
			select {
			case <-done:
				return
			case <-tick:
			}
		}
	})
	work()
	close(done)
	sampler.Wait()
	return most
}

// BenchmarkReaderMemory follows the whole process of the page, on Linux: with the solver alone, then while the reader
// is downloaded and started, and while it reads the longest passage and helps with problems.
func BenchmarkReaderMemory(b *testing.B) {
	longest := strings.Repeat(longPassage, reader.MaxCharacters/len(longPassage))
	for b.Loop() {
		tab := newReaderTab(b)
		empty := resident(tab.open(tab.page("")).renderer())
		tab.open(site).solve(story)
		pid := tab.renderer()
		if resident(pid) == 0 {
			b.Skip("this benchmark needs Linux's /proc")
		}
		b.ReportMetric(empty, "empty-page-MB")
		b.ReportMetric(resident(pid), "solver-MB")
		b.ReportMetric(peak(pid, func() { tab.openPassage().getReader() }), "starting-peak-MB")
		b.ReportMetric(peak(pid, func() {
			tab.ask(longest, fact.Question)
			tab.ask(longest[1:], sum.Question)
			tab.do(`Letx.load().then(async (letx) => {
				for (let i = 0; i < 20; i++) for (const example of %s) await letx.solve(example.Problem);
			})`, ui.English.Examples)
		}), "in-use-peak-MB")
	}
	b.ReportMetric(0, "ns/op")
}
