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

	// A request may make maxVisits visits to n-grams, which take some seconds, or on a large chain
	// maxPasses passes over it: enough for two required words and no MaxLength.
	maxVisits   = 1 << 31
	maxPasses   = 1 << 11
	stagePasses = 4  // what setting up a stage is worth, in passes
	moveCost    = 32 // what planning one move is worth, in visits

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

	budget *budget
	steps  stepList // scratch for evaluate
}

// stageCount returns a bound on the number of stages.
func (r *request) stageCount() float64 {
	return math.Ldexp(float64(max(r.maxLen, r.minLen)+1)*float64(len(r.closing)+1), len(r.required))
}

// backwardCost returns about how many n-grams the backward pass would visit.
func (r *request) backwardCost() float64 {
	sweeps := r.stageCount() * stagePasses
	if r.maxLen == 0 {
		sweeps += math.Ldexp(usualSweeps, len(r.required))
	}
	return sweeps*float64(len(r.count)) + r.stageCount()*moveCost*float64(len(r.required)+1)
}

// A budget is the number of visits that are left for one request and the search for its conflict.
type budget float64

func (m *model) newBudget() *budget {
	return new(budget(max(maxVisits, maxPasses*float64(len(m.count)))))
}

var errTooSlow = errors.New("the request would take too long; require fewer states, or give a MaxLength that is as low as it can be")

// backward runs the backward pass. If no sequence meets the request, the error is ErrImpossible.
func (r *request) backward(ctx context.Context, goal goal, left *budget) (*backward, error) {
	if r.minLen > r.limit() {
		return nil, ErrImpossible
	}
	b := &backward{request: r, graph: r.graph(), goal: goal, horizon: max(r.maxLen, r.minLen), stages: map[progress]*stage{}, budget: left}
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
	if r.backwardCost() > float64(*left) {
		return nil, errTooSlow
	}
	b.start = b.plan(progress{})
	*left -= budget(len(b.order) * len(b.kinds) * moveCost)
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

// expectBackoff is expect for a chain that backs off, given the value of the suffix of h.
func (b *backward) expectBackoff(h node, values, gains []float64) float64 {
	w, goal := b.weights(), b.goal
	own, hidden := 0.0, 0.0
	for n := b.first[h]; n < b.first[h+1]; n++ {
		own = goal.combine(own, float64(w.own[n]*gains[b.after(n)]))
		hidden = goal.combine(hidden, float64(w.own[b.suffix[n]]*gains[b.suffix[n]]))
	}
	if goal == bestPath {
		own, hidden = own*stepCost, hidden*stepCost
	}
	if h == root {
		return own
	}
	if value, ok := goal.backOff(own, hidden, values[b.suffix[h]], w.backoff[h]); ok {
		return value
	}
	b.list(&b.steps, h)
	*b.budget -= budget(len(b.steps.weights))
	value := 0.0
	for i, to := range b.steps.targets {
		value = goal.combine(value, float64(b.steps.weights[i]*gains[to]))
	}
	if goal == bestPath {
		value *= stepCost
	}
	return value
}

// sweep sets the value of each source, and reports whether all have settled. The gain of a context
// in stays follows its value at once.
func (b *backward) sweep(s *stage, gains, leaving []float64, stays []bool) (settled bool) {
	*b.budget -= budget(len(b.count))
	settled = true
	set := func(h node, value float64) {
		settled = settled && value-s.values[h] <= tolerance*value
		s.values[h] = value
	}
	if b.imported != nil {
		for _, h := range b.sources {
			set(h, b.expectBackoff(h, s.values, gains))
		}
		return settled
	}
	weights := b.weights().own
	for _, h := range slices.Backward(b.sources) {
		set(h, b.expect(h, weights, gains))
		if stays != nil && stays[h] {
			gains[h] = b.goal.combine(leaving[h], s.values[h])
		}
	}
	return settled
}

// evaluate sets the values of a stage, with gains for scratch.
func (b *backward) evaluate(ctx context.Context, s *stage, gains []float64) error {
	if !b.setUnits(s) {
		return nil
	}
	*b.budget -= budget((stagePasses - 1) * len(b.count))
	s.values = make([]float64, b.contexts())
	for _, to := range b.reached {
		gains[to] = b.gain(s, to)
	}
	if slices.ContainsFunc(s.moves, func(m [2]move) bool { return m[0].to == s }) {
		if err := b.iterate(ctx, s, gains); err != nil {
			return err
		}
	} else {
		b.sweep(s, gains, nil, nil)
	}
	for _, to := range b.reached {
		s.ceiling = max(s.ceiling, gains[to])
	}
	s.normalize()
	return ctx.Err()
}

// iterate solves a stage that leads to itself by Gauss-Seidel sweeps, in which values only grow.
func (b *backward) iterate(ctx context.Context, s *stage, gains []float64) error {
	leaving := slices.Clone(gains) // the gain by moves to other stages
	stays := make([]bool, len(gains))
	var late []node // whose gains change only between sweeps, since others' values depend on them
	for _, to := range b.reached {
		switch id := b.last[to]; {
		case id == End || s.moves[b.kind[id]][0].to != s:
		case b.sourceOf[to] != to || b.imported != nil:
			late = append(late, to)
		default:
			stays[to] = true
		}
	}
	for range maxSweeps {
		settled := b.sweep(s, gains, leaving, stays)
		for _, to := range late {
			gains[to] = b.gain(s, to)
		}
		if err := ctx.Err(); settled || err != nil {
			return err
		}
		if *b.budget < 0 {
			return errTooSlow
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
	exponent = max(exponent, -1000) // so that the factor is finite
	factor := math.Ldexp(1, -exponent)
	for h := range s.values {
		s.values[h] *= factor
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
	var scratch stepList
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
func (b *backward) step(s *stage, h node, rng *rand.Rand, steps *stepList) node {
	if b.goal == sumPaths {
		w, choices := b.walker(), b.first[h+1]-b.first[h]
		if b.imported != nil {
			choices = node(b.ids())
		}
		for range choices / 4 {
			if to := w.step(h, rng); rng.Float64()*s.ceiling < b.gain(s, to) {
				return to
			}
		}
	}
	b.list(steps, h)
	for i, weight := range steps.weights {
		if weight > 0 {
			steps.weights[i] *= b.gain(s, steps.targets[i])
		}
	}
	return steps.targets[b.goal.pick(steps.weights, rng)]
}
