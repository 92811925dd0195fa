// Package pos runs the part-of-speech tagger, and defines its file for the trainer.
//
// A [Model] is the file itself, used in place so that start-up parses nothing. It is a table of hashed int8
// weights followed by a Bloom filter of English lemmas. A [Sentence] turns each word into [Features], which are
// places in that table. All arithmetic is on integers, so every platform gives the same tags.
package pos
