// Package passages loads the questions on passages that train and score the reader: SQuAD, DROP, word problems of one
// operation, and the model-written reports in this folder. [Load] gives each [Set] of [Item]s, split for its uses.
package passages
