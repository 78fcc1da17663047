package markov

// The general method is that of Pachet, Roy and Barbieri, "Finite-Length Markov Processes with
// Constraints" (2011). A backward pass finds, for each context at each stage of a sequence, the
// probability of going on to meet the request. A forward walk that weighs each step by that
// probability then draws exactly from the constrained distribution, and never meets a dead end.
//
// A stage is a position, the required sets seen so far and the closing positions filled so far.
// Where the closing starts is a choice of the walk, and each sequence has just one choice that
// succeeds. Without a greatest length, all positions past the last constrained one share their
// stages, whose values are then found by iteration.
//
// Time is stages × n-grams, and memory stages × contexts.

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	maxValues = 1 << 29 // 4 GB: two required words in 24, over five million contexts
	stageCost = 64      // a stage's own memory, in values

	// Iteration ends when no value changes by more than this share. The sweeps that takes grow with
	// the length of the chain's sequences.
	tolerance   = 1e-9
	usualSweeps = 200 // for sentences
	maxSweeps   = 10_000

	// stepCost makes a loop worse than no loop even if its probability rounds to 1.
	stepCost = 1 - 1e-12
)

type progress struct {
	position int
	seen     mark
	closed   int
}

type stage struct {
	progress
	sets    sets      // what the opening asks of the next state
	ends    float64   // the value of ending here
	moves   [][2]move // by kind of next state: the move outside the closing, and the one within
	values  []float64 // by source; nil if all are zero
	scale   int       // the values are in units of 2^scale, so that none underflows
	ceiling float64   // the greatest gain
}

// A move leads to a later stage, or nowhere.
type move struct {
	to     *stage
	factor float64 // converts the units of its values
}

type backward struct {
	*request
	*graph
	goal    goal
	horizon int // the last position that has stages of its own

	kinds []mark   // the distinct marks
	kind  []uint16 // by ID: its mark's index in kinds

	stages map[progress]*stage
	order  []*stage // each after those that it leads to
	start  *stage
}

// stageCount returns a bound on the number of stages.
func (r *request) stageCount() float64 {
	return math.Ldexp(float64(max(r.maxLen, r.minLen)+1)*float64(len(r.closing)+1), len(r.required))
}

// backwardCost returns about how many n-grams the backward pass would visit.
func (r *request) backwardCost() float64 {
	sweeps := r.stageCount()
	if r.maxLen == 0 {
		sweeps += math.Ldexp(usualSweeps, len(r.required))
	}
	return sweeps * float64(len(r.count))
}

// backward runs the backward pass. If no sequence meets the request, the error is ErrImpossible.
func (r *request) backward(ctx context.Context, goal goal) (*backward, error) {
	if r.minLen > r.limit() {
		return nil, ErrImpossible
	}
	b := &backward{request: r, graph: r.graph(), goal: goal, horizon: max(r.maxLen, r.minLen), stages: map[progress]*stage{}}
	b.kind = make([]uint16, len(r.marks))
	for id, m := range r.marks {
		if !slices.Contains(b.kinds, m) {
			b.kinds = append(b.kinds, m)
		}
		b.kind[id] = uint16(slices.Index(b.kinds, m))
	}
	if r.stageCount()*float64(int(r.contexts())+stageCost+4*len(b.kinds)) > maxValues {
		return nil, fmt.Errorf("the request needs more than %d MB; require fewer states, lower MinLength, or lower or drop MaxLength", maxValues>>17)
	}
	b.start = b.plan(progress{})
	gains := make([]float64, b.contexts())
	for _, s := range b.order {
		if err := b.evaluate(ctx, s, gains); err != nil {
			return nil, err
		}
	}
	if b.start.values == nil || b.start.values[b.sourceOf[begin]] == 0 {
		return nil, ErrImpossible
	}
	return b, nil
}

// plan makes the stage for p and those that follow it.
func (b *backward) plan(p progress) *stage {
	if s := b.stages[p]; s != nil {
		return s
	}
	s := &stage{progress: p, moves: make([][2]move, len(b.kinds))}
	b.stages[p] = s
	if p.position < len(b.opening) {
		s.sets = b.opening[p.position]
	}
	position := min(p.position+1, b.horizon)
	for kind, m := range b.kinds {
		for way, closed := range [2]int{0, p.closed + 1} {
			length := p.position + 1 + len(b.closing) - closed // the least that the move leads to
			switch {
			case m&banned != 0, way == 0 && p.closed > 0, closed > len(b.closing):
			case b.maxLen > 0 && length > b.maxLen, way == 1 && length < b.minLen:
			default:
				s.moves[kind][way].to = b.plan(progress{position, p.seen | m, closed})
			}
		}
	}
	b.order = append(b.order, s)
	return s
}

// setUnits chooses the stage's unit as the greatest among what follows it, and reports whether
// anything does.
func (b *backward) setUnits(s *stage) bool {
	s.scale = math.MinInt
	canEnd := s.closed == len(b.closing) && s.seen == b.complete() && s.position >= b.minLen
	if canEnd {
		s.scale = 0
	}
	for _, moves := range s.moves {
		for _, m := range moves {
			if m.to != nil && m.to.values != nil {
				s.scale = max(s.scale, m.to.scale)
			}
		}
	}
	if canEnd {
		s.ends = math.Ldexp(1, -s.scale)
	}
	for kind := range s.moves {
		for way := range 2 {
			if m := &s.moves[kind][way]; m.to == s {
				m.factor = 1
			} else if m.to != nil && m.to.values != nil {
				m.factor = math.Ldexp(1, m.to.scale-s.scale)
			}
		}
	}
	return s.scale > math.MinInt
}

