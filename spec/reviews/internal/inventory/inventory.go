// Package inventory holds what a review model has learned, and its file format.
package inventory

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/markov"
	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec"
)

// An Inventory is the phrases of a corpus, and how it uses its words.
type Inventory struct {
	// Fragments are in order of first sighting. Each has slots, conditions and open places.
	Fragments []Fragment
	index     map[string]int

	// Contexts counts each open word between its neighbours, for a chain to learn from.
	Contexts map[[3]string]float64

	Guard *markov.Guard // nil if the corpus is not known

	Reviews  float64
	Writers  Split              // sentences with "we", against those with only "I"
	Past     Split              // the tense of its opinions
	Products map[string]float64 // by noun: how often it names the product
	Nouns    map[string]*Noun   // by [Key]
}

// A Fragment is a part of a tree, with how often it was seen.
type Fragment struct {
	*tree.Tree
	Count float64
}

// A Split counts the uses that go one way, and those that go the other.
type Split struct{ Yes, No float64 }

// Add counts a use.
func (s *Split) Add(yes bool) {
	if yes {
		s.Yes++
	} else {
		s.No++
	}
}

// Share returns the share of Yes, drawn towards prior as if by two more uses.
func (s Split) Share(prior float64) float64 { return (s.Yes + 2*prior) / (s.Yes + s.No + 2) }

// A Noun is how a corpus judges one noun.
type Noun struct {
	Spelling string  // as first seen, in the singular
	Reviews  float64 // that judge it
	Plural   Split
	Article  Split // after an adjective and in the singular: with "a", against with nothing
	Definite Split // after "the", "this" or "my"
	Past     Split
	Doubles  float64 // the times that it has two opinions of one polarity at once
	Words    map[Word]*Use
}

// A Word is an opinion word.
type Word struct {
	Lemma string
	As    spec.PartOfSpeech
}

// A Use is how a corpus says one word of one noun.
type Use struct {
	Count, Negated              float64
	Positive, Negative, Neutral float64 // before negation, weighted by confidence
	Sure                        float64 // the uses in which it was surely an opinion, in a construction of its class
	Past                        Split
}

// Vote counts the word's polarity in one use, before negation. It ignores the empty one.
func (u *Use) Vote(p spec.Polarity, weight float64) {
	switch p {
	case spec.Positive:
		u.Positive += weight
	case spec.Negative:
		u.Negative += weight
	case spec.Neutral:
		u.Neutral += weight
	}
}

// Votes returns the weight of all that Vote has counted.
func (u *Use) Votes() float64 { return u.Positive + u.Negative + u.Neutral }

// Add counts a fragment, which the inventory keeps.
func (inv *Inventory) Add(fragment *tree.Tree, count float64) {
	if inv.index == nil {
		inv.index = map[string]int{}
	}
	key := fragment.String()
	i, known := inv.index[key]
	if !known {
		i, inv.index[key] = len(inv.Fragments), len(inv.Fragments)
		inv.Fragments = append(inv.Fragments, Fragment{Tree: fragment})
	}
	inv.Fragments[i].Count += count
}

// Keep drops the other fragments.
func (inv *Inventory) Keep(keep func(Fragment) bool) {
	inv.Fragments, inv.index = slices.DeleteFunc(inv.Fragments, func(f Fragment) bool { return !keep(f) }), nil
}

// New returns an empty inventory.
func New() *Inventory {
	return &Inventory{Contexts: map[[3]string]float64{}, Products: map[string]float64{}, Nouns: map[string]*Noun{}}
}

// Noun returns the entry for a noun in the singular, which it makes if need be.
func (inv *Inventory) Noun(spelling string) *Noun {
	lemma := Key(spelling)
	if inv.Nouns[lemma] == nil {
		inv.Nouns[lemma] = &Noun{Spelling: spelling, Words: map[Word]*Use{}}
	}
	return inv.Nouns[lemma]
}

// Use returns the entry for a word, which it makes if need be.
func (n *Noun) Use(w Word) *Use {
	if n.Words[w] == nil {
		n.Words[w] = &Use{}
	}
	return n.Words[w]
}

// Add counts the uses of another noun as n's.
func (n *Noun) Add(other *Noun) {
	add := func(to, from []*float64) {
		for i := range to {
			*to[i] += *from[i]
		}
	}
	add(n.counts(), other.counts())
	for w, use := range other.Words {
		add(n.Use(w).counts(), use.counts())
	}
}

// SortedWords lists the words said of n, in a fixed order.
func (n *Noun) SortedWords() []Word {
	return slices.SortedFunc(maps.Keys(n.Words), func(a, b Word) int { return cmp.Or(cmp.Compare(a.Lemma, b.Lemma), cmp.Compare(a.As, b.As)) })
}

// SortedContexts lists the contexts in a fixed order.
func (inv *Inventory) SortedContexts() [][3]string {
	return slices.SortedFunc(maps.Keys(inv.Contexts), func(a, b [3]string) int { return slices.Compare(a[:], b[:]) })
}

// Key returns the form under which a noun's spellings and numbers are one: "checkin" for "Check-ins".
func Key(noun string) string { return joiner.Replace(morph.Lemma(english.Fold(noun), "NNS")) }

var joiner = strings.NewReplacer(" ", "", "-", "")
