package kernel

// Lanes is the number of tokens that a kernel works on at once: two vectors of 256 bits.
const Lanes = 16
