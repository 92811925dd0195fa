// Package worksheet reads teachers' files, finds the key, and writes the exports. It does no I/O.
//
// A [Sheet] comes from [Read] (a pasted list, a table or a Word document) or from a [Recipe] (topics and a count).
// [Problem.Solve] gives each problem a key or a doubt, and [Problem.Revise] takes the teacher's word on it.
// [Sheet.Export] writes it in one of the [Formats].
//
// A guess never shares a field with a key. An export that writes Problem.Answer therefore cannot pass a guess off as one.
package worksheet
