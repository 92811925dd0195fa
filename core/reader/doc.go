// Package reader answers a question on a passage, with words from it or with one operation on two of its numbers.
//
// A [Reader] runs a [Model]. Package passage makes windows of the text, package encoder gives each token a vector,
// two heads choose the operation and the words or operands, and the exact engine does the arithmetic. A [Reading] goes
// through the windows one at a time, and ends in a [Result]. The same encoder serves the solver: see [Reader.Reranker].
package reader
