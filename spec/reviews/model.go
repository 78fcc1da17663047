package reviews

import (
	"bytes"
	_ "embed"
	"io"
	"sync"

	"github.com/phraseloom/phraseloom/internal/modelfile"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
)

// A Model holds the frames and filler of one domain's reviews. It is immutable.
type Model struct {
	tables frame.Tables
}

//go:embed default.model
var defaultFile []byte

var defaultModel = sync.OnceValue(func() *Model {
	m, err := Load(bytes.NewReader(defaultFile))
	if err != nil {
		panic(err) // the embedded file, which the tests open
	}
	return m
})

// Default returns the embedded model, whose filler suits any product. It loads on first use.
func Default() *Model { return defaultModel() }

// Save writes the model. The file holds phrases of the corpus that it was learned from.
func (m *Model) Save(w io.Writer) error { return frame.Format.Write(w, m.tables.Encode) }

// SaveFile is Save to a path. It is atomic, and replaces only a file of its own kind.
func (m *Model) SaveFile(path string) error { return frame.Format.File().Write(path, m.Save) }

// Load reads a model that Save wrote.
func Load(r io.Reader) (*Model, error) {
	m := &Model{frame.Tables{}}
	if err := frame.Format.Read(r, m.tables.Decode); err != nil {
		return nil, err
	}
	return m, nil
}

// LoadFile is Load for the named file.
func LoadFile(path string) (*Model, error) { return modelfile.LoadFile(path, Load) }
