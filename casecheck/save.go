package casecheck

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"slices"

	"github.com/phraseloom/phraseloom/internal/modelfile"
)

var (
	modelFormat  = modelfile.Format{Kind: "casecheck model", Version: 1, Compressed: true}
	countsFormat = modelfile.Format{Kind: "casecheck counts", Version: 1, Compressed: true}
)

// Save writes the model with its labels and threshold.
func (m *Model) Save(w io.Writer) error {
	if m == nil || m.counts == nil {
		return errors.New("the model is nil")
	}
	return modelFormat.Write(w, m.encode)
}

// SaveFile is Save to a path. It is atomic, and replaces only a file of its own kind.
func (m *Model) SaveFile(path string) error { return modelFormat.File().Write(path, m.Save) }

// Save writes the counts, so that another process can merge them.
func (b *Builder) Save(w io.Writer) error { return countsFormat.Write(w, b.encode) }

// SaveFile is Save to a path. It is atomic, and replaces only a file of its own kind.
func (b *Builder) SaveFile(path string) error { return countsFormat.File().Write(path, b.Save) }

func (m *Model) encode(e *modelfile.Encoder) {
	e.Text(m.language.Subject)
	e.Text(m.language.Object)
	encodeBool(e, m.language.FreeArguments)
	m.counts.encode(e)
	for _, set := range m.listed {
		e.Uint(uint64(set))
	}
	e.Int(len(m.pos.inverse))
	for _, shares := range []*ragged[share]{&m.pos.slots, &m.pos.nouns} {
		encodeSparse(e, shares, func(s share) (int32, uint32) { return int32(s.class), uint32(s.weight) })
	}
	for _, vs := range [][]vector{m.vectors.nouns, m.vectors.cases, m.vectors.slots} {
		data := make([]byte, 0, len(vs)*dimensions)
		for _, v := range vs {
			for _, x := range v {
				data = append(data, byte(x))
			}
		}
		e.Bytes(data)
	}
	for _, part := range m.weightParts() {
		modelfile.WriteSlice(e, part, e.Float64)
	}
	e.Float64(m.threshold)
	modelfile.WriteSlice(e, m.labels.all, func(l remembered) {
		encodeTriple(e, l.Triple)
		encodeTriple(e, cmp.Or(l.source, l.typed)) // only a decisive label is typed, and it has no source
		e.Text(string(l.Kind))
		e.Text(l.Fix)
		encodeBool(e, l.Wrong)
		encodeBool(e, l.decisive)
	})
}

func (m *Model) weightParts() (parts [][]float64) {
	for i := range m.weights {
		w := &m.weights[i]
		parts = append(parts, w.wrongCase[:], w.wrongNoun[:], w.labels[:])
	}
	return parts
}

func (t *table) encode(e *modelfile.Encoder) {
	for _, v := range []vocabulary{t.verbs, t.cases, t.nouns} {
		modelfile.WriteSlice(e, v.words, e.Text)
		spellings := slices.DeleteFunc(slices.Sorted(maps.Keys(v.ids)), func(s string) bool { return v.words[v.ids[s]] == s })
		modelfile.WriteSlice(e, spellings, func(s string) {
			e.Text(s)
			e.Int(int(v.ids[s]))
		})
	}
	for v := range t.slots.rows() {
		modelfile.WriteSlice(e, t.slots.row(v), func(s slot) {
			e.Int(int(s.caseID))
			e.Uint(uint64(s.count))
			e.Uint(uint64(s.withObject))
		})
		modelfile.WriteSlice(e, t.frames.row(v), func(f frame) {
			e.Uint(uint64(f.cases))
			e.Uint(uint64(f.count))
		})
	}
	encodeSparse(e, &t.cells, func(c cell) (int32, uint32) { return c.slot, c.count })
}

// encodeSparse writes rows of (column, value) in order of column: first all the gaps between
// columns and then all the values, which compress better apart.
func encodeSparse[T any](e *modelfile.Encoder, r *ragged[T], parts func(T) (column int32, value uint32)) {
	for i := range r.rows() {
		var next int32
		modelfile.WriteSlice(e, r.row(i), func(item T) {
			column, _ := parts(item)
			e.Int(int(column - next))
			next = column + 1
		})
	}
	for _, item := range r.items {
		_, value := parts(item)
		e.Uint(uint64(value))
	}
}

func (b *Builder) encode(e *modelfile.Encoder) {
	triples := slices.SortedFunc(maps.Keys(b.triples), func(x, y countedTriple) int {
		if c := compareTriples(x.Triple, y.Triple); c != 0 {
			return c
		}
		return cmp.Or(cmp.Compare(x.class, y.class), cmp.Compare(indicator(x.withObject), indicator(y.withObject)))
	})
	modelfile.WriteSlice(e, triples, func(t countedTriple) {
		encodeTriple(e, t.Triple)
		e.Text(t.class)
		encodeBool(e, t.withObject)
		e.Uint(uint64(saturate(b.triples[t])))
	})
	frames := slices.SortedFunc(maps.Keys(b.frames), func(x, y countedFrame) int {
		return cmp.Or(cmp.Compare(x.verb, y.verb), cmp.Compare(x.cases, y.cases), cmp.Compare(x.kind, y.kind))
	})
	modelfile.WriteSlice(e, frames, func(f countedFrame) {
		e.Text(f.verb)
		e.Text(f.cases)
		e.Int(int(f.kind))
		e.Uint(uint64(saturate(b.frames[f])))
	})
}

func compareTriples(a, b Triple) int {
	if a.Verb != b.Verb {
		return cmp.Compare(a.Verb, b.Verb)
	}
	return cmp.Or(cmp.Compare(a.Case, b.Case), cmp.Compare(a.Noun, b.Noun))
}

func encodeTriple(e *modelfile.Encoder, t Triple) {
	e.Text(t.Verb)
	e.Text(t.Case)
	e.Text(t.Noun)
}

func encodeBool(e *modelfile.Encoder, b bool) { e.Int(int(indicator(b))) }
