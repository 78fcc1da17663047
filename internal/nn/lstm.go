package nn

// Gates is how many outputs an LSTM's layers have for each number of its state.
const Gates = 4

// An LSTM is one direction of a long short-term memory (Hochreiter and Schmidhuber 1997).
// Its layers' outputs are the input, forget and output gates and the candidate, in that order.
// A gate is (1+tanh x)/2, a rescaled logistic function, so that one pass of tanh serves all four.
type LSTM struct {
	Input Layer
	State Layer // its bias is not used
}

// Steps lays out a batch of sequences, longest first, so that each time step is a run of rows:
// item t of sequence s is row Steps[t]+s. The last element is the number of rows.
type Steps []int

// NewSteps lays out sequences whose lengths are positive and never increase.
func NewSteps(lengths []int) Steps {
	steps := make(Steps, lengths[0]+1)
	live := len(lengths)
	for t := range lengths[0] {
		for lengths[live-1] <= t {
			live--
		}
		steps[t+1] = steps[t] + live
	}
	return steps
}

// A step is a run of rows. The first few of them carry on from the rows at previous.
type step struct{ first, rows, previous, carried int }

// walk lists the steps forwards (direction 0) or backwards (1).
func (s Steps) walk(direction int) []step {
	walk := make([]step, len(s)-1)
	var last step
	for i := range walk {
		t := i
		if direction == 1 {
			t = len(walk) - 1 - i
		}
		rows := s[t+1] - s[t]
		walk[i] = step{s[t], rows, last.first, min(rows, last.rows)}
		last = walk[i]
	}
	return walk
}

// BiLSTM reads the sequences in x forwards and backwards, and returns both states side by side.
func (g *Graph) BiLSTM(pair *[2]LSTM, x Value, steps Steps) Value {
	size := pair[0].State.inputs()
	y := g.value(g.dirty(x.Rows, 2*size))
	for direction := range pair {
		mark := g.used
		l := &pair[direction]
		run := lstmRun{l, steps.walk(direction), g.Apply(&l.Input, x), g.dirty(x.Rows, size), g.zeros(1, size).data}
		run.forward(y.cols(direction*size, size))
		g.onBackward(func() { run.backward(g, y.Grad.cols(direction*size, size)) })
		if !g.training() {
			g.used = mark
		}
	}
	return y
}

// An lstmRun is one LSTM's pass over a batch.
type lstmRun struct {
	*LSTM
	walk  []step
	gates Value // after forward, the tanh of each gate's input
	cells Matrix
	empty []float32 // the cell before a sequence starts
}

func quarters(row []float32, n int) (input, forget, output, candidate []float32) {
	return row[:n], row[n:][:n], row[2*n:][:n], row[3*n:][:n]
}

func gate(tanh float32) float32 { return 0.5 + 0.5*tanh }

func (r lstmRun) previousCell(s step, i int) []float32 {
	if i < s.carried {
		return r.cells.Row(s.previous + i)
	}
	return r.empty
}

func (r lstmRun) forward(states Matrix) {
	n := states.Cols
	for _, s := range r.walk {
		mulAdd(r.gates.rows(s.first, s.carried), states.rows(s.previous, s.carried).plain(), r.State.forward)
		for i := range s.rows {
			row := s.first + i
			tanh(r.gates.Row(row))
			input, forget, output, candidate := quarters(r.gates.Row(row), n)
			previous, cell, state := r.previousCell(s, i)[:n], r.cells.Row(row)[:n], states.Row(row)[:n]
			for j := range n {
				cell[j] = gate(forget[j])*previous[j] + gate(input[j])*candidate[j]
			}
			copy(state, cell)
			tanh(state)
			for j := range n {
				state[j] *= gate(output[j])
			}
		}
	}
}

// backward works the states out again from the cells, since dropout may have changed them.
func (r lstmRun) backward(g *Graph, stateGrads Matrix) {
	n := stateGrads.Cols
	cellGrads, earlier := g.zeros(r.cells.Rows, n), g.zeros(r.cells.Rows, n)
	squashed, spare := g.scratch(n)[:n], g.scratch(n)
	var next step
	for t := len(r.walk) - 1; t >= 0; t-- {
		s := r.walk[t]
		for i := range s.rows {
			row := s.first + i
			input, forget, output, candidate := quarters(r.gates.Row(row), n)
			dInput, dForget, dOutput, dCandidate := quarters(r.gates.Grad.Row(row), n)
			previous, dState, dCell := r.previousCell(s, i)[:n], stateGrads.Row(row)[:n], cellGrads.Row(row)[:n]
			state, dPrevious := spare[:n], spare[:n]
			if i < next.carried {
				state = earlier.Row(next.first + i)[:n]
			}
			if i < s.carried {
				dPrevious = cellGrads.Row(s.previous + i)[:n]
			}
			copy(squashed, r.cells.Row(row))
			tanh(squashed)
			for j, c := range squashed {
				in, keep, out, fresh := gate(input[j]), gate(forget[j]), gate(output[j]), candidate[j]
				d := dCell[j] + dState[j]*out*(1-c*c)
				dInput[j] = d * fresh * 2 * in * (1 - in)
				dForget[j] = d * previous[j] * 2 * keep * (1 - keep)
				dOutput[j] = dState[j] * c * 2 * out * (1 - out)
				dCandidate[j] = d * in * (1 - fresh*fresh)
				dPrevious[j] = d * keep
				state[j] = out * c
			}
		}
		mulAdd(stateGrads.rows(s.previous, s.carried), r.gates.Grad.rows(s.first, s.carried).plain(), r.State.reverse)
		next = s
	}
	g.weightGradient(&r.State, earlier, r.gates.Grad)
}
