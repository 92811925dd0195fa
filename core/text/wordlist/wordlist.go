// Package wordlist reads the small data files that hold what the solver knows about words.
//
// A file has lines of the form "head: member member …". A head may repeat, an underscore in a member stands for
// a space, and a line that begins with # is a comment. [Members] gives the [Set] under one head, and [Heads] maps
// every member of a file to its head.
package wordlist

import "strings"

// Set is a set of words.
type Set map[string]bool

// Members returns the words listed under a head. It panics if there are none: the files are compiled in,
// so that is a slip in the program.
func Members(file, head string) Set {
	set := Set{}
	for line := range strings.Lines(file) {
		if h, members, _ := strings.Cut(line, ": "); h == head {
			for member := range strings.FieldsSeq(members) {
				set[strings.ReplaceAll(member, "_", " ")] = true
			}
		}
	}
	if len(set) == 0 {
		panic("wordlist: no list named " + head)
	}
	return set
}

// Heads maps each member in a file to its head.
func Heads(file string) map[string]string {
	heads := make(map[string]string, strings.Count(file, " "))
	for line := range strings.Lines(file) {
		if head, members, _ := strings.Cut(line, ": "); line[0] != '#' {
			for member := range strings.FieldsSeq(members) {
				heads[strings.ReplaceAll(member, "_", " ")] = head
			}
		}
	}
	return heads
}
