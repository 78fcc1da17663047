package syntax

import (
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/morph"
)

// A Text is the analysis of many sentences together, which shows each name's gender, each verb's
// objects and the set phrases. It is immutable.
type Text struct {
	sentences   []*Sentence // those to learn syntax from
	spare       []*Sentence
	roots       []root
	cast        cast
	classes     map[wordKey]*wordClass
	verbs       map[string]verbUses // by lemma
	words       map[string]*wordUses
	pairs       map[[2]string]int
	capitalized int            // the number of sentences that start with a capital
	opensWith   map[string]int // those sentences by their first word
}

type verbUses struct{ all, transitive int }

// wordUses counts the uses of a word, whatever its case.
type wordUses struct {
	all, verb, noun int
	small, capital  int // its spellings where no sentence starts
}

// NewText analyses normalized trees, in their order in the text. The spare ones are not trusted for
// their syntax, and only add to what is known of words. It fails only if ctx is done.
func NewText(ctx context.Context, trees, spare []*tree.Tree) (*Text, error) {
	t := &Text{
		cast: cast{}, classes: map[wordKey]*wordClass{}, verbs: map[string]verbUses{},
		words: map[string]*wordUses{}, pairs: map[[2]string]int{}, opensWith: map[string]int{},
	}
	t.sentences, t.spare = t.analyze(ctx, trees), t.analyze(ctx, spare)
	all := slices.Concat(t.sentences, t.spare)
	for i, s := range all {
		var next *Sentence
		if i+1 < len(t.sentences) {
			next = all[i+1]
		}
		t.cast.observe(s, next)
		t.count(s)
	}
	c := newClassifier(t)
	for i, s := range all {
		if ctx.Err() != nil {
			break
		}
		for _, leaf := range s.Leaves {
			t.lowerCase(leaf)
		}
		trusted := i < len(t.sentences)
		for _, leaf := range s.Leaves {
			c.addWord(leaf, trusted)
		}
		if !trusted {
			continue
		}
		for n := range s.Top.All() {
			c.addPhrase(n)
			n.markAsides()
		}
		t.roots = append(t.roots, t.findRoots(s)...)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Text) analyze(ctx context.Context, trees []*tree.Tree) (sentences []*Sentence) {
	for _, source := range trees {
		if ctx.Err() != nil {
			break
		}
		if s := Analyze(joinNames(source)); s != nil {
			s.text = t
			sentences = append(sentences, s)
		}
	}
	return sentences
}

// joinNames returns t with one leaf for each whole name, such as "Mr. Darcy". The result shares the
// nodes that do not change.
func joinNames(t *tree.Tree) *tree.Tree {
	if t == nil || t.IsLeaf() {
		return t
	}
	isNamePart := func(t *tree.Tree) bool { return strings.HasPrefix(t.Label, "NNP") && english.IsCapitalized(t.Word) }
	children := make([]*tree.Tree, 0, len(t.Children))
	for i, child := range t.Children {
		if last := len(children) - 1; i > 0 && isNamePart(child) && isNamePart(children[last]) {
			children[last] = tree.Leaf(child.Label, children[last].Word+" "+child.Word)
		} else {
			children = append(children, joinNames(child))
		}
	}
	if slices.Equal(children, t.Children) {
		return t
	}
	return tree.Phrase(t.Label, children...)
}

// Sentences yields the words of each trusted sentence as an [Annotation] writes them, for a language
// model to learn from. A contraction is one word, and so is a name.
func (t *Text) Sentences() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for _, s := range t.sentences {
			var words []string
			for _, leaf := range s.Leaves {
				if !leaf.clitic {
					words = append(words, leaf.written())
				}
			}
			if !yield(words) {
				return
			}
		}
	}
}

func (t *Text) count(s *Sentence) {
	if first := find(s.Leaves, (*Node).isWord); first != nil && english.IsCapitalized(first.spelling) {
		t.opensWith[first.Word]++
		t.capitalized++
	}
	for _, leaf := range s.Leaves {
		if t.words[leaf.Word] == nil {
			t.words[leaf.Word] = &wordUses{}
		}
		uses := t.words[leaf.Word]
		uses.all++
		t.pairs[[2]string{leaf.Before().Word, leaf.Word}]++
		switch {
		case !english.IsCapitalized(leaf.spelling):
			uses.small++
		case !leaf.mayStartSentence():
			uses.capital++
		}
		if leaf.isNoun() {
			uses.noun++
		}
		if !leaf.IsVerb() {
			continue
		}
		uses.verb++
		if vp := leaf.Parent; vp.Is("VP") && !vp.isPassive() && leaf.After().Word != ":" {
			verb := t.verbs[leaf.Lemma]
			if verb.all++; vp.Child("NP", "S", "SBAR", "ADJP") != nil {
				verb.transitive++
			}
			t.verbs[leaf.Lemma] = verb
		}
	}
}

func (n *Node) mayStartSentence() bool {
	return n.Before().isMark() && (n.Before().Word != "," || !n.isName())
}

// lowerCase takes away a capital that a word has only because of its place.
func (t *Text) lowerCase(leaf *Node) {
	uses, lower := t.words[leaf.Word], strings.ToLower(leaf.spelling)
	if !english.IsCapitalized(leaf.spelling) || !leaf.mayStartSentence() || lower == "i" || lower == "o" {
		return
	}
	if uses.small > uses.capital || uses.capital == 0 && !leaf.isName() {
		leaf.capital = true
		if tail := strings.ToLower(leaf.spelling[1:]); tail == leaf.spelling[1:] || leaf.spelling[0] >= 0x80 {
			leaf.spelling = lower
		}
	}
}

// isOddlyTagged reports whether a leaf is called a verb or a noun though the word seldom is one, or
// has the tag of another form.
func (n *Node) isOddlyTagged() bool {
	const seldom = 8
	if n.Is("VBD", "VBN", "VBZ") && n.Word == n.Lemma && morph.Inflect(n.Lemma, n.Category) != n.Word {
		return true
	}
	if n.sentence.text == nil {
		return false
	}
	uses := n.sentence.text.words[n.Word]
	return n.IsVerb() && seldom*uses.verb < uses.all || n.isNoun() && seldom*uses.noun < uses.all
}

// isFixed reports whether a word is part of a set phrase, as in "of course" and "at last": most of
// its many uses have the same neighbour.
func (t *Text) isFixed(leaf *Node) bool {
	const many = 3
	sticks := func(neighbour *Node, together int) bool {
		return together >= many && 2*together > t.words[leaf.Word].all &&
			neighbour.isWord() && !neighbour.Is("DT", "PRP$", "PRP", "CC") && !auxiliaries.Has(neighbour.Lemma)
	}
	before, after := leaf.Before(), leaf.After()
	return sticks(before, t.pairs[[2]string{before.Word, leaf.Word}]) ||
		!after.Is("IN", "TO") && sticks(after, t.pairs[[2]string{leaf.Word, after.Word}])
}
