//go:build !purego

package nn

import "golang.org/x/sys/cpu"

// vectorized chooses the kernels. It is a variable so that tests can reach the portable ones.
var vectorized = cpu.X86.HasAVX2 && cpu.X86.HasFMA
