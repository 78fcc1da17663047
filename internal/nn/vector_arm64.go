//go:build !purego

package nn

// vectorized chooses the kernels. It is a variable so that tests can reach the portable ones.
var vectorized = true

// Only the matrix product has kernels here.
func tanhVector([]float32) int                    { return 0 }
func addVector([]float32, float32, []float32) int { return 0 }
