package grammar

import (
	"fmt"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// Options says how to refine trees before their rules are counted. The options compose, in the
// order given here, and the zero value changes nothing. A root is never annotated.
type Options struct {
	// Parents is how many ancestors annotate each phrase: with 2, an object is NP^VP^S.
	Parents int

	// HeadCount, if positive, annotates each node with its head word, as in VP^<relied>, so that
	// verbs keep their own prepositions and objects. A word seen fewer than HeadCount times with its
	// tag backs off to that tag, as in VP^<VBD>.
	HeadCount int

	// Markovize breaks each phrase of several children into a chain, in which a child depends on the
	// phrase and on only Siblings children before it. The grammar then allows phrases that it never saw.
	Markovize bool
	Siblings  int

	// Thread annotates each node with the slots below it, as in NP^{feature}. A [Generator] can then
	// draw a tree with just the slots that it is asked for, each attached as it was in the trees.
	Thread bool

	// Splits is the number of passes of rule splitting (Wintermute 2005). In each pass, a rule that
	// occurs more than once gets children with labels of its own, while a rule that occurs once
	// stays general. More passes give sentences that are more grammatical and less new.
	Splits int

	// Annotator relabels the trees and cuts them up in its own way.
	Annotator Annotator

	// MinCount prunes the rules that occur fewer times, and those that are useless without them.
	MinCount int
}

// The marks in an annotated name.
const (
	annotationMark = "^"
	chainMark      = "^>"
)

// Refine returns copies of trees with the labels that [Induce] would count. Nil trees are left out.
func Refine(trees []*tree.Tree, options Options) ([]*tree.Tree, error) {
	b, err := builderOf(trees)
	if err == nil {
		b, err = b.refined(options)
	}
	if err != nil {
		return nil, err
	}
	if options.Annotator == nil {
		return b.trees(), nil
	}
	var fragments []*tree.Tree
	for fragment := range options.Annotator.Annotate(b.trees()) {
		fragments = append(fragments, fragment)
	}
	return fragments, nil
}

// Restore returns a copy of t without annotations or chains. It undoes every one of the [Options].
func Restore(t *tree.Tree) *tree.Tree {
	return &tree.Tree{Label: baseLabel(t.Label), Word: t.Word, Children: appendRestored(nil, t.Children)}
}

func appendRestored(dst, children []*tree.Tree) []*tree.Tree {
	for _, child := range children {
		switch {
		case !isChain(child.Label):
			dst = append(dst, Restore(child))
		case child.IsLeaf():
			dst = append(dst, tree.Leaf("", child.Word))
		default:
			dst = appendRestored(dst, child.Children)
		}
	}
	return dst
}

// baseLabel returns a name without its annotations. A caret at the very start is part of the label.
func baseLabel(name string) string {
	if name != "" {
		if i := strings.Index(name[1:], annotationMark); i >= 0 {
			return name[:i+1]
		}
	}
	return name
}

func isChain(name string) bool { return strings.HasPrefix(name[len(baseLabel(name)):], chainMark) }

// standsFor reports whether a caller's label names the nonterminal, in full or without annotations.
func standsFor(label, name string) bool {
	return label == name || label == baseLabel(name) && !isChain(name)
}

// refined returns a builder of b's trees as the options refine them; b itself if they do not.
func (b *Builder) refined(o Options) (*Builder, error) {
	switch {
	case min(o.Parents, o.HeadCount, o.Siblings, o.Splits, o.MinCount) < 0:
		return nil, fmt.Errorf("an option is negative: %+v", o)
	case o.Siblings > 0 && !o.Markovize:
		return nil, fmt.Errorf("option Siblings is %d, but Markovize is not set", o.Siblings)
	}
	if o.Thread || o.Parents > 0 || o.HeadCount > 0 || o.Markovize {
		a := refiner{Options: o, heads: b.headCounts()}
		annotated := new(Builder)
		var buf TreeBuffer
		for d := range b.derivations() {
			t := b.tree(&buf, d)
			if a.annotate(t); o.Thread {
				thread(t)
			}
			if err := annotated.Add(t); err != nil {
				return nil, err
			}
		}
		b = annotated
	}
	return b.split(o.Splits), nil
}

type taggedWord struct{ tag, word string }

func headOf(tag, word string) taggedWord { return taggedWord{baseLabel(tag), strings.ToLower(word)} }

func (b *Builder) headCounts() map[taggedWord]int {
	heads := map[taggedWord]int{}
	for r, count := range b.counts() {
		if r := int32(r); b.isLexical(r) {
			heads[headOf(b.names[b.left[r]], b.words[^b.rightOf(r)[0]])] += int(count)
		}
	}
	return heads
}

type refiner struct {
	Options
	heads     map[taggedWord]int
	ancestors []string
}

// annotate changes t in place, and returns the annotation for its head.
func (a *refiner) annotate(t *tree.Tree) (head string) {
	headChild := -1
	if a.HeadCount > 0 {
		if headChild = t.Head(); t.IsLeaf() {
			head = a.headAnnotation(t)
		}
	}
	a.ancestors = append(a.ancestors, baseLabel(t.Label))
	for i, child := range t.Children {
		if annotation := a.annotate(child); i == headChild {
			head = annotation
		}
	}
	a.ancestors = a.ancestors[:len(a.ancestors)-1]
	if len(a.ancestors) > 0 && t.Label != "" {
		if !t.IsLeaf() {
			for _, label := range slices.Backward(a.ancestors[max(0, len(a.ancestors)-a.Parents):]) {
				t.Label += annotationMark + label
			}
		}
		t.Label += head
	}
	if a.Markovize && len(t.Children) > 1 {
		a.chain(t)
	}
	return head
}

func (a *refiner) headAnnotation(leaf *tree.Tree) string {
	head := headOf(leaf.Label, leaf.Word)
	if a.heads[head] < a.HeadCount {
		return annotationMark + "<" + head.tag + ">"
	}
	return annotationMark + "<" + head.word + ">"
}

// chain rewrites (NP DT JJ NN) as (NP DT (NP^>DT JJ (NP^>JJ NN))), given one sibling.
func (a *refiner) chain(t *tree.Tree) {
	base, children := baseLabel(t.Label), t.Children
	annotations := t.Label[len(base):]
	for i := 1; i < len(children); i++ {
		var siblings []string
		for _, sibling := range children[max(0, i-a.Siblings):i] {
			siblings = append(siblings, baseLabel(sibling.Label))
		}
		link := tree.Phrase(base+chainMark+strings.Join(siblings, ">")+annotations, children[i])
		t.Children = []*tree.Tree{children[i-1], link}
		t = link
	}
}
