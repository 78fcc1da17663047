package markov

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"math/bits"
	"slices"

	"github.com/phraseloom/phraseloom/internal/modelfile"
)

// maxGuardRun is the longest run that a guard can allow: a long sentence.
const maxGuardRun = 31

// A Guard tells whether text copies a source. It refuses text that shares a run of more than a set
// number of words with the source, and text that is a whole sentence of the source, however short.
// It works with any generator, takes constant time for each word, and may be shared by goroutines.
//
// Case and punctuation do not count: see [Word].
//
// A guard holds 48-bit hashes of runs and no words, so a saved one can confirm a guessed run but
// lists none. It never lets a copy through; for a source of a million words, it refuses about one
// new run in 300 million.
type Guard struct {
	maxCopy int
	table   []uint64 // an open-addressed set of keys, at most half full
}

const keyBits = 48

// NewGuard returns a guard that allows runs of up to maxCopy words, from 1 to 31. The source is
// given as its sentences, in order, and runs cross from one to the next.
func NewGuard(maxCopy int, sentences iter.Seq[string]) (*Guard, error) {
	if maxCopy < 1 || maxCopy > maxGuardRun {
		return nil, fmt.Errorf("a guard allows runs of 1 to %d words, not %d", maxGuardRun, maxCopy)
	}
	var keys []uint64
	var words []Word
	source := newWindow(maxCopy)
	for text := range sentences {
		sentence := newWindow(maxCopy)
		words = AppendWords(words[:0], text)
		for _, word := range words {
			sentence.push(word)
			if source.push(word); source.full() {
				keys = append(keys, source.key())
			}
		}
		if sentence.words > 0 && !sentence.full() { // a longer sentence holds a forbidden run
			keys = append(keys, sentence.key())
		}
	}
	return newGuard(maxCopy, keys), nil
}

func newGuard(maxCopy int, keys []uint64) *Guard {
	g := &Guard{maxCopy, make([]uint64, 2*len(keys)+1)}
	for _, key := range keys {
		*g.find(key) = key
	}
	return g
}

// find returns the place that holds key, or the free one in which it belongs.
func (g *Guard) find(key uint64) *uint64 {
	i := scaled(mix(key), len(g.table))
	for g.table[i] != key && g.table[i] != 0 {
		if i++; i == uint64(len(g.table)) {
			i = 0
		}
	}
	return &g.table[i]
}

// keys returns the set in order.
func (g *Guard) keys() []uint64 {
	keys := slices.DeleteFunc(slices.Clone(g.table), func(key uint64) bool { return key == 0 })
	slices.Sort(keys)
	return keys
}

// MaxCopy returns the number of consecutive words of the source that the guard allows.
func (g *Guard) MaxCopy() int { return g.maxCopy }

// Union returns a guard for the sources of both. They must allow runs of the same length.
func (g *Guard) Union(other *Guard) (*Guard, error) {
	if g.maxCopy != other.maxCopy {
		return nil, fmt.Errorf("cannot unite guards that allow runs of %d and %d words", g.maxCopy, other.maxCopy)
	}
	return newGuard(g.maxCopy, append(g.keys(), other.keys()...)), nil
}

// Allows reports whether text is neither a sentence of the source nor holds too long a run of it.
func (g *Guard) Allows(text string) bool {
	d := g.Draft()
	return d.Add(text) && d.Allowed()
}

// maxRefusals is how many sentences in a row Filter refuses before it gives up.
const maxRefusals = 100_000

// ErrOnlyCopies reports that a generator gives nothing that a guard allows.
var ErrOnlyCopies = errors.New("the sentences only copy the source; allow longer runs, lower the order or add text")

// Filter yields the sentences that the guard allows. After 100,000 refusals in a row it yields
// [ErrOnlyCopies] and stops.
func (g *Guard) Filter(sentences iter.Seq[string]) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		refusals := 0
		for sentence := range sentences {
			if g.Allows(sentence) {
				if refusals = 0; !yield(sentence, nil) {
					return
				}
			} else if refusals++; refusals == maxRefusals {
				yield("", ErrOnlyCopies)
				return
			}
		}
	}
}

// A Draft checks a text as it grows. It is a plain value: to try a word, add it to a copy.
type Draft struct {
	guard  *Guard
	window window
	copied bool
}

// Draft returns an empty draft.
func (g *Guard) Draft() Draft { return Draft{guard: g, window: newWindow(g.maxCopy)} }

// Add appends whole words, as they will be written, and reports whether the draft is still free of
// long runs of the source.
func (d *Draft) Add(text string) bool {
	var buffer [32]Word
	return d.AddWords(AppendWords(buffer[:0], text)...)
}

// AddWords is [Draft.Add] for a generator that has split its vocabulary beforehand.
func (d *Draft) AddWords(words ...Word) bool {
	for _, word := range words {
		if d.window.push(word); d.window.full() && *d.guard.find(d.window.key()) != 0 {
			d.copied = true
			break
		}
	}
	return !d.copied
}

// Allowed reports whether the guard allows the draft as a finished text.
func (d *Draft) Allowed() bool {
	return !d.copied && (d.window.words == 0 || *d.guard.find(d.window.key()) == 0)
}

// A window is a rolling hash of the last words of a text: the exclusive or of their hashes, each
// rotated by its age. Saved guards depend on it, on AppendWords and on mix.
type window struct {
	size, words int
	hash        uint64
	recent      [maxGuardRun + 1]uint64
}

func newWindow(maxCopy int) window { return window{size: maxCopy + 1} }

func (w *window) push(word Word) {
	const ring = uint(len(w.recent))
	w.hash = bits.RotateLeft64(w.hash, 1) ^ uint64(word)
	if w.full() {
		w.hash ^= bits.RotateLeft64(w.recent[uint(w.words-w.size)%ring], w.size)
	}
	w.recent[uint(w.words)%ring] = uint64(word)
	w.words++
}

func (w *window) full() bool { return w.words >= w.size }

// key is never zero.
func (w *window) key() uint64 { return max(mix(w.hash)>>(64-keyBits), 1) }

var guardFormat = modelfile.Format{Kind: "copy guard", Version: 1}

// Save writes the guard, in about five bytes for each word of its source.
func (g *Guard) Save(w io.Writer) error {
	return guardFormat.Write(w, func(e *modelfile.Encoder) {
		e.Int(g.maxCopy)
		previous := uint64(0)
		modelfile.WriteSlice(e, g.keys(), func(key uint64) {
			e.Uint(key - previous)
			previous = key
		})
	})
}

// SaveFile is Save to a path. It is atomic, and replaces only a file of its own kind.
func (g *Guard) SaveFile(path string) error { return guardFormat.File().Write(path, g.Save) }

// LoadGuard reads what [Guard.Save] wrote, and no further.
func LoadGuard(r io.Reader) (*Guard, error) {
	var maxCopy int
	var keys []uint64
	err := guardFormat.Read(r, func(d *modelfile.Decoder) {
		maxCopy = d.Int(maxGuardRun + 1)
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
	return newGuard(maxCopy, keys), nil
}

// LoadGuardFile loads a guard from a file.
func LoadGuardFile(path string) (*Guard, error) { return modelfile.LoadFile(path, LoadGuard) }