// ways returns the value, at stage s, of a step to a context that is not an end, by each move.
func (b *backward) ways(s *stage, to node) (values [2]float64) {
	id := b.last[to]
	weight := s.sets.weight(id)
	for way, m := range &s.moves[b.kind[id]] {
		if m.factor > 0 && weight > 0 {
			if way == 1 {
				weight *= b.closing[s.closed].weight(id)
			}
			values[way] = weight * m.factor * m.to.values[b.sourceOf[to]]
		}
	}
	return values
}

// gain returns the value, at stage s, of a step to a context.
func (b *backward) gain(s *stage, to node) float64 {
	if b.last[to] == End {
		return s.ends
	}
	values := b.ways(s, to)
	return b.goal.combine(values[0], values[1])
}

// expect returns the value of a source, given the gain of each context.
func (b *backward) expect(h node, weights, gains []float64) float64 {
	lo, hi := b.first[h], b.first[h+1]
	value, goal := 0.0, b.goal
	if weights = weights[lo:hi]; lo < b.contexts() {
		for i, gain := range gains[lo:hi] {
			value = goal.combine(value, float64(weights[i]*gain))
		}
	} else {
		for i, to := range b.suffix[lo:hi] {
			value = goal.combine(value, float64(weights[i]*gains[to]))
		}
	}
	if goal == bestPath {
		value *= stepCost
	}
	return value / b.total[h]
}

// evaluate sets the values of a stage, with gains for scratch.
func (b *backward) evaluate(ctx context.Context, s *stage, gains []float64) error {
	if !b.setUnits(s) {
		return nil
	}
	s.values = make([]float64, b.contexts())
	for _, to := range b.reached {
		gains[to] = b.gain(s, to)
	}
	if slices.ContainsFunc(s.moves, func(m [2]move) bool { return m[0].to == s }) {
		if err := b.iterate(ctx, s, gains); err != nil {
			return err
		}
	} else {
		weights := b.weights()
		for _, h := range b.sources {
			s.values[h] = b.expect(h, weights, gains)
		}
	}
	for _, to := range b.reached {
		s.ceiling = max(s.ceiling, gains[to])
	}
	s.normalize()
	return ctx.Err()
}

// iterate solves a stage that leads to itself by Gauss-Seidel sweeps, in which values only grow.
func (b *backward) iterate(ctx context.Context, s *stage, gains []float64) error {
	weights, leaving := b.weights(), slices.Clone(gains) // the gain by moves to other stages
	stays := make([]bool, len(gains))
	var deadEnds []node
	for _, to := range b.reached {
		if id := b.last[to]; id != End && s.moves[b.kind[id]][0].to == s {
			if stays[to] = true; b.sourceOf[to] != to {
				stays[to], deadEnds = false, append(deadEnds, to)
			}
		}
	}
	for range maxSweeps {
		settled := true
		for _, h := range slices.Backward(b.sources) {
			value := b.expect(h, weights, gains)
			if stays[h] {
				gains[h] = b.goal.combine(leaving[h], value)
			}
			settled = settled && value-s.values[h] <= tolerance*value
			s.values[h] = value
		}
		for _, to := range deadEnds {
			gains[to] = b.gain(s, to)
		}
		if err := ctx.Err(); settled || err != nil {
			return err
		}
	}
	return errors.New("the chain's sequences are too long to constrain without a MaxLength")
}

// normalize changes the stage's unit so that its greatest value is about 1.
func (s *stage) normalize() {
	most := slices.Max(s.values)
	if most == 0 {
		s.values = nil
		return
	}
	_, exponent := math.Frexp(most)
	for h, value := range s.values {
		s.values[h] = math.Ldexp(value, -exponent)
	}
	s.scale += exponent
	for kind := range s.moves {
		if m := &s.moves[kind][0]; m.to == s {
			m.factor = math.Ldexp(1, exponent)
		}
	}
}

// draw walks forward. The goal bestPath needs no rng.
func (b *backward) draw(rng *rand.Rand) []ID {
	var ids []ID
	var scratch []float64
	for s, h := b.start, node(begin); ; {
		h = b.step(s, b.sourceOf[h], rng, &scratch)
		id := b.last[h]
		if id == End {
			return ids
		}
		ways := b.ways(s, h)
		ids, s = append(ids, id), s.moves[b.kind[id]][b.goal.pick(ways[:], rng)].to
	}
}

// step draws the context after source h. Where h has many children, it first tries a few plain
// steps, each kept with the chance of its gain, which gives the same distribution.
func (b *backward) step(s *stage, h node, rng *rand.Rand, scratch *[]float64) node {
	lo, hi := b.first[h], b.first[h+1]
	if b.goal == sumPaths {
		w := b.walker()
		for range (hi - lo) / 4 {
			if to := w.step(h, rng.Uint64()); rng.Float64()*s.ceiling < b.gain(s, to) {
				return to
			}
		}
	}
	weights := append((*scratch)[:0], b.weights()[lo:hi]...)
	for i, weight := range weights {
		if weight > 0 {
			weights[i] *= b.gain(s, b.after(lo+node(i)))
		}
	}
	*scratch = weights
	return b.after(lo + node(b.goal.pick(weights, rng)))
}
