package reader

import "letx/core/reader/encoder"

// Model is all that a reader file holds. It is never changed, so any number of readers may share it.
type Model struct {
	// Vocabulary is the text of vocab.txt: a word piece a line, in the order of their ids.
	Vocabulary string
	// Encoder is tuned for questions on a passage.
	Encoder *encoder.Weights
	// Solver turns Encoder into the one tuned for word problems. It is nil if the file has none.
	Solver *encoder.Adapter
	// Heads holds the heads' tensors, flattened, under "passage." or "solver." and the tensor's name.
	Heads map[string][]float32
}
