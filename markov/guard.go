package markov

import (
	"errors"
	"fmt"
	"iter"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/internal/weighted"
)

// maxGuardRun is the longest run that a guard can allow: a long sentence.
const maxGuardRun = 31

// A Guard tells whether text copies a source. It works with any generator, takes constant time for
// each word, and may be shared by goroutines.
//
// It counts words as a reader would. Case, punctuation, HTML, footnote marks, emphasis, invisible
// characters and full-width forms make no difference. "Don't" is one word, and a hyphen separates
// words. In a script without spaces, each Chinese character, syllable of hiragana, run of katakana
// or Thai consonant with its vowels counts as a word.
//
// A guard holds 48-bit hashes of runs and no words, so a saved one can confirm a guessed run but
// lists none. It never lets a copy through; for a source of a million words, it refuses about one
// new run in 300 million.
type Guard struct {
	version uint32 // of the file format
	maxCopy int
	table   []uint64 // an open-addressed set of keys, at most half full
}

const keyBits = 48

// NewGuard returns a guard that refuses text which shares a run of more than maxCopy words with the
// source, and text which is a whole sentence of it, however short. maxCopy is from 1 to 31.
//
// The source comes in order, in pieces of any size: sentences, lines, paragraphs or one whole text.
// The guard finds the sentences in them, and runs cross from one piece to the next.
func NewGuard(maxCopy int, source iter.Seq[string]) (*Guard, error) {
	if err := checkSource(maxCopy, source); err != nil {
		return nil, err
	}
	s := sourceKeys{run: newWindow(maxCopy)}
	for piece := range source {
		s.addPiece(piece)
	}
	return newGuard(guardFormat.Version, maxCopy, s.keys), nil
}

// NewRunGuard returns a guard that refuses only text which shares a run of more than maxCopy words
// with one of the stretches. Runs do not cross from one stretch to the next, and a sentence of up
// to maxCopy words passes.
func NewRunGuard(maxCopy int, stretches iter.Seq[string]) (*Guard, error) {
	if err := checkSource(maxCopy, stretches); err != nil {
		return nil, err
	}
	var s sourceKeys
	for stretch := range stretches {
		s.run = newWindow(maxCopy)
		for word := range english.Words(stretch) {
			s.addWord(word)
		}
	}
	return newGuard(guardFormat.Version, maxCopy, s.keys), nil
}

func checkSource(maxCopy int, source iter.Seq[string]) error {
	if maxCopy < 1 || maxCopy > maxGuardRun {
		return fmt.Errorf("a guard allows runs of 1 to %d words, not %d", maxGuardRun, maxCopy)
	}
	if source == nil {
		return errors.New("the guard's source is nil")
	}
	return nil
}

func newGuard(version uint32, maxCopy int, keys []uint64) *Guard {
	g := &Guard{version, maxCopy, make([]uint64, 2*len(keys)+1)}
	for _, key := range keys {
		*g.find(key) = key
	}
	return g
}

// find returns the place that holds key, or the free one in which it belongs.
func (g *Guard) find(key uint64) *uint64 {
	i := scaled(weighted.Mix(key), len(g.table))
	for g.table[i] != key && g.table[i] != 0 {
		if i++; i == uint64(len(g.table)) {
			i = 0
		}
	}
	return &g.table[i]
}

// MaxCopy returns the number of consecutive words of the source that the guard allows.
func (g *Guard) MaxCopy() int { return g.maxCopy }

// Allows reports whether text is no copy of the source.
func (g *Guard) Allows(text string) bool {
	if g.version == 1 && !g.allows(english.Plain(text)) {
		return false
	}
	return g.allows(text)
}

func (g *Guard) allows(text string) bool {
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
	if sentences == nil {
		return g.Filter2(nil)
	}
	return g.Filter2(func(yield func(string, error) bool) {
		sentences(func(sentence string) bool { return yield(sentence, nil) })
	})
}

// Filter2 is [Guard.Filter] for a generator that can fail. It passes the errors on.
func (g *Guard) Filter2(sentences iter.Seq2[string, error]) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		if g == nil || g.table == nil || sentences == nil {
			yield("", errors.New("the guard or the sentences are nil"))
			return
		}
		refusals := 0
		for sentence, err := range sentences {
			if err != nil {
				sentence = ""
			}
			if err != nil || g.Allows(sentence) {
				if refusals = 0; !yield(sentence, err) {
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
	if d.guard.version == 1 {
		for _, word := range wordsV1(text) {
			d.addWord(word)
		}
		return !d.copied
	}
	for word := range english.Words(text) {
		if d.addWord(word); d.copied {
			break
		}
	}
	return !d.copied
}

func (d *Draft) addWord(word string) {
	if d.window.push(hashWord(word)); d.window.full() && d.isKnown() {
		d.copied = true
	}
}

func (d *Draft) isKnown() bool { return *d.guard.find(keyOf(d.window.hash)) != 0 }

// Allowed reports whether the guard allows the draft as a finished text.
func (d *Draft) Allowed() bool {
	return !d.copied && (d.window.words == 0 || d.window.full() || !d.isKnown())
}
