// Command generate writes the kernels' assembly into the current folder; `go generate` runs it.
//
// kernels.go describes each kernel once, for a machine with numbered registers. avx2.go and wasm.go spell the
// machine's instructions.
package main
