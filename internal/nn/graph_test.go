package nn

import (
	"math"
	"math/rand/v2"
	"testing"
)

// Every operation's gradient must agree with a finite difference of the loss.
func TestGradients(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var pair [2]LSTM
	var hidden, key Layer
	layers := []*Layer{&pair[0].Input, &pair[0].State, &pair[1].Input, &pair[1].State, &hidden, &key}
	for i, shape := range [][2]int{{32, 64}, {16, 64}, {32, 64}, {16, 64}, {64, 16}, {32, 16}} {
		layers[i].Weights = NewMatrix(shape[0]+1, shape[1])
		layers[i].Randomize(rng)
		Add(layers[i].Weights.data, 2, layers[i].Weights.data)
	}
	learned, fixed := random(rng, 4, 16), random(rng, 2, 16)
	var inputs []Input
	for i := range int32(7) {
		inputs = append(inputs, Input{[]int32{i % 4, i / 2}, i%3 - 1})
	}
	run := func() (*Graph, float64) {
		for _, l := range layers {
			l.prepareTraining()
		}
		g := NewTrainingGraph(rand.New(rand.NewPCG(3, 4)))
		x := g.Dropout(g.BiLSTM(&pair, g.Embed(learned, fixed, inputs), NewSteps([]int{4, 2, 1})), 0.25)
		h := g.ReLU(g.Apply(&hidden, g.Gather(x, []int{0, 1, 2, 3, 4, 5, 6, 0, 6, 6}, 2)))
		scores := g.Pairs(h, g.Apply(&key, g.Join(h, h)), 1, 4)
		loss := 0.0
		for row := range 4 {
			scores.CrossEntropy(row, 0, 4, 3-row, 1)
			loss -= math.Log(float64(scores.Row(row)[3-row]))
		}
		g.Backward()
		return g, loss
	}
	check := func(name string, weights, grad Matrix) {
		direction := random(rng, weights.Rows, weights.Cols).data
		var got float64
		for i, d := range direction {
			got += float64(d * grad.data[i])
		}
		const h = 2e-4
		Add(weights.data, h, direction)
		_, above := run()
		Add(weights.data, -2*h, direction)
		_, below := run()
		Add(weights.data, h, direction)
		if want := (above - below) / (2 * h); !(math.Abs(got-want) < 0.01+0.02*math.Abs(want)) || got == 0 {
			t.Errorf("%s: slope %v, want %v", name, got, want)
		}
	}
	g, _ := run()
	for i, name := range []string{"forward input", "forward state", "backward input", "backward state", "hidden", "key"} {
		check(name, layers[i].Weights, g.grads[layers[i]])
	}
	tableGrad := NewMatrix(4, 16)
	for _, l := range g.lookups {
		Add(tableGrad.Row(int(l.row)), 1, l.grad)
	}
	check("embeddings", learned, tableGrad)
}
