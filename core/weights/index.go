package weights

import (
	"math/bits"

	"letx/core/key"
)

// An index numbers keys in the order of their coming. Keys are hashes already, so it does without a map's hashing,
// which in WebAssembly costs more than the rest of a lookup. The zero value is empty.
type index struct {
	keys  []key.Key
	slots []int32 // 1 + the number of a key, or 0; at most half are taken
	shift int
}

// find returns the number of k, or −1.
func (x *index) find(k key.Key) int32 {
	if len(x.slots) == 0 {
		return -1
	}
	for at := x.home(k); ; at = (at + 1) & (len(x.slots) - 1) {
		if n := x.slots[at] - 1; n < 0 || x.keys[n] == k {
			return n
		}
	}
}

func (x *index) home(k key.Key) int { return int(uint32(k) * 0x9e3779b1 >> (x.shift & 31)) }

// add numbers keys that the index lacks.
func (x *index) add(keys ...key.Key) {
	from := len(x.keys)
	if x.keys = append(x.keys, keys...); 2*len(x.keys) > len(x.slots) {
		width := bits.Len(uint(2 * len(x.keys)))
		x.slots, x.shift, from = make([]int32, 1<<width), 32-width, 0
	}
	for n := from; n < len(x.keys); n++ {
		at := x.home(x.keys[n])
		for x.slots[at] != 0 {
			at = (at + 1) & (len(x.slots) - 1)
		}
		x.slots[at] = int32(n + 1)
	}
}
