package markov

import (
	"cmp"
	"fmt"
	"io"
	"math"

	"github.com/phraseloom/phraseloom/internal/modelfile"
)

// The payload is the shape of a state, the states, the order, the temperature, each context's
// children, each node's count and, for a chain from an ARPA file, its probabilities.
var chainFormat = modelfile.Format{Kind: "markov chain", Version: 1}

// Save writes the chain without loss: the loaded chain gives the same scores and, from the same
// seed, the same samples. States may be strings, numbers and booleans, and arrays and structs of
// those.
func (c *Chain[S]) Save(w io.Writer) error {
	codec, err := newStateCodec[S]()
	if err := cmp.Or(c.check(), err); err != nil {
		return err
	}
	return chainFormat.Write(w, func(e *modelfile.Encoder) {
		e.Text(codec.shape)
		modelfile.WriteSlice(e, c.states[firstState:], func(state S) { codec.write(e, state) })
		e.Int(c.order)
		e.Float64(c.temperature)
		c.encode(e)
		e.Uint(uint64(oneIf(c.imported != nil)))
		if c.imported != nil {
			modelfile.WriteSlice(e, c.imported.prob, e.Float32)
			modelfile.WriteSlice(e, c.imported.backoff, e.Float32)
		}
	})
}

// SaveFile is Save to a path. It is atomic, and replaces only a file of its own kind.
func (c *Chain[S]) SaveFile(path string) error { return chainFormat.File().Write(path, c.Save) }

// Load reads what [Chain.Save] wrote, and no further, so a chain can lie inside another file. S
// must be made of the same kinds of value as the saved states, in the same order.
func Load[S comparable](r io.Reader) (*Chain[S], error) {
	codec, err := newStateCodec[S]()
	if err != nil {
		return nil, err
	}
	var c *Chain[S]
	shape := codec.shape
	err = chainFormat.Read(r, func(d *modelfile.Decoder) {
		if saved := d.Text(); d.OK() {
			shape = saved
		}
		if shape == codec.shape {
			c = decodeChain(d, codec)
		}
	})
	if shape != codec.shape {
		return nil, fmt.Errorf("reading %s: its states are (%.200s), not (%s)", chainFormat.Kind, shape, codec.shape)
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// LoadFile loads a chain from a file.
func LoadFile[S comparable](path string) (*Chain[S], error) { return modelfile.LoadFile(path, Load[S]) }

func decodeChain[S comparable](d *modelfile.Decoder, codec *stateCodec[S]) *Chain[S] {
	states := make([]S, firstState+d.Len(max(len(codec.fields), 1)))
	for id := firstState; id < len(states) && d.OK(); id++ {
		states[id] = codec.read(d)
	}
	order, temperature := d.Int(maxOrder+1), d.Float64()
	if !d.Check(len(states) > firstState && order >= 2 && validTemperature(temperature), "bad size, order or temperature") {
		return nil
	}
	t := decodeTrie(d, order, len(states))
	var imported *estimate
	if d.Int(2) == 1 {
		imported = &estimate{decodeFactors(d, len(t.count), 1), decodeFactors(d, len(t.last), maxBackoff)}
	}
	if !d.OK() {
		return nil
	}
	c := newChain(states, t, imported)
	c.model = c.at(temperature)
	return c
}

func decodeFactors(d *modelfile.Decoder, n int, most float32) []float32 {
	factors := modelfile.ReadSlice(d, func() float32 {
		f := d.Float32()
		d.Check(f >= minProb && f <= most, "probability out of range")
		return f
	})
	d.Check(len(factors) == n, "wrong number of probabilities")
	return factors
}

// encode names each child by how many children of its parent's suffix it skips. So whatever
// decodes is sorted and has all its suffixes.
func (t *trie) encode(e *modelfile.Encoder) {
	for h := root + 1; h < t.contexts(); h++ {
		next := t.first[t.suffix[h]]
		modelfile.WriteSlice(e, t.suffix[t.first[h]:t.first[h+1]], func(suffix node) {
			e.Uint(uint64(suffix - next))
			next = suffix + 1
		})
	}
	for _, count := range t.count {
		if count < 1<<53 && count == math.Trunc(count) {
			e.Uint(uint64(count) + 1)
		} else {
			e.Uint(0)
			e.Float64(count)
		}
	}
}

func decodeTrie(d *modelfile.Decoder, order, ids int) *trie {
	t := newTrie(order, ids)
	for range order - 1 {
		lo, hi := t.openLevel()
		for h := lo; h < hi; h++ {
			t.first[h] = node(len(t.suffix))
			next, end := t.first[t.suffix[h]], t.first[t.suffix[h]+1]
			for range d.Len(1) {
				next += node(d.Int(int(end - next)))
				if !d.OK() {
					return t
				}
				t.suffix = append(t.suffix, next)
				next++
			}
		}
		t.closeLevel()
	}
	t.count = make([]float64, len(t.suffix))
	for n := range t.count {
		if whole := d.Uint(); whole > 0 {
			t.count[n] = float64(whole - 1)
		} else {
			t.count[n] = d.Float64()
		}
		if count := t.count[n]; !d.Check(count == 0 || count > 0 && count <= maxCount && t.lastID(node(n)) >= End, "bad count") {
			return t
		}
	}
	d.Check(t.usable(), "nothing is counted")
	return t
}
