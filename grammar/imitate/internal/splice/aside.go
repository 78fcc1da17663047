package splice

import (
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/wordset"
)

// asideOpeners start a clause or phrase that only adds to what comes before its comma.
var asideOpeners = wordset.Of(`which who whom whose where when because though although while whilst since
	as with without especially for like according owing provided so`)

// markAsides marks the children of n that can be left out. Without them, a long sentence serves
// where a short one is wanted.
func (n *node) markAsides() {
	for i, k := range n.kids {
		if k.isLeaf() || k.head == n.head {
			continue
		}
		aside := n.asideAround(i)
		if aside == nil || slices.ContainsFunc(aside, func(a *node) bool { return a.isAside }) || join(aside).isTied() {
			continue
		}
		for _, a := range aside {
			a.isAside = true
		}
	}
}

// asideAround returns n's child i with the commas or the conjunction that go with it, if it can be
// left out, and otherwise nil.
func (n *node) asideAround(i int) []*node {
	k, rest := n.kids[i], n.kids[i+1:]
	commaBefore, commaAfter := i > 0 && n.kids[i-1].word == ",", len(rest) > 0 && rest[0].word == ","
	switch {
	case k.first().word == "(" && k.final().word == ")":
		return n.kids[i : i+1]
	case i == 0 && commaAfter && k.setsScene():
		return n.kids[:2]
	case len(rest) == 0 && (k.isSecondPredicate() || i == 1 && k.describesNoun()):
		return n.kids[1:]
	case !commaBefore || n.head.from > k.from && !n.is("S") || n.kid("CC") != nil:
		return nil
	case commaAfter && len(rest) > 1 && rest[1].is("VP") && (k.onlyAdds() || k.is("ADVP", "PP")),
		commaAfter && len(rest) == 1 && k.onlyAdds() && n.after().isFinite(): // between a subject and its verb
		return n.kids[i-1 : i+2]
	case k.onlyAdds() && (k.after().word == "." || k.after().word == ";") && !auxiliaries.Has(k.before().before().lemma):
		return n.kids[i-1 : i+1]
	}
	return nil
}

func (n *node) onlyAdds() bool {
	return n.is("SBAR", "PP") && asideOpeners.Has(n.first().word) || n.is("S") && n.subject() == nil && n.head.is("VBG") && n.head.lemma != "say"
}

func (n *node) setsScene() bool {
	clause := n.parent
	return n.is("SBAR", "PP", "S") && n.first().word != "if" && n.before().word != "," && clause.is("S") && clause.subject() != nil && clause.isPlain()
}

func (n *node) isSecondPredicate() bool {
	p := n.parent
	first := p.kids[0]
	return n.is("VP") && p.is("VP") && p.verb() == nil && len(p.kids) <= 4 && first.is("VP") && first.verb() != nil && !p.kids[1].is("VP") && first.to > first.from+2 && n.before().is("CC")
}

// describesNoun reports whether n is a clause after a noun that makes sense without it.
func (n *node) describesNoun() bool {
	np := n.parent
	isClause := n.is("VP") && !n.isFinite() || n.is("SBAR") && n.kids[0].is("WHNP", "WHPP")
	return isClause && np.is("NP") && np.head.isNoun() && !vagueNouns.Has(np.head.lemma) && np.role != tree.Predicate &&
		(np.determiner() == "a" || np.role == tree.Subject) && (n.after().word == "." || n.after().isFinite())
}

// spareAdverbs add nothing that the grammar of a sentence needs.
var spareAdverbs = wordset.Of("also even thus therefore really just quite very perhaps certainly already always still actually now then")

// isSpare reports whether a word can be left out: an adjective alone before its noun, or an adverb
// in the middle of a clause.
func (n *node) isSpare() bool {
	before, after := n.before(), n.after()
	if n.isTied() || !before.isWord() || !after.isWord() || after.clitic {
		return false
	}
	if n.is("JJ") {
		return n.kind() != "" && !isCapitalized(n.spelling) && before.is("DT", "PRP$", "POS") && after.is("NN", "NNS", "JJ") && after.parent == n.parent &&
			after.word == fold(after.spelling) // and not "the wicked fleeth"
	}
	return n.is("RB") && (spareAdverbs.Has(n.word) || n.kind() != "") && after.is("JJ", "VB", "VBD", "VBZ", "VBP", "VBN") &&
		!before.is("RB", "RBR", "RBS", "WRB", "CC") && (after.is("JJ") || !before.is("DT")) // and not "the just live"
}
