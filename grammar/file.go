package grammar

import (
	"io"
	"math"

	"github.com/phraseloom/phraseloom/internal/modelfile"
)

var fileFormat = modelfile.Format{Kind: "grammar", Version: 1, Compressed: true}

// Save writes g in a compact binary form, from which [Load] gives the same rules, weights and samples.
func (g *Grammar) Save(w io.Writer) error {
	return fileFormat.Write(w, func(e *modelfile.Encoder) {
		modelfile.WriteSlice(e, g.names, e.Text)
		modelfile.WriteSlice(e, g.words, e.Text)
		for n := range g.names {
			e.Int(int(g.first[n+1] - g.first[n]))
			for r := g.first[n]; r < g.first[n+1]; r++ {
				e.Float64(g.weights[r])
				modelfile.WriteSlice(e, g.rightOf(r), func(s symbol) { e.Int(int(g.item(s))) })
			}
		}
	})
}

// SaveFile is Save to a path. It is atomic, and replaces only a file of its own kind.
func (g *Grammar) SaveFile(path string) error { return fileFormat.File().Write(path, g.Save) }

// Load reads what [Grammar.Save] wrote, and not a byte more, so a grammar can be part of a larger file.
func Load(r io.Reader) (*Grammar, error) {
	var g *Grammar
	if err := fileFormat.Read(r, func(d *modelfile.Decoder) { g = decode(d) }); err != nil {
		return nil, err
	}
	return g, nil
}

// LoadFile reads the file that [Grammar.SaveFile] wrote.
func LoadFile(path string) (*Grammar, error) { return modelfile.LoadFile(path, Load) }

func decode(d *modelfile.Decoder) *Grammar {
	var t table
	var symbols, right []symbol
	for _, intern := range []func(string) symbol{t.nonterminal, t.word} {
		for n := d.Len(2); n > 0 && d.OK(); n-- {
			name := d.Text()
			symbols = append(symbols, intern(name))
			d.Check(name != "" && len(symbols) == len(t.names)+len(t.words), "an empty or repeated name")
		}
	}
	var weights []float64
	for left := range symbol(len(t.names)) {
		for n := d.Len(9); n > 0 && d.OK(); n-- {
			weight := d.Float64()
			weights, right = append(weights, weight), right[:0]
			for n := d.Len(1); n > 0 && d.OK(); n-- {
				right = append(right, symbols[d.Int(len(symbols))])
			}
			d.Check(weight > 0 && !math.IsInf(weight, 1), "a weight out of range")
			d.Check(int(t.add(left, right)) == len(weights)-1, "a repeated rule")
		}
	}
	if !d.Check(len(t.names) > 0, "no start symbol") {
		return nil
	}
	g, err := compile(&t.ruleSet, startSymbol, weights)
	if err != nil {
		d.Check(false, err.Error())
	}
	return g
}
