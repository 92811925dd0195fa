package pos

// The layout of a model file.
const (
	Tags = 17 // the parts of speech, numbered as text.Tag numbers them

	// TableSize is the number of weights. A feature owns the Tags weights that start at its hash. These windows
	// overlap, and since a feature uses few of its weights, far fewer collide than if whole rows were shared.
	TableSize = 1<<tableBits + Tags
	// FilterSize is the number of bytes in the filter of lemmas.
	FilterSize = 1 << filterBits / 8

	tableBits  = 18
	filterBits = 17
)

// Model is TableSize weights and then FilterSize bytes of filter.
type Model string

// Best returns the tag that the features score highest.
func (m Model) Best(features *Features) uint8 {
	var scores [Tags]int32
	for _, place := range features {
		weights := m[place:][:Tags]
		for tag := range scores {
			scores[tag] += int32(int8(weights[tag]))
		}
	}
	return Highest(&scores)
}

// Highest returns the first tag that has the highest score.
func Highest(scores *[Tags]int32) uint8 {
	best := 0
	for tag, score := range scores {
		if score > scores[best] {
			best = tag
		}
	}
	return uint8(best)
}

// Tag tags the lower-case words of a sentence, greedily from the left.
func (m Model) Tag(words []string) []uint8 {
	sentence, tags := NewSentence(words), make([]uint8, len(words))
	for i := range words {
		features := sentence.Features(tags[:i])
		tags[i] = m.Best(&features)
	}
	return tags
}

// Knows reports whether the treebank has a lemma. It wrongly says yes to a few strings in a thousand.
func (m Model) Knows(lemma string) bool {
	for _, bit := range FilterBits(lemma) {
		if m[TableSize+bit/8]>>(bit%8)&1 == 0 {
			return false
		}
	}
	return true
}

// FilterBits returns the bits of the filter that stand for a lemma.
func FilterBits(lemma string) (bits [6]uint32) {
	h := hash(lemma)
	for i := range bits {
		h = mix(h, uint32(i))
		bits[i] = h >> (32 - filterBits)
	}
	return bits
}
