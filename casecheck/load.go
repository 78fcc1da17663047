package casecheck

import (
	"io"
	"math"

	"github.com/phraseloom/phraseloom/internal/modelfile"
)

// Load reads a model that [Model.Save] wrote.
func Load(r io.Reader) (*Model, error) {
	m := new(Model)
	if err := modelFormat.Read(r, m.decode); err != nil {
		return nil, err
	}
	return m, nil
}

// LoadFile reads a model from the file at path.
func LoadFile(path string) (*Model, error) { return modelfile.LoadFile(path, Load) }

// LoadCounts reads counts that [Builder.Save] wrote.
func LoadCounts(r io.Reader) (*Builder, error) {
	b := new(Builder)
	if err := countsFormat.Read(r, b.decode); err != nil {
		return nil, err
	}
	return b, nil
}

// LoadCountsFile reads counts from the file at path.
func LoadCountsFile(path string) (*Builder, error) { return modelfile.LoadFile(path, LoadCounts) }

func (m *Model) decode(d *modelfile.Decoder) {
	m.language = Language{d.Text(), d.Text(), decodeBool(d)}
	t := decodeTable(d)
	if !d.OK() {
		return
	}
	m.counts, m.listed = t, make([]caseSet, len(t.verbs.words))
	for v := range m.listed {
		m.listed[v] = caseSet(d.Uint())
	}
	classes := d.Int(maxClasses + 1)
	newShare := func(class int32, weight uint32) share {
		d.Check(weight <= wholeShare, "share out of range")
		return share{uint16(class), uint8(weight)}
	}
	m.pos = &Pos{counts: t, slots: decodeSparse(d, len(t.slots.items), classes, newShare), nouns: decodeSparse(d, len(t.nouns.words), classes, newShare)}
	m.vectors = vectors{nouns: decodeVectors(d, len(t.nouns.words)), cases: decodeVectors(d, len(t.cases.words)), slots: decodeVectors(d, len(t.slots.items))}
	for _, part := range m.weightParts() {
		d.Check(d.Uint() == uint64(len(part)), "wrong number of weights")
		for i := range part {
			part[i] = d.Float64()
			d.Check(math.Abs(part[i]) < 1e6, "weight out of range")
		}
	}
	m.threshold = d.Float64()
	var labels []remembered
	for n := d.Len(10); n > 0 && d.OK(); n-- {
		var l remembered
		l.Triple, l.source, l.Kind, l.Fix = decodeTriple(d), decodeTriple(d), Kind(d.Text()), d.Text()
		l.Wrong, l.decisive = decodeBool(d), decodeBool(d)
		if l.decisive {
			l.typed, l.source = l.source, Triple{}
		}
		labels = append(labels, l)
	}
	if d.OK() {
		m.pos.sum(classes)
		m.prepare(labels)
	}
}

func decodeTable(d *modelfile.Decoder) *table {
	t := new(table)
	for _, v := range []*vocabulary{&t.verbs, &t.cases, &t.nouns} {
		*v = newVocabulary(modelfile.ReadSlice(d, d.Text))
		for n := d.Len(2); n > 0 && d.OK(); n-- {
			spelling := d.Text()
			v.ids[spelling] = int32(d.Int(len(v.words)))
		}
	}
	for range t.verbs.words {
		t.slots.addRow(modelfile.ReadSlice(d, func() slot {
			s := slot{int32(d.Int(len(t.cases.words))), decodeCount(d), uint32(d.Uint())}
			d.Check(s.withObject <= s.count, "a part exceeds its whole")
			return s
		}))
		t.frames.addRow(modelfile.ReadSlice(d, func() frame { return frame{caseSet(d.Uint()), decodeCount(d)} }))
	}
	t.cells = decodeSparse(d, len(t.nouns.words), len(t.slots.items), func(slot int32, count uint32) cell { return cell{slot, count} })
	if d.Check(len(t.cells.items) > 0, "no triples") {
		t.sum()
	}
	return t
}

func decodeSparse[T any](d *modelfile.Decoder, rows, columns int, item func(column int32, value uint32) T) ragged[T] {
	var found []int32
	ends := make([]int32, rows)
	for i := range ends {
		next := 0
		for n := d.Len(2); n > 0 && d.OK(); n-- {
			next += d.Int(columns-next) + 1
			found = append(found, int32(next-1))
		}
		ends[i] = int32(len(found))
	}
	items := make([]T, len(found))
	for i, column := range found {
		items[i] = item(column, decodeCount(d))
	}
	return ragged[T]{items, ends}
}

func decodeVectors(d *modelfile.Decoder, n int) []vector {
	data := d.Bytes()
	if !d.Check(int64(len(data)) == int64(n)*dimensions, "wrong number of vectors") {
		return nil
	}
	out := make([]vector, n)
	for i := range out {
		for k, x := range data[i*dimensions:][:dimensions] {
			out[i][k] = int8(x)
		}
	}
	return out
}

func (b *Builder) decode(d *modelfile.Decoder) {
	for n := d.Len(6); n > 0 && d.OK(); n-- {
		t := countedTriple{decodeTriple(d), d.Text(), decodeBool(d)}
		increase(&b.triples, t, int64(decodeCount(d)))
	}
	for n := d.Len(4); n > 0 && d.OK(); n-- {
		f := countedFrame{d.Text(), d.Text(), frameKind(d.Int(int(numFrameKinds)))}
		increase(&b.frames, f, int64(decodeCount(d)))
	}
}

func decodeTriple(d *modelfile.Decoder) Triple { return Triple{d.Text(), d.Text(), d.Text()} }
func decodeBool(d *modelfile.Decoder) bool     { return d.Int(2) == 1 }

func decodeCount(d *modelfile.Decoder) uint32 {
	n := d.Uint()
	d.Check(0 < n && n <= math.MaxUint32, "count out of range")
	return uint32(n)
}
