package tagger

import (
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/morph"
)

// A word is a token with its place in the dependency tree.
type word struct {
	text, folded, lemma, tag string

	parent   int    // or -1
	depth    int    // how many words are above it
	relation string // its own phrase's category, its parent's, and its side: "NP<S"
	conjunct bool   // whether it is coordinated with its parent
	marker   string // the preposition or subordinator that depends on it
}

// A sentence is a parse as the network reads it.
type sentence struct {
	words   []word
	phrases map[Range]string // the category of the lowest phrase over some words
}

// analyse turns a phrase-structure tree into dependencies between content words.
func analyse(t *tree.Tree) *sentence {
	s := &sentence{phrases: map[Range]string{}}
	if len(t.Children) == 0 && !t.IsLeaf() {
		return s
	}
	s.add(t)
	for i := range s.words {
		for at := i; s.words[at].parent >= 0; at = s.words[at].parent {
			s.words[i].depth++
		}
	}
	return s
}

// add adds the words of t, and returns the index of its head.
func (s *sentence) add(t *tree.Tree) int {
	start := len(s.words)
	if t.IsLeaf() {
		folded := english.Fold(t.Word)
		s.words = append(s.words, word{text: t.Word, folded: folded, lemma: morph.Lemma(folded, t.Label), tag: t.Label, parent: -1})
		return start
	}
	heads := make([]int, len(t.Children))
	for i, child := range t.Children {
		heads[i] = s.add(child)
	}
	if span := (Range{start, len(s.words)}); s.phrases[span] == "" {
		s.phrases[span] = t.Label
	}
	chosen := s.contentHead(t, heads)
	head := heads[chosen]
	coordinated := slices.ContainsFunc(t.Children[chosen+1:], func(c *tree.Tree) bool { return c.Label == "CC" || c.Label == "," })
	for i, child := range t.Children {
		if i == chosen {
			continue
		}
		w, side := &s.words[heads[i]], ">"
		if i < chosen {
			side = "<"
		}
		w.parent, w.relation = head, child.Label+side+t.Label
		w.conjunct = coordinated && i > chosen && child.Label[0] == t.Children[chosen].Label[0]
		if child.Label == "IN" || child.Label == "TO" {
			s.words[head].marker = w.folded
		}
	}
	return head
}

// contentHead is [tree.Tree.Head], but passes over auxiliaries, "be", prepositions and subordinators.
func (s *sentence) contentHead(t *tree.Tree, heads []int) int {
	head := t.Head()
	var complements []string
	switch {
	case t.Label == "PP":
		complements = []string{"NP", "S", "SBAR", "ADJP"}
	case t.Label == "SBAR":
		complements = []string{"S"}
	case t.Label != "VP" || !t.Children[head].IsLeaf():
	case s.words[heads[head]].lemma == "be":
		complements = []string{"VP", "ADJP", "UCP", "NP"}
	default:
		complements = []string{"VP"}
	}
	next := slices.IndexFunc(t.Children[head+1:], func(c *tree.Tree) bool { return slices.Contains(complements, c.Label) })
	return head + 1 + next
}

// anchor returns the word that stands for a range: the last of its highest words.
func (s *sentence) anchor(r Range) int {
	best := r.Start
	for i := r.Start; i < r.End; i++ {
		if s.rank(i) <= s.rank(best) {
			best = i
		}
	}
	return best
}

// rank is a word's depth, except that a mark comes below any word.
func (s *sentence) rank(i int) int {
	if !english.IsWord(s.words[i].text) {
		return len(s.words)
	}
	return s.words[i].depth
}

// maxExtent is the most tokens in a target or a phrase. Hardly any label is longer.
const maxExtent = 9

// extents returns the ranges whose anchor is the given word.
func (s *sentence) extents(anchor int) []Range {
	var ranges []Range
	rank := s.rank(anchor)
	for start := anchor; start >= 0 && s.rank(start) >= rank && anchor-start < maxExtent; start-- {
		for end := anchor + 1; end-start <= maxExtent; end++ {
			ranges = append(ranges, Range{start, end})
			if end == len(s.words) || s.rank(end) <= rank {
				break
			}
		}
	}
	return ranges
}

// wordClass returns the first letter of a word's tag: N, V, J, R and so on.
func (w *word) wordClass() string { return w.tag[:1] }
