package nn

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A Graph runs layers over one batch and owns the memory of their results. The zero Graph only
// predicts; one from [NewTrainingGraph] also drops inputs at random and finds gradients.
type Graph struct {
	arena []float32
	used  int

	rng      *rand.Rand // nil unless training
	backward []func()
	grads    map[*Layer]Matrix
	lookups  []lookup
}

// A Value is a layer's result. In training, losses add their gradients to Grad.
type Value struct {
	Matrix
	Grad Matrix
}

// A lookup is the gradient of one row of a table of embeddings.
type lookup struct {
	row  int32
	grad []float32
}

// NewTrainingGraph returns a graph whose dropout draws from rng.
func NewTrainingGraph(rng *rand.Rand) *Graph { return &Graph{rng: rng, grads: map[*Layer]Matrix{}} }

func (g *Graph) training() bool { return g.rng != nil }

// Reset forgets the last batch and reuses the memory of its values.
func (g *Graph) Reset() {
	g.used, g.backward, g.lookups = 0, g.backward[:0], g.lookups[:0]
	clear(g.grads)
}

// Backward carries the gradients that losses left in values back to every weight.
func (g *Graph) Backward() {
	for _, step := range slices.Backward(g.backward) {
		step()
	}
}

func (g *Graph) onBackward(step func()) {
	if g.training() {
		g.backward = append(g.backward, step)
	}
}

// scratch returns n numbers with any values.
func (g *Graph) scratch(n int) []float32 {
	if g.used+n > len(g.arena) { // earlier values keep the old arena alive
		g.arena = make([]float32, (g.used+n)*3/2)
	}
	g.used += n
	return g.arena[g.used-n : g.used : g.used]
}

func (g *Graph) dirty(rows, cols int) Matrix { return Matrix{rows, cols, cols, g.scratch(rows * cols)} }

func (g *Graph) zeros(rows, cols int) Matrix {
	m := g.dirty(rows, cols)
	clear(m.data)
	return m
}

func (g *Graph) value(m Matrix) Value {
	if !g.training() {
		return Value{Matrix: m}
	}
	return Value{m, g.zeros(m.Rows, m.Cols)}
}

// mulAdd adds the product of a and b to c, whose columns are padded.
func (g *Graph) mulAdd(c Matrix, a, b factor) {
	mark := g.used
	buf := g.scratch(b.rows * Pad(b.cols))
	clear(buf[b.rows*(b.cols-b.cols%lanes):])
	mulAdd(c, a, pack(buf, b))
	g.used = mark
}

// An Input names the rows that stand for one word.
type Input struct {
	Learned []int32 // rows of the table that training changes, to be summed
	Fixed   int32   // a row of the fixed table, or -1
}

// Embed returns a row for each input: its learned embedding beside its fixed one.
func (g *Graph) Embed(learned, fixed Matrix, inputs []Input) Value {
	y := g.value(g.zeros(len(inputs), learned.Cols+fixed.Cols))
	for i, in := range inputs {
		for _, row := range in.Learned {
			Add(y.Row(i), 1, learned.Row(int(row)))
			if g.training() {
				g.lookups = append(g.lookups, lookup{row, y.Grad.Row(i)[:learned.Cols]})
			}
		}
		if in.Fixed >= 0 {
			copy(y.Row(i)[learned.Cols:], fixed.Row(int(in.Fixed)))
		}
	}
	return y
}

// Gather returns the listed rows of x, laid side by side in groups of the given size.
func (g *Graph) Gather(x Value, rows []int, group int) Value {
	y := g.value(g.dirty(len(rows)/group, group*x.Cols))
	for i, row := range rows {
		copy(y.data[i*x.Cols:], x.Row(row))
	}
	g.onBackward(func() {
		for i, row := range rows {
			Add(x.Grad.Row(row), 1, y.Grad.data[i*x.Cols:][:x.Cols])
		}
	})
	return y
}

// Join returns each row of a with the same row of b beside it.
func (g *Graph) Join(a, b Value) Value {
	y := g.value(g.dirty(a.Rows, a.Cols+b.Cols))
	for i := range y.Rows {
		copy(y.Row(i), a.Row(i))
		copy(y.Row(i)[a.Cols:], b.Row(i))
	}
	g.onBackward(func() {
		for i := range y.Rows {
			Add(a.Grad.Row(i), 1, y.Grad.Row(i)[:a.Cols])
			Add(b.Grad.Row(i), 1, y.Grad.Row(i)[a.Cols:])
		}
	})
	return y
}

// Dropout zeroes a share of x's numbers in place and scales up the rest, in training only.
// Nothing else may have used x.
func (g *Graph) Dropout(x Value, share float32) Value {
	if !g.training() {
		return x
	}
	mask := g.scratch(len(x.data))
	dropped := int32(share * 256)
	kept := math.Float32bits(256 / float32(256-dropped))
	var bits uint64
	for i := range mask {
		if i%8 == 0 {
			bits = g.rng.Uint64()
		}
		mask[i] = math.Float32frombits(kept &^ uint32((int32(bits&255)-dropped)>>31))
		x.data[i] *= mask[i]
		bits >>= 8
	}
	g.onBackward(func() {
		for i, m := range mask {
			x.Grad.data[i] *= m
		}
	})
	return x
}

// ReLU zeroes x's negative numbers in place. Nothing else may have used x.
func (g *Graph) ReLU(x Value) Value {
	for i, v := range x.data { // by bits, since a branch on the sign would be mispredicted
		bits := math.Float32bits(v)
		x.data[i] = math.Float32frombits(bits &^ uint32(int32(bits)>>31))
	}
	g.onBackward(func() {
		for i, v := range x.data {
			positive := uint32(-int32(math.Float32bits(v)) >> 31)
			x.Grad.data[i] = math.Float32frombits(math.Float32bits(x.Grad.data[i]) & positive)
		}
	})
	return x
}

// Pairs takes n rows of both a and b, from the first given, and returns the dot product of a's ith
// and b's jth in row i and column j.
func (g *Graph) Pairs(a, b Value, first, n int) Value {
	y := g.value(g.zeros(n, Pad(n)))
	left, right := a.rows(first, n), b.rows(first, n)
	g.mulAdd(y.Matrix, left.plain(), right.transposed())
	g.onBackward(func() {
		grad := y.Grad.cols(0, n)
		g.mulAdd(a.Grad.rows(first, n), grad.plain(), right.plain())
		g.mulAdd(b.Grad.rows(first, n), grad.transposed(), left.plain())
	})
	return y
}

// Softmax turns scores into probabilities in place, and returns the index of the highest.
func Softmax(scores []float32) (best int) {
	const negligible = -16 // e to this power is lost in a float32 sum that holds a 1
	for i, s := range scores {
		if s > scores[best] {
			best = i
		}
	}
	top, sum := scores[best], float32(1)
	for i, s := range scores {
		scores[i] = 0
		if i != best && s-top > negligible {
			scores[i] = float32(math.Exp(float64(s - top)))
			sum += scores[i]
		}
	}
	scores[best] = 1
	for i := range scores {
		scores[i] *= 1 / sum
	}
	return best
}

// CrossEntropy adds the gradient of the weighted loss for choosing among n columns of a row of v, from the
// first given, when the right choice is want. It overwrites those columns.
func (v Value) CrossEntropy(row, first, n, want int, weight float32) {
	scores, grad := v.Row(row)[first:first+n], v.Grad.Row(row)[first:]
	Softmax(scores)
	Add(grad, weight, scores)
	grad[want] -= weight
}
