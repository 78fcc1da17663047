//go:build !purego

package nn

import "golang.org/x/sys/cpu"

// vectorized chooses the kernels. It is a variable so that tests can reach the portable ones.
var vectorized = cpu.X86.HasAVX2 && cpu.X86.HasFMA

//go:noescape
func tanhBlocks(xs *float32, blocks int, terms *[8]float32)

//go:noescape
func addBlocks(dst, src *float32, blocks int, scale float32)

// block is how many numbers tanhBlocks and addBlocks take at a time.
const block = 8

// tanhVector does a prefix of tanh's work and returns its length.
func tanhVector(xs []float32) int {
	if !vectorized || len(xs) < block {
		return 0
	}
	tanhBlocks(&xs[0], len(xs)/block, &tanhTerms)
	return len(xs) / block * block
}

// addVector does a prefix of Add's work and returns its length.
func addVector(dst []float32, scale float32, src []float32) int {
	if !vectorized || len(src) < block {
		return 0
	}
	addBlocks(&dst[0], &src[0], len(src)/block, scale)
	return len(src) / block * block
}
