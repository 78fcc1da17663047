//go:build !(amd64 || arm64) || purego

package nn

var vectorized = false

func mulAddVector(c Matrix, a factor, b panels)   { mulAddPortable(c, a, b) }
func tanhVector([]float32) int                    { return 0 }
func addVector([]float32, float32, []float32) int { return 0 }
