package lexicon

import (
	"bytes"
	_ "embed"
	"hash/fnv"
	"io"
	"maps"
	"slices"
	"sync"

	"github.com/phraseloom/phraseloom/internal/modelfile"
)

// polarFile holds the sign of each word that carries sentiment. Words are hashed, since some are
// slurs.
//
//go:embed polar.model
var polarFile []byte

var polarFormat = modelfile.Format{Kind: "polar words", Version: 1}

var positiveByHash = sync.OnceValue(func() map[uint64]bool {
	positive := map[uint64]bool{}
	err := polarFormat.Read(bytes.NewReader(polarFile), func(d *modelfile.Decoder) {
		for range d.Len(1) {
			v := d.Uint()
			positive[v>>1] = v&1 == 1
		}
	})
	if err != nil {
		panic(err) // the embedded file, which a test opens
	}
	return positive
})

func hash(word string) uint64 {
	h := fnv.New64a()
	_, _ = io.WriteString(h, word) // a hash never fails
	return h.Sum64() >> 24
}

// Polarity returns "positive" or "negative" for a lower-case word that carries sentiment.
func Polarity(word string) string {
	if scale, polarity := Adjective(word); scale != Unknown {
		return polarity
	}
	switch positive, ok := positiveByHash()[hash(word)]; {
	case !ok:
		return ""
	case positive:
		return "positive"
	}
	return "negative"
}

// Judges reports whether the lower-case word can pass a verdict, and so must stay out of filler.
func Judges(word string) bool {
	scale, _ := Adjective(word)
	return scale != Unknown || Polarity(word) != ""
}

// WritePolar writes the file that this package embeds, given whether each word is positive.
func WritePolar(w io.Writer, positive map[string]bool) error {
	return polarFormat.Write(w, func(e *modelfile.Encoder) {
		entries := map[uint64]bool{}
		for word, isPositive := range positive {
			v := hash(word) << 1
			if isPositive {
				v |= 1
			}
			entries[v] = true
		}
		modelfile.WriteSlice(e, slices.Sorted(maps.Keys(entries)), e.Uint)
	})
}
