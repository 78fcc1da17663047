package syntax

import (
	"iter"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
)

// A root is a tree, or a clause cut from one, that makes a sentence.
type root struct {
	*Node
	isCut bool // it needs a full stop
}

// usualOpener is the share of a text's sentences, as one in so many, that must start with a
// conjunction before a cut clause may keep it.
const usualOpener = 30

// findRoots returns s itself if it is a whole sentence, and each statement in it that can stand alone.
func (t *Text) findRoots(s *Sentence) []root {
	var roots []root
	isWhole := t.isWhole(s)
	if isWhole {
		roots = append(roots, root{s.Top, false})
	}
	if s.stop().Word == "?" {
		return roots
	}
	for n := range s.Top.All() {
		if n == s.Top && isWhole || !n.IsStatement() || !n.setting().standsAlone() {
			continue
		}
		part := t.cut(n)
		if !part.IsTied() && part.EndsCleanly() && part.After().Word != ":" && part.final().isWord() && !t.outwardTies(part).needsNegation {
			roots = append(roots, root{part, true})
		}
	}
	return roots
}

// isWhole reports whether s starts and ends as a sentence does, and has the parts of one.
func (t *Text) isWhole(s *Sentence) bool {
	first := find(s.Leaves, func(leaf *Node) bool { return !leaf.isQuote() })
	if first == nil || !first.isWord() || strings.Trim(s.stop().Word, ".!?") != "" {
		return false
	}
	return (first.capital || english.IsCapitalized(first.spelling) || 2*t.capitalized < len(t.sentences)) && s.Top.isSentence()
}

// cut returns a statement without the marks around it, and without a conjunction that the text's
// sentences seldom start with.
func (t *Text) cut(clause *Node) *Node {
	children := clause.Children[:slices.Index(clause.Children, clause.Child("VP"))+1]
	for first := children[0]; first.isMark() && !first.isQuote() || first.Is("CC") && usualOpener*t.opensWith[first.Word] < len(t.sentences); first = children[0] {
		children = children[1:]
	}
	part := join(children)
	part.Category, part.Head = clause.Category, clause.Head
	return part
}

// Statements yields a tree for each whole sentence of t, and for each clause that can stand alone.
// Its words are those of [Text.Sentences], and only the root has a final stop. If donor is not nil,
// content words are replaced by its words of the same class, in turn.
func (t *Text) Statements(donor *Text) iter.Seq[*tree.Tree] {
	return func(yield func(*tree.Tree) bool) {
		turn := 0
		word := func(leaf *Node) string {
			if donor != nil {
				if c := donor.classFor(leaf); c != nil {
					turn++
					return c.members[turn%c.size()].leaf.written()
				}
			}
			return leaf.written()
		}
		for _, r := range t.roots {
			clause := r.export(word)
			top := tree.Phrase(tree.Root, clause)
			if last := len(clause.Children) - 1; r.isCut {
				top.Children = append(top.Children, tree.Leaf(".", "."))
			} else if r.lastChild().isMark() {
				top.Children, clause.Children = append(top.Children, clause.Children[last]), clause.Children[:last]
			}
			if !yield(top) {
				return
			}
		}
	}
}

func (n *Node) export(word func(leaf *Node) string) *tree.Tree {
	switch {
	case n.isLeaf() && n.After().clitic && n.After().Is("POS"):
		return tree.Leaf("PRP$", word(n)) // "Alice's" goes where "her" does
	case n.isLeaf():
		return tree.Leaf(n.Category, word(n))
	}
	phrase := tree.Phrase(n.Category)
	if n.lastChild().Is("POS") {
		phrase.Label = "DP"
	}
	for _, k := range n.Children {
		if slices.ContainsFunc(k.Leaves(), func(leaf *Node) bool { return !leaf.clitic }) {
			phrase.Children = append(phrase.Children, k.export(word))
		}
	}
	return phrase
}
