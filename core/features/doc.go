// Package features defines Φ(x, y).
//
// Every feature pairs something seen in the text with a role in a template. [Observe] does the seeing, once for
// each text, and gives a [Problem]: observations of the whole text, of each quantity and of each pair of quantities.
// [Flags] describe a solution. [Problem.Phi] lists the features of a derivation for the learner; the search adds
// up the same weights from tables instead.
//
// Saved models know observations by their hashes. Add new ones freely, but never change what an existing one means.
package features
