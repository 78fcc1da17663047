package markov

import (
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/internal/modelfile"
)

// The versions have the same payload, and differ in the words that were hashed: see wordsV1.
var guardFormat = modelfile.Format{Kind: "copy guard", Version: 2}

// Save writes the guard, in about five bytes for each word of its source.
func (g *Guard) Save(w io.Writer) error {
	if g == nil || g.table == nil {
		return errors.New("the guard is nil")
	}
	keys := slices.DeleteFunc(slices.Clone(g.table), func(key uint64) bool { return key == 0 })
	slices.Sort(keys)
	format := guardFormat
	format.Version = g.version
	return format.Write(w, func(e *modelfile.Encoder) {
		e.Int(g.maxCopy)
		previous := uint64(0)
		modelfile.WriteSlice(e, keys, func(key uint64) {
			e.Uint(key - previous)
			previous = key
		})
	})
}

// SaveFile is Save to a path. It is atomic, and replaces only a file of its own kind.
func (g *Guard) SaveFile(path string) error { return guardFormat.File().Write(path, g.Save) }

// LoadGuard reads what [Guard.Save] wrote, and no further.
func LoadGuard(r io.Reader) (*Guard, error) {
	var version uint32
	var maxCopy int
	var keys []uint64
	err := guardFormat.Read(r, func(d *modelfile.Decoder) {
		version, maxCopy = d.Version, d.Int(maxGuardRun+1)
		d.Check(maxCopy > 0, "no run is allowed")
		key := uint64(0)
		keys = modelfile.ReadSlice(d, func() uint64 {
			step := d.Uint()
			d.Check(step > 0 && step < 1<<keyBits-key, "hash out of range")
			key += step
			return key
		})
	})
	if err != nil {
		return nil, err
	}
	return newGuard(version, maxCopy, keys), nil
}

// LoadGuardFile loads a guard from a file.
func LoadGuardFile(path string) (*Guard, error) { return modelfile.LoadFile(path, LoadGuard) }

var apostrophesV1 = strings.NewReplacer("’", "'", "ʼ", "'")

// wordsV1 returns the words of text as version 1 hashed them, which cannot be undone: markup is
// text, and every script has spaces.
func wordsV1(text string) []string {
	text = apostrophesV1.Replace(norm.NFC.String(text))
	text = strings.ReplaceAll(text, "''", " ") // two are a quotation mark
	words := strings.FieldsFunc(text, func(r rune) bool { return r != '\'' && !english.InWord(r) })
	return slices.DeleteFunc(words, func(word string) bool { return word == "'" })
}
