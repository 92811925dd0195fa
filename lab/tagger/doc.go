// Package tagger trains the part-of-speech tagger that package text embeds as data/tagger.bin.
//
// [Train] fits an averaged perceptron to a Universal Dependencies treebank and returns the file, whose layout
// package pos defines. [Accuracy] scores such a file on another treebank file.
package tagger
