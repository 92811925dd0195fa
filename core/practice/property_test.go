package practice_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"letx/core"
	"letx/core/algebra"
	"letx/core/family"
	"letx/core/key"
	"letx/core/practice"
)

// stride is how many stories of the families give one problem. For a wider search, run with -args -stride 1.
var stride = flag.Int("stride", 41, "test one story in so many")

var shipped = sync.OnceValues(family.Shipped)

// eachDrawn visits one problem of every few stories.
func eachDrawn(t *testing.T, visit func(*practice.Problem, family.Problem, *rand.Rand)) {
	frames, err := shipped()
	if err != nil {
		t.Fatal(err)
	}
	visited := 0
	for _, f := range frames {
		// Seeding by the story keeps its problem the same when other stories are added.
		seed := key.Of(f.Story)
		if int(seed)%*stride != 0 {
			continue
		}
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		made, err := f.Generate(f.Asks[random.IntN(len(f.Asks))], random)
		if task, ok := practice.TaskOf(made); err == nil && ok {
			keyed, _ := task.Override(task.Text, core.Result{})
			visit(practice.New(task.Text, keyed), made, random)
			visited++
		}
	}
	if t.Logf("%d problems", visited); visited < len(frames) / *stride * 7 / 10 {
		t.Errorf("only %d of about %d problems are fit to practise on", visited, len(frames) / *stride)
	}
}

func put(system algebra.System, name string, value *algebra.Expr) algebra.System {
	return system.Replace(func(e *algebra.Expr) *algebra.Expr {
		if e.Name == name {
			return value
		}
		return e
	})
}

// rewritings returns the same facts as other students would write them.
func rewritings(system algebra.System) map[string]algebra.System {
	all := map[string]algebra.System{"as is": system, "renamed": system}
	for i, name := range system.Variables() {
		all["renamed"] = put(all["renamed"], name, algebra.Variable([]string{"foo", "Q", "bar_2", "j"}[i]))
	}
	for _, eq := range slices.Backward(system) {
		all["turned"] = append(all["turned"], algebra.Equation{Left: eq.Right, Right: eq.Left})
		all["to zero"] = append(all["to zero"], algebra.Equation{Left: algebra.Binary(algebra.Sub, eq.Left, eq.Right), Right: algebra.Int(0)})
		all["moved"] = append(all["moved"], moved(eq))
	}
	if first := moved(system[0]); len(system) == 2 && len(system.Variables()) == 2 {
		for _, eq := range []algebra.Equation{first, system[0]} {
			if eq.Left.Op == algebra.Var && len(algebra.System{{Left: eq.Right}}.Variables()) == 1 && len(algebra.System{eq}.Variables()) == 2 {
				all["substituted"] = put(system[1:], eq.Left.Name, eq.Right)
			}
		}
	}
	return all
}

// moved takes the last operation on the left to the right.
func moved(eq algebra.Equation) algebra.Equation {
	inverse, ok := map[algebra.Op]algebra.Op{algebra.Add: algebra.Sub, algebra.Sub: algebra.Add, algebra.Div: algebra.Mul}[eq.Left.Op]
	if !ok {
		return eq
	}
	return algebra.Equation{Left: eq.Left.Left, Right: algebra.Binary(inverse, eq.Right, eq.Left.Right)}
}

func TestADrawnProblemsOwnWorkIsRight(t *testing.T) {
	eachDrawn(t, func(p *practice.Problem, made family.Problem, _ *rand.Rand) {
		var answers []string
		for _, value := range slices.Backward(made.Answers) {
			answers = append(answers, strconv.FormatFloat(value, 'f', -1, 64))
		}
		if mark := p.MarkAnswer(strings.Join(answers, " and ")); mark.Verdict != practice.Right {
			t.Errorf("%s\n%v: %s", p.Text, answers, show(mark))
		}
		if e := made.Equations[0].Right; len(made.Equations) == 1 && e.Left == nil && made.Equations[0].Left.Left == nil {
			return // a change of unit, with nothing to set up
		}
		for how, system := range rewritings(made.Equations) {
			if mark := p.MarkSetUp(nil, system.String()); mark.Verdict != practice.Right {
				t.Errorf("%s\n%s: %v: %s", p.Text, how, system, show(mark))
			}
		}
	})
}

