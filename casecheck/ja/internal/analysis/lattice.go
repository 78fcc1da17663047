package analysis

// This file finds the same cheapest path through kagome's dictionary as kagome's tokenizer does; a
// test holds the two equal. The tokenizer builds a whole lattice of pooled nodes before it scores
// any, which takes longer than all the rest of a check. Here each word is scored as it is found, and
// places that no path reaches are skipped.

import (
	"math"
	"slices"
	"unicode/utf8"

	"github.com/ikawaha/kagome-dict/dict"
)

// maxUnknownLength is kagome's limit on a run of unknown characters that makes one word.
const maxUnknownLength = 1024

// A node is a word with the cheapest path that ends in it.
type node struct {
	cost        int64
	previous    int32 // the node before it on that path
	sibling     int32 // another node that ends where it does, or -1
	start       int32
	entry       int32 // in the dictionary, or -1
	left, right int16 // connection classes
}

type lattice struct {
	nodes []node
	last  []int32 // by byte offset: the latest node that ends there, or -1
}

// cheapest returns the best node to precede a word that starts at the offset, and the cost up to it.
func (la *lattice) cheapest(d *dict.Dict, offset int, left int16) (best int32, cost int64) {
	cost = math.MaxInt64
	for i := la.last[offset]; i >= 0; i = la.nodes[i].sibling {
		n := &la.nodes[i]
		if c := n.cost + int64(d.Connection.At(int(n.right), int(left))); c <= cost { // the earliest wins a tie
			best, cost = i, c
		}
	}
	return best, cost
}

func (la *lattice) add(d *dict.Dict, start, end, entry int, m dict.Morph) {
	previous, cost := la.cheapest(d, start, m.LeftID)
	la.nodes = append(la.nodes, node{cost + int64(m.Weight), previous, la.last[end], int32(start), int32(entry), m.LeftID, m.RightID})
	la.last[end] = int32(len(la.nodes) - 1)
}

// addUnknown adds the run of like characters at start, with and without its last, as unknown words.
func (la *lattice) addUnknown(l *lexicon, text string, start int, class byte) {
	d, shorter, end := l.dict, start, start
	for length := 0; end < len(text) && length < maxUnknownLength && (length == 0 || d.GroupList[class]); length++ {
		r, size := utf8.DecodeRuneInString(text[end:])
		if d.CharacterCategory(r) != class {
			break
		}
		if shorter, end = end, end+size; r == utf8.RuneError {
			shorter = start
		}
	}
	first := d.UnkDict.Index[int32(class)]
	for _, m := range d.UnkDict.Morphs[first : first+d.UnkDict.IndexDup[int32(class)]+1] {
		if shorter > start {
			la.add(d, start, shorter, -1, m)
		}
		la.add(d, start, end, -1, m)
	}
}

// appendMorphemes cuts text, which must be valid UTF-8, into morphemes.
func (la *lattice) appendMorphemes(dst []morpheme, text string) []morpheme {
	l := loadLexicon()
	d := l.dict
	la.nodes, la.last = append(la.nodes[:0], node{sibling: -1}), append(la.last[:0], 0)
	for range len(text) {
		la.last = append(la.last, -1)
	}
	for start, r := range text {
		if la.last[start] < 0 {
			continue
		}
		before := len(la.nodes)
		d.Index.Da.CommonPrefixSearchCallback(text[start:], func(first, length int) {
			for entry := first; entry <= first+int(l.homographs[first]); entry++ {
				la.add(d, start, start+length, entry, d.Morphs[entry])
			}
		})
		if class := d.CharacterCategory(r); len(la.nodes) == before || d.InvokeList[class] {
			la.addUnknown(l, text, start, class)
		}
	}
	from, end := len(dst), len(text)
	for i, _ := la.cheapest(d, end, 0); i > 0; i = la.nodes[i].previous {
		n := &la.nodes[i]
		dst, end = append(dst, morpheme{l.tags[n.left], text[n.start:end], int(n.start), int(n.entry)}), int(n.start)
	}
	slices.Reverse(dst[from:])
	return dst
}
