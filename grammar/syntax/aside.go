package syntax

import (
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
)

// markAsides marks the children of n that can be left out. Without them, a long sentence serves
// where a short one is wanted.
func (n *Node) markAsides() {
	for i, k := range n.Children {
		if k.isLeaf() || k.Head == n.Head {
			continue
		}
		aside := n.asideAround(i)
		if aside == nil || slices.ContainsFunc(aside, func(a *Node) bool { return a.isAside }) ||
			join(aside).IsTied() || slices.ContainsFunc(join(aside).Leaves(), (*Node).isSlot) {
			continue
		}
		for _, a := range aside {
			a.isAside = true
		}
	}
}

// asideAround returns n's child i with the commas or the conjunction that go with it, if it can be
// left out, and otherwise nil.
func (n *Node) asideAround(i int) []*Node {
	k, rest := n.Children[i], n.Children[i+1:]
	commaBefore, commaAfter := i > 0 && n.Children[i-1].Word == ",", len(rest) > 0 && rest[0].Word == ","
	switch {
	case k.first().Word == "(" && k.final().Word == ")":
		return n.Children[i : i+1]
	case i == 0 && commaAfter && k.setsScene():
		return n.Children[:2]
	case len(rest) == 0 && (k.isSecondPredicate() || i == 1 && k.describesNoun()):
		return n.Children[1:]
	case !commaBefore || n.Head.Start > k.Start && !n.Is("S") || n.Child("CC") != nil:
		return nil
	case commaAfter && len(rest) > 1 && rest[1].Is("VP") && (k.onlyAdds() || k.Is("ADVP", "PP")),
		commaAfter && len(rest) == 1 && k.onlyAdds() && n.After().IsFinite(): // between a subject and its verb
		return n.Children[i-1 : i+2]
	case k.onlyAdds() && (k.After().Word == "." || k.After().Word == ";") && !auxiliaries.Has(k.Before().Before().Lemma):
		return n.Children[i-1 : i+1]
	}
	return nil
}

func (n *Node) onlyAdds() bool {
	return n.Is("SBAR", "PP") && asideOpeners.Has(n.first().Word) || n.Is("S") && n.subject() == nil && n.Head.Is("VBG") && !needComplement.Has(n.Head.Lemma)
}

func (n *Node) setsScene() bool {
	clause := n.Parent
	return n.Is("SBAR", "PP", "S") && n.first().Word != "if" && n.Before().Word != "," && clause.Is("S") && clause.subject() != nil && clause.isPlain()
}

func (n *Node) isSecondPredicate() bool {
	p := n.Parent
	first := p.Children[0]
	return n.Is("VP") && p.Is("VP") && p.verb() == nil && len(p.Children) <= 4 && first.Is("VP") && first.verb() != nil && !p.Children[1].Is("VP") && first.End > first.Start+2 && n.Before().Is("CC")
}

// describesNoun reports whether n is a clause after a noun that makes sense without it.
func (n *Node) describesNoun() bool {
	np := n.Parent
	isClause := n.Is("VP") && !n.IsFinite() || n.Is("SBAR") && n.Children[0].Is("WHNP", "WHPP")
	return isClause && np.Is("NP") && np.Head.isNoun() && !vagueNouns.Has(np.Head.Lemma) && np.Role != tree.Predicate &&
		(np.determiner() == "a" || np.Role == tree.Subject) && (n.After().Word == "." || n.After().IsFinite())
}

// isSpare reports whether a word can be left out: an adjective alone before its noun, or an adverb
// in the middle of a clause.
func (n *Node) isSpare() bool {
	before, after := n.Before(), n.After()
	if n.IsTied() || !before.isWord() || !after.isWord() || after.clitic {
		return false
	}
	if n.Is("JJ") {
		return n.kinds != nil && !english.IsCapitalized(n.spelling) && before.Is("DT", "PRP$", "POS") && after.Is("NN", "NNS", "JJ") && after.Parent == n.Parent &&
			after.Word == english.Fold(after.spelling) // and not "the wicked fleeth"
	}
	return n.Is("RB") && (spareAdverbs.Has(n.Word) || n.kinds != nil) && after.Is("JJ", "VB", "VBD", "VBZ", "VBP", "VBN") &&
		!before.Is("RB", "RBR", "RBS", "WRB", "CC") && (after.Is("JJ") || !before.Is("DT")) // and not "the just live"
}
