package markov

import (
	"math/bits"
	"slices"
)

// oneIf compiles to code without a branch, for conditions that no processor can predict.
func oneIf(condition bool) uint32 {
	if condition {
		return 1
	}
	return 0
}

// scaled maps a hash to a number below n.
func scaled(hash uint64, n int) uint64 {
	i, _ := bits.Mul64(hash, uint64(n))
	return i
}

// mix is the finaliser of SplitMix64: a bijection in which each bit depends on every other.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// resized returns a slice of n items, whatever their values, that reuses s if it can.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// extended returns a copy of s that has the given length and no spare room.
func extended[T any](s []T, length node) []T {
	longer := make([]T, length)
	copy(longer, s)
	return longer
}
