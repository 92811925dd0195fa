//go:build !amd64 && !(wasm && wasmsimd)

package kernel

// Fastest returns the portable kernels, since this build has no others.
func Fastest() *Set { return Portable }
