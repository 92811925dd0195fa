package tutor_test

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"letx/core"
	"letx/core/practice"
	"letx/ui"
	"letx/wasm/protocol"
	"letx/wasm/tutor"
)

// The shipped model is sure of these.
const (
	numbers = "The sum of two numbers is 53. Their difference is 11. Find the numbers."
	pens    = "Pens cost $3 each. How much do 8 pens cost?"
	parted  = "Pens cost $3 each. (a) How much do 8 pens cost? (b) How much do 5 pens cost?"
)

type desk struct {
	*protocol.Server
	t *testing.T
}

func newDesk(t *testing.T) desk {
	file, err := os.ReadFile("../../model/letx.model")
	if err != nil {
		t.Fatal(err)
	}
	d := desk{protocol.NewServer(), t}
	tutor.Extend(d.Server)
	d.send(protocol.Request{Op: protocol.Load}, file, nil)
	return d
}

// send decodes the reply's Value into value.
func (d desk) send(request protocol.Request, file []byte, value any) protocol.Reply {
	d.t.Helper()
	message, _ := json.Marshal(request)
	reply := protocol.Reply{Value: value}
	if err := json.Unmarshal(d.Handle(message, file), &reply); err != nil || reply.Error != "" {
		d.t.Fatal(err, reply.Error)
	}
	return reply
}

func (d desk) ask(op string, args tutor.Args, value any) protocol.Reply {
	d.t.Helper()
	encoded, _ := json.Marshal(args)
	return d.send(protocol.Request{Op: op, Args: encoded}, nil, value)
}

func (d desk) check(op string, task practice.Task, typed string) (checked tutor.Checked) {
	d.t.Helper()
	d.ask(op, tutor.Args{Task: task, Mode: "practice", Work: tutor.Work{Equations: typed, Answer: typed}}, &checked)
	return checked
}

func TestASolvedResultIsMarkedAgainst(t *testing.T) {
	d := newDesk(t)
	for _, c := range []struct {
		text, op, typed string
		want            practice.Verdict
	}{
		{numbers, tutor.CheckSetUp, "n + (n + 11) = 53", practice.Right},
		{numbers, tutor.CheckSetUp, "a + b = 53; a * b = 11", practice.Wrong},
		{numbers, tutor.CheckAnswer, "21 and 32", practice.Right},
		{numbers, tutor.CheckAnswer, "21 and 33", practice.Wrong},
		{parted, tutor.CheckSetUp, "a = 3 * 8; b = 3 * 5", practice.Right},
		{parted, tutor.CheckAnswer, "(a) $24 (b) $15", practice.Right},
		{parted, tutor.CheckAnswer, "a) 24, b) 16", practice.Wrong},
	} {
		if got := d.check(c.op, practice.Task{Text: c.text}, c.typed); got.Verdict != c.want || got.Lesson != nil {
			t.Errorf("%s\n%s: %s, want %s; lesson: %v", c.text, c.typed, got.Verdict, c.want, got.Lesson)
		}
	}
}

func TestAnotherUnknownThanTheKeysIsAllowed(t *testing.T) {
	task := practice.Task{Text: strings.Replace(numbers, "the numbers", "the larger number", 1), Key: core.Key{Equations: "x = (53 + 11)/2"}}
	if got := newDesk(t).check(tutor.CheckSetUp, task, "s + (s + 11) = 53").Verdict; got != practice.Right {
		t.Errorf("got %s", got)
	}
}

func TestOwnLessonsNeverAffectMarking(t *testing.T) {
	d := newDesk(t)
	lessons, _ := json.Marshal([]core.Lesson{{Text: pens, Equations: []string{"x = 3 + 8"}}})
	d.send(protocol.Request{Op: protocol.Remember}, lessons, nil)
	if r := d.send(protocol.Request{Op: protocol.Solve, Text: pens}, nil, nil).Result; r.Answers[0].Number != 11 {
		t.Fatalf("the false lesson did not take: %+v", r.Answers)
	}
	for typed, want := range map[string]practice.Verdict{"11": practice.Wrong, "24": practice.Right} {
		if got := d.check(tutor.CheckAnswer, practice.Task{Text: pens}, typed).Verdict; got != want {
			t.Errorf("%s is %s", typed, got)
		}
	}
}

