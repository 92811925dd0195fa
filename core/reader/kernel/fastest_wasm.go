//go:build wasmsimd

package kernel

// Fastest returns the WebAssembly SIMD kernels.
func Fastest() *Set { return vector("WebAssembly SIMD") }
