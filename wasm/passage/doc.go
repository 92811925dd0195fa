// Package passage has the operations that the reader's build adds to package protocol: taking in the reader's file,
// and reading a passage one window at a time, so that the page can show progress and cancel.
package passage
