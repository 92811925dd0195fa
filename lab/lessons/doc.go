// Package lessons measures teaching. It is a benchmark and has no code but its tests:
//
//	go test ./lab/lessons -run '^$' -bench . -benchtime 1x
//
// It takes problems that have equations from sets that the shipped model never saw, teaches those that the model gets
// wrong, and asks each again with other names and numbers.
package lessons
