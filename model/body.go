package model

import "encoding/binary"

// A reader takes a body apart. After a failure it gives zeros, so that callers check once, at the end.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) fail() { r.rest, r.failed = nil, true }

func (r *reader) unsigned() uint64 {
	v, n := binary.Uvarint(r.rest)
	if n <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[n:]
	return v
}

func (r *reader) signed() int32 {
	v := r.unsigned()
	return int32(v>>1) ^ -int32(v&1)
}

// count reads how many items follow. Each takes that many bytes at least, which bounds what a false count can allocate.
func (r *reader) count(least int) int {
	n := r.unsigned()
	if n > uint64(len(r.rest)/least) {
		r.fail()
		return 0
	}
	return int(n)
}

func (r *reader) bytes(n int) []byte {
	if n > len(r.rest) {
		r.fail()
		return make([]byte, n)
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) texts(count int) []string {
	texts := make([]string, count)
	for i := range texts {
		texts[i] = string(r.bytes(r.count(1)))
	}
	return texts
}

// numbers reads a count, and that many numbers below a limit.
func (r *reader) numbers(limit int) []int32 {
	numbers := make([]int32, r.count(1))
	for i := range numbers {
		n := r.unsigned()
		if n >= uint64(limit) {
			r.fail()
		}
		numbers[i] = int32(n)
	}
	return numbers
}
