package tagger

import (
	_ "embed" // the model
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/phraseloom/phraseloom/internal/modelfile"
	"github.com/phraseloom/phraseloom/internal/nn"
)

//go:embed tagger.model
var embedded string

var loadDefault = sync.OnceValue(func() *Tagger {
	t, err := Load(strings.NewReader(embedded))
	if err != nil {
		panic("tagger: the embedded model is damaged: " + err.Error())
	}
	return t
})

// Default returns the embedded tagger, which loads on first use.
func Default() *Tagger { return loadDefault() }

// The payload is the features' keys, the calibration and the networks.
var format = modelfile.Format{Kind: "opinion tagger", Version: 1, Compressed: true}

// SaveFile writes the tagger, which [Load] reads back exactly.
func (t *Tagger) SaveFile(path string) error {
	return format.File().Write(path, func(w io.Writer) error { return format.Write(w, t.encode) })
}

// Load reads what [Tagger.SaveFile] wrote.
func Load(r io.Reader) (*Tagger, error) {
	t := &Tagger{rows: map[key]int32{}}
	if err := format.Read(r, t.decode); err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Tagger) encode(e *modelfile.Encoder) {
	encodeKeys(e, slices.Sorted(maps.Keys(t.rows)))
	for _, r := range t.regressions() {
		for _, weight := range r {
			e.Float64(weight)
		}
	}
	modelfile.WriteSlice(e, t.networks, func(n network) {
		n.embeddings.Encode(e)
		for _, s := range n.slots() {
			s.Weights.Encode(e)
		}
	})
}

func (t *Tagger) decode(d *modelfile.Decoder) {
	features := decodeKeys(d)
	for row, k := range features {
		t.rows[k] = int32(row)
	}
	for _, r := range t.regressions() {
		for i := range r {
			r[i] = d.Float64()
		}
	}
	t.networks = modelfile.ReadSlice(d, func() (n network) {
		n.embeddings = nn.DecodeMatrix(d, len(features), embeddingSize)
		for _, s := range n.slots() {
			if s.Weights = nn.DecodeMatrix(d, s.inputs+1, s.outputs); d.OK() {
				s.Prepare()
			}
		}
		return n
	})
}

// encodeKeys writes sorted keys as the steps between them.
func encodeKeys(e *modelfile.Encoder, keys []key) {
	var last key
	modelfile.WriteSlice(e, keys, func(k key) {
		e.Uint(uint64(k - last))
		last = k
	})
}

func decodeKeys(d *modelfile.Decoder) []key {
	var last key
	return modelfile.ReadSlice(d, func() key {
		last += key(d.Uint())
		return last
	})
}
