// Package weighted draws indices in proportion to weights.
//
// A distribution that is drawn from many times becomes a Walker alias table (built by Vose's
// method): linear to build, constant time to draw from. Tables are plain slices, so a model keeps
// all of its tables in one allocation. A distribution that is drawn from once uses [Pick].
//
// Sums run in index order, so equal weights always give equal draws.
package weighted

import (
	"math"
	"math/bits"

	"golang.org/x/exp/constraints"
)

// Weight is a count or a probability mass. It must be finite and not negative.
type Weight interface {
	constraints.Integer | constraints.Float
}

// A Cell is one column of an alias table. The column yields its own index in Keep out of 2^32
// cases, and Alias in the others.
type Cell struct {
	Keep  uint32
	Alias uint32
}

// Sum returns the total of the weights.
func Sum[W Weight](weights []W) float64 {
	total := 0.0
	for _, w := range weights {
		total += float64(w)
	}
	return total
}

// Append appends the alias table of weights to dst, one cell for each weight. At least one weight
// must be positive. An index of zero weight is never drawn.
func Append[W Weight](dst []Cell, weights []W) []Cell {
	start, heaviest := len(dst), 0
	for i, w := range weights {
		if w > weights[heaviest] {
			heaviest = i
		}
		dst = append(dst, Cell{Keep: math.MaxUint32, Alias: uint32(i)})
	}
	n := len(weights)
	if n < 2 {
		return dst
	}
	table, total := dst[start:], Sum(weights)
	mass := func(i int) float64 { return float64(weights[i]) / total * float64(n) }
	nextHeavy := func(i int) int {
		for i < n && mass(i) < 1 {
			i++
		}
		return i
	}
	fill := func(i int, keep float64, alias int) {
		table[i] = Cell{Keep: uint32(max(keep, 0) * math.MaxUint32), Alias: uint32(alias)}
	}

	// One cursor walks the light columns and one the heavy. A heavy column that has given away so
	// much that it is light is filled from the next heavy one.
	heavy := nextHeavy(0)
	if heavy == n {
		return dst // equal weights, each rounded to just under the mean
	}
	left := mass(heavy)
	for light := range n {
		m := mass(light)
		if m >= 1 {
			continue
		}
		if heavy == n { // only rounding error remains
			fill(light, m, heaviest)
			continue
		}
		fill(light, m, heavy)
		for left -= 1 - m; left < 1; {
			next := nextHeavy(heavy + 1)
			if next == n {
				heavy = n
				break
			}
			fill(heavy, left, next)
			heavy, left = next, mass(next)-(1-left)
		}
	}
	return dst
}

// Draw returns an index of table, given 64 uniformly random bits. The high word of random×len
// chooses the column and the low word, which is uniform too, chooses within it; each probability
// is right to within 2^-32.
func Draw(table []Cell, random uint64) int {
	column, within := bits.Mul64(random, uint64(len(table)))
	cell := table[column]
	kept := uint64(int64(within>>32-uint64(cell.Keep)) >> 63) // all ones or none: a branch would often be mispredicted
	return int(column&kept | uint64(cell.Alias)&^kept)
}

// Pick returns an index of weights, given u drawn uniformly from [0, 1), in linear time. It
// returns -1 if no weight is positive.
func Pick[W Weight](weights []W, u float64) int {
	target, last := u*Sum(weights), -1
	for i, w := range weights {
		if w > 0 {
			last = i
			if target -= float64(w); target < 0 {
				break
			}
		}
	}
	return last
}

// Mix turns a key into bits that look random, by the finaliser of SplitMix64: a bijection in which
// each bit depends on every other. Saved guards and seeded plans depend on it.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}
