// Package fuzz has only tests: a fuzz target for each parser that can be reached from outside its package, and the
// inputs that cost the most for their size. They share a package so that the fuzzer builds one program.
//
// A plain go test runs each target on seeded mutations of a few samples. fuzz.sh goes on from there, and also runs the
// targets of packages worksheet and readerfile.
package fuzz
