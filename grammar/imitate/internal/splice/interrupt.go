package splice

import "github.com/phraseloom/phraseloom/grammar"

// lastResort is the weight of swapping words that share only their grammar. It is so low that this
// is seldom done, except in a text that has little else to offer.
const lastResort = loosePenalty / 10

// A keptWord is one of the source's own words in a rule.
type keptWord struct {
	leaf   *node
	at     int // in the rule
	pinned bool
}

// leftOut marks the place of a word that a rule does without.
var leftOut grammar.Symbol

// interrupt changes words in a run of the source's own, until no part of it is too long to copy.
// It returns the factor for the rule's weight, which is 0 if that cannot be done.
func (s *splicer) interrupt(run []keptWord, right []grammar.Symbol) float64 {
	words := 0
	for _, w := range run {
		words += CountWords(w.leaf.written())
	}
	if words <= s.maxCopy {
		return 1
	}
	var best struct {
		at            int
		class         string
		weight, score float64
	}
	for i, w := range run {
		class, weight := s.change(w.leaf)
		if score := weight * float64(min(i+1, len(run)-i)); score > best.score && !w.pinned { // the middle is best
			best.at, best.class, best.weight, best.score = i, class, weight, score
		}
	}
	if best.weight == 0 {
		return 0
	}
	if right[run[best.at].at] = leftOut; best.class != "" {
		right[run[best.at].at] = grammar.Word(s.slot(best.class))
	}
	return best.weight * s.interrupt(run[:best.at], right) * s.interrupt(run[best.at+1:], right)
}

// change returns the safest way to change a word: the class that replaces it, or "" to leave it
// out, with a weight that is 0 if there is no way.
func (s *splicer) change(leaf *node) (class string, weight float64) {
	if leaf.isSpare() && !leaf.capital {
		return "", 1
	}
	if class := s.similar(leaf); class != "" {
		return class, loosePenalty
	}
	if !leaf.isVerb() && len(leaf.kinds) > 1 && s.size(leaf.kinds[0]) >= minClass {
		return leaf.kinds[0], lastResort
	}
	if kind := s.bestKind(leaf); s.size(kind) > 1 {
		return kind, lastResort * lastResort
	}
	return "", 0
}
