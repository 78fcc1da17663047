package grammar

import (
	"fmt"
	"math/rand/v2"
	"sync"
)

// A Filler chooses the words of a sentence together, as a language model does. A
// *markov.Chain[string] is one. Goroutines may share it.
type Filler[C any] interface {
	// Weighted prepares a class of words, which the filler may never have seen. A word's weight
	// multiplies the chance of any sentence that has it there.
	Weighted(words []string, weights []float64) (C, error)

	// Fill returns one word from each class, and takes all its randomness from rng.
	Fill(rng *rand.Rand, classes []C) ([]string, error)
}

// A Filling is a [Filler] of any type of class, for [GeneratorOptions]. [FillWith] makes one.
type Filling interface {
	class(words []string, weights []float64) (class, error)
	fill(rng *rand.Rand, classes []class) ([]string, error)
}

// FillWith returns the filling that f does. A nil filler gives none.
func FillWith[C any](f Filler[C]) Filling {
	if f == nil {
		return nil
	}
	return &filling[C]{Filler: f}
}

type class interface{ isClass() }

type prepared[C any] struct{ class C }

func (*prepared[C]) isClass() {}

type filling[C any] struct {
	Filler[C]
	buffers sync.Pool // of *[]C
}

func (f *filling[C]) class(words []string, weights []float64) (class, error) {
	c, err := f.Weighted(words, weights)
	return &prepared[C]{c}, err
}

func (f *filling[C]) fill(rng *rand.Rand, classes []class) ([]string, error) {
	buffer, _ := f.buffers.Get().(*[]C)
	if buffer == nil {
		buffer = new([]C)
	}
	defer f.buffers.Put(buffer)
	*buffer = (*buffer)[:0]
	for _, c := range classes {
		*buffer = append(*buffer, c.(*prepared[C]).class)
	}
	words, err := f.Fill(rng, *buffer)
	if err == nil && len(words) != len(classes) {
		err = fmt.Errorf("the filler gave %d words for %d classes", len(words), len(classes))
	}
	return words, err
}

// An openClass is the words, of one length, that a tag rewrites as.
type openClass struct {
	class
	rules map[string]int32 // by word
}

// A classTable holds what a filler has prepared for a grammar.
type classTable struct {
	single []class      // by word: that word alone
	open   []*openClass // by rule, or nil if the rule's word is not for the filler to change
}

// newClassTable leaves out the fixed words, and keeps words of different lengths apart, so that
// filling breaks no constraint. The filler already favours common words, so a word's weight in a
// class is the share of its uses that fall there.
func (g *Grammar) newClassTable(f Filling, fixed []bool, lengths []int) (*classTable, error) {
	t := &classTable{single: make([]class, len(g.words)), open: make([]*openClass, len(g.left))}
	for w, word := range g.words {
		var err error
		if t.single[w], err = f.class([]string{word}, []float64{1}); err != nil {
			return nil, err
		}
	}
	type group struct {
		tag    symbol
		length int
	}
	var order []group
	members, uses := map[group][]int32{}, make([]float64, len(g.words))
	for r := range int32(len(g.left)) {
		if !g.isLexical(r) || fixed[^g.rightOf(r)[0]] {
			continue
		}
		w := ^g.rightOf(r)[0]
		key := group{g.left[r], lengths[w]}
		if members[key] = append(members[key], r); len(members[key]) == 2 {
			order = append(order, key)
		}
		uses[w] += g.weights[r]
	}
	for _, key := range order {
		open := &openClass{rules: map[string]int32{}}
		var words []string
		var weights []float64
		for _, r := range members[key] {
			w := ^g.rightOf(r)[0]
			words, weights = append(words, g.words[w]), append(weights, g.weights[r]/uses[w])
			open.rules[g.words[w]], t.open[r] = r, open
		}
		var err error
		if open.class, err = f.class(words, weights); err != nil {
			return nil, err
		}
	}
	return t, nil
}
