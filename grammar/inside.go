package grammar

// Inside weights by length, for constrained sampling.
//
// The weight of (item, marks, length) is the total probability of the item's derivations that have
// that length and meet exactly that set of requirements. Lengths are solved from 0 up. For each:
//
//  1. convolve gives every pair the weight of its splits into two shorter parts;
//  2. settle passes weight on to whatever has the same length: from a right side to its rule's
//     symbol, and from a part to a pair whose other part has length 0. Unary and empty rules and
//     words of length 0 can make that a cycle, so it goes on until what is left is negligible.
//
// Every term is positive, so rare words lose no precision. With P pairs, lengths up to L and k
// requirements the time is at most P L² 4^k, and far less where few items can meet a requirement.

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/bits"
)

// marks is a set of requirements, a bit for each.
type marks = uint8

// maxWeights bounds the table of inside weights at 1 GiB. A treebank grammar takes about a tenth
// of that for sentences of 30 words with two requirements.
const maxWeights = 1 << 27

// negligible is the share of a weight below which more is not passed around a cycle.
const negligible = 1e-15

// maxVisits bounds the work on a cycle, over and above a thousand visits to each item. It is reached
// where the chance of leaving the cycle is under about 1 in 30,000.
const maxVisits = 1 << 20

var errSlowCycle = errors.New("a cycle of rules that adds no word is too likely to repeat: give it less weight")

// A row holds an item's weights by length, for one set of marks.
type row struct {
	weights  []float64
	from, to int32   // the lengths outside this range have no weight so far
	pending  float64 // weight of the current length that is not yet in weights
}

type insideTable struct {
	*Grammar
	net       *network
	maxLength int
	markBits  int
	own       []marks  // by nonterminal or word: the requirements that it meets itself
	live      []uint64 // by item: the sets of marks that have a row
	rowOf     []int32  // by item and marks: an index into rows, where 0 has no weight
	rows      []row
	// logScale is the logarithm of a factor that every weight carries once for each unit of length.
	// It keeps long sentences from underflowing, and cancels among derivations of one length.
	logScale float64
	joins    [2]groups[join] // by side: those whose other part may have length 0
	queue    []state         // those with pending weight
	spare    []float64
}

type state struct {
	item  item
	marks marks
}

// newInsideTable takes the length of each word, and the requirements that each symbol meets.
func (g *Grammar) newInsideTable(ctx context.Context, maxLength int, lengths []int, requirements int, own []marks) (*insideTable, error) {
	net := g.network()
	t := &insideTable{Grammar: g, net: net, maxLength: maxLength, markBits: requirements, own: own,
		live: make([]uint64, net.size()), rowOf: make([]int32, net.size()<<requirements)}
	t.joins = [2]groups[join]{net.asLeft, net.asRight}
	t.newRow()
	t.add(state{net.empty, 0}, 1)
	words := group(maxLength+1, func(add func(length int32, word item)) {
		for w, length := range lengths {
			if length <= maxLength {
				add(int32(length), g.item(^symbol(w)))
			}
		}
	})
	for length := range maxLength + 1 {
		t.addWords(words.of(int32(length)), length)
		if err := t.convolve(ctx, length); err != nil {
			return nil, err
		}
		if err := t.settle(ctx, length); err != nil {
			return nil, err
		}
		if t.rescale(length); length == 0 {
			t.narrowJoins()
		}
	}
	return t, nil
}

func (t *insideTable) rowIndex(s state) int32   { return t.rowOf[int(s.item)<<t.markBits|int(s.marks)] }
func (t *insideTable) row(i item, m marks) *row { return &t.rows[t.rowIndex(state{i, m})] }

func (t *insideTable) newRow() int32 {
	n := t.maxLength + 1
	if len(t.spare) < n {
		t.spare = make([]float64, n*min(len(t.rows)+1, 1024))
	}
	t.rows, t.spare = append(t.rows, row{weights: t.spare[:n:n]}), t.spare[n:]
	return int32(len(t.rows) - 1)
}

func (t *insideTable) setRow(s state, row int32) {
	t.rowOf[int(s.item)<<t.markBits|int(s.marks)] = row
	t.live[s.item] |= 1 << s.marks
}

// addWords brings in the words of one length, which share a row.
func (t *insideTable) addWords(words []item, length int) {
	if len(words) == 0 {
		return
	}
	row, weight := t.newRow(), math.Exp(t.logScale*float64(length))
	t.rows[row].include(length, weight)
	for _, w := range words {
		t.setRow(state{w, t.own[w]}, row)
		t.pass(state{w, t.own[w]}, length, weight)
	}
}

