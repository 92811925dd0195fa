//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// cost runs letx three times, and gives the median seconds and peak memory.
func cost(b *testing.B, cores int, input string, args ...string) (seconds, megabytes float64) {
	b.Helper()
	var times, sizes []float64
	for range 3 {
		in, err := os.Open(input)
		if err != nil {
			b.Fatal(err)
		}
		cmd := exec.Command("letx", args...)
		cmd.Stdin, cmd.Env = in, append(os.Environ(), "GOMAXPROCS="+strconv.Itoa(cores))
		began := time.Now()
		if err := cmd.Start(); err != nil {
			b.Fatal(err)
		}
		ended, peak := make(chan error), 0.0
		go func() { ended <- cmd.Wait() }()
		// The peak that Wait reports is at least that of this process, which the child was copied from.
		for running := true; running; {
			select {
			case err = <-ended:
				running = false
			case <-time.After(10 * time.Millisecond):
				status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
				_, line, _ := strings.Cut(string(status), "VmHWM:")
				_, _ = fmt.Sscan(line, &peak) // it keeps its last value once the process has gone
			}
		}
		times, sizes = append(times, time.Since(began).Seconds()), append(sizes, peak/1000)
		if _ = in.Close(); err != nil {
			b.Fatal(args, err)
		}
	}
	return slices.Sorted(slices.Values(times))[1], slices.Sorted(slices.Values(sizes))[1]
}

// generated writes problems of two topics, each with an explanation for the miner.
func generated(b *testing.B, each int) string {
	b.Helper()
	const families = "../../core/family/families/"
	made, err := exec.Command("letx", "generate", families+"tickets.txt", families+"ages.txt", "--each", strconv.Itoa(each)).Output()
	var out bytes.Buffer
	for lines := json.NewDecoder(bytes.NewReader(made)); err == nil && lines.More(); {
		var record map[string]any
		if err = lines.Decode(&record); err == nil {
			record["explanation"] = fmt.Sprintf("%s\nSo the answer is %v.", strings.Trim(strings.ReplaceAll(fmt.Sprintf("%q", record["equations"]), `" "`, "\n"), `["]`), record["answers"])
			err = json.NewEncoder(&out).Encode(record)
		}
	}
	path := filepath.Join(b.TempDir(), "problems.jsonl")
	if err == nil {
		err = os.WriteFile(path, out.Bytes(), 0o644)
	}
	if err != nil {
		b.Fatal(err)
	}
	return path
}

// BenchmarkScale runs each command on some problems and on ten times as many, and solve on one core and on two.
func BenchmarkScale(b *testing.B) {
	few, many := generated(b, 2), generated(b, 20)
	model := filepath.Join(b.TempDir(), "model")
	for _, args := range [][]string{{"solve", "--json"}, {"mine"}, {"train", "--explicit", "/dev/stdin", "--epochs", "3", "--out", model}} {
		b.Run(args[0], func(b *testing.B) {
			for b.Loop() {
				seconds, megabytes := cost(b, 2, few, args...)
				moreSeconds, moreMegabytes := cost(b, 2, many, args...)
				b.ReportMetric(moreSeconds/seconds, "time-ratio")
				b.ReportMetric(megabytes, "few-MB")
				b.ReportMetric(moreMegabytes, "many-MB")
				if args[0] == "solve" {
					alone, _ := cost(b, 1, many, args...)
					b.ReportMetric(alone/moreSeconds, "two-cores-ratio")
				}
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
