package markov

// What a walk draws by. A counted chain takes only the steps that it lists. A chain from an ARPA file
// can take any: a step that a context does not list has the weight that its suffix gives it, scaled.
// So a sum over all steps is the suffix's sum, corrected for the listed ones, as in lattice.go.

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

// stepWeights are the weights of steps at one temperature.
type stepWeights struct {
	own     []float64 // by node: its weight among the steps from its prefix
	backoff []float64 // by context: the scale of its suffix's weights; nil for a counted chain
}

func (m *model) temper() *stepWeights {
	if m.imported != nil {
		return m.temperImported()
	}
	if m.temperature == 1 {
		return &stepWeights{own: m.count}
	}
	weights := make([]float64, len(m.count))
	for h := range m.contexts() {
		if !m.leadsOn(h) {
			continue
		}
		lo, hi := m.first[h], m.first[h+1]
		most := slices.Max(m.count[lo:hi])
		for n := lo; n < hi; n++ {
			if m.count[n] > 0 {
				weights[n] = math.Pow(m.count[n]/most, 1/m.temperature)
			}
		}
	}
	return &stepWeights{own: weights}
}

// temperImported leaves out <unk> and <s>, and makes the steps from each context sum to 1. It works
// in logarithms, since the power of a back-off weight may be out of range.
func (m *model) temperImported() *stepWeights {
	w := &stepWeights{make([]float64, len(m.count)), make([]float64, m.contexts())}
	tempered := func(p float32) float64 { return math.Log(float64(p)) / m.temperature }
	logTotal := make([]float64, m.contexts())
	for h := range m.contexts() {
		lo, hi := m.first[h], m.first[h+1]
		unlisted, logUnlisted := m.unlisted(w, h), math.Inf(-1)
		if h != root {
			logUnlisted = tempered(m.imported.backoff[h]) + logTotal[m.suffix[h]] + math.Log(unlisted)
		}
		most := logUnlisted
		for n := lo; n < hi; n++ {
			if w.own[n] = math.Inf(-1); m.lastID(n) >= End {
				w.own[n] = tempered(m.imported.prob[n])
			}
			most = max(most, w.own[n])
		}
		total := math.Exp(logUnlisted - most)
		for _, logWeight := range w.own[lo:hi] {
			total += math.Exp(logWeight - most)
		}
		logTotal[h] = most + math.Log(total)
		for n := lo; n < hi; n++ {
			w.own[n] = math.Exp(w.own[n] - logTotal[h])
		}
		w.backoff[h] = math.Exp(logUnlisted-logTotal[h]) / unlisted
	}
	return w
}

// unlisted returns the chance that the suffix of h gives to the steps that h does not list.
func (m *model) unlisted(w *stepWeights, h node) float64 {
	const least = 1e-12 // below this, the difference is rounding error
	chance := 1.0
	for _, hidden := range m.suffix[m.first[h]:m.first[h+1]] {
		chance -= w.own[hidden]
	}
	return max(chance, least)
}

// A stepList holds every step from one context.
type stepList struct {
	weights []float64
	targets []node
}

// list fills l with the steps from h: its children or, in a chain that backs off, one for each ID.
func (m *model) list(l *stepList, h node) {
	w, lo, hi := m.weights(), m.first[h], m.first[h+1]
	if w.backoff == nil || h == root {
		l.weights, l.targets = append(l.weights[:0], w.own[lo:hi]...), l.targets[:0]
		for n := lo; n < hi; n++ {
			l.targets = append(l.targets, m.after(n))
		}
		return
	}
	m.list(l, m.suffix[h])
	for i := range l.weights {
		l.weights[i] *= w.backoff[h]
	}
	for n := lo; n < hi; n++ {
		i := node(m.lastID(n)) - m.first[root]
		l.weights[i], l.targets[i] = w.own[n], m.after(n)
	}
}

// newBackoffWalker gives the table of each context one more target, root, for all the steps that
// the context does not list.
func (m *model) newBackoffWalker() *walker {
	b, w := m.newWalkerBuilder(len(m.count)+int(m.contexts())), m.weights()
	var targets []node
	var weights []float64
	for h := range m.contexts() {
		targets, weights = append(targets[:0], root), append(weights[:0], w.backoff[h]*m.unlisted(w, h))
		for n := m.first[h]; n < m.first[h+1]; n++ {
			targets = append(targets, m.after(n))
			weights = append(weights, w.own[n])
		}
		b.set(h, targets, weights)
	}
	return b.walker
}

// backoffTries is how often backOff draws by rejection before it lists the steps, which takes time
// linear in the vocabulary. Averaged over all steps, the tries are the context's back-off weight.
var backoffTries = 256

// backOff draws one of the steps that h does not list.
func (w *walker) backOff(h node, rng *rand.Rand) node {
	m := w.model
	lists := func(context, to node) bool {
		_, ok := m.child(context, m.last[to])
		return ok
	}
	// A draw from the suffix may back off in its turn. That is left to the same count of tries, so
	// the work of a step is bounded whatever the file's weights are.
	tries := backoffTries
	var unlistedBy func(context node) node
	unlistedBy = func(context node) node {
		for ; tries > 0; tries-- {
			to := w.draw(m.suffix[context], rng.Uint64())
			if to == root {
				to = unlistedBy(m.suffix[context])
			}
			if !lists(context, to) {
				return to
			}
		}
		var l stepList
		m.list(&l, m.suffix[context])
		for i, to := range l.targets {
			if lists(context, to) {
				l.weights[i] = 0
			}
		}
		if i := weighted.Pick(l.weights, rng.Float64()); i >= 0 {
			return l.targets[i]
		}
		return node(End) // only rounding error led here
	}
	return unlistedBy(h)
}
