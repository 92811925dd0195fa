package datatest

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"math/rand/v2"
	"runtime"
)

// Mutations returns a sample and n copies of it, with pieces cut out, repeated, and swapped for signs that parsers
// look for. As the seeds of a fuzz target they make a plain go test a small seeded run.
func Mutations(sample string, n int) []string {
	signs := []string{`"`, "\n", "\t", ",", ";", "|", ".", "(", ")", "<", ">", "{", "}", "[", "/", "=", "?", "_", ":", "'", "-", "^", `\`, "$",
		"0", "1", "99999999999999999999", "a", " ", "½", "😀", "İ", "\x00", "\xff"}
	random := rand.New(rand.NewPCG(1, uint64(len(sample))))
	all := []string{sample}
	for range n {
		text := sample
		for range 1 + random.IntN(3) {
			from := random.IntN(len(text) + 1)
			to := min(from+random.IntN(12), len(text))
			text = text[:from] + []string{"", signs[random.IntN(len(signs))], text[from:to] + text[from:to]}[random.IntN(3)] + text[to:]
		}
		all = append(all, text)
	}
	return all
}

// Allocated returns how many megabytes work allocates in all. That caps its memory, and stands in for its time, which
// would depend on the machine. No other test may be running.
func Allocated(work func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int((after.TotalAlloc - before.TotalAlloc) / 1e6)
}

// GzipBomb is a few megabytes of gzip that unpack to a head, and then 4 GB of one byte. No reader should get as far
// as its end, which is missing.
func GzipBomb(head string, filler byte) []byte {
	var start, block bytes.Buffer // which take everything, so that no write fails
	w := gzip.NewWriter(&start)
	_, _ = w.Write([]byte(head))
	_ = w.Flush()
	packer, _ := flate.NewWriter(&block, flate.BestCompression)
	_, _ = packer.Write(bytes.Repeat([]byte{filler}, 1<<20))
	_ = packer.Flush()
	return append(start.Bytes(), bytes.Repeat(block.Bytes(), 4<<10)...)
}
