package splice

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// A root is a tree, or a clause cut from one, that makes a sentence.
type root struct {
	*node
	isCut bool // it needs a full stop
}

// fullStop is the leaf that ends a cut clause.
var fullStop = newSentence(tree.Leaf(".", ".")).top

// usualOpener is the share of a text's sentences, as one in so many, that must start with a
// conjunction before a cut clause may keep it.
const usualOpener = 30

// findRoots returns s itself if it is a whole sentence, and each statement in it that can stand alone.
func (t *Text) findRoots(s *sentence) []root {
	var roots []root
	first := find(s.leaves, (*node).isWord)
	stop := s.stop().word
	ends := strings.Trim(stop, ".!?") == ""
	isWhole := first != nil && (first.capital || isCapitalized(first.spelling) || 2*t.capitalized < len(t.sentences)) && ends && t.isSentence(s.top) &&
		!slices.ContainsFunc(s.leaves[:first.from], func(mark *node) bool { return !mark.isQuote() })
	if isWhole {
		roots = append(roots, root{s.top, false})
	}
	if stop == "?" {
		return roots
	}
	s.top.walk(func(n *node) {
		if n == s.top && isWhole || !t.isStatement(n) || !standsAlone.has(n.setting()) {
			return
		}
		from, to := n.from, n.kid("VP").to
		if opener := s.leaves[from]; opener.is("CC") && usualOpener*t.opensWith[opener.word] < len(t.sentences) {
			from++
		}
		for s.leaves[from].isMark() && !s.leaves[from].isQuote() {
			from++
		}
		part := &node{cat: n.cat, sentence: s, head: n.head, from: from, to: to}
		for _, k := range n.kids {
			if from <= k.from && k.to <= to {
				part.kids = append(part.kids, k)
			}
		}
		if part.kids[0].from == from && !part.isTied() && part.endsCleanly() && part.after().word != ":" && s.leaves[to-1].isWord() && !strings.Contains(t.outwardTies(part), "any") {
			roots = append(roots, root{part, true})
		}
	})
	return roots
}

// standsAlone lists the settings of clauses that are as true, and as well formed, without them.
var standsAlone = setOf("main that because though although")
