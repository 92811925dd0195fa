package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"

	"letx/lab/data"
)

type dataCommand struct {
	Sets  []string `arg:"" optional:"" name:"set" help:"The sets to fetch, check or list. Without one, all of them."`
	Dir   string   `default:"../shared" env:"LETX_DATA" placeholder:"DIR" help:"The data folder, ../shared by default. The sets go in DIR/data."`
	From  string   `placeholder:"URL" help:"A mirror that has the files at URL/OWNER/REPOSITORY/COMMIT/PATH, in place of GitHub."`
	Check bool     `xor:"mode" help:"Verify the folder, and download nothing."`
	List  bool     `xor:"mode" help:"Print the sets, their licences and their credits."`
}

func (c *dataCommand) Validate() error {
	if mirror, err := url.Parse(c.From); c.From != "" && (err != nil || mirror.Host == "" || mirror.Scheme != "http" && mirror.Scheme != "https") {
		return errors.New("--from must be an http:// or https:// address")
	}
	_, err := data.Sets(c.Sets...)
	return err
}

func (c *dataCommand) Run() error {
	sets, err := data.Sets(c.Sets...)
	if err != nil {
		return err
	}
	if c.List {
		listSets(sets)
		return nil
	}
	return c.update(sets, os.Stdout)
}

func listSets(sets []data.Set) {
	for _, s := range sets {
		fmt.Printf("%s: %s\n  licence: %s\n  credit: %s\n", s.Name, s.About, s.Licence, s.Credit)
		for _, d := range s.Derived {
			fmt.Printf("  cannot be rebuilt: %s: %s\n", d.Path, d.Origin)
		}
	}
}

// update checks every file and, unless told only to check, replaces those that fail.
func (c *dataCommand) update(sets []data.Set, out io.Writer) error {
	var files []data.File
	for _, s := range sets {
		files = append(files, s.Files...)
	}
	var good, fetched int
	var failures []error
	step := func() {}
	if len(files) > 0 {
		step = tick(newBar(len(files), "files"))
	}
	for _, f := range files {
		err := f.Check(c.Dir)
		switch {
		case err == nil:
			good++
		case !c.Check:
			if err = c.fetch(f); err == nil {
				fetched++
			}
		case errors.Is(err, os.ErrNotExist):
			err = errors.New("it is missing")
		}
		if silent, ok := errors.AsType[*url.Error](err); ok { // the other files would fare no better
			return fmt.Errorf("%w\nThe server does not answer. Run again to go on, or name a mirror with --from", silent)
		} else if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", f.In(c.Dir), err))
		}
		step()
	}
	fmt.Fprintf(out, "%s: %d good already, %d downloaded, %d failed\n", c.Dir, good, fetched, len(failures))
	c.nameDerived(sets, out)
	return errors.Join(failures...)
}

func (c *dataCommand) fetch(f data.File) error {
	if err := os.MkdirAll(filepath.Dir(f.In(c.Dir)), 0o755); err != nil {
		return err
	}
	return replaceFile(f.In(c.Dir), func() ([]byte, error) { return f.Download(cmp.Or(c.From, data.GitHub)) })
}

func (c *dataCommand) nameDerived(sets []data.Set, out io.Writer) {
	for _, s := range sets {
		for _, d := range s.Derived {
			state := "present, not checked"
			if _, err := os.Stat(filepath.Join(c.Dir, filepath.FromSlash(d.Path))); err != nil {
				state = "absent"
			}
			fmt.Fprintf(out, "cannot be rebuilt: %s (%s): %s\n", d.Path, state, d.Origin)
		}
	}
}
