package markov

// A fill is drawn exactly from the smoothed model, at any order, without visiting every pair of
// candidates. A context scores a candidate as its suffix does, times its back-off weight, except
// where it has an n-gram of its own. So the value of a context, the total weight of all ways to
// finish from it, is its suffix's value, scaled, with a correction for each such n-gram.
//
// One pass forward lists the contexts and n-grams that the candidates allow, one pass backward
// computes the values, and the draws go forward again.

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

// A goal says how the weights of alternatives combine.
type goal bool

const (
	sumPaths goal = false // to draw in proportion to weight
	bestPath goal = true  // to find the greatest weight
)

func (g goal) combine(a, b float64) float64 {
	switch {
	case g == sumPaths:
		return a + b
	case a > b: // faster than max, which minds NaN
		return a
	}
	return b
}

// backOff returns the value of a context: own for the steps that it lists, and for the others its
// back-off weight times all, the value of its suffix, without hidden, the suffix's value for the listed
// steps. It fails if the difference is lost in rounding, or a worse step hides the suffix's best.
func (g goal) backOff(own, hidden, all, backoff float64) (value float64, ok bool) {
	if g == sumPaths {
		value = own + float64(backoff*(all-hidden))
		return value, value >= 1e-6*backoff*all
	}
	return max(own, backoff*all), hidden < all || own >= backoff*all
}

// pick returns the index of a weight, or -1 if none is positive.
func (g goal) pick(weights []float64, rng *rand.Rand) int {
	if g == sumPaths {
		return weighted.Pick(weights, rng.Float64())
	}
	if most := slices.Max(weights); most > 0 {
		return slices.Index(weights, most)
	}
	return -1
}

// maxArcs bounds a lattice at about 2 GB: a hundred zero Slots over the bigrams of several books.
var maxArcs = 1 << 25

// scanFrom is the number of candidates from which a context with few children looks for each child
// among the candidates, and not for each candidate among its children.
var scanFrom = 16

// A lattice is the working memory of one fill.
type lattice struct {
	*scorer
	goal  goal
	power float64 // of each probability

	slots [][]Candidate // scratch for Fill
	picks []int         // likewise

	matters []bool // by position of the fill: whether the lattice has it

	points []point
	arcs   []arc
	roots  []int32 // by position: its first point, which is the root context

	holder  []int32 // by ID: one more than a candidate that has it, or 0
	sharer  []int32 // by candidate: likewise, the next that has its ID
	weights []float64
	targets []int32
}

// A point is a context at a position.
type point struct {
	context    node
	suffix     int32 // the point of its suffix
	start, end int32 // its arcs, in order of candidate if it is the suffix of a point
	backoff    float64
	value      float64
}

// An arc is an n-gram that leads from a point by a candidate.
type arc struct {
	candidate int32
	to        int32 // a point at the next position
	hides     int32 // the suffix's arc for the same candidate
	weight    float64
}

var (
	lattices   = sync.Pool{New: func() any { return new(lattice) }}
	endOfSlots = []Candidate{{End, 1}}
)

// release returns the lattice to the pool, where it keeps no chain or slot alive.
func (l *lattice) release() {
	l.scorer = nil
	clear(l.slots)
	lattices.Put(l)
}

// choose appends to dst the index of the candidate that it takes at each position.
func (l *lattice) choose(dst []int, m *model, candidates [][]Candidate, goal goal, rng *rand.Rand) ([]int, error) {
	if goal == sumPaths && rng == nil {
		return nil, errors.New("the random generator is nil")
	}
	if err := l.prepare(m, candidates, goal); err != nil {
		return nil, err
	}
	at := int32(1)
	for i, list := range candidates {
		pick := 0
		if l.matters[i] {
			l.spread(at)
			if len(list) > 1 {
				pick = goal.pick(l.weights, rng)
			}
			if pick < 0 {
				return nil, fmt.Errorf("position %d: every probability rounds to zero; raise the temperature", i)
			}
			at = l.targets[pick]
		}
		dst = append(dst, pick)
	}
	return dst, nil
}

