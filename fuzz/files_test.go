package fuzz

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"letx/core"
	"letx/core/family"
	"letx/lab/datatest"
	"letx/lab/mine"
	"letx/lab/mine/records"
	"letx/model"
	"letx/wasm/protocol"
)

// FuzzModel gives each body a good checksum, without which the decoder would look no further.
func FuzzModel(f *testing.F) {
	const header = 16
	for _, name := range []string{"v1", "v2"} {
		file := read(f, "../model/testdata/"+name+".model")
		for _, body := range datatest.Mutations(string(file[header:]), 100) {
			f.Add(file[4], []byte(body))
		}
	}
	f.Fuzz(func(t *testing.T, version byte, body []byte) {
		file := []byte("letx")
		for _, n := range []uint32{uint32(version), uint32(len(body)), crc32.ChecksumIEEE(body)} {
			file = binary.LittleEndian.AppendUint32(file, n)
		}
		if m, err := model.Decode(append(file, body...)); err == nil {
			m.Templates() // which are parsed only when they are wanted
			solves(t, core.NewSolver(m), "The sum of two numbers is 41 and their difference is 17. Find the numbers.")
		} else if !errors.Is(err, model.ErrDamaged) && version >= 1 && version <= model.Version {
			t.Fatal(err)
		}
	})
}

func FuzzProfile(f *testing.F) {
	marked, _ := model.EncodeProfile([]core.Lesson{{Text: problems[1], Answers: []float64{17}}, {Text: tickets, Equations: []string{markup}, Asked: []string{markup}}})
	seed(f, 40, string(read(f, "../model/testdata/v1.profile.json")), string(marked),
		`{"text": "What is 3 more than 9?", "answer": "$12"}`+"\n"+`{"text": "Half of 8?", "equations": ["x = 8/2"], "asked": "x"}`)
	p := newPage(f)
	f.Fuzz(func(t *testing.T, file string) {
		found, _ := model.DecodeLessons([]byte(file))
		var lessons []core.Lesson
		for _, record := range found {
			if record.Err == nil {
				lessons = append(lessons, record.Lesson)
			}
		}
		saved, err := model.EncodeProfile(lessons)
		if err != nil {
			t.Fatal(err)
		}
		if back, err := model.DecodeProfile(saved); err != nil || !slices.EqualFunc(back, lessons, core.Lesson.Equal) {
			t.Fatalf("%v came back as %v, %v", lessons, back, err)
		}
		list, _ := json.Marshal(lessons)
		p.send(t, protocol.Request{Op: protocol.Remember}, list)
		p.send(t, protocol.Request{Op: protocol.List, Count: len(lessons)}, nil)
		for _, lesson := range lessons {
			p.send(t, protocol.Request{Op: protocol.Show, Text: lesson.Text}, nil)
		}
	})
}

// FuzzWeights has the weights that the page keeps for its lessons, under a good checksum.
func FuzzWeights(f *testing.F) {
	const header = 12
	m, err := model.Decode(read(f, "../model/testdata/v3.model"))
	if err != nil {
		f.Fatal(err)
	}
	lesson, cache := core.Lesson{Text: tickets, Equations: []string{ticketsEquations}}, core.NewCache(0)
	if _, reason := core.NewSolver(m).Pupil(cache).Teach(lesson); reason != nil {
		f.Fatal(reason)
	}
	record := cache.Save()
	seed(f, 60, string(record[header:len(record)-crc32.Size]))
	f.Fuzz(func(t *testing.T, note string) {
		kept := binary.LittleEndian.AppendUint32(slices.Clone(record[:8]), uint32(len(note)+crc32.Size))
		cache := core.NewCache(0)
		cache.Restore(binary.LittleEndian.AppendUint32(append(kept, note...), crc32.ChecksumIEEE([]byte(note))))
		pupil := core.NewSolver(m).Pupil(cache)
		pupil.Replay(0, []core.Lesson{lesson})
		if r, _ := pupil.Solve(tickets); r.Reason != nil && r.Reason.Code == core.Internal {
			t.Fatal(r.Reason)
		}
	})
}

