package splice

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/grammar/imitate/internal/prose"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/wordset"
	"github.com/phraseloom/phraseloom/realize/morph"
)

// A node is a phrase or a leaf of a source tree, with the links that the analysis follows.
type node struct {
	cat       string // a category or a tag
	role      tree.Role
	adverbial bool // a noun phrase such as "last night"
	sentence  *sentence
	parent    *node
	kids      []*node
	head      *node // a leaf
	from, to  int   // its leaves are sentence.leaves[from:to]

	isAside bool     // it can be left out
	keys    []string // under which a phrase may replace others and be replaced

	// Set on leaves only.
	wordKeys
	shape    string // shared by words of one tag, length and ending
	spelling string // as it is written inside a sentence; a whole name, such as "Mr. Darcy", is one leaf
	word     string // in lower case and in today's form
	lemma    string
	clitic   bool // it is written joined to the leaf before
	capital  bool // it had a capital only because it started a sentence or a speech
}

// A sentence is a source tree.
type sentence struct {
	top    *node // below ROOT
	leaves []*node
	ties   [][2]int // pairs of leaves that need each other, such as "more" and "than"
}

func newSentence(t *tree.Tree) *sentence {
	s := &sentence{}
	for t.Label == tree.Root && len(t.Children) == 1 {
		t = t.Children[0]
	}
	s.top = s.add(t, nil)
	for _, leaf := range s.leaves {
		near := s.leaves[max(leaf.from-2, 0):min(leaf.to+1, len(s.leaves))]
		nearThou := slices.ContainsFunc(near, func(n *node) bool { return strings.EqualFold(n.spelling, "thou") })
		leaf.word = fold(prose.Modernize(leaf.spelling, nearThou))
		leaf.lemma = leaf.word
		if leaf.isVerb() || leaf.cat == "NNS" {
			leaf.lemma = morph.Lemma(leaf.word, leaf.cat)
		}
		leaf.clitic = leaf.from > 0 && isClitic(leaf) && leaf.before().isWord()
	}
	s.ties = findTies(s.leaves)
	return s
}

func (s *sentence) add(t *tree.Tree, parent *node) *node {
	n := &node{cat: t.Category(), sentence: s, parent: parent, from: len(s.leaves)}
	if phraseCategories.Has(n.cat) == (len(t.Children) == 0) { // a treebank's slip, or a rare phrase
		n.cat = "X"
	}
	if len(t.Children) == 0 {
		n.spelling, n.head, n.to = t.Word, n, n.from+1
		s.leaves = append(s.leaves, n)
		return n
	}
	n.adverbial = slices.ContainsFunc(t.FunctionTags(), adverbialTags.Has)
	roles, head := t.Roles(), t.Head()
	for i, child := range t.Children {
		if i > 0 && isNamePart(child) && isNamePart(t.Children[i-1]) {
			s.leaves[len(s.leaves)-1].spelling += " " + child.Word
			s.leaves[len(s.leaves)-1].cat = child.Category()
		} else {
			n.kids = append(n.kids, s.add(child, n))
			n.last().role = roles[i]
		}
		if i == head {
			n.head = n.last().head
		}
	}
	n.to = len(s.leaves)
	return n
}

// join returns a phrase of adjacent nodes, which keep their own parents.
func join(kids []*node) *node {
	return &node{sentence: kids[0].sentence, kids: kids, from: kids[0].from, to: kids[len(kids)-1].to}
}

func isNamePart(t *tree.Tree) bool {
	return t.IsLeaf() && strings.HasPrefix(t.Label, "NNP") && isCapitalized(t.Word)
}

var (
	clitics     = wordset.Of("'s 'm 'd 're 've 'll n't '")
	bareClitics = wordset.Of("nt na ta")
	verbClitics = wordset.Of("m s ve re ll")

	phraseCategories = wordset.Of(`S SBAR SBARQ SINV SQ ADJP ADVP CONJP FRAG INTJ LST NAC NML NP NX PP PRN PRT
		QP RRC UCP VP WHADJP WHADVP WHNP WHPP`)

	adverbialTags = wordset.Of("TMP ADV VOC EXT MNR LOC DIR")
)

func isClitic(leaf *node) bool {
	before := fold(leaf.sentence.leaves[leaf.from-1].spelling)
	return clitics.Has(leaf.word) && !leaf.isQuote() || bareClitics.Has(leaf.word) ||
		leaf.word == "not" && before == "can" || leaf.cat == "POS" ||
		verbClitics.Has(leaf.word) && (leaf.isVerb() || leaf.cat == "MD")
}

func fold(word string) string { return strings.ReplaceAll(strings.ToLower(word), "’", "'") }

func isCapitalized(word string) bool {
	r, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(r)
}

// edge stands for the leaf before a sentence's first and after its last.
var edge = &node{cat: "."}

func (n *node) before() *node {
	if n.from == 0 {
		return edge
	}
	return n.sentence.leaves[n.from-1]
}

func (n *node) after() *node {
	if n == edge || n.to == len(n.sentence.leaves) {
		return edge
	}
	return n.sentence.leaves[n.to]
}

func (n *node) leaves() []*node { return n.sentence.leaves[n.from:n.to] }
func (n *node) first() *node    { return n.sentence.leaves[n.from] }
func (n *node) final() *node    { return n.sentence.leaves[n.to-1] }
func (n *node) last() *node     { return n.kids[len(n.kids)-1] }
func (n *node) isLeaf() bool    { return n.kids == nil }
func (n *node) isVerb() bool    { return strings.HasPrefix(n.cat, "VB") }
func (n *node) isNoun() bool    { return n.cat == "NN" || n.cat == "NNS" }
func (n *node) isName() bool    { return n.cat == "NNP" || n.cat == "NNPS" }
func (n *node) isQuote() bool   { return n.cat == "``" || n.cat == "''" }
func (n *node) isMark() bool    { return n.isLeaf() && !n.isWord() }

func (n *node) isWord() bool {
	return strings.ContainsFunc(n.spelling, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// isInside reports whether n spans some of whole's leaves, and neither all of them nor others.
func (n *node) isInside(whole *node) bool {
	return whole.from <= n.from && n.to <= whole.to && n.to-n.from < whole.to-whole.from
}

// is reports whether n exists and has one of the categories.
func (n *node) is(cats ...string) bool { return n != nil && slices.Contains(cats, n.cat) }

// kid returns n's first child of one of the categories, or nil.
func (n *node) kid(cats ...string) *node {
	return find(n.kids, func(k *node) bool { return k.is(cats...) })
}

// rest returns the siblings after n.
func (n *node) rest() []*node {
	if n.parent == nil {
		return nil
	}
	return n.parent.kids[slices.Index(n.parent.kids, n)+1:]
}

// walk visits n and every node below it, parents first.
func (n *node) walk(visit func(*node)) {
	visit(n)
	for _, k := range n.kids {
		k.walk(visit)
	}
}

func find(nodes []*node, wanted func(*node) bool) *node {
	if i := slices.IndexFunc(nodes, wanted); i >= 0 {
		return nodes[i]
	}
	return nil
}

// key joins the features that two phrases or words must share to stand for each other.
func key(features ...string) string { return strings.Join(features, "|") }

// flag returns name if on holds, as a feature of a [key].
func flag(on bool, name string) string {
	if on {
		return name
	}
	return ""
}