func TestAKeyHasStepsWhereItCan(t *testing.T) {
	d := newDesk(t)
	for _, c := range []struct {
		text    string
		key     core.Key
		answers string
		steps   bool
	}{
		{numbers, core.Key{Answer: "32; 21"}, "32 21", true},
		{numbers, core.Key{Answer: "21"}, "21", true},
		{numbers, core.Key{Equations: "a + b = 53\na - b = 11"}, "32 21", true},
		{pens, core.Key{Answer: "1,000"}, "1000", false},
		{pens, core.Key{Equations: "cost = 3 * 8 + 2"}, "26", true},
		{"Look at the graph below. How many of the 30 pupils walk?", core.Key{Answer: "2/3"}, "2/3", false},
		{"How many legs has a spider?", core.Key{Answer: "8"}, "8", false},
		{"2x = 6", core.Key{Answer: "4"}, "4", false},
	} {
		r := d.ask(tutor.Open, tutor.Args{Task: practice.Task{Text: c.text, Key: c.key}, Mode: "solve"}, nil).Result
		var values []string
		for _, a := range r.Answers {
			values = append(values, a.Value)
		}
		if got := strings.Join(values, " "); r.Status != core.Solved || got != c.answers || len(r.Steps) > 0 != c.steps {
			t.Errorf("%s with %+v: %s %s, in %d steps", c.text, c.key, r.Status, got, len(r.Steps))
		}
	}
}

func TestALessonComesFromAKeyAndFromTheStudentsEquations(t *testing.T) {
	d, task := newDesk(t), practice.Task{Text: "A zib is 7 zabs. A zob is 4 zibs and 9 zabs, and then 5 more of all that. What is a zob?", Key: core.Key{Answer: "222"}}
	var checked tutor.Checked
	d.ask(tutor.CheckAnswer, tutor.Args{Task: task, Mode: "practice", Work: tutor.Work{Equations: "z = (4*7 + 9)(1 + 5)", Answer: "222"}}, &checked)
	if l := checked.Lesson; l == nil || l.Answers[0] != 222 || len(l.Equations) != 1 {
		t.Errorf("got the lesson %+v", l)
	}
	if l := d.check(tutor.CheckAnswer, task, "221").Lesson; l != nil {
		t.Errorf("a wrong answer gave the lesson %+v", l)
	}
}

func TestSetPracticeNeverShowsTheAnswer(t *testing.T) {
	d, shows := newDesk(t), regexp.MustCompile(`\b(24|15|32|21)\b`)
	icons := regexp.MustCompile(`<svg.*?</svg>`)
	for _, text := range []string{numbers, pens, parted} {
		args := tutor.Args{Task: practice.Task{Text: text}, Mode: "practice", Work: tutor.Work{Hints: 99}}
		var hints tutor.Hints
		reply := d.ask(tutor.Open, args, &hints)
		if found := shows.FindString(icons.ReplaceAllString(reply.HTML+hints.HTML, "") + reply.Announcement); found != "" || hints.Told || hints.Shown < 2 {
			t.Errorf("%s: %d hints show %q", text, hints.Shown, found)
		}
		args.Free = true
		if d.ask(tutor.Hint, args, &hints); !hints.Told || !shows.MatchString(icons.ReplaceAllString(hints.HTML, "")) {
			t.Errorf("%s: hints that the student chose stop short", text)
		}
	}
}

func TestEveryTopicGivesProblemsThatCanBeGotRight(t *testing.T) {
	d := newDesk(t)
	for seed, topic := range ui.EnglishPractice().Topics {
		for of := range strings.FieldsSeq(topic.Of) {
			var task practice.Task
			d.ask(tutor.Draw, tutor.Args{Mode: "practice", Topics: of, Seed: uint32(seed)}, &task)
			if got := d.check(tutor.CheckAnswer, task, task.Answer); got.Verdict != practice.Right {
				t.Errorf("%+v: %s", task, got.Verdict)
			}
		}
	}
}

func TestAMarkAgainstTheSolverOwnsThatItCanBeWrong(t *testing.T) {
	d := newDesk(t)
	for key, want := range map[string]bool{"": true, "24": false} {
		args := tutor.Args{Task: practice.Task{Text: pens, Key: core.Key{Answer: key}}, Mode: "practice", Work: tutor.Work{Answer: "11"}}
		if html := d.ask(tutor.CheckAnswer, args, nil).HTML; strings.Contains(html, "it can be wrong") != want {
			t.Errorf("with the key %q: %s", key, html)
		}
	}
}
