// Package readerfile makes and reads the reader's one file: [Pack] merges the trained adapters with the base model
// and quantises them, and [Decode] gives the model back.
//
// A file is the four bytes "lxrd", then as little-endian 32-bit numbers the format's version, the length of the body
// and its CRC-32, then the body. In version 1 a list is a 32-bit count and its items, floats have 32 bits, and the
// body is:
//
//	vocabulary: a list of bytes
//	words, positions: a grid each, which is a list of floats, the rows' scales, and a list of 8-bit values
//	layers:     a list of six grids each: query, key, value, output, up and down, in the order of kernel.Place
//	tuning:     lists of floats: the kinds; the embeddings' norm, weight and bias; each layer's six biases and two norms
//	solver:     a count, 0 or 1; then each layer's six pairs of grids, A and B, and a tuning
//	heads:      a list, in order of name, of a name and a list of floats
//
// An adapter, which Pack reads, is a safetensors file of F16 or F32 tensors. What it leaves out stays as in the base.
//
//	layer.N.{query,key,value,output,up,down}.{a,b}   [rank, in] and [out, rank]: b·a is added to the matrix
//	layer.N.{query,key,value,output,up,down}.bias    replaces the bias
//	layer.N.{norm1,norm2}.{weight,bias}              replace the layer's norms
//	norm.{weight,bias}                               replace the embeddings' norm
//	kinds                                            [rows, 384]: replaces the token types
//	head.*                                           kept exactly, in Model.Heads
package readerfile
