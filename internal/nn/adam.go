package nn

import (
	"math"
	"sync"
)

const (
	meanDecay   = 0.9
	squareDecay = 0.99
	epsilon     = 1e-5 // gradients are sums over a batch, not means
	weightDecay = 0.03

	// A row of embeddings is seen far more seldom than a layer, so it takes longer steps.
	embeddingRate = 1.5
)

// Adam trains layers and a table of embeddings by Kingma and Ba's method (2015), with decoupled
// weight decay. Only the rows of the table that a batch used are moved.
type Adam struct {
	layers  []*Layer
	moments []moments
	steps   int

	table        Matrix
	tableMoments moments
	tableGrad    Matrix
	touched      []bool
}

type moments struct{ mean, square Matrix }

func newMoments(m Matrix) moments {
	return moments{NewMatrix(m.Rows, m.Cols), NewMatrix(m.Rows, m.Cols)}
}

// NewAdam readies the layers for training.
func NewAdam(layers []*Layer, table Matrix) *Adam {
	a := &Adam{
		layers: layers, table: table, tableMoments: newMoments(table),
		tableGrad: NewMatrix(table.Rows, table.Cols), touched: make([]bool, table.Rows),
	}
	for _, l := range layers {
		l.prepareTraining()
		a.moments = append(a.moments, newMoments(l.Weights))
	}
	return a
}

// Step moves the weights against the sum of the graphs' gradients.
func (a *Adam) Step(graphs []*Graph, rate float64) {
	a.steps++
	t := float64(a.steps)
	size := float32(rate * math.Sqrt(1-math.Pow(squareDecay, t)) / (1 - math.Pow(meanDecay, t)))
	var wg sync.WaitGroup
	wg.Go(func() { a.stepTable(graphs, embeddingRate*size) })
	for i, l := range a.layers {
		wg.Go(func() { a.moments[i].stepLayer(l, graphs, size) })
	}
	wg.Wait()
}

func (m moments) stepLayer(l *Layer, graphs []*Graph, size float32) {
	grad := make([]float32, l.Weights.Cols)
	for row := range l.Weights.Rows {
		for _, g := range graphs {
			if part, ok := g.grads[l]; ok {
				Add(grad, 1, part.Row(row))
			}
		}
		m.stepRow(l.Weights, row, grad, size)
	}
	l.prepareTraining()
}

func (a *Adam) stepTable(graphs []*Graph, size float32) {
	var rows []int
	for _, g := range graphs {
		for _, l := range g.lookups {
			Add(a.tableGrad.Row(int(l.row)), 1, l.grad)
			if !a.touched[l.row] {
				a.touched[l.row], rows = true, append(rows, int(l.row))
			}
		}
	}
	for _, row := range rows {
		a.tableMoments.stepRow(a.table, row, a.tableGrad.Row(row), size)
		a.touched[row] = false
	}
}

// stepRow moves one row of weights, and clears its gradient.
func (m moments) stepRow(weights Matrix, row int, grad []float32, size float32) {
	const tiny = 1e-20 // keeps idle moments from decaying to subnormal numbers, which are slow
	n := len(grad)
	w, mean, square := weights.Row(row)[:n], m.mean.Row(row)[:n], m.square.Row(row)[:n]
	for i, g := range grad {
		mean[i] = meanDecay*mean[i] + (1-meanDecay)*g + tiny
		square[i] = squareDecay*square[i] + (1-squareDecay)*g*g + tiny
		w[i] -= size * (mean[i]/(float32(math.Sqrt(float64(square[i])))+epsilon) + weightDecay*w[i])
	}
	clear(grad)
}
