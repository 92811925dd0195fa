package fuzz

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"letx/core"
	"letx/core/algebra"
	"letx/core/practice"
	"letx/core/reader"
	"letx/core/reader/encoder"
	"letx/core/reader/passage"
	"letx/core/reader/wordpiece"
	"letx/lab/datatest"
	"letx/wasm/protocol"
	"letx/wasm/tutor"
)

const (
	tickets          = "A play sold 200 tickets for $1,480. Adults pay $9 and children pay $5. How many children came?"
	ticketsEquations = "x + y = 200; 9x + 5y = 1480"
)

var problems = []string{
	tickets,
	"Ann has 12 " + markup + " apples and Bo has 5 more " + markup + " than Ann. How many " + markup + " has Bo?",
	"A 🚲 costs £240 and is 15% off. Find (a) the discount and (b) the cost of 3 of them. [3 marks]",
	"1. What is two-thirds of 4½ dozen?\n2) Pls help: a car goes 90 km/h for 2 h 20 min. How far, to the nearest mile?",
	`A rectangle is $2\frac{1}{2}$ ft by \sqrt{16} in &amp; costs Rs. 1,20,000 per m². Find its area.`,
	"A train leaves at 7:45 a.m. and takes one hundred and five minutes. When does it arrive?",
	"The ratio of boys to girls is 3:5, and there are 1.2 million. 5 years ago Al was twice as old. How many are boys?",
	"The product of two consecutive odd numbers is 1.43e2 and it is -4°C. Find the numbers.",
}

var equations = []string{
	"Solve for x: 2(x + 3) = 5x − 1", "0.05n + .1d = 2.35 and n + d = 30", "x² - x - 1 = 0", "2/x + 3/y = 13; 5/x - 4/y = -2",
	"(1 1/2 + 25%) × √16 ÷ 3^-2", "(x + 1)/(x - 2) = 3/4", "xy = 12, x + y = 7", "a + b + c = 6\n2a - b = 0\nc = 1,000 - 997",
}

func FuzzProblem(f *testing.F) {
	seed(f, 30, problems...)
	f.Fuzz(func(t *testing.T, text string) {
		for _, piece := range solves(t, solver(), text).Problems {
			if !strings.Contains(text, piece) {
				t.Fatalf("%q is no part of %q", piece, text)
			}
		}
	})
}

func FuzzEquations(f *testing.F) {
	seed(f, 60, equations...)
	typedOnly := core.NewSolver(&core.Model{})
	f.Fuzz(func(t *testing.T, text string) {
		solves(t, typedOnly, text)
		system, err := algebra.Parse(text)
		if _, ours := errors.AsType[*algebra.Error](err); err != nil && !ours || err == nil && len(system) == 0 {
			t.Fatalf("%q gives %v, %v", text, system, err)
		}
	})
}

// FuzzAttempt has what a student types, as equations, as the meaning of an unknown, and as an answer.
func FuzzAttempt(f *testing.F) {
	seed(f, 10, "a + c = 200\n9a + 5c = $1,480", "Let x be adults; 9x + 5(200 - x) = 1480 ... (1)", "? = (9*200 - 1480) ÷ 4 = 80",
		"120 adults and 80 children", "x = 3/4 or 5√3 ≈ 8.66", "200 - x "+markup)
	p := newPage(f)
	f.Fuzz(func(t *testing.T, typed string) {
		work := tutor.Work{Unknowns: []practice.Unknown{{Name: "x", Meaning: "adults"}, {Name: "y", Meaning: typed}}, Equations: typed, Answer: typed}
		p.practises(t, tutor.Args{Task: practice.Task{Text: tickets, Key: core.Key{Answer: "80", Equations: ticketsEquations}}, Work: work})
	})
}