// prepare builds and evaluates the lattice, whose start is point 1. It leaves out each fixed state
// that shares no n-gram with a choice, since that weighs all fills alike.
func (l *lattice) prepare(m *model, candidates [][]Candidate, goal goal) error {
	l.scorer, l.goal, l.power = m.scorer(), goal, 1/m.temperature
	l.points = append(l.points[:0], point{context: root}, point{context: node(begin)})
	l.arcs, l.roots = l.arcs[:0], append(l.roots[:0], 0)
	l.matters = resized(l.matters, len(candidates))
	clear(l.matters)
	for i, list := range candidates {
		if len(list) != 1 || !(list[0].Weight > 0 && list[0].Weight <= maxWeight) {
			for near := max(i-m.order+1, 0); near < min(i+m.order, len(candidates)); near++ {
				l.matters[near] = true
			}
		}
	}
	for i, list := range candidates {
		if !l.matters[i] {
			continue
		}
		if err := l.extend(list); err != nil {
			return fmt.Errorf("position %d: %w", i, err)
		}
	}
	if err := l.extend(endOfSlots); err != nil {
		return err
	}
	l.evaluate()
	return nil
}

func (l *lattice) temper(p float32) float64 {
	if l.power == 1 {
		return float64(p)
	}
	return math.Pow(float64(p), l.power)
}

// push appends an item whose fields the caller sets, all that will be read. Appending a whole
// struct would build it on the stack and copy it, which stalls the processor.
func push[T any](items *[]T) *T {
	n := len(*items)
	if n == cap(*items) {
		*items = slices.Grow(*items, n+1)
	}
	*items = (*items)[:n+1]
	return &(*items)[n]
}

func (l *lattice) addPoint(context node, suffix int32) int32 {
	p := push(&l.points)
	p.context, p.suffix = context, suffix
	return int32(len(l.points) - 1)
}

// addArc adds an arc whose target is still a context, and not a point.
func (l *lattice) addArc(candidate int, weight float64, to node) {
	a := push(&l.arcs)
	a.candidate, a.weight, a.to = int32(candidate), weight, int32(to)
}

// extend adds the arcs of the last position, and the points of the next.
func (l *lattice) extend(candidates []Candidate) error {
	lo := l.roots[len(l.roots)-1]
	hi := l.addPoint(root, 0)
	l.roots = append(l.roots, hi)
	if err := l.extendRoot(lo, hi, candidates); err != nil {
		return err
	}
	indexed := len(candidates) >= scanFrom && hi-lo > 2
	if indexed {
		l.index(candidates)
		defer l.unindex(candidates)
	}
	for i := lo + 1; i < hi; i++ {
		h, start := l.points[i].context, int32(len(l.arcs))
		if indexed && int(l.first[h+1]-l.first[h]) < 4*len(candidates) {
			l.scanChildren(h, candidates)
		} else {
			for j, c := range candidates {
				if e := l.find(h, l.known(c.ID)); e != nil {
					l.addArc(j, c.Weight*l.temper(e.prob), e.next)
				}
			}
		}
		p := &l.points[i]
		if p.start, p.end, p.backoff = start, int32(len(l.arcs)), l.temper(l.backoff[h]); start < p.end {
			l.connect(l.arcs[start:], p.suffix)
		}
		if len(l.arcs) > maxArcs {
			return fmt.Errorf("the slots allow more than %d n-grams; narrow them", maxArcs)
		}
	}
	return nil
}

// extendRoot gives the root at one position an arc for each candidate, to its unigram at the next.
func (l *lattice) extendRoot(at, next int32, candidates []Candidate) error {
	start, total := len(l.arcs), 0.0
	l.arcs, l.points = slices.Grow(l.arcs, len(candidates)), slices.Grow(l.points, len(candidates))
	l.arcs, l.points = l.arcs[:start+len(candidates)], l.points[:len(l.points)+len(candidates)]
	arcs, points := l.arcs[start:], l.points[next+1:]
	for j, c := range candidates {
		if !(c.Weight >= 0 && c.Weight <= maxWeight) {
			return checkWeight(c.Weight)
		}
		id, a, p := l.known(c.ID), &arcs[j], &points[j]
		a.candidate, a.to, a.hides, a.weight = int32(j), next+1+int32(j), 0, c.Weight*l.temper(l.prob[id])
		p.context, p.suffix = node(id), next
		total += c.Weight
	}
	if l.points[at].start, l.points[at].end = int32(start), int32(len(l.arcs)); total == 0 {
		return fmt.Errorf("%w: the slot is empty, or all its weights are zero", ErrImpossible)
	}
	return nil
}

