// Package encoder is the forward pass of a small BERT, with 8-bit weights.
//
// [Weights] are the model and an [Adapter] is a change to it that is applied as it runs; both are only read, so
// goroutines may share them. An [Encoder] owns the scratch memory of one pass at a time.
//
// Weights have a scale for each row. What they multiply is rounded to about 16 bits, with a scale for each token:
// the vector instructions multiply 16-bit numbers anyway, and a few of BERT's features are far larger than the rest.
// The result has the same bits on every machine. A WebAssembly build needs the tag "wasmsimd" to be fast; see
// package kernel.
package encoder