// mutate changes one number or one operation.
func mutate(system algebra.System, random *rand.Rand) algebra.System {
	var nodes []*algebra.Expr
	mutant := system.Replace(func(e *algebra.Expr) *algebra.Expr { return new(*e) })
	mutant.Walk(func(e *algebra.Expr) {
		if e.Op == algebra.Num || e.Op >= algebra.Add && e.Op != algebra.Pow {
			nodes = append(nodes, e)
		}
	})
	if e := nodes[random.IntN(len(nodes))]; e.Op == algebra.Num {
		e.Value = algebra.Sum(e.Value, algebra.Int(7).Value)
	} else {
		e.Op = algebra.Add + (e.Op-algebra.Add+1+algebra.Op(random.IntN(3)))%4
	}
	return mutant
}

// gives reports whether equations have one of the problem's values, as a mutant may when it states the facts anew.
func gives(system algebra.System, p *practice.Problem) bool {
	solutions, _ := algebra.Solve(system, system.Variables())
	return slices.ContainsFunc(slices.Concat(solutions...), func(n algebra.Number) bool {
		return slices.ContainsFunc(p.Unknowns, func(u core.Unknown) bool { return math.Abs(u.Number-n.Float()) < 1e-9 })
	}) && len(system) == 1 || slices.ContainsFunc(solutions, func(s algebra.Solution) bool {
		return len(s) == len(p.Unknowns) && !slices.ContainsFunc(s, func(n algebra.Number) bool {
			return !slices.ContainsFunc(p.Unknowns, func(u core.Unknown) bool { return math.Abs(u.Number-n.Float()) < 1e-9 })
		})
	})
}

func TestMutatedAndDisguisedWorkIsNotRight(t *testing.T) {
	mutants, wrong, recast := 0, 0, 0
	eachDrawn(t, func(p *practice.Problem, made family.Problem, random *rand.Rand) {
		for range 3 {
			mutant := mutate(made.Equations, random)
			mark := p.MarkSetUp(nil, mutant.String())
			if gives(mutant, p) {
				continue
			} else if mutants++; mark.Verdict == practice.Wrong {
				wrong++
			} else if mark.Verdict == practice.Right && mark.Finding == practice.FitsOnTheWay {
				recast++ // x + (x − 1) for x + (x + 1) is right, with x as the larger
			} else if mark.Verdict == practice.Right {
				t.Errorf("%s\n%v for %v: %s", p.Text, mutant, made.Equations, show(mark))
			}
		}
		value := made.Answers[0]
		for _, disguise := range []string{"x = " + decimal(value), "x + 1 = " + decimal(value+1), "17x = " + decimal(17*value)} {
			if mark := p.MarkSetUp(nil, disguise); mark.Verdict == practice.Right && value > 4 {
				t.Errorf("%s\n%s: %s", p.Text, disguise, show(mark))
			}
		}
		if mark := p.MarkAnswer(decimal(2*value + 13)); mark.Verdict == practice.Right {
			t.Errorf("%s\n%v is right", p.Text, 2*value+13)
		}
	})
	// The rest are those of which it cannot be sure.
	if t.Logf("of %d mutants, %d are called wrong and %d right for another unknown", mutants, wrong, recast); wrong < mutants*9/10 || recast > mutants/250 {
		t.Error("too few are called wrong, or too many right")
	}
}

