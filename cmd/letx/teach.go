package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"letx/core"
	"letx/model"
)

type teachCommand struct {
	File    string `arg:"" help:"JSON lines of {\"text\", \"answers\"} or {\"text\", \"equations\"}, or - for standard input."`
	Profile string `required:"" placeholder:"PROFILE" help:"The profile to add them to. It is made if it does not exist."`
	modelFlag
}

func (c *teachCommand) Run() error {
	file, err := readUpTo(c.File, model.MaxProfileBytes)
	if err != nil {
		return err
	}
	records, err := model.DecodeLessons(file)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	lessons, err := readProfile(c.Profile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	m, err := c.load()
	if err != nil {
		return err
	}
	pupil := core.NewSolver(m).Pupil(nil)
	pupil.Replay(0, lessons)

	var added, repeats int
	err = replaceFile(c.Profile, func() ([]byte, error) {
		if added, repeats = c.teach(pupil, records); added+repeats == 0 {
			return nil, fmt.Errorf("%s has no lesson that could be learned", c.File)
		}
		return model.EncodeProfile(pupil.Lessons())
	})
	if err != nil {
		return fmt.Errorf("%w; %s is unchanged", err, c.Profile)
	}
	_, err = fmt.Printf("%d learned, %d known already, %d not learned. Lessons in %s: %d.\n",
		added, repeats, len(records)-added-repeats, c.Profile, len(lessons)+added)
	return err
}

// teach reports each lesson that is not learned, and each that a teacher should look at.
func (c *teachCommand) teach(pupil *core.Pupil, records []model.Record) (added, repeats int) {
	for _, record := range records {
		say := func(words ...any) { fmt.Fprintf(os.Stderr, "%s, %s: %s\n", c.File, record.Place, fmt.Sprint(words...)) }
		if record.Err != nil {
			say("not learned: ", record.Err)
			continue
		}
		change, reason := pupil.Teach(record.Lesson)
		switch {
		case reason != nil:
			say("not learned: ", reason)
		case change.Repeat:
			repeats++
		default:
			added++
			if change.Widened {
				say("learned as ", strings.Join(change.After.Equations, "; "), ". If that is not the story, give the equations.")
			}
		}
	}
	return added, repeats
}

func readProfile(path string) ([]core.Lesson, error) {
	file, err := readUpTo(path, model.MaxProfileBytes)
	if err != nil {
		return nil, err
	}
	lessons, err := model.DecodeProfile(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return lessons, nil
}
