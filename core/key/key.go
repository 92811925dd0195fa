// Package key names features by hash, so that a model needs no vocabulary.
// The hashes are part of the model format: changing one orphans the weights of every saved model.
package key

// Key is the hash of a name or of a tuple of names.
type Key uint32

// Of hashes a string with FNV-1a.
func Of(s string) Key {
	k := Key(2166136261)
	for i := range len(s) {
		k = (k ^ Key(s[i])) * 16777619
	}
	return k
}

// And returns the key of the ordered pair (k, other).
func (k Key) And(other Key) Key {
	h := (uint64(k)<<32 | uint64(other)) + 0x9e3779b97f4a7c15
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return Key(h >> 32)
}

// Ints appends small numbers to k.
func (k Key) Ints(values ...int) Key {
	for _, v := range values {
		k = k.And(Key(v))
	}
	return k
}

// Bools appends truth values to k.
func (k Key) Bools(values ...bool) Key {
	bits := Key(1)
	for _, v := range values {
		bits <<= 1
		if v {
			bits++
		}
	}
	return k.And(bits)
}
