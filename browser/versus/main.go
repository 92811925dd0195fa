package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"slices"

	"letx/core/reader/encoder"
	"letx/model/readerfile"
)

func main() {
	log.SetFlags(0)
	python := flag.String("python", "python3", "a Python with PyTorch, transformers, onnx and onnxruntime")
	passage := flag.String("passage", "model/reader/passage.safetensors", "the adapter to merge")
	solver := flag.String("solver", "model/reader/solver.safetensors", "the adapter to apply at run time; empty for none")
	problems := flag.String("problems", "", "a file of word problems, on which to time the solver in dist/site too")
	rounds := flag.Int("rounds", 9, "turns for each side and length")
	flag.Parse()
	if *passage == "" || *rounds < 1 || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if _, err := os.Stat(home); err != nil {
		log.Fatal("versus: run this from the root of the repository")
	}
	folder, file, err := prepare(*python, *passage, *solver)
	if err == nil {
		err = compare(folder, file, *rounds, *problems)
	}
	if err != nil {
		log.Fatal("versus: ", err)
	}
}

// text is [CLS], common words and [SEP]. Which words they are has no bearing on the time.
func text(tokens int) []int32 {
	ids := make([]int32, tokens)
	for i := range ids {
		ids[i] = int32(1996 + i*i*31%5000)
	}
	ids[0], ids[tokens-1] = 101, 102
	return ids
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func compare(folder string, file []byte, rounds int, problems string) error {
	m, err := readerfile.Decode(file)
	if err != nil {
		return err
	}
	t, closeAll := open(folder)
	defer closeAll()

	ids := text(75)
	native := encoder.New(m.Encoder).Encode(ids, make([]uint8, len(ids)), nil)
	if !slices.Equal(t.states("letx", ids), native) {
		return errors.Join(errors.New("the browser did not give the states that this machine does"), t.err)
	}
	for _, runner := range []string{"plain", "fused"} {
		fmt.Printf("cosine of our states and onnxruntime's, %s: %.4f\n", runner, cosine(t.states(runner, ids), native))
	}

	runners := []string{"letx", "plain", "fused"}
	if m.Solver != nil {
		runners = append(runners, "solver")
	}
	for _, tokens := range []int{64, 384} {
		times := map[string][]float64{}
		// The rounds below 0 let the engine finish compiling.
		for round := -2; round < rounds; round++ {
			for _, runner := range runners {
				if ms := t.time(runner, text(tokens), 384/tokens); round >= 0 {
					times[runner] = append(times[runner], ms)
				}
			}
		}
		if t.err != nil {
			return t.err
		}
		report(tokens, times)
	}
	t.time("solver", text(encoder.MaxTokens), 1)
	fmt.Printf("our module's memory: %.0f MB\n", evaluate[float64](t, "page.memory()")/1e6)
	if problems != "" && t.err == nil {
		return compareSolver(t, m.Vocabulary, problems)
	}
	return t.err
}

func report(tokens int, times map[string][]float64) {
	rival := "fused"
	if median(times["plain"]) < median(times["fused"]) {
		rival = "plain"
	}
	var ratios []float64
	for i, ms := range times["letx"] {
		ratios = append(ratios, ms/times[rival][i])
	}
	fmt.Printf("%d tokens: ratio %.2f (%.2f to %.2f); letx %.1f ms, onnxruntime-web %.1f ms plain and %.1f ms fused",
		tokens, median(ratios), slices.Min(ratios), slices.Max(ratios),
		median(times["letx"]), median(times["plain"]), median(times["fused"]))
	if solver := times["solver"]; solver != nil {
		fmt.Printf("; letx with the solver's adapter %.1f ms", median(solver))
	}
	fmt.Println()
}

func cosine(a, b []float32) float64 {
	var ab, aa, bb float64
	for i := range a {
		ab, aa, bb = ab+float64(a[i]*b[i]), aa+float64(a[i]*a[i]), bb+float64(b[i]*b[i])
	}
	return ab / math.Sqrt(aa*bb)
}
