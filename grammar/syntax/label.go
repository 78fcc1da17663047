package syntax

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
)

// The label of a leaf has five fields: TAG^shape^kind^place^identity. The kind and the place may be
// empty, and the identity is a class's name, or "=" and the one word that the label allows.
const labelFields = 5

// A place is where a leaf stands among categories.
type place struct{ parent, before, next string }

func (n *Node) place() (p place) {
	if n.Parent == nil {
		return p
	}
	p.parent, p.next = n.Parent.Category, n.After().Category
	if rest := n.Rest(); len(rest) > 0 {
		p.next = rest[0].Category
	}
	if n.Parent.Start < n.Start {
		p.before = n.Before().Category
	}
	return p
}

// names remembers the fingerprints of keys, which are slow to take.
type names[K comparable] map[K]string

func (n names[K]) of(key K) string {
	if n[key] == "" {
		n[key] = fingerprint(key)
	}
	return n[key]
}

// A labeller names the symbols of a grammar.
type labeller struct {
	kinds  names[wordKey]
	shapes names[wordShape]
	places names[place]
}

func newLabeller() labeller {
	return labeller{names[wordKey]{}, names[wordShape]{}, names[place]{}}
}

// label names a class of phrases. Its category is X, since a flat fragment no longer shows the heads
// that a realizer would need to mend it by.
func (k phraseKey) label() string { return "X^" + k.category + "^" + fingerprint(k) + k.annotations }

func (l labeller) leaf(n *Node, place, identity string) string {
	kind := ""
	if n.kinds != nil {
		kind = l.kinds.of(n.kind().key)
	}
	return strings.Join([]string{n.Category, l.shapes.of(n.shape()), kind, place, identity}, "^")
}

func (l labeller) class(c *wordClass) string { return l.leaf(c.members[0].leaf, "", l.kinds.of(c.key)) }

// fixed returns a leaf whose label allows only the given word.
func (l labeller) fixed(n *Node, word string) *tree.Tree {
	return tree.Leaf(l.leaf(n, l.places.of(n.place()), "="+word)+n.annotations(), word)
}

// A Likeness says how well one word would stand in another's place.
type Likeness int

// The degrees of likeness, from the least.
const (
	Unlike    Likeness = iota
	SameTag            // and the same length and ending
	SamePlace          // beside the same categories too
	SameKind           // with the same grammar
)

// Compare returns the likeness of two leaves by the labels that an [Annotation] or [Text.Uses] gave
// them. Of other labels it compares only the tags.
func Compare(a, b string) Likeness {
	x, y := strings.SplitN(a, "^", labelFields), strings.SplitN(b, "^", labelFields)
	switch {
	case x[0] != y[0]:
		return Unlike
	case len(x) < labelFields || len(y) < labelFields:
		return SameTag
	case x[1] != y[1]:
		return Unlike
	case x[2] != "" && x[2] == y[2]:
		return SameKind
	case x[3] != "" && x[3] == y[3]:
		return SamePlace
	}
	return SameTag
}

// Uses returns a labelled leaf for each way in which t uses a word, whatever its case. A word that t
// has only inside a name or a compound comes with the rest of that.
func (t *Text) Uses(word string) []*tree.Tree {
	var whole, parts []*Node
	wanted := english.Spell(word)
	for _, s := range slices.Concat(t.sentences, t.spare) {
		for _, leaf := range s.Leaves {
			switch spelled := english.Spell(leaf.written()); {
			case leaf.clitic:
			case spelled == wanted:
				whole = append(whole, leaf)
			case strings.Contains(spelled, wanted):
				parts = append(parts, leaf)
			case leaf.After().clitic && english.Spell(leaf.spelling) == wanted:
				parts = append(parts, Analyze(tree.Leaf(leaf.Category, leaf.spelling)).Top) // without its clitic
			}
		}
	}
	if len(whole) == 0 {
		whole = parts
	}
	var uses []*tree.Tree
	l, seen := newLabeller(), map[string]bool{}
	for _, leaf := range whole {
		if use := l.fixed(leaf, leaf.written()); !seen[use.Label] {
			uses, seen[use.Label] = append(uses, use), true
		}
	}
	return uses
}
