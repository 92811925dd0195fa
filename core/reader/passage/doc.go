// Package passage turns a passage and a question into what the reader's encoder takes. Training and reading share it.
//
// A [Text] is cut into pieces, sentences and [Number]s. A [Pair] is a question with its passage, and a [Window] is
// the question with some of the passage's sentences. [Pair.Calculate] does an [Operation] on two of the numbers.
package passage
