package imitate

import (
	"io"
	"math"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/modelfile"
)

// The payload lists the sources, each with its report, sentences, trees and spare trees, and then
// the shares of the syntax and of the words. Grammars are rebuilt from the trees.
var format = modelfile.Format{Kind: "imitation model", Version: 2, Compressed: true}

// Save writes m, so that [Load] can do without the parser's work. The file holds the whole of the
// source texts, so share it only where you may share them.
func (m *Model) Save(w io.Writer) error { return format.Write(w, m.encode) }

// SaveFile is Save to a path. It is atomic, and replaces only a file of its own kind.
func (m *Model) SaveFile(path string) error { return format.File().Write(path, m.Save) }

// Load reads what [Model.Save] wrote. Its error says if the file is cut off, damaged, of another
// kind or from a newer version.
func Load(r io.Reader) (*Model, error) {
	m := &Model{}
	if err := format.Read(r, m.decode); err != nil {
		return nil, err
	}
	return m, nil
}

// LoadFile reads what [Model.SaveFile] wrote.
func LoadFile(path string) (*Model, error) { return modelfile.LoadFile(path, Load) }

func (m *Model) encode(e *modelfile.Encoder) {
	sources := m.sources()
	modelfile.WriteSlice(e, sources, func(src *source) {
		for _, count := range src.report.counts() {
			e.Int(*count)
		}
		modelfile.WriteSlice(e, src.written, e.Text)
		for _, trees := range [][]*tree.Tree{src.trees, src.spare} {
			modelfile.WriteSlice(e, trees, func(t *tree.Tree) { e.Text(t.String()) })
		}
	})
	for _, shares := range [][]share{m.syntax, m.words} {
		modelfile.WriteSlice(e, shares, func(s share) {
			e.Int(slices.Index(sources, s.source))
			e.Float64(s.weight)
		})
	}
}

func (m *Model) decode(d *modelfile.Decoder) {
	readTree := func() *tree.Tree {
		t, err := tree.Parse(d.Text())
		d.Check(err == nil && checkTree(t) == nil, "bad tree")
		return t
	}
	sources := modelfile.ReadSlice(d, func() *source {
		src := &source{}
		counts := src.report.counts()
		if d.Version == 1 { // it has no count of licences
			counts = counts[:len(counts)-1]
		}
		for _, count := range counts {
			*count = d.Int(math.MaxInt32)
		}
		src.written = modelfile.ReadSlice(d, d.Text)
		src.trees, src.spare = modelfile.ReadSlice(d, readTree), modelfile.ReadSlice(d, readTree)
		return src
	})
	readShare := func() share {
		index, weight := d.Int(len(sources)), d.Float64()
		if !d.Check(weight > 0 && weight <= 1, "bad weight") {
			return share{}
		}
		return share{sources[index], weight}
	}
	m.syntax, m.words = modelfile.ReadSlice(d, readShare), modelfile.ReadSlice(d, readShare)
	d.Check(len(m.syntax) > 0, "no text")
}
