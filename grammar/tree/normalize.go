package tree

import (
	"slices"
	"strings"
)

// Root is the label at the top of every normalized tree.
const Root = "ROOT"

// NormalizeOptions adjusts [Tree.Normalize].
type NormalizeOptions struct {
	// KeepFunctionTags keeps the tags on phrases, so that NP-SBJ-1 becomes NP-SBJ and not NP.
	KeepFunctionTags bool
}

// Normalize returns a copy of t that holds only what was written, or nil if that is nothing.
//
//   - The top is labelled [Root]. An unlabelled root, TOP or S1 is renamed; anything else is wrapped.
//   - Traces (-NONE-) and the MASC corpus's markup (CODE, SU) go, with the phrases they leave empty.
//   - Labels lose their indices and function tags.
//   - Under an unlabelled root, as MASC publishes them, RSQUO becomes an apostrophe and $$ a slash.
//   - A tree that ends in an ID leaf, as in the Keyaki treebank, loses that leaf and its empty
//     elements, which begin with an asterisk.
//
// Normalizing a second time changes nothing.
func (t *Tree) Normalize(options NormalizeOptions) *Tree {
	if t == nil {
		return nil
	}
	n, top := normalizer{NormalizeOptions: options, copier: newCopier(t)}, []*Tree{t}
	if !t.IsLeaf() && slices.Contains([]string{"", Root, "TOP", "S1"}, t.Category()) {
		top = t.Children
	}
	if t.Label == "" && len(t.Children) > 0 {
		last := top[len(top)-1]
		if n.keyaki = last.Label == "ID" && last.IsLeaf(); n.keyaki {
			top = top[:len(top)-1]
		}
		n.masc = !n.keyaki
	}
	root := n.node(Root, "", len(top))
	if n.adopt(root, top); len(root.Children) == 0 {
		return nil
	}
	return root
}

type normalizer struct {
	NormalizeOptions
	copier
	masc, keyaki bool // the treebank whose conventions the tree may follow
}

// adopt gives parent what is left of the nodes.
func (n *normalizer) adopt(parent *Tree, nodes []*Tree) {
	for _, t := range nodes {
		switch {
		case t.IsLeaf():
			if !n.isEmptyElement(t) {
				parent.Children = append(parent.Children, n.node(t.Category(), n.word(t.Word), 0))
			}
		case t.Label == "":
			n.adopt(parent, t.Children)
		default:
			phrase := n.node(n.label(t), "", len(t.Children))
			if n.adopt(phrase, t.Children); len(phrase.Children) > 0 {
				parent.Children = append(parent.Children, phrase)
			}
		}
	}
}

func (n *normalizer) isEmptyElement(leaf *Tree) bool {
	tag := leaf.Category()
	return tag == "-NONE-" || tag == "CODE" || tag == "SU" || n.keyaki && leaf.Word[0] == '*' && tag != "SYM"
}

func (n *normalizer) word(word string) string {
	if !n.masc {
		return word
	}
	return strings.ReplaceAll(strings.ReplaceAll(word, "RSQUO", "'"), "$$", "/")
}

func (n *normalizer) label(phrase *Tree) string {
	if !n.KeepFunctionTags {
		return phrase.Category()
	}
	return strings.Join(append([]string{phrase.Category()}, phrase.FunctionTags()...), "-")
}

// Category returns t's label without function tags, indices or a grammar's annotations: NP for
// NP-SBJ-1 and for NP^S, and -LRB- for -LRB-.
func (t *Tree) Category() string {
	if t.Label == "" || t.Label[0] == '-' {
		return t.Label
	}
	for i := 1; i < len(t.Label); i++ {
		if b := t.Label[i]; b == '-' || b == '=' || b == ';' || b == '^' {
			return t.Label[:i]
		}
	}
	return t.Label
}

// FunctionTags returns the function tags in t's label: LOC and PRD for PP-LOC-PRD=2.
func (t *Tree) FunctionTags() []string {
	rest := t.Label[len(t.Category()):]
	if notes := strings.IndexAny(rest, ";^"); notes >= 0 { // Keyaki's, or a grammar's
		rest = rest[:notes]
	}
	var tags []string
	for tag := range strings.FieldsFuncSeq(rest, func(r rune) bool { return r == '-' || r == '=' }) {
		if strings.Trim(tag, "0123456789") != "" {
			tags = append(tags, tag)
		}
	}
	return tags
}
