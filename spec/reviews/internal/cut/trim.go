package cut

import (
	"slices"

	"github.com/phraseloom/phraseloom/grammar/syntax"
)

// endings lists the places where a verb phrase could end and still be whole, from its own end
// backwards. Few clauses of real reviews can be kept to their end, but many can up to a comma.
func endings(vp *syntax.Node) []int {
	ends := []int{vp.End}
	for phrase := vp; phrase.Is("VP"); phrase = phrase.Child("VP") {
		complements := 0
		for _, k := range phrase.Children[1:] {
			isAdjunct := k.Is("SBAR") && k.Children[0].Is("IN", "WHADVP") && k.Children[0].Word != "that" || k.Is("PP") && !needsPlace.Has(phrase.Head.Lemma)
			if k.Is(",", ":", "CC", "PRN", "-LRB-") && (complements > 0 || phrase.Children[0].Is("VP")) && !k.Before().Is("JJ", "RB", ",") ||
				isAdjunct && complements > 0 && !k.Before().Is(",", ":", "RB", "CC") {
				ends = append(ends, k.Start)
			}
			if k.Is("NP", "ADJP", "PP", "S", "JJ") {
				complements++
			}
		}
	}
	slices.Sort(ends)
	slices.Reverse(ends)
	return slices.Compact(ends)
}

// conjuncts returns the verb phrases that one joins, or itself alone.
func conjuncts(vp *syntax.Node) (phrases []*syntax.Node) {
	for _, k := range vp.Children {
		if k.Is("VP") && k.IsFinite() && vp.Children[0].Is("VP") {
			phrases = append(phrases, k)
		}
	}
	if phrases == nil {
		return []*syntax.Node{vp}
	}
	return phrases
}

// pieces returns the parts of a sentence that could be sentences: all of it, and each run of the
// clauses that it joins.
func (s *sentence) pieces() []span {
	pieces, top := []span{s.body()}, s.tree.Top
	if s.Example || !top.Is("S") || top.Child("VP") != nil {
		return pieces
	}
	for i, first := range top.Children {
		for _, last := range top.Children[i:] {
			piece := span{first.Start, min(last.End, s.body().end)}
			if first.IsStatement() && last.IsStatement() && piece != pieces[0] {
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}
