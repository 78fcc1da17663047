package markov

// A guard is a set of hashes: one for each run of maxCopy+1 words of the source, and one for each
// sentence that is shorter than that. A rolling hash finds them in a text in one pass.

import (
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/internal/weighted"
)

// sourceKeys collects the keys of a source.
type sourceKeys struct {
	keys   []uint64
	run    window
	starts uint64 // bit i is set if a sentence may start i words before the next
}

func (s *sourceKeys) addWord(word string) {
	s.starts <<= 1
	if s.run.push(hashWord(word)); s.run.full() {
		s.keys = append(s.keys, keyOf(s.run.hash))
	}
}

// addPiece takes every place where a sentence may end for an end, and pairs it with every earlier
// start. So neither an abbreviation nor a wrapped line hides a sentence.
func (s *sourceKeys) addPiece(piece string) {
	s.starts |= 1
	rest, previous := english.Plain(piece), ""
	for words := 0; ; words++ {
		var gap, word string
		gap, word, rest = english.CutWord(rest)
		if strings.ContainsFunc(gap, endsSentence) {
			s.endSentences(maxGuardRun)
		} else if word == "" || strings.Contains(gap, "\n") || gap != "" && isThai(previous) {
			s.endSentences(words) // with no mark, only those that start in this piece
		}
		if previous = word; word == "" {
			return
		}
		s.addWord(word)
	}
}

func endsSentence(r rune) bool { return r != ' ' && unicode.Is(unicode.Sentence_Terminal, r) }

// isThai reports whether a word is Thai or Lao, whose sentences end with just a space.
func isThai(word string) bool {
	r, _ := utf8.DecodeRuneInString(word)
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Thai, unicode.Lao)
}

// endSentences adds the sentences of up to so many words that end here. One that is longer than
// maxCopy holds a forbidden run, and needs no key.
func (s *sourceKeys) endSentences(longest int) {
	hash := uint64(0)
	for age := range min(longest, s.run.size-1, s.run.words) {
		hash ^= bits.RotateLeft64(s.run.wordAt(age), age)
		if s.starts>>(age+1)&1 != 0 {
			s.keys = append(s.keys, keyOf(hash))
		}
	}
	s.starts |= 1
}

// A window is a rolling hash of the last words of a text: the exclusive or of their hashes, each
// rotated by its age. Saved guards depend on it, on hashWord and on what a word is.
type window struct {
	size, words int
	hash        uint64
	recent      [maxGuardRun + 1]uint64
}

func newWindow(maxCopy int) window { return window{size: maxCopy + 1} }

func (w *window) push(word uint64) {
	w.hash = bits.RotateLeft64(w.hash, 1) ^ word
	if w.full() {
		w.hash ^= bits.RotateLeft64(w.wordAt(w.size-1), w.size)
	}
	w.recent[uint(w.words)%uint(len(w.recent))] = word
	w.words++
}

// wordAt returns the hash of the word that came so many before the last.
func (w *window) wordAt(age int) uint64 { return w.recent[uint(w.words-1-age)%uint(len(w.recent))] }

func (w *window) full() bool { return w.words >= w.size }

// keyOf is never zero.
func keyOf(hash uint64) uint64 { return max(weighted.Mix(hash)>>(64-keyBits), 1) }

// hashWord is FNV-1a over the code points of a word, whatever their case and without apostrophes.
func hashWord(word string) uint64 {
	const basis, prime = 0xCBF29CE484222325, 0x100000001B3
	hash := uint64(basis)
	for _, r := range word {
		switch {
		case r < utf8.RuneSelf && r != '\'' && r != '`':
			r |= 'a' - 'A' // which leaves digits as they are
		case english.IsApostrophe(r):
			continue
		default:
			r = unicode.ToLower(unicode.ToUpper(r))
		}
		hash = (hash ^ uint64(r)) * prime
	}
	return weighted.Mix(hash)
}