func (l *lattice) index(candidates []Candidate) {
	if len(l.holder) < l.ids() {
		l.holder = make([]int32, l.ids())
	}
	l.sharer = resized(l.sharer, len(candidates))
	for j, c := range candidates {
		id := l.known(c.ID)
		l.sharer[j], l.holder[id] = l.holder[id], int32(j+1)
	}
}

func (l *lattice) unindex(candidates []Candidate) {
	for _, c := range candidates {
		l.holder[l.known(c.ID)] = 0
	}
}

// scanChildren adds an arc for each child of h and indexed candidate that have the same ID.
func (l *lattice) scanChildren(h node, candidates []Candidate) {
	start := len(l.arcs)
	for n, end := l.first[h], l.first[h+1]; n < end; n++ {
		for j := l.holder[l.last[l.suffix[n]]] - 1; j >= 0; j = l.sharer[j] - 1 {
			l.addArc(int(j), candidates[j].Weight*l.temper(l.prob[n]), l.after(n))
		}
	}
	if h < l.level[l.order-1] {
		slices.SortFunc(l.arcs[start:], func(a, b arc) int { return cmp.Compare(a.candidate, b.candidate) })
	}
}

// connect finds which arcs of a point's suffix its own hide, and turns their targets into points.
func (l *lattice) connect(arcs []arc, suffix int32) {
	start, end, unigram := l.points[suffix].start, l.points[suffix].end, l.points[suffix].context == root
	for i := range arcs {
		a := &arcs[i]
		offset := int(a.candidate)
		if !unigram {
			offset, _ = slices.BinarySearchFunc(l.arcs[start:end], a.candidate,
				func(b arc, candidate int32) int { return cmp.Compare(b.candidate, candidate) })
		}
		a.hides = start + int32(offset)
		context, shorter := node(a.to), l.arcs[a.hides].to
		if a.to = shorter; l.points[shorter].context != context {
			a.to = l.addPoint(context, shorter)
		}
	}
}

// evaluate sets the value of each point, and multiplies the weight of each arc by the value of its
// target. Each position is scaled by itself, so a long sequence does not underflow.
func (l *lattice) evaluate() {
	last := len(l.roots) - 1
	for i := int(l.roots[last]); i < len(l.points); i++ {
		l.points[i].value = 1
	}
	scale := 1.0
	for position := last - 1; position >= 0; position-- {
		lo, hi := l.roots[position], l.roots[position+1]
		for i := l.points[lo].start; i < l.points[hi-1].end; i++ {
			a := &l.arcs[i]
			a.weight *= l.points[a.to].value * scale
		}
		most := 0x1p-1000
		for i := lo; i < hi; i++ {
			value := l.value(i)
			l.points[i].value = value
			if value > most {
				most = value
			}
		}
		scale = 1 / most
	}
}

// value computes the value of a point from that of its suffix.
func (l *lattice) value(at int32) float64 {
	p := &l.points[at]
	own, hidden := 0.0, 0.0
	for i := p.start; i < p.end; i++ {
		a := &l.arcs[i]
		own, hidden = l.goal.combine(own, a.weight), l.goal.combine(hidden, l.arcs[a.hides].weight)
	}
	if p.context == root {
		return own
	}
	if value, ok := l.goal.backOff(own, hidden, l.points[p.suffix].value, p.backoff); ok {
		return value
	}
	l.spread(at)
	value := 0.0
	for _, weight := range l.weights {
		value = l.goal.combine(value, weight)
	}
	return value
}

// spread sets l.weights and l.targets, by candidate, as they are from the given point.
func (l *lattice) spread(at int32) {
	p := &l.points[at]
	if p.context == root {
		l.weights, l.targets = resized(l.weights, int(p.end-p.start)), resized(l.targets, int(p.end-p.start))
	} else {
		l.spread(p.suffix)
		for j := range l.weights {
			l.weights[j] *= p.backoff
		}
	}
	for i := p.start; i < p.end; i++ {
		a := &l.arcs[i]
		l.weights[a.candidate], l.targets[a.candidate] = a.weight, a.to
	}
}
