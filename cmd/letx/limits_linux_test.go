package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"letx/lab/datatest"
)

// capped runs a shell's command in dir, with 512 MB of memory and 20 seconds of processor time.
func capped(dir, command string) (output string, status int) {
	shell := exec.Command("sh", "-c", "ulimit -d 524288 && ulimit -t 20 && "+command)
	shell.Dir, shell.Env = dir, append(os.Environ(), "GOMAXPROCS=2")
	said, _ := shell.CombinedOutput()
	return string(said), shell.ProcessState.ExitCode()
}

func TestEachLimitIsRefusedUnderACap(t *testing.T) {
	repeat := strings.Repeat
	line := func(text string) string {
		record, _ := json.Marshal(map[string]string{"text": text})
		return string(record) + "\n"
	}
	var bomb bytes.Buffer
	zipped := zip.NewWriter(&bomb)
	_, err := zipped.CreateRaw(&zip.FileHeader{Name: "word/document.xml", Method: zip.Deflate, UncompressedSize64: 4 << 30})
	must(t, err)
	must(t, zipped.Close())
	const profile, gigabytes = `{"format": "letx profile", "version": 1, "lessons": [`, 4 << 30
	gzipped := string(datatest.GzipBomb("", ' '))

	for name, c := range map[string]struct {
		command, file string
		size          int64 // to which zeros fill the file
		status        int
		want          string
	}{
		"characters":         {"solve --json <in", line(repeat("Bo has cats. ", 400)), 0, 0, `"too-long"`},
		"an endless problem": {"solve <in", "Bo has ", gigabytes, 0, "4,000 characters"},
		"a long line":        {"solve --json <in", `{"text": "`, 1 << 28, 0, `"too-long"`},
		"numbers":            {"solve --json <in", line("Bo has " + repeat("7 cats, ", 490) + "How many?"), 0, 0, `"too-many-numbers"`},
		"nesting":            {"solve --json <in", line(repeat("(", 1990) + "x" + repeat(")", 1990) + " = 1"), 0, 0, `"too-complex"`},
		"exponents":          {"solve --json <in", line("x = 9^9^9^9"), 0, 0, `"too-complex"`},
		"powers of powers":   {"solve --json <in", line("x = ((((9^64)^64)^64)^64)^64"), 0, 0, `"too-complex"`},
		"digits":             {"solve --json <in", line("x = " + repeat("7", 3990)), 0, 0, `"too-complex"`},

		"a large worksheet": {"worksheet in", "1. What is", gigabytes, 1, "larger than 20 MB"},
		"problems":          {"worksheet in", repeat("1. What is 10% of 80?\n", 190_000), 0, 1, "10,000 problems"},
		"a zip":             {"worksheet in", bomb.String(), 0, 1, "unpacks to more than 20 MB"},
		"a gzipped sheet":   {"worksheet in", gzipped, 0, 1, "compressed"},

		"a large profile":   {"solve --profile in 1+1", profile, gigabytes, 1, "larger than 20 MB"},
		"lessons":           {"solve --profile in 1+1", profile + repeat("{},", 6_000_000) + "{}]}", 0, 1, "10,000 lessons"},
		"answers":           {"solve --profile in 1+1", profile + `{"answers": [` + repeat("0,", 9_000_000) + "0]}]}", 0, 1, "10,000 lessons"},
		"a long lesson":     {"solve --profile in 1+1", profile + `{"answers": 1, "text": "` + repeat("a ", 9_000_000) + `"}]}`, 0, 1, "4,000 characters"},
		"lines of lessons":  {"teach in --profile out", repeat("{}\n", 6_000_000), 0, 1, "10,000 lessons"},
		"a gzipped profile": {"solve --profile in 1+1", gzipped, 0, 1, "not a letx profile"},

		"a large model":    {"solve --model in 1+1", "letx", gigabytes, 1, "larger than 50 MB"},
		"a gzipped model":  {"solve --model in 1+1", gzipped, 0, 1, "not a letx model"},
		"gzipped problems": {"train --explicit in --out out", gzipped, 0, 1, "unpacks to more than 200 MB"},
		"gzipped families": {"generate in", gzipped, 0, 1, "unpacks to more than 200 MB"},
		"gzipped records":  {"mine in", gzipped, 0, 1, "it is not JSON"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			must(t, os.WriteFile(filepath.Join(dir, "in"), []byte(c.file), 0o644))
			must(t, os.Truncate(filepath.Join(dir, "in"), max(c.size, int64(len(c.file)))))
			if said, status := capped(dir, "letx "+c.command); status != c.status || !strings.Contains(said, c.want) {
				t.Errorf("exit status %d, want %d and %q:\n%.500s", status, c.status, c.want, said)
			}
		})
	}
}

func folder(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		must(t, err)
		files[entry.Name()] = string(content)
	}
	return files
}

// A cap on the size of files makes a write fail halfway, as a full disk does.
func TestAFullDiskLeavesTheOldFile(t *testing.T) {
	dir := t.TempDir()
	tiny, err := os.ReadFile("testdata/tiny.jsonl")
	must(t, err)
	var explained string
	for n := range 100 {
		explained += fmt.Sprintf(`{"question": "Bo has %d cats and gets 300 more. How many has he?", "explanation": "x = %[1]d + 300 = %d"}`+"\n", n+2, n+302)
	}
	before := map[string]string{"tiny": string(tiny), "explained": explained, "out": `{"format": "letx profile", "version": 1, "lessons": []}`}
	for name, content := range before {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	for _, command := range []string{"teach tiny --profile out", "worksheet --count 10 --out out", "mine explained --out out",
		"train --explicit tiny --no-calibrate --out out"} {
		said, status := capped(dir, "ulimit -f 1 && letx "+command)
		if status != 1 || !strings.Contains(said, "letx: cannot write out: file too large") || !maps.Equal(folder(t, dir), before) {
			t.Errorf("%s: exit status %d, with the folder unchanged: %t\n%s", command, status, maps.Equal(folder(t, dir), before), said)
		}
	}
	if said, status := capped(dir, "ulimit -f 1 && letx worksheet --count 10 >printed"); status != 1 || !strings.Contains(said, "file too large") {
		t.Errorf("on standard output: exit status %d\n%s", status, said)
	}
}

func TestWritingKeepsLinksPermissionsAndPipes(t *testing.T) {
	dir := t.TempDir()
	private, link, pipe := filepath.Join(dir, "private"), filepath.Join(dir, "link"), filepath.Join(dir, "pipe")
	produce := func() ([]byte, error) { return []byte("new"), nil }
	must(t, os.WriteFile(private, []byte("old"), 0o600))
	must(t, os.Symlink("private", link))
	must(t, replaceFile(link, produce))
	info, err := os.Stat(private)
	must(t, err)
	if files := folder(t, dir); len(files) != 2 || files["private"] != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("the folder has %q, and the file's mode is %v", files, info.Mode())
	}

	must(t, syscall.Mkfifo(pipe, 0o600))
	end, err := os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	defer end.Close()
	must(t, replaceFile(pipe, produce))
	if got, _ := io.ReadAll(end); string(got) != "new" {
		t.Errorf("the pipe gives %q", got)
	}

	if err := replaceFile(dir, func() ([]byte, error) { panic("the work began") }); err == nil || !strings.Contains(err.Error(), "is a directory") {
		t.Errorf("writing to a folder gives %v", err)
	}
}
