package kernel

import "golang.org/x/sys/cpu"

// Fastest returns the AVX2 kernels, or the portable ones on a processor without AVX2.
func Fastest() *Set {
	if cpu.X86.HasAVX2 {
		return vector("AVX2")
	}
	return Portable
}
