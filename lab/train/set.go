package train

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"letx/core"
	"letx/core/mixedsp"
	"letx/core/template"
	"letx/lab/corpus"
	"letx/lab/overlap"
)

// Data is what to learn from.
type Data struct {
	Explicit []corpus.Problem // those without usable equations count as implicit
	Implicit []corpus.Problem // their equations are ignored
	Exclude  []corpus.Problem // whatever overlaps these is dropped
	// MinCount is how many problems must share a template that no set's authors labelled. The others are dropped,
	// unless they are among Implicit too: a match with their answers would often be luck.
	MinCount int
}

// Set is data made ready for the learner.
type Set struct {
	Examples []mixedsp.Example
	Prints   []overlap.Print // of each example
	Notes    []Note

	excluded []corpus.Problem
}

// Note records a problem that was not used as it was given.
type Note struct {
	ID   string
	Fate Fate
	Why  error // the detail, if there is one
}

// Fate is what became of a problem.
type Fate string

// The fates.
const (
	Overlap    Fate = "dropped: they overlap an excluded problem"
	Repeat     Fate = "dropped: they repeat another problem"
	Unreadable Fate = "dropped: the solver would refuse the text"
	Unlabelled Fate = "dropped: they have neither answers nor usable equations"
	Rare       Fate = "dropped: too few others have their template"
	Demoted    Fate = "used for their answers alone: the equations are missing or unusable"
)

// A draft is an example whose template may still be open.
type draft struct {
	mixedsp.Example
	id      string
	print   overlap.Print
	options []template.Aligned
	rare    bool
	why     error // it has no gold derivation, although it should
}

// Prepare reads the texts and aligns the equations.
func Prepare(data Data) *Set {
	set := &Set{excluded: data.Exclude}
	var excluded, seen overlap.Index
	for _, record := range data.Exclude {
		excluded.Add(overlap.Of(record.Text))
	}
	var drafts []draft
	implicit := map[string]bool{} // by text
	for i, record := range slices.Concat(data.Explicit, data.Implicit) {
		d := draft{id: record.ID, print: overlap.Of(record.Text)}
		d.Answers = mixedsp.Answers{Values: record.Answers, OfUnknowns: record.OfUnknowns}
		implicit[d.print.Exact] = i >= len(data.Explicit)
		var refusal *core.Reason
		if excluded.Overlaps(d.print) {
			set.note(d.id, Overlap, nil)
		} else if seen.Repeats(d.print) {
			set.note(d.id, Repeat, nil)
		} else if d.Problem, refusal = core.Read(record.Text); refusal != nil {
			set.note(d.id, Unreadable, refusal)
		} else {
			if i < len(data.Explicit) {
				d.align(record)
			}
			seen.Add(d.print)
			drafts = append(drafts, d)
		}
	}
	settle(drafts, data.MinCount)
	for _, d := range drafts {
		if d.rare && implicit[d.print.Exact] {
			d.Gold = nil
		} else if d.rare {
			set.note(d.id, Rare, nil)
			continue
		}
		if d.Gold == nil && len(d.Answers.Values) == 0 {
			set.note(d.id, Unlabelled, d.why)
			continue
		}
		if d.Gold != nil && len(d.Answers.Values) < d.Gold.Template.Unknowns {
			d.Answers.OfUnknowns = false // a corpus that gives only some unknowns gives those that were asked
		}
		if d.why != nil {
			set.note(d.id, Demoted, d.why)
		}
		set.Examples, set.Prints = append(set.Examples, d.Example), append(set.Prints, d.print)
	}
	return set
}

func (s *Set) note(id string, fate Fate, why error) { s.Notes = append(s.Notes, Note{id, fate, why}) }

// align takes the labelled derivation if it holds, and lists what the written equations could mean.
func (d *draft) align(record corpus.Problem) {
	d.why = errors.New("it has no equations")
	if record.Equations != nil {
		if d.options, d.why = induced(record, d.Problem); d.why == nil {
			d.why = confirm(mixedsp.Example{Problem: d.Problem, Gold: mixedsp.Gold(d.Problem, d.options[0]), Answers: d.Answers})
		}
		if d.why == nil && record.Template == nil && d.Problem.Question.Unit == "%" && !d.options[0].Template.HasHundred() {
			d.why, d.Answers.Values = errors.New("a percentage is asked for, and 25% must come out as 25"), nil
		}
		if d.why != nil {
			d.options = nil
		}
	}
	if record.Template != nil {
		gold, err := labelled(record, d.Problem)
		if err == nil && confirm(mixedsp.Example{Problem: d.Problem, Gold: gold, Answers: d.Answers}) == nil {
			d.Gold, d.why = gold, nil
		}
	}
}

// Explicit is how many examples have a gold derivation.
func (s *Set) Explicit() (n int) {
	for _, x := range s.Examples {
		if x.Gold != nil {
			n++
		}
	}
	return n
}

// Summary counts the examples and the problems of each fate. It names the first of each, or all of them.
func (s *Set) Summary(all bool) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%d explicit and %d implicit examples\n", s.Explicit(), len(s.Examples)-s.Explicit())
	for _, fate := range []Fate{Overlap, Repeat, Unreadable, Unlabelled, Rare, Demoted} {
		notes := slices.DeleteFunc(slices.Clone(s.Notes), func(n Note) bool { return n.Fate != fate })
		if len(notes) == 0 {
			continue
		}
		fmt.Fprintf(&b, "%d %s\n", len(notes), fate)
		for i, n := range notes {
			if n.Why != nil && (all || i == 0) {
				fmt.Fprintf(&b, "  problem %s: %v\n", n.ID, n.Why)
			} else if all {
				fmt.Fprintf(&b, "  problem %s\n", n.ID)
			}
		}
	}
	return b.String()
}