// FuzzKey has what a teacher types, as a key and as a lesson: a problem, its answer and its equations, with bars between.
func FuzzKey(f *testing.F) {
	seed(f, 15, tickets+"|80|"+ticketsEquations, problems[1]+"|17 "+markup+"|", "A square has area 75. Find its side.|5√3|s^2 = 75",
		"Bo leaves at 7:30 and walks 45 minutes. When does he arrive?|8:15 am|t = 7.5 + 45/60")
	p := newPage(f)
	f.Fuzz(func(t *testing.T, fields string) {
		field := append(strings.Split(fields, "|"), "", "")
		key := core.Key{Answer: field[1], Equations: field[2]}
		p.practises(t, tutor.Args{Task: practice.Task{Text: field[0], Key: key}, Work: tutor.Work{Equations: key.Equations, Answer: key.Answer}})
		lesson, _ := json.Marshal(map[string]string{"text": field[0], "answers": key.Answer, "equations": key.Equations})
		if reply := p.send(t, protocol.Request{Op: protocol.Teach, Lesson: lesson}, nil); (reply.Change == nil) == (reply.Reason == nil) {
			t.Fatalf("%s gives %+v", lesson, reply)
		}
	})
}

// FuzzPassage has what the reader does to a passage before the encoder has it.
func FuzzPassage(f *testing.F) {
	seed(f, 20, problems...)
	tokenizer, err := wordpiece.New("[PAD]\n[UNK]\n[CLS]\n[SEP]\n[MASK]\na\n##a\nhow\n1\n##0\n.\n")
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, text string) {
		pair := passage.NewPair(tokenizer, passage.Read(tokenizer, text), "How many in 10?")
		for _, plan := range pair.Plan() {
			if window := pair.Window(plan); len(window.IDs) > encoder.MaxTokens {
				t.Fatalf("a window has %d pieces", len(window.IDs))
			}
		}
	})
}

func TestALongPassageIsRefusedUnread(t *testing.T) {
	long := strings.Repeat("a ", 10_000_000)
	var r reader.Result
	if used := datatest.Allocated(func() { r = new(reader.Reader).Read(long, "How many?") }); used > 0 || r.Status != core.Refused || r.Reason.Code != core.TooLong {
		t.Errorf("got %+v after %d MB", r, used)
	}
}

// Each text is within the limits, and is one piece over and over.
func TestTheCostliestTextsStayCheap(t *testing.T) {
	const mostMegabytes = 100
	solver()
	check := func(text string) {
		if used := datatest.Allocated(func() { solves(t, solver(), text) }); used > mostMegabytes {
			t.Errorf("%.60q… takes %d MB", text, used)
		}
	}
	fill := func(piece string) string { return strings.Repeat(piece, (core.MaxCharacters-120)/len([]rune(piece))) }
	for _, piece := range []string{"(", "$", "{", `\frac`, "&amp;", "-", "?", "a ", "A. ", "(a) How many? ", "and ", "each ", "more than ", "9", "1,", "one ", "twice ",
		"half of ", "hundred ", "per ", "miles ", "please ", "How many cats are there? ", "\n", "1. ", "é", "%"} {
		check("Bo has 3 cats and 4 dogs. " + fill(piece) + " How many has he?")
	}
	for _, piece := range []string{"1+", "x+", "9*", "x*", "7/", "1/x+", "(x+1)", "9^64*", "9^64+", "1/7^64+", "(x+1)^64+", "2(x+3)-", "x=1;", "x+y=1;", "√4+", "1/(x+1)+"} {
		check(fill(piece) + "1")
		check(fill(piece) + "x = 2")
	}
	for _, text := range []string{"x = (9^64)^64", "x^2 = (7^64)^32 + 1", "x^64 * x^64 = x^64 * x^63 * (7/9)^64", "(w + x + y + z)^64 = 1",
		strings.Repeat("2(1+", 63) + "x" + strings.Repeat(")", 63) + " = 1", strings.Repeat("1/(1+", 63) + "x" + strings.Repeat(")", 63) + " = 2"} {
		check(text)
	}
}
