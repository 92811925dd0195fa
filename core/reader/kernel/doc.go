// Package kernel holds the encoder's inner loops, three times over: in plain Go, in AVX2 and in WebAssembly SIMD.
//
// [Fastest] picks AVX2 at run time where the processor has it. WebAssembly cannot ask at run time, since an engine
// without SIMD refuses the whole module, so its kernels are only in builds with the tag "wasmsimd":
//
//	GOOS=js GOARCH=wasm go build -tags wasmsimd
//
// All three give the same bits. Each lane of a vector belongs to one token, so a sum over features runs down a lane
// in the same order however wide the vector is. Products are summed in integers; no multiplication is fused with an
// addition; and exp and GELU are polynomials of our own.
//
// The assembly is written by the program in generate/, from one description for both machines.
package kernel

//go:generate go run ./generate
