//go:build !amd64

package kernel

// Lanes is the number of tokens that a kernel works on at once: two vectors of 128 bits.
const Lanes = 8
