package splice

import (
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// asideOpeners start a clause or phrase that only adds to what comes before its comma.
var asideOpeners = setOf(`which who whom whose where when because though although while whilst since
	as with without especially for like according owing provided so`)

// markAsides marks the children of n that can be left out along with their commas. Without them, a
// long sentence serves where a short one is wanted.
func (n *node) markAsides() {
	for i, k := range n.kids {
		if k.isLeaf() || k.head == n.head {
			continue
		}
		commaBefore := i > 0 && n.kids[i-1].word == ","
		commaAfter := i+1 < len(n.kids) && n.kids[i+1].word == ","
		adds := k.is("SBAR", "PP") && asideOpeners.has(k.first().word) || k.is("S") && k.subject() == nil && k.head.is("VBG") && k.head.lemma != "say"
		var aside []*node
		switch stop := k.after().word; {
		case k.first().word == "(" && k.final().word == ")":
			aside = n.kids[i : i+1]
		case n.is("S") && i == 0 && commaAfter && k.before().word != "," && k.is("SBAR", "PP", "S") && k.first().word != "if" && n.subject() != nil && n.isPlain():
			aside = n.kids[:2]
		case n.is("VP") && k.is("VP") && n.verb() == nil && k == n.last() && i <= 3 && n.kids[0].is("VP") && n.kids[i-1].is("CC") && n.kids[0].to > n.from+2:
			aside = n.kids[1:] // a second predicate
		case n.is("NP") && i == 1 && k == n.last() && (k.is("VP") || k.is("SBAR") && k.kids[0].is("WHNP", "WHPP")) && n.head.isNoun() &&
			!vagueNouns.has(n.head.lemma) && n.role != tree.Predicate && (n.determiner() == "a" || n.role == tree.Subject) && (stop == "." || k.after().isFinite()):
			aside = n.kids[1:] // a clause that describes a noun
		case !commaBefore || n.head.from > k.from && !n.is("S") || n.kid("CC") != nil:
		case commaAfter && i+2 < len(n.kids) && n.kids[i+2].is("VP") && (adds || k.is("ADVP", "PP")), commaAfter && i+2 == len(n.kids) && adds && n.after().isFinite():
			aside = n.kids[i-1 : i+2]
		case adds && (stop == "." || stop == ";") && !auxiliaries.has(k.before().before().lemma):
			aside = n.kids[i-1 : i+1]
		}
		if aside == nil || slices.ContainsFunc(aside, func(a *node) bool { return a.isAside }) {
			continue
		}
		if span := (&node{sentence: n.sentence, from: aside[0].from, to: aside[len(aside)-1].to, kids: aside}); !span.isTied() {
			for _, a := range aside {
				a.isAside = true
			}
		}
	}
}

// spareAdverbs add nothing that the grammar of a sentence needs.
var spareAdverbs = setOf("also even thus therefore really just quite very perhaps certainly already always still actually now then")

// isSpare reports whether a word can be left out: an adjective alone before its noun, or an adverb
// in the middle of a clause.
func (n *node) isSpare() bool {
	before, after := n.before(), n.after()
	if n.isTied() || !before.isWord() || !after.isWord() || after.clitic {
		return false
	}
	if n.is("JJ") {
		return n.kind() != "" && !isCapitalized(n.spelling) && before.is("DT", "PRP$", "POS") && after.is("NN", "NNS", "JJ") && after.parent == n.parent
	}
	return n.is("RB") && (spareAdverbs.has(n.word) || n.kind() != "") && after.is("JJ", "VB", "VBD", "VBZ", "VBP", "VBN") &&
		!before.is("RB", "RBR", "RBS", "WRB", "CC")
}
