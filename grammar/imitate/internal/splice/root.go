package splice

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/wordset"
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

// standsAlone lists the settings of clauses that are as true, and as well formed, without them.
var standsAlone = wordset.Of("main that because though although")

// findRoots returns s itself if it is a whole sentence, and each statement in it that can stand alone.
func (t *Text) findRoots(s *sentence) []root {
	var roots []root
	isWhole := t.isWhole(s)
	if isWhole {
		roots = append(roots, root{s.top, false})
	}
	if s.stop().word == "?" {
		return roots
	}
	s.top.walk(func(n *node) {
		if n == s.top && isWhole || !t.isStatement(n) || !standsAlone.Has(n.setting()) {
			return
		}
		part := t.cut(n)
		if !part.isTied() && part.endsCleanly() && part.after().word != ":" && part.final().isWord() && !strings.Contains(t.outwardTies(part), "any") {
			roots = append(roots, root{part, true})
		}
	})
	return roots
}

// isWhole reports whether s starts and ends as a sentence does, and has the parts of one.
func (t *Text) isWhole(s *sentence) bool {
	first := find(s.leaves, func(leaf *node) bool { return !leaf.isQuote() })
	if first == nil || !first.isWord() || strings.Trim(s.stop().word, ".!?") != "" {
		return false
	}
	return (first.capital || isCapitalized(first.spelling) || 2*t.capitalized < len(t.sentences)) && t.isSentence(s.top)
}

// cut returns a statement without the marks around it, and without a conjunction that the text's
// sentences seldom start with.
func (t *Text) cut(clause *node) *node {
	kids := clause.kids[:slices.Index(clause.kids, clause.kid("VP"))+1]
	for first := kids[0]; first.isMark() && !first.isQuote() || first.is("CC") && usualOpener*t.opensWith[first.word] < len(t.sentences); first = kids[0] {
		kids = kids[1:]
	}
	part := join(kids)
	part.cat, part.head = clause.cat, clause.head
	return part
}
