package reviews

import (
	"iter"
	"slices"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/markov"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// fragments yields the picked fragments, the plainest first, and then those that join them.
func (s *selector) fragments() iter.Seq2[*tree.Tree, float64] {
	return func(yield func(*tree.Tree, float64) bool) {
		var sentences []string
		weights := weigh(s.picked)
		for i, p := range s.picked {
			if _, ok := trait.SentenceShape(p.Label); ok && !slices.Contains(sentences, p.Label) {
				sentences = append(sentences, p.Label)
			}
			for _, t := range uses(p.Tree) {
				if !yield(t, weights[i]) {
					return
				}
			}
		}
		for _, t := range joints(sentences, s.product) {
			if !yield(t, freeMass) {
				return
			}
		}
	}
}

// deed labels a scene without its stop.
const deed = "X^deed"

// uses returns a fragment for each place where it may stand. A scene may also lead up to a verdict,
// and adjectives have a copy for each construction, so that the label of a slot always names that.
func uses(t *tree.Tree) (all []*tree.Tree) {
	if t.Label == trait.Scene {
		return []*tree.Tree{t, tree.Phrase(deed, slices.DeleteFunc(slices.Clone(t.Children), func(k *tree.Tree) bool { return k.Word == "." })...)}
	}
	if !trait.IsAdjectives(t.Label) {
		return []*tree.Tree{t}
	}
	for _, c := range []spec.Construction{spec.Predicative, spec.Relative, spec.Complement} {
		other := t.Clone()
		for n := range other.All() {
			if n == other || n.Word == grammar.Slot(trait.Opinion) {
				n.Label = trait.WithConstruction(n.Label, c)
			}
		}
		all = append(all, other)
	}
	return all
}

// joints returns the fragments that no corpus shows: the start of each shape of sentence, a scene with
// a verdict on the product, and a feature that is a name, a pronoun, or only implied.
func joints(sentences []string, product string) (joints []*tree.Tree) {
	for _, label := range sentences {
		start := tree.Phrase(tree.Root, tree.Phrase(label))
		shape, _ := trait.SentenceShape(label)
		for i, opinions := range shape {
			start.Children = append(start.Children, trait.Double.Leaf(trait.Feature, i, opinions == '2'))
		}
		joints = append(joints, start)
	}
	slot := tree.Leaf(trait.FeatureSlot, grammar.Slot(trait.Feature))
	joints = append(joints,
		tree.Phrase(trait.NounPhrase, slot, trait.Name.Leaf(trait.Feature, 0, true)),
		tree.Phrase(trait.NounPhrase, slot, trait.Pronoun.Leaf(trait.Feature, 0, true)),
		tree.Phrase(trait.BareNounPhrase, slot, trait.Common.Leaf(trait.Feature, 0, true)))
	for _, shape := range []trait.Shape{"1", "2"} {
		joints = append(joints, tree.Phrase(shape.Sentence(), tree.Phrase(deed), fixed("CC", "and"), tree.Phrase(shape.Statement(trait.Clause)), fixed(".", "."),
			trait.IsProduct.Leaf(trait.Feature, 0, true), trait.Opening.Leaf(trait.Setting, 0, true)))
		for _, pronoun := range []string{"it", "they"} {
			joints = append(joints, tree.Phrase(shape.Predication(trait.Resumed), fixed("PRP", pronoun), tree.Phrase(shape.VerbPhrase()),
				trait.Plural.Leaf(trait.Opinion, 0, pronoun == "they")))
		}
	}
	if product != "" {
		joints = append(joints, tree.Phrase(trait.NounPhrase, fixed("DT", "this"), fixed("NN", product), slot, trait.Implied.Leaf(trait.Feature, 0, true)))
	}
	return joints
}

// chainOf returns the chain that chooses each open word by its neighbours.
func chainOf(inventories ...*inventory.Inventory) (*markov.Chain[string], error) {
	var b markov.Builder[string]
	for _, inv := range inventories {
		for _, words := range inv.SortedContexts() {
			count := inv.Contexts[words]
			if err := b.AddWeighted(slices.DeleteFunc(words[:], func(word string) bool { return word == "" }), count); err != nil {
				return nil, err
			}
		}
	}
	return b.Build()
}
