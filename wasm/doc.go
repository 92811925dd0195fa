//go:build js && wasm

// Command wasm is the solver as a WebAssembly module, and the only importer of syscall/js.
// It carries strings and bytes between static/worker and package protocol, and does nothing else.
//
// cmd/build compiles it once for each of its builds. With no tag it is the solver alone.
package main
