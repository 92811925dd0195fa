package reproduce

import (
	"fmt"

	"letx/core/mixedsp"
	"letx/lab/train"
)

// An experiment asks a plan for figures, and returns what writes them up once they are known.
type experiment struct {
	name, page string
	plan       func(*Plan) func() (Section, error)
}

// Mined is the experiment that needs files from letx mine.
const Mined = "mined"

const page = "reproduction.md"

var experiments = []experiment{
	{"main", page, protocols},
	{"margin", page, margins},
	{"weak", page, weakSettings},
	{"gamma", page, gammas},
	{"beam", page, beams},
	{"data", page, counts},
	{Mined, "mining.md", minedData},
}

// Experiments returns their names, in the order that they run.
func Experiments() (names []string) {
	for _, e := range experiments {
		names = append(names, e.name)
	}
	return names
}

// published has the paper's Table 3 and section 6.2.
var published = map[test]map[protocol]float64{
	alg514: {
		explicitOnly: 78.4, pseudoOnly: 54.1, implicitOnly: 63.7, explicitPseudo: 73.3, mixed: 83.0,
		allTemplates: 74.3, fiveAndAnswers: 53.8,
	},
	drawTest: {explicitOnly: 55.0, pseudoOnly: 33.5, implicitOnly: 39.0, explicitPseudo: 48.5, mixed: 59.5},
}

// protocols is the paper's Table 3, and what the paper concludes from it.
func protocols(p *Plan) func() (Section, error) {
	accuracy := table{{"accuracy, %", alg514, "paper", drawTest, "paper"}}
	for _, how := range []protocol{explicitOnly, pseudoOnly, implicitOnly, explicitPseudo, mixed} {
		onDraw := p.measure(how, drawTest) // the slowest first, so that the cores finish together
		accuracy.add(how, p.measure(how, alg514), published[alg514][how], onDraw, published[drawTest][how])
	}
	claims := table{{"does it hold?", alg514, "paper", drawTest, "paper"}}
	reached := []any{"MixedSP reaches the paper's figure"}
	for _, on := range []test{alg514, drawTest} {
		reached = append(reached, reaches(p.measure(mixed, on), published[on][mixed]), published[on][mixed])
	}
	claims.add(reached...)
	for _, pair := range [][2]protocol{
		{mixed, explicitOnly}, {mixed, explicitPseudo}, {explicitOnly, explicitPseudo}, {explicitOnly, implicitOnly}, {implicitOnly, pseudoOnly},
	} {
		row := []any{pair[0] + " beats " + pair[1]}
		for _, on := range []test{alg514, drawTest} {
			row = append(row, beats(p.measure(pair[0], on), p.measure(pair[1], on)), signed(published[on][pair[0]]-published[on][pair[1]]))
		}
		claims.add(row...)
	}
	return write(accuracy, claims)
}

// margins shows how much of the accuracy is owed to the margin, which the paper's perceptron lacks.
func margins(p *Plan) func() (Section, error) {
	t := table{{"accuracy, %", "margin", alg514, drawTest}}
	for _, margin := range []int32{train.Defaults().Margin, 0} {
		on := func(how protocol, on test) figure {
			return p.measure(how, on, func(c *mixedsp.Config) { c.Margin = margin })
		}
		for _, how := range []protocol{explicitOnly, mixed} {
			t.add(how, margin, on(how, alg514), on(how, drawTest))
		}
		t.add("does MixedSP beat Explicit?", margin,
			beats(on(mixed, alg514), on(explicitOnly, alg514)), beats(on(mixed, drawTest), on(explicitOnly, drawTest)))
	}
	return write(t)
}

func weakSettings(p *Plan) func() (Section, error) {
	t := table{{"accuracy, %", alg514, "paper", "reached?"}}
	for _, how := range []protocol{allTemplates, fiveAndAnswers} {
		f := p.measure(how, alg514)
		t.add(how, f, published[alg514][how], reaches(f, published[alg514][how]))
	}
	t.add(fiveAlone, p.measure(fiveAlone, alg514), "", "")
	return write(t)
}

func gammas(p *Plan) func() (Section, error) {
	s := newSweep(p, "γ", []float64{0, 0.25, 0.5, 0.75, 1}, func(c *mixedsp.Config, v float64) { c.Gamma = v })
	return s.write("gamma.svg", "γ, the share of the epochs without implicit examples", [2]float64{0.5, 0}, [2]float64{0.5, 1})
}

func beams(p *Plan) func() (Section, error) {
	s := newSweep(p, "K", []float64{2, 5, 10, 15}, func(c *mixedsp.Config, v float64) { c.K = int(v) })
	return s.write("beam.svg", "K, the templates that a search expands", [2]float64{15, 10})
}

// counts describes the data as the learner gets it.
func counts(p *Plan) func() (Section, error) {
	return func() (Section, error) {
		t := table{{"", "ALG-514, mean of the folds", "DRAW-1K"}}
		row := func(name string, count func(*split) int) {
			mean := func(splits []*split) string {
				sum := 0
				for _, s := range splits {
					sum += count(s)
				}
				return fmt.Sprintf("%.0f", float64(sum)/float64(len(splits)))
			}
			t.add(name, mean(p.data.alg), mean(p.data.draw))
		}
		standIns := func(name string, holds func(exhausted) bool) {
			row(name, func(s *split) (n int) {
				for _, x := range s.standIn() {
					if holds(x) {
						n++
					}
				}
				return n
			})
		}
		row("training problems, less repeats and overlaps", func(s *split) int { return len(s.examples) })
		row("their templates", func(s *split) int { return len(s.templates) })
		standIns("stand-ins for SOL-2K", func(exhausted) bool { return true })
		standIns("those whose answers some template gives", func(x exhausted) bool { return len(x.matches) > 0 })
		standIns("those whose answers several templates give", exhausted.ambiguous)
		standIns("those whose brute-force search is cut short", func(x exhausted) bool { return x.cut })
		return write(t)()
	}
}

// minedData shows what the output of letx mine does to accuracy.
func minedData(p *Plan) func() (Section, error) {
	t := table{{"implicit examples", alg514, drawDev, drawTest}}
	row := func(name string, cell func(test) any) { t.add(name, cell(alg514), cell(drawDev), cell(drawTest)) }
	row("none", func(on test) any { return p.measure(explicitOnly, on) })
	row(fmt.Sprint(len(p.data.mined), " mined"), func(on test) any { return p.measure(mixedMined, on) })
	row("do they help?", func(on test) any { return beats(p.measure(mixedMined, on), p.measure(explicitOnly, on)) })
	return write(t)
}
