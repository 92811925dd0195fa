// Package records streams question-and-explanation records out of files as people save them.
//
// [Read] undoes gzip and the text's encoding, tells JSON from a table by the content, and yields each [Record] with
// its HTML made plain. [Names] says which fields to take. A record that cannot be read comes as a [Malformed] error,
// and the rest go on.
package records
