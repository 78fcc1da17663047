package reviews

import (
	"bytes"
	_ "embed"
	"io"
	"sync"

	"github.com/phraseloom/phraseloom/internal/modelfile"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/migrate"
)

// A Model holds the phrases of one domain's reviews, and how they use their words. What it lacks, a
// generator takes from the embedded model. It is immutable.
type Model struct {
	own *inventory.Inventory
}

//go:embed default.model
var defaultFile []byte

var embedded = sync.OnceValue(func() *inventory.Inventory {
	m, err := Load(bytes.NewReader(defaultFile))
	if err != nil {
		panic(err) // the embedded file, which the tests open
	}
	return m.own
})

// Default returns the model that has learned no corpus. It suits any product, and has phrases of its
// own for some sixty that a spec may name. They load on first use.
func Default() *Model { return &Model{inventory.New()} }

// Save writes the model. The file holds short phrases of its corpus, with no name,
// address, contact or detail of anyone's health.
func (m *Model) Save(w io.Writer) error { return inventory.Format.Write(w, m.own.Encode) }

// SaveFile is Save to a path. It is atomic, and replaces only a file of its own kind.
func (m *Model) SaveFile(path string) error { return inventory.Format.File().Write(path, m.Save) }

// Load reads a model that Save wrote, in this release or an earlier one.
func Load(r io.Reader) (*Model, error) {
	m := &Model{}
	if err := inventory.Format.Read(r, func(d *modelfile.Decoder) {
		if d.Version == 1 {
			m.own = migrate.FromVersion1(d)
		} else {
			m.own = inventory.Decode(d)
		}
	}); err != nil {
		return nil, err
	}
	return m, nil
}

// LoadFile is Load for the named file.
func LoadFile(path string) (*Model, error) { return modelfile.LoadFile(path, Load) }
