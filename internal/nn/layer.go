package nn

import (
	"math"
	"math/rand/v2"
)

// A Layer is an affine map.
type Layer struct {
	Weights Matrix // a row for each input, then the bias; call Prepare after a change

	forward, reverse panels // the weights without the bias, and in training their transpose
}

// Randomize gives the layer its weights before training.
func (l *Layer) Randomize(rng *rand.Rand) {
	spread := math.Sqrt(1 / float64(l.inputs()))
	for i := range l.matrix().Rows * l.Weights.Cols {
		l.Weights.data[i] = float32(spread * (2*rng.Float64() - 1))
	}
}

// Prepare readies the layer to predict with its present weights.
func (l *Layer) Prepare() {
	l.forward, l.reverse = repack(l.forward, l.matrix().plain()), panels{}
}

func (l *Layer) prepareTraining() {
	l.forward, l.reverse = repack(l.forward, l.matrix().plain()), repack(l.reverse, l.matrix().transposed())
}

func repack(old panels, f factor) panels {
	if old.data == nil {
		old.data = make([]float32, f.rows*Pad(f.cols))
	}
	return pack(old.data, f)
}

func (l *Layer) inputs() int    { return l.Weights.Rows - 1 }
func (l *Layer) matrix() Matrix { return l.Weights.rows(0, l.inputs()) }

// Apply returns the layer's output for each row of x.
func (g *Graph) Apply(l *Layer, x Value) Value {
	y := g.value(g.dirty(x.Rows, l.Weights.Cols))
	for i := range y.Rows {
		copy(y.Row(i), l.Weights.Row(l.inputs()))
	}
	mulAdd(y.Matrix, x.plain(), l.forward)
	g.onBackward(func() {
		mulAdd(x.Grad, y.Grad.plain(), l.reverse)
		bias := g.weightGradient(l, x.Matrix, y.Grad).Row(l.inputs())
		for i := range y.Rows {
			Add(bias, 1, y.Grad.Row(i))
		}
	})
	return y
}

// weightGradient records and returns the gradient of l's weights, given its inputs and the
// gradient of its outputs. The bias row is left at zero. A layer is used once in a batch.
func (g *Graph) weightGradient(l *Layer, inputs, outputGrad Matrix) Matrix {
	grad := g.zeros(l.Weights.Rows, l.Weights.Cols)
	if inputs.Rows > 0 {
		g.mulAdd(grad.rows(0, l.inputs()), inputs.transposed(), outputGrad.plain())
	}
	g.grads[l] = grad
	return grad
}
