package features

import (
	"slices"

	"letx/core/key"
	"letx/core/text"
)

// A set gathers observations.
type set []key.Key

func (s *set) add(name string, values ...key.Key) {
	k := key.Of(name)
	for _, v := range values {
		k = k.And(v)
	}
	*s = append(*s, k&^stressed)
}

// stress adds an observation that is likelier than a plain word to matter, and so learns faster.
func (s *set) stress(name string, values ...key.Key) {
	s.add(name, values...)
	(*s)[len(*s)-1] |= stressed
}

// stressed is the bit of its key that marks such an observation.
const stressed key.Key = 1

// word adds a word and its class. Only a word with a class is stressed, and a name is no more than a name.
func (s *set) word(name string, w word) {
	switch {
	case w.class != 0:
		s.stress(name, w.key)
		s.stress(name, w.class, 0)
	case w.tag != text.PROPN && w.key != 0:
		s.add(name, w.key)
	}
}

func (s *set) addIf(holds bool, name string, values ...key.Key) {
	if holds {
		s.add(name, values...)
	}
}

func (s *set) stressIf(holds bool, name string, values ...key.Key) {
	if holds {
		s.stress(name, values...)
	}
}

// distinct drops the repeats: an observation is there or not.
func (s set) distinct() []key.Key {
	slices.Sort(s)
	return slices.Compact(s)
}

func count(n, most int) key.Key { return key.Key(min(n, most)) }

func truth(values ...bool) key.Key { return key.Key(0).Bools(values...) }
