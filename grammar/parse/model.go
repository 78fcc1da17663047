package parse

import (
	"io"
	"strings"

	"github.com/phraseloom/phraseloom/internal/modelfile"
	"github.com/phraseloom/phraseloom/internal/nn"
)

// The payload is the size, the labels of each choice, the two tables of embeddings and the layers.
var format = modelfile.Format{Kind: "parser", Version: 1}

// Save writes the parser, which [Load] reads back exactly.
func (p *Parser) Save(w io.Writer) error {
	return format.Write(w, func(e *modelfile.Encoder) {
		e.Int(p.size)
		for _, c := range []*classifier{&p.words, &p.phrases} {
			for _, labels := range c.labels {
				modelfile.WriteSlice(e, labels, e.Text)
			}
		}
		for _, table := range []embeddings{p.features, p.vectors} {
			modelfile.WriteSlice(e, table.keys, func(key uint32) { e.Uint(uint64(key)) })
			table.Encode(e)
		}
		for _, s := range p.slots() {
			s.Weights.Encode(e)
		}
	})
}

// SaveFile is Save to a path. It is atomic, and replaces only a file of its own kind.
func (p *Parser) SaveFile(path string) error { return format.File().Write(path, p.Save) }

// Load reads what [Parser.Save] wrote. Its error says if the file is cut off, damaged, of another
// kind or from a newer version.
func Load(r io.Reader) (*Parser, error) {
	p := newParser()
	if err := format.Read(r, p.decode); err != nil {
		return nil, err
	}
	return p, nil
}

// LoadFile reads what [Parser.SaveFile] wrote.
func LoadFile(path string) (*Parser, error) { return modelfile.LoadFile(path, Load) }

func (p *Parser) decode(d *modelfile.Decoder) {
	p.size = d.Int(maxSize + 1)
	d.Check(p.size > 0 && p.size == nn.Pad(p.size), "bad network size")
	p.words.labels, p.phrases.labels = decodeLabels(d, wordChoices), decodeLabels(d, phraseChoices)
	for _, table := range []*embeddings{&p.features, &p.vectors} {
		keys := modelfile.ReadSlice(d, func() uint32 { return uint32(d.Uint()) })
		m := nn.DecodeMatrix(d, len(keys), p.embeddingSize())
		if !d.OK() {
			return
		}
		*table = newEmbeddings(keys, m)
	}
	for _, s := range p.slots() {
		if s.Weights = nn.DecodeMatrix(d, s.inputs+1, s.outputs); !d.OK() {
			return
		}
		s.Prepare()
	}
}

func decodeLabels(d *modelfile.Decoder, choices int) [][]string {
	labels := make([][]string, choices)
	for choice := range labels {
		labels[choice] = modelfile.ReadSlice(d, d.Text)
		d.Check(0 < len(labels[choice]) && len(labels[choice]) <= maxLabels, "bad number of labels")
		for _, label := range labels[choice] {
			d.Check(strings.Count(label, chainSeparator) < maxChain, "too long a chain of phrases")
		}
	}
	return labels
}
