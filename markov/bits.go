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

// resized returns a slice of n items, whatever their values, that reuses s if it can.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// extended returns a copy of s that has the given length and no spare room.
func extended[T any](s []T, length node) []T {
	longer := make([]T, length)
	copy(longer, s)
	return longer
}