func FuzzFamily(f *testing.F) {
	seed(f, 25, "family F\ntopic T\nnumbers x = 3..9; y = 10..20 by 2; s = x + y; d = y - x; whole s; x < y\nequations x + y = s; y - x = d\nlet x = {Name}'s {things}\n"+
		"story [[ {Name} and {his} friend have {s:digits} {things}. || The friend has {d:words} {more|extra}. ]] {?}\nask x: How many has {he}?\nask up x*y/7: Find it.",
		"family F\nnumbers f = 2/3|1/4; k = 2; p = 18; m = 12.5; t = 14.5; c = -4; cents m\nstory a {p:%} cut, {f:words}, {k:times}, {$m}, {t:clock} and {c}. what is it? => p/100*m")
	f.Add("family F\nnumbers t = 10^30\nstory It is {t:clock}. => t")
	f.Fuzz(func(t *testing.T, file string) {
		frames, err := family.Parse("f", file)
		if err != nil {
			return
		}
		random := rand.New(rand.NewPCG(1, 0))
		frame := frames[random.IntN(len(frames))]
		if p, err := frame.Generate(frame.Asks[random.IntN(len(frame.Asks))], random); err == nil && len(p.Distracted(random).Answers) == 0 {
			t.Fatalf("%q has no answer", p.Text)
		}
	})
}

func mines(t *testing.T, record records.Record) {
	t.Helper()
	for _, unchecked := range []bool{false, true} {
		p, fate := (&mine.Miner{Unchecked: unchecked}).Mine(record)
		if _, err := json.Marshal(p); err != nil || (fate == mine.Kept) != (len(p.Answers) > 0) {
			t.Fatalf("%.300q: %v, %v, %v", record.Explanation, fate, p.Answers, err)
		}
	}
}

func FuzzExplanation(f *testing.F) {
	seed(f, 40, "Let x be adults. x + y = 200 ..... (1) 9x + 5y = 1,480 => 4 x = 480 x = 120. Answer: 120 c )",
		`cost = rs. 30 + 20 km/h x 2 1 / 2 = 80. So \frac{160}{2} = 80%`, "Translate. 160 ÷ 8. Simplify. 20", "x^2 - sqrt(4) x = 15 --> x = 5 m 2 or 3:4")
	f.Fuzz(func(t *testing.T, explanation string) {
		mines(t, records.Record{Question: tickets, Explanation: explanation, Answer: explanation})
	})
}

func FuzzRecords(f *testing.F) {
	seed(f, 40, `{"id": 1, "question": "<p>What is 2<sup>3</sup>?</p>", "explanation": ["x = 2^3", "x = 8"], "answer": NaN,}`+"\n"+`{"Problem": "?"}`,
		`[{"Problem": "What is 3 + 4?", "Rationale": "3 + 4 = 7", "options": "a ) 7 , b ) 8", "correct": "a"}]`,
		"Title\nquestion,explanation,answer\r\n\"What is\n3 + 4?\",<math><mfrac><mn>14</mn><mn>2</mn></mfrac></math> = 7,7\n",
		"question\texplanation\nWhat is 3\" + 4\"?\tx = 3 + 4\n")
	f.Fuzz(func(t *testing.T, file string) {
		count := 0
		for record, err := range records.Read(strings.NewReader(file), records.Names{}) {
			if count++; count > len(file)+1 || err == nil && record.Question == "" {
				t.Fatalf("record %d is %+v", count, record)
			} else if err == nil {
				mines(t, record)
			}
		}
	})
}

func TestTheCostliestFilesStayCheap(t *testing.T) {
	const mostMegabytes = 1000 // in all, not at once
	repeat := strings.Repeat
	explained := func(explanation string) func() {
		return func() {
			if p, fate := new(mine.Miner).Mine(records.Record{Question: tickets, Explanation: explanation}); fate == mine.Kept {
				t.Errorf("%.40q gives %v", explanation, p.Answers)
			}
		}
	}
	for name, work := range map[string]func(){
		"letters":             explained(repeat("a ", 500_000)),
		"a long side":         explained("x = " + repeat("2 x ", 1900) + "= 8"),
		"equations that grow": explained(repeat("(x + y + 9)^64 = 1. ", 300)),
		"a quote, then empty lines": func() {
			for _, err := range records.Read(bytes.NewReader(datatest.GzipBomb("question,explanation\n\"", '\n')), records.Names{}) {
				if _, malformed := errors.AsType[*records.Malformed](err); !malformed {
					t.Errorf("got %v", err)
				}
				break
			}
		},
	} {
		if used := datatest.Allocated(work); used > mostMegabytes {
			t.Errorf("%s: %d MB", name, used)
		}
	}
}
