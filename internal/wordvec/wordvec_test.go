package wordvec

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Words fall into classes by their key's last digit, and each class keeps its place in a sentence.
func TestWordsUsedAlikeLieClose(t *testing.T) {
	const classes, members, size = 4, 5, 4
	rng := rand.New(rand.NewPCG(1, 2))
	var b Builder
	for range 500 {
		var sentence []Word
		for class := range uint32(classes) {
			sentence = append(sentence, Word{Key: 10*rng.Uint32N(members) + class})
		}
		b.Add(sentence)
	}
	b.Add([]Word{{Key: 999}})
	keys, vectors, err := b.Build(t.Context(), size, rng)
	if err != nil || len(keys) != classes*members || slices.Contains(keys, 999) {
		t.Fatalf("got keys %v, %v; want all but the rare one", keys, err)
	}
	for i, a := range keys {
		for j, b := range keys {
			var cosine float32 // vectors of this size have length 1
			for k := range size {
				cosine += vectors.Row(i)[k] * vectors.Row(j)[k]
			}
			if (cosine > 0.9) != (a%10 == b%10) {
				t.Errorf("words %d and %d have cosine %v", a, b, cosine)
			}
		}
	}
}
