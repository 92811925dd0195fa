// Package data downloads and checks the public data sets, so that anyone can repeat the project's figures.
//
// [Sets] reads the manifest. A [Set] has its credit, its licence, each [File] that can be downloaded, and each
// [Derived] one that cannot. [File.Check] verifies a stored copy, and [File.Download] gives the bytes to store.
package data

import (
	_ "embed" // for the manifest
	"fmt"
	"path"
	"slices"
	"strings"
)

// Set is one data set.
type Set struct {
	Name, About, Licence, Credit string

	Files   []File
	Derived []Derived
}

// File is a file as a repository has it at one commit.
type File struct {
	Path   string // in the data folder, with slashes
	Source string // owner/repository/commit/path
	Member string // if the source is a zip archive
	Sum    string // SHA-256 of the source's bytes, or of the member's
}

// Derived is a file that was made from other sources, by steps that the project cannot repeat.
type Derived struct{ Path, Origin string }

//go:embed manifest.txt
var manifest string

// Sets returns the named sets, or all of them.
func Sets(names ...string) ([]Set, error) {
	all := parse(manifest)
	var known []string
	for _, s := range all {
		known = append(known, s.Name)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("there is no set %q; the sets are %s", name, strings.Join(known, ", "))
		}
	}
	return slices.DeleteFunc(all, func(s Set) bool { return len(names) > 0 && !slices.Contains(names, s.Name) }), nil
}

// parse panics on a line that it does not know: the manifest is compiled in, so that is a slip in the program.
func parse(manifest string) []Set {
	var sets []Set
	var set *Set
	var commit string
	for line := range strings.Lines(manifest) {
		keyword, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		first, rest, _ := strings.Cut(value, " ")
		switch keyword {
		case "", "#":
		case "set":
			sets = append(sets, Set{Name: first, About: rest})
			set = &sets[len(sets)-1]
		case "licence":
			set.Licence = value
		case "credit":
			set.Credit = value
		case "from":
			commit = path.Join(first, rest)
		case "file":
			name, source, _ := strings.Cut(rest, " ")
			source, member, _ := strings.Cut(source, "!")
			set.Files = append(set.Files, File{path.Join("data", set.Name, name), path.Join(commit, source), member, first})
		case "derived":
			set.Derived = append(set.Derived, Derived{first, rest})
		default:
			panic("data: the manifest has the line " + line)
		}
	}
	return sets
}
