package encoder

import (
	"math"

	"letx/core/reader/kernel"
)

// reference is BERT as the textbook has it, in 64-bit floats, on the same quantised weights.
func reference(w *Weights, adapter *Adapter, ids []int32, kinds []uint8) [][]float64 {
	tuning := &w.Tuning
	if adapter != nil {
		tuning = &adapter.Tuning
	}
	states := make([][]float64, len(ids))
	for t, id := range ids {
		x := make([]float64, Width)
		for i := range x {
			x[i] = float64(w.Words.Values[int(id)*Width+i])*float64(w.Words.Scales[id]) +
				float64(w.Positions.Values[t*Width+i])*float64(w.Positions.Scales[t])
		}
		states[t] = normalised(sum(x, tuning.Kinds[int(kinds[t])*Width:]), tuning.Norm)
	}
	for n := range w.Layers {
		linear := func(which int, x []float64) []float64 {
			y := sum(product(&w.Layers[n][which], x), tuning.Biases[n][which])
			if adapter != nil {
				y = sum(y, product(&adapter.Layers[n][which].B, product(&adapter.Layers[n][which].A, x)))
			}
			return y
		}
		var keys, values [][]float64
		for _, x := range states {
			keys, values = append(keys, linear(Key, x)), append(values, linear(Value, x))
		}
		for t, x := range states {
			x = normalised(sum(x, linear(Output, attention(linear(Query, x), keys, values))), tuning.Norms[n][0])
			hidden := linear(Up, x)
			for i, v := range hidden {
				hidden[i] = v * math.Erfc(-v/math.Sqrt2) / 2
			}
			states[t] = normalised(sum(x, linear(Down, hidden)), tuning.Norms[n][1])
		}
	}
	return states
}

func attention(query []float64, keys, values [][]float64) []float64 {
	mixed := make([]float64, Width)
	for first := 0; first < Width; first += headWidth {
		shares, total := make([]float64, len(keys)), 0.0
		for t, key := range keys {
			for i := first; i < first+headWidth; i++ {
				shares[t] += query[i] * key[i]
			}
			shares[t] = math.Exp(shares[t] / math.Sqrt(headWidth))
			total += shares[t]
		}
		for t, value := range values {
			for i := first; i < first+headWidth; i++ {
				mixed[i] += shares[t] / total * value[i]
			}
		}
	}
	return mixed
}

func product(m *Matrix, x []float64) []float64 {
	y := make([]float64, m.Rows())
	for r := range y {
		for c, v := range x {
			y[r] += float64(m.Values[kernel.Place(r, c, len(x))]) * v
		}
		y[r] *= float64(m.Scales[r])
	}
	return y
}

func sum[T float32 | float64](x []float64, y []T) []float64 {
	for i := range x {
		x[i] += float64(y[i])
	}
	return x
}

func normalised(x []float64, norm Norm) []float64 {
	var mean, variance float64
	for _, v := range x {
		mean += v / Width
	}
	for _, v := range x {
		variance += (v - mean) * (v - mean) / Width
	}
	for i, v := range x {
		x[i] = (v-mean)/math.Sqrt(variance)*float64(norm.Weight[i]) + float64(norm.Bias[i])
	}
	return x
}
