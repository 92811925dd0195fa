package encoder

const (
	// Width is the number of features of a token.
	Width = 384
	// MaxTokens is the most that Encode takes at once.
	MaxTokens = 512

	heads     = 12
	headWidth = Width / heads
)

// The linear maps of a layer.
const (
	Query = iota
	Key
	Value
	Output
	Up
	Down
	Maps // their number
)

// Weights are a quantised encoder.
type Weights struct {
	Words     Table // a row for each word piece
	Positions Table // MaxTokens rows
	Layers    [][Maps]Matrix
	Tuning
}

// Adapter turns one tuning of an encoder into another.
type Adapter struct {
	// Layers are added to the weights' matrices.
	Layers [][Maps]LowRank
	// Tuning replaces the weights' own.
	Tuning
}

// LowRank is the matrix B·A. With a rank of 0 both are empty.
type LowRank struct{ A, B Matrix }

// Tuning is the parameters that are few enough to stay floats, and to be replaced whole by an adapter.
type Tuning struct {
	Kinds  []float32 // rows of Width, in place of BERT's token types
	Norm   Norm      // of the embeddings
	Biases [][Maps][]float32
	Norms  [][2]Norm // of each layer: after attention, and after the feed-forward maps
}

// Norm is the parameters of a LayerNorm.
type Norm struct{ Weight, Bias []float32 }

// Table is rows of Width values, one after another. Row r stands for its values times Scales[r].
type Table struct {
	Values []int8
	Scales []float32
}

// Matrix is like a Table, but its values are in the order of kernel.Place. It has a multiple of kernel.PanelRows
// rows and of kernel.ColumnStep columns.
type Matrix struct {
	Values []int8
	Scales []float32
}

// Rows returns the number of the matrix's outputs.
func (m *Matrix) Rows() int { return len(m.Scales) }

// Columns returns the number of its inputs.
func (m *Matrix) Columns() int { return len(m.Values) / max(len(m.Scales), 1) }

// MaxRank is the most rows that a LowRank's A may have.
const MaxRank = Width
