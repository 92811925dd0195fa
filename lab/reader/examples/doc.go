// Package examples turns questions on passages into labelled windows of tokens, which is all that the training in
// PyTorch sees. So the text is read by the same code in training as in use.
package examples
