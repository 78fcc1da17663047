package modelfile

import (
	"fmt"
	"io"
	"os"

	"github.com/phraseloom/phraseloom/internal/outfile"
)

// File returns the kind of f's files, of any version, for writing them to a path.
func (f Format) File() outfile.Kind {
	return outfile.Kind{Name: f.Kind, Mark: magic + string([]byte{byte(len(f.Kind))}) + f.Kind}
}

// LoadFile opens the file at path and hands it to load. Errors name the path.
func LoadFile[M any](path string, load func(io.Reader) (M, error)) (model M, err error) {
	f, err := os.Open(path)
	if err != nil {
		return model, err
	}
	defer f.Close()
	if model, err = load(f); err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return model, err
}
