package lexicon

import "math"

// A Table maps words to values. It hashes only a few bytes of a word, which is enough for a fixed
// list and costs far less than a map. The zero value is empty.
type Table[T any] struct {
	latest  [1 << bucketBits]uint16 // by bucket, as a link
	entries []tableEntry[T]
}

type tableEntry[T any] struct {
	word    string
	earlier uint16 // a link to the bucket's next entry: one more than its index, or 0
	value   T
}

const bucketBits = 13 // most words that are looked up are regular, and should meet an empty bucket

func bucket(word string) uint32 {
	n := uint(len(word))
	bytes := uint32(word[0]) | uint32(word[n/4])<<6 | uint32(word[n/2])<<12 | uint32(word[n*3/4])<<18 | uint32(word[n-1])<<24
	return (bytes + uint32(n)<<5) * 0x9E3779B1 >> (32 - bucketBits)
}

// Get returns the value of a word, or the zero value.
func (t *Table[T]) Get(word string) (value T) {
	if word == "" {
		return value
	}
	for link := t.latest[bucket(word)]; link != 0; {
		e := &t.entries[link-1]
		if e.word == word {
			return e.value
		}
		link = e.earlier
	}
	return value
}

// Set sets the value of a word, which is not empty. It hides any value that was set before.
func (t *Table[T]) Set(word string, value T) {
	if len(t.entries) == math.MaxUint16 {
		panic("lexicon: a built-in word list is too long for its table")
	}
	latest := &t.latest[bucket(word)]
	t.entries = append(t.entries, tableEntry[T]{word, *latest, value})
	*latest = uint16(len(t.entries))
}
