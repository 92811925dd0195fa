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

// count reads how many items follow. Each takes a byte at least, which bounds what a false count can allocate.
func (r *reader) count() int {
	n := r.unsigned()
	if n > uint64(len(r.rest)) {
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

func (r *reader) texts() []string {
	texts := make([]string, r.count())
	for i := range texts {
		texts[i] = string(r.bytes(r.count()))
	}
	return texts
}

// series reads n numbers of 32 bits. Its loop makes no call, since a million calls would hold up the page's start.
func (r *reader) series(n int) []uint32 {
	if n > len(r.rest) {
		r.fail()
		return nil
	}
	numbers, filled, value, shift := make([]uint32, n), 0, uint32(0), uint(0)
	for at, b := range r.rest {
		if filled == n {
			r.rest = r.rest[at:]
			return numbers
		}
		if value, shift = value|uint32(b&0x7f)<<shift, shift+7; b < 0x80 {
			numbers[filled], filled, value, shift = value, filled+1, 0, 0
		}
	}
	r.rest, r.failed = nil, r.failed || filled < n
	return numbers
}
