package readerfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"letx/core/reader/encoder"
)

// The names of a layer's maps and norms, in an adapter and in BERT.
var (
	mapNames      = [encoder.Maps]string{"query", "key", "value", "output", "up", "down"}
	bertNormNames = [2]string{"attention.output.LayerNorm", "output.LayerNorm"}
	bertMapNames  = [encoder.Maps]string{
		"attention.self.query", "attention.self.key", "attention.self.value",
		"attention.output.dense", "intermediate.dense", "output.dense",
	}
)

// anySize in a shape fits any size but 0.
const anySize = -1

// source hands out the tensors of one file, each once. It keeps its first error, after which tensors may be empty.
type source struct {
	name    string
	tensors map[string]tensor
	err     error
}

func openSource(name string, file []byte) *source {
	s := &source{name: name}
	var err error
	if s.tensors, err = parseTensors(file); err != nil {
		s.fail("%w", err)
	}
	return s
}

func (s *source) fail(format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf("%s: %w", s.name, fmt.Errorf(format, args...))
	}
}

func (s *source) has(name string) bool {
	_, ok := s.tensors[name]
	return ok
}

func (s *source) take(name string, shape ...int) []float32 {
	t, ok := s.tensors[name]
	delete(s.tensors, name)
	if !ok {
		s.fail("it has no tensor %s", name)
		return nil
	}
	if !slices.EqualFunc(t.shape, shape, func(got, want int) bool { return got > 0 && (got == want || want == anySize) }) {
		s.fail("tensor %s has shape %v, want %s", name, t.shape, strings.ReplaceAll(fmt.Sprint(shape), "-1", "any"))
		return nil
	}
	return t.values
}

// replace returns the vector of that name, or old if there is none.
func (s *source) replace(name string, old []float32) []float32 {
	if !s.has(name) {
		return old
	}
	return s.take(name, len(old))
}

// bert is the base model in floats.
type bert struct {
	words, positions []float32
	layers           [][encoder.Maps]dense
	encoder.Tuning
}

func readBase(file []byte) (*bert, error) {
	s := openSource("the base model", file)
	norm := func(name string) encoder.Norm {
		return encoder.Norm{Weight: s.take(name+".weight", encoder.Width), Bias: s.take(name+".bias", encoder.Width)}
	}
	b := &bert{
		words:     s.take("embeddings.word_embeddings.weight", anySize, encoder.Width),
		positions: s.take("embeddings.position_embeddings.weight", encoder.MaxTokens, encoder.Width),
	}
	b.Kinds = s.take("embeddings.token_type_embeddings.weight", anySize, encoder.Width)
	b.Norm = norm("embeddings.LayerNorm")
	inner := len(s.tensors["encoder.layer.0.intermediate.dense.bias"].values)
	for n := 0; n == 0 || s.has(fmt.Sprintf("encoder.layer.%d.output.dense.weight", n)); n++ {
		prefix := fmt.Sprintf("encoder.layer.%d.", n)
		var layer [encoder.Maps]dense
		var biases [encoder.Maps][]float32
		for which, name := range bertMapNames {
			rows, columns := shapeOf(which, inner)
			layer[which] = dense{rows, columns, s.take(prefix+name+".weight", rows, columns)}
			biases[which] = s.take(prefix+name+".bias", rows)
		}
		b.layers, b.Biases = append(b.layers, layer), append(b.Biases, biases)
		b.Norms = append(b.Norms, [2]encoder.Norm{norm(prefix + bertNormNames[0]), norm(prefix + bertNormNames[1])})
	}
	return b, s.err
}

// trained is an adapter in floats.
type trained struct {
	layers [][encoder.Maps]factors
	encoder.Tuning
}

// factors is the matrix b·a. With a rank of 0 it is all zeros.
type factors struct{ a, b dense }

// readAdapter adds the adapter's heads to heads, under its role.
func readAdapter(role string, file []byte, base *bert, heads map[string][]float32) (*trained, error) {
	s := openSource("the "+role+" adapter", file)
	norm := func(name string, old encoder.Norm) encoder.Norm {
		return encoder.Norm{Weight: s.replace(name+".weight", old.Weight), Bias: s.replace(name+".bias", old.Bias)}
	}
	t := &trained{layers: make([][encoder.Maps]factors, len(base.layers))}
	t.Kinds, t.Norm = base.Kinds, norm("norm", base.Norm)
	if s.has("kinds") {
		t.Kinds = s.take("kinds", anySize, encoder.Width)
	}
	t.Biases, t.Norms = slices.Clone(base.Biases), slices.Clone(base.Norms)
	for n, layer := range base.layers {
		for which, m := range layer {
			name := fmt.Sprintf("layer.%d.%s", n, mapNames[which])
			t.Biases[n][which] = s.replace(name+".bias", base.Biases[n][which])
			if s.has(name+".a") || s.has(name+".b") {
				a := s.take(name+".a", anySize, m.columns)
				rank := len(a) / max(m.columns, 1)
				t.layers[n][which] = factors{dense{rank, m.columns, a}, dense{m.rows, rank, s.take(name+".b", m.rows, rank)}}
			}
		}
		for i, old := range base.Norms[n] {
			t.Norms[n][i] = norm(fmt.Sprintf("layer.%d.norm%d", n, i+1), old)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.tensors)) {
		if rest, ok := strings.CutPrefix(name, "head."); ok {
			heads[role+"."+rest] = s.tensors[name].values
		} else {
			s.fail("tensor %s has no place in the base model", name)
		}
	}
	return t, s.err
}
