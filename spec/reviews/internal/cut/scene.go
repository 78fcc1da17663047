package cut

import (
	"slices"

	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

const (
	// A scene is taken from the first sentences of a review, where little can have been said before.
	sceneSentences = 2

	// minDeed is the fewest words that tell anything: "We stayed for two nights."
	minDeed = 5
)

// cutDeeds keeps what the writer did, if it judges nothing: as a scene, and as a detail of each noun
// that it was done with.
func (s *sentence) cutDeeds() {
	for _, c := range s.clauses {
		if c.Verb == nil || c.Subject == nil || c.Gap || c.Subject.Role != tree.Subject || !s.isDeed(c.Subject.Parent) || !s.isAsserted(c.Subject.Parent) {
			continue
		}
		vp := conjuncts(c.Subject.Parent.Child("VP"))[0] // a second deed follows from the first
		for _, end := range endings(vp) {
			leaves, ok := s.deed(c, vp, end)
			if ok && s.keepDeed(c, leaves) {
				break
			}
		}
	}
}

// deed returns the leaves of a clause up to an end. It leaves out a private place or time, where
// enough remains: "we stayed [at the Elm Lodge] for two nights".
func (s *sentence) deed(c syntax.Clause, vp *syntax.Node, end int) (leaves []int, ok bool) {
	if !(span{vp.Start, end}).has(c.Verb.Start) || c.Verb.Parent.Child("VP") != nil {
		return nil, false
	}
	leaves = slices.Concat(spanOf(c.Subject).indices(), span{vp.Start, end}.indices())
	if slices.ContainsFunc(leaves, func(i int) bool { return s.Labels.Judging[i] > neutralWord }) {
		return nil, false
	}
	for _, k := range c.Verb.Parent.Children {
		if k.Is("PP") && k.End <= end && locating.Has(k.Head.Word) && s.spell(spanOf(k)) == "" && c.Verb.Lemma != "be" && c.Verb.Lemma != "spend" {
			leaves = slices.DeleteFunc(leaves, spanOf(k).has)
		}
	}
	for j := 1; j < len(leaves); j++ {
		if s.leaves[leaves[j-1]].Word == "in" && s.leaves[leaves[j]].Is("IN") {
			return nil, false // "stayed in for two nights"
		}
	}
	tellsMore := slices.ContainsFunc(leaves, func(i int) bool {
		leaf := s.leaves[i]
		return i > c.Verb.Start && (telling.Has(leaf.Word) || leaf.Word == "to" && leaf.After().Is("VB") || timeNouns.Has(leaf.Lemma))
	})
	verb := span{c.Verb.Start, c.Verb.End}
	for _, i := range leaves {
		if i == verb.end && s.leaves[i].Word == "it" && s.Position == 0 {
			verb.end++ // the product, since nothing has come before
		}
	}
	end = leaves[len(leaves)-1] + 1
	return leaves, len(leaves) >= minDeed && tellsMore && end > verb.end && s.isConcrete(span{verb.end, end})
}

func (s *sentence) keepDeed(c syntax.Clause, leaves []int) (kept bool) {
	var nouns []*mention
	for n := range c.Verb.Parent.All() {
		if m := s.neutralMention(n); m != nil && slices.Contains(leaves, m.target.start) && !timeNouns.Has(n.Head.Lemma) {
			nouns = append(nouns, m)
		}
	}
	kept = s.Position < sceneSentences && s.keepScene(leaves, s.productsIn(c, leaves))
	for _, m := range nouns {
		if first := s.leaves[m.base.Start].Word; first != "the" && first != "this" || m.base.Start+1 != m.target.start || c.Verb.After().Word == "it" {
			continue
		}
		d := s.draft(trait.Detail, m)
		d.read(leaves)
		d.topical = true
		deed := d.children
		if d.children = append(slices.Clip(deed), tree.Leaf(".", ".")); c.Object != m.outer() || m.base.End < leaves[len(leaves)-1] {
			d.needOf(0, trait.Antecedent, false) // "it" could be another noun
		}
		if !d.keep() {
			continue
		}
		if kept = true; c.Object == m.outer() && m.kind != spec.Person {
			d.keepVerdict(deed)
		}
	}
	return kept
}

// keepVerdict keeps a deed again, with what the writer then thought of its object: "I bought the case
// for my daughter and it is …".
func (d *draft) keepVerdict(deed []*tree.Tree) {
	for _, shape := range []trait.Shape{"1", "2"} {
		d.label = shape.Sentence()
		d.children = slices.Concat(deed, []*tree.Tree{tree.Leaf(otherTag, "and"), tree.Phrase(shape.Predication(trait.Resumed)), tree.Leaf(".", ".")})
		d.needOf(0, trait.Plural, d.mentions[0].plural)
		d.keep()
	}
}

// productsIn returns the nouns that a deed takes for the product: "I bought THE LENS for THIS CAMERA".
func (s *sentence) productsIn(c syntax.Clause, leaves []int) (nouns []string) {
	for np := range c.Verb.Parent.All() {
		head := np.Head
		isOwned := np == c.Object && c.Verb.Lemma != "have" && c.Verb.Lemma != "book"
		if np.Is("NP") && head.Is("NN", "NNS") && slices.Contains(leaves, head.Start) && (isOwned || s.leaves[np.Start].Word == "this") &&
			!timeNouns.Has(head.Lemma) && !circumstance.Has(head.Lemma) && !anyProduct.Has(head.Lemma) {
			nouns = append(nouns, head.Lemma)
		}
	}
	return nouns
}

func (s *sentence) keepScene(leaves []int, products []string) bool {
	d := s.draft(trait.Scene)
	for _, noun := range products {
		d.need(trait.Product(noun).Of(trait.Subject, 0, true))
	}
	d.tenseSeen = true // a scene has its own
	d.read(leaves)
	d.children, d.topical = append(d.children, tree.Leaf(".", ".")), true
	isAlone := !slices.ContainsFunc(leaves, func(i int) bool { return writers.Has(s.leaves[i].Word) || s.leaves[i].Word == "and" })
	if isAlone && slices.ContainsFunc(leaves, func(i int) bool { return s.leaves[i].Word == "i" || s.leaves[i].Word == "my" }) {
		d.need(trait.We.Of(trait.Setting, 0, false))
	}
	return d.keep()
}

// cutExampleScene keeps an example with no opinion: a scene, or with the noun "feature" a sentence
// that only brings the feature up.
func (s *sentence) cutExampleScene() {
	at := slices.IndexFunc(s.leaves, func(leaf *syntax.Node) bool { return leaf.Lemma == trait.Feature })
	if at < 0 {
		s.keepScene(s.body().indices(), nil)
		return
	}
	m := s.newMention(span{at, at + 1})
	d := s.draft(trait.Detail, m)
	d.read(s.body().indices())
	d.addStop()
	d.needOf(0, trait.Antecedent, true)
	d.needOf(0, trait.IsProduct, false)
	d.keep()
}
