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
	// Four weights are added at once, in 16-bit lanes. Flipping the sign bits raises every score by the same amount.
	const signs, lanes = 0x8080808080808080, 0x00ff00ff00ff00ff
	var even, odd [2]uint64
	var scores [Tags]int32
	for _, place := range features {
		weights := string(m[place:][:Tags])
		low, high := load(weights)^signs, load(weights[8:])^signs
		even[0] += low & lanes
		odd[0] += low >> 8 & lanes
		even[1] += high & lanes
		odd[1] += high >> 8 & lanes
		scores[16] += int32(weights[16] ^ 0x80)
	}
	for pair := range 8 {
		shift := pair % 4 * 16
		scores[2*pair], scores[2*pair+1] = int32(uint16(even[pair/4]>>shift)), int32(uint16(odd[pair/4]>>shift))
	}
	return Highest(&scores)
}

// load reads eight bytes, the lowest first.
func load(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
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
