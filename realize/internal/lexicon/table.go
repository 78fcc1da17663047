package lexicon

// A Table maps words to values. Most words that are looked up are regular and so absent; a bit
// set, keyed by a few of their bytes, turns nearly all of those away before they are hashed.
// The zero value is empty.
type Table[T any] struct {
	entries map[string]T
	maybe   [1 << (filterBits - 6)]uint64
}

const filterBits = 15 // some fifteen bits for each word of the largest table

func fingerprint(word string) uint32 {
	n := len(word)
	bytes := uint32(word[0]) | uint32(word[n/3])<<8 | uint32(word[n*2/3])<<16 | uint32(word[n-1])<<24
	return (bytes + uint32(n)<<5) * 0x9E3779B1 >> (32 - filterBits)
}

// Get returns the value of a word, or the zero value.
func (t *Table[T]) Get(word string) (value T) {
	if word == "" {
		return value
	}
	if f := fingerprint(word); t.maybe[f/64]&(1<<(f%64)) == 0 {
		return value
	}
	return t.entries[word]
}

// Set sets the value of a word, which is not empty.
func (t *Table[T]) Set(word string, value T) {
	if t.entries == nil {
		t.entries = map[string]T{}
	}
	f := fingerprint(word)
	t.entries[word], t.maybe[f/64] = value, t.maybe[f/64]|1<<(f%64)
}
