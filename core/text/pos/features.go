package pos

// Features are the places in the table of weights that describe one word in its context.
type Features [18]uint32

// Sentence holds the hashes of each word, with a margin of empty words at both ends.
type Sentence []word

type word struct {
	whole, first, prefix uint32
	suffix               [4]uint32 // the last one to four letters
}

const margin = 2

// NewSentence hashes lower-case words. Capitals are no feature, since people type with all of them or none.
func NewSentence(words []string) Sentence {
	sentence := make(Sentence, len(words)+2*margin)
	for i, w := range words {
		if n := len(w); n > 0 && w[0]-'0' < 10 && w[n-1]-'0' < 10 {
			w = "0" // all numerals behave alike
		}
		hashed := &sentence[margin+i]
		hashed.whole, hashed.first, hashed.prefix = hash(w), hash(w[:min(1, len(w))]), hash(w[:min(3, len(w))])
		for n := range hashed.suffix {
			hashed.suffix[n] = hash(w[max(0, len(w)-n-1):])
		}
	}
	return sentence
}

// Features describes the word that follows those already tagged.
func (s Sentence) Features(tagged []uint8) Features {
	i := len(tagged)
	last, beforeLast := uint32(Tags), uint32(Tags)
	if i > 0 {
		last = uint32(tagged[i-1])
	}
	if i > 1 {
		beforeLast = uint32(tagged[i-2])
	}
	previous, this, next := &s[margin+i-1], &s[margin+i], &s[margin+i+1]
	features := Features{
		this.whole, this.first, this.prefix, this.suffix[0], this.suffix[1], this.suffix[2], this.suffix[3],
		last, mix(last, beforeLast), mix(this.whole, last), mix(this.suffix[1], last),
		previous.whole, previous.suffix[2], next.whole, next.suffix[1], mix(this.whole, next.whole),
		s[margin+i-2].whole, s[margin+i+2].whole,
	}
	for kind, value := range features {
		features[kind] = mix(value, uint32(kind)) >> (32 - tableBits)
	}
	return features
}

// hash is FNV-1a.
func hash(s string) uint32 {
	h := uint32(2166136261)
	for i := range len(s) {
		h = (h ^ uint32(s[i])) * 16777619
	}
	return h
}

// mix hashes a pair. Its high bits are the well-mixed ones.
func mix(a, b uint32) uint32 {
	h := a*0x9e3779b1 + b + 1
	h = (h ^ h>>16) * 0x85ebca6b
	return (h ^ h>>13) * 0xc2b2ae35
}