func (r *row) include(length int, weight float64) {
	if r.to == 0 {
		r.from = int32(length)
	}
	r.weights[length] += weight
	r.to = int32(length + 1)
}

// each yields the members of a set of sets of marks.
func each(set uint64) iter.Seq[marks] {
	return func(yield func(marks) bool) {
		for rest := set; rest != 0 && yield(marks(bits.TrailingZeros64(rest))); {
			rest &= rest - 1
		}
	}
}

func (t *insideTable) add(s state, weight float64) {
	if weight == 0 {
		return
	}
	if t.live[s.item]>>s.marks&1 == 0 {
		t.setRow(s, t.newRow())
	}
	r := t.row(s.item, s.marks)
	if r.pending == 0 {
		t.queue = append(t.queue, s)
	}
	r.pending += weight
}

// splits returns the range of lengths for left at which both parts of a pair may have weight.
func splits(left, right *row, length int) (from, to int) {
	return max(int(left.from), length-int(right.to)+1), min(int(left.to), length-int(right.from)+1)
}

func (t *insideTable) convolve(ctx context.Context, length int) error {
	var sums [1 << maxRequirements]float64
	for i, p := range t.net.pairs {
		var reached uint64
		for b := range each(t.live[p.right]) {
			right := t.row(p.right, b)
			for a := range each(t.live[p.left]) {
				left := t.row(p.left, a)
				from, to := splits(left, right, length)
				sum := 0.0
				for n, end := max(from, 1), min(to, length); n < end; n++ {
					sum += left.weights[n] * right.weights[length-n]
				}
				sums[a|b] += sum
				reached |= 1 << (a | b)
			}
		}
		for m := range each(reached) {
			t.add(state{t.net.firstPair + item(i), m}, sums[m])
			sums[m] = 0
		}
		if i%256 == 0 {
			if err := t.check(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *insideTable) check(ctx context.Context) error {
	if len(t.rows) > maxWeights/(t.maxLength+6) { // a row's other fields take the room of five weights
		return fmt.Errorf("the constraints need more than %d MiB: lower MaxLength, or require less", maxWeights>>17)
	}
	return ctx.Err()
}

func (t *insideTable) settle(ctx context.Context, length int) error {
	var batch []state
	for visits := int64(0); len(t.queue) > 0; {
		if visits += int64(len(t.queue)); visits > maxVisits+1000*int64(len(t.rows)) {
			return errSlowCycle
		}
		batch, t.queue = t.queue, batch[:0]
		for _, s := range batch {
			r := t.row(s.item, s.marks)
			weight := r.pending
			if r.pending = 0; weight > negligible*r.weights[length] {
				r.include(length, weight)
				t.pass(s, length, weight)
			}
		}
		if err := t.check(ctx); err != nil {
			return err
		}
	}
	return nil
}

// pass hands weight that s has just gained to everything of the same length that s is a part of.
func (t *insideTable) pass(s state, length int, weight float64) {
	for _, r := range t.net.asBody.of(s.item) {
		left := t.left[r]
		t.add(state{left, s.marks | t.own[left]}, t.probs[r]*weight)
	}
	for side, joins := range t.joins {
		for _, j := range joins.of(s.item) {
			for m := range each(t.live[j.other]) {
				other := t.row(j.other, m).weights[0]
				if length == 0 && side == 1 && s == (state{j.other, m}) {
					other -= weight // the left side has counted the new weight's square
				}
				t.add(state{j.pair, s.marks | m}, other*weight)
			}
		}
	}
}

// narrowJoins drops the joins whose other part has no weight yet, once length 0 is solved.
func (t *insideTable) narrowJoins() {
	for side, joins := range t.joins {
		t.joins[side] = group(t.net.size(), func(add func(item, join)) {
			for i := range item(t.net.size()) {
				for _, j := range joins.of(i) {
					if t.live[j.other] != 0 {
						add(i, j)
					}
				}
			}
		})
	}
}

// rescale brings the start symbol's weight at this length back to 1 if it has drifted far. Very short
// lengths say too little about the trend.
func (t *insideTable) rescale(length int) {
	peak := 0.0
	for m := range each(t.live[startSymbol]) {
		peak = max(peak, t.row(startSymbol, m).weights[length])
	}
	if length < 8 || peak == 0 || 1e-100 < peak && peak < 1e100 {
		return
	}
	logFactor := -math.Log(peak) / float64(length)
	t.logScale += logFactor
	for _, r := range t.rows {
		for n := r.from; n < r.to; n++ {
			r.weights[n] *= math.Exp(logFactor * float64(n))
		}
	}
}