func decimal(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

func TestHintsKeepTheAnswerUntilTheyTellIt(t *testing.T) {
	eachDrawn(t, func(p *practice.Problem, made family.Problem, _ *rand.Rand) {
		hints := practice.Hints(p.Result)
		if hints[0].Tells || !hints[len(hints)-1].Tells {
			t.Errorf("%s: the hints do not lead up to the answer", p.Text)
		}
		for _, hint := range practice.Untold(hints) {
			for _, s := range hint.Steps {
				for _, line := range s.After {
					if s.Stage != "equations" && strings.HasSuffix(line, " = "+p.Answers[0].Value) && strings.HasPrefix(line, made.Asked[0].String()+" =") {
						t.Errorf("%s: a hint has %s", p.Text, line)
					}
				}
			}
		}
	})
}

func TestAnotherIsLikeThePresentOne(t *testing.T) {
	library, err := practice.NewLibrary()
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 0))
	for line, alike := range map[string]func(practice.Task) bool{
		"Ann is 6 years older than Bob. Their ages add up to 40. How old is Bob? | 17 | a = b + 6; a + b = 40": func(task practice.Task) bool {
			return strings.Count(task.Equations, "=") == 2 && strings.Count(task.Equations, "x") == 2
		},
		"A coat costs $80. It is on sale at 15% off. What is the sale price? | 68": func(task practice.Task) bool {
			return strings.Contains(task.Equations, "100") && !strings.Contains(task.Text, "£")
		},
		"One pipe fills a tank in 6 hours and another in 3 hours. How long do they take together? | 2 | 1/6 + 1/3 = 1/x": func(task practice.Task) bool {
			return strings.Contains(task.Equations, "1/x")
		},
	} {
		p, _ := pose(line)
		seen := map[string]bool{p.Text: true}
		for range 4 {
			task, err := library.Like(p.Text, p.System, "£", random)
			if err != nil || seen[task.Text] || !alike(task) {
				t.Errorf("after %q came %+v, %v", p.Text, task, err)
			}
			seen[task.Text] = true
		}
	}
}

func TestDrawnProblemsAreFitToRead(t *testing.T) {
	library, err := practice.NewLibrary()
	if err != nil {
		t.Fatal(err)
	}
	untidy := regexp.MustCompile(`^[a-z]|[$€₹]|Rs|\b(two|three|four|five|six|eleven) (m|cm|km|kg)\b|[^.?!"”)_]$`)
	random := rand.New(rand.NewPCG(1, 0))
	for range 150 {
		if task, err := library.Draw([]string{"arithmetic", "geometry", "coins_tickets_stamps"}, "£", random); err != nil || untidy.MatchString(task.Text) {
			t.Errorf("drew %q, %v", task.Text, err)
		}
	}
}

func TestAnyTypingGetsAMark(t *testing.T) {
	p, _ := pose("A play sold 200 tickets for $1,480. Adults pay $9 and children pay $5. How many children came? | 80 | x + y = 200; 9x + 5y = 1480")
	pieces := strings.Split("x|y|z|a|b|200|9|5|1480|80|0|1.5|=|=|=|+|+|-|*|/|^|^64|(|)|;|\n|,|?|_|%|π|pi|√| | |let |be|of|:|'|é|😀|1)|... (1)|$|and|\xff", "|")
	random := rand.New(rand.NewPCG(1, 0))
	for range 3000 {
		var typed string
		for range random.IntN(10) {
			typed += pieces[random.IntN(len(pieces))]
		}
		unknowns := []practice.Unknown{{Name: pieces[random.IntN(len(pieces))], Meaning: pieces[random.IntN(len(pieces))]}}
		if mark := p.MarkSetUp(unknowns, typed); mark.Verdict == practice.Right || mark.Finding == "" {
			t.Errorf("%q: %s", typed, show(mark))
		}
		if mark := p.MarkAnswer(typed); mark.Finding == "" || mark.Verdict == practice.Right && !strings.Contains(typed, "80") {
			t.Errorf("the answer %q: %s", typed, show(mark))
		}
	}
}
