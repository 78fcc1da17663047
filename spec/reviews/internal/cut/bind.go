package cut

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// bind adds the conditions that the draft's words call for.
func (d *draft) bind() {
	for i, m := range d.mentions {
		switch {
		case !d.topical && !d.wordBound:
		case d.Example && strings.TrimSuffix(m.noun, "s") == trait.Feature:
		case d.Example && m.isProduct:
			d.needOf(i, trait.IsProduct, true)
		case d.Example, !d.topical:
			d.needOf(i, trait.Kind(m.kind), true)
		default:
			d.needOf(i, trait.Noun(strings.ToLower(m.noun)), true)
		}
		if (len(d.claims) > 0 || d.isStatementFrame()) && d.topical && len(m.claims) > 0 && (!d.Example || m.claims[0].polarity != spec.Neutral) {
			d.needOf(i, trait.Sign(m.claims[0].polarity), true)
		}
		if d.numberSeen && (i == 0 || !d.Example || d.isSubjectOfTensedVerb(m)) || d.label == trait.Detail && !d.Example {
			d.needOf(i, trait.Plural, m.plural)
		}
	}
	for i, c := range d.claims {
		if d.wordBound && !d.Example {
			word := trait.Word(c.Lemma, c.As)
			if d.topical && trait.IsGeneral(c.Lemma) && c.negator < 0 && c.tag == "JJ" && !d.graded {
				word = trait.General // what is great for travel is also perfect for it
			}
			d.need(word.Of(trait.Opinion, i, true))
			d.need(trait.Sign(c.polarity).Of(trait.Opinion, i, true))
		}
	}
	if d.lengthy && d.topical {
		d.needOf(len(d.mentions)-1, trait.Roomy, true)
	}
	d.bindToProduct()
}

func (d *draft) bindToProduct() {
	switch {
	case !d.topical:
	case d.Anonymous:
		d.refused = true
	case d.Example && d.Product != "":
		d.need(trait.Kind(trait.ProductKind(d.Product)).Of(trait.Subject, 0, true))
	case d.Product != "":
		d.need(trait.Product(d.Product).Of(trait.Subject, 0, true))
	}
}

// link makes the draft need each feature after the first to stand to the one before as it did.
func (d *draft) link() {
	for i, m := range d.mentions {
		if len(d.mentions) > 1 {
			d.needOf(i, trait.Double, len(m.claims) > 1)
		}
		if i > 0 {
			opposes := m.opposes(d.mentions[i-1])
			d.needOf(i, trait.AfterOpposite, opposes)
			d.refused = d.refused || opposes && !conceding.Has(d.leaves[0].Word) &&
				!slices.ContainsFunc(d.leaves[d.mentions[i-1].target.start:m.extent().end], func(leaf *syntax.Node) bool { return contrasting.Has(leaf.Word) })
		}
	}
}

// keep adds the draft to the inventory, unless it is refused, and reports whether it did. A plain
// one is kept a second time for its own noun, which makes it likelier with that.
func (d *draft) keep() bool {
	d.bind()
	isContradicted := func(c grammar.Condition) bool {
		c.Not = !c.Not
		return slices.Contains(d.needs, c)
	}
	if d.refused || slices.ContainsFunc(d.needs, isContradicted) || len(d.children) == 0 || marks.Has(d.children[0].Word) || len(d.children) > inventory.MaxParts/2 || !trait.Fits(tree.Phrase(d.label, d.children...)) {
		d.missed = true
		return false
	}
	d.addInEachNumber()
	if m := d.mentions; !d.topical && !d.Example && !d.Anonymous && len(m) == 1 && m[0].noun != "" && !d.isStatementFrame() {
		d.counted = true
		d.needOf(0, trait.Noun(strings.ToLower(m[0].noun)), true)
		if d.Product != "" {
			d.need(trait.Product(d.Product).Of(trait.Subject, 0, true))
		}
		if d.addInEachNumber(); d.agreeing() >= 0 && collectives.Has(m[0].noun) { // "the staff were"
			d.add(d.children, trait.Collective.Of(d.variable, 0, true))
		}
	}
	return true
}

// agreeing returns the index of the child that is to agree with the feature, or -1.
func (d *draft) agreeing() int {
	return slices.IndexFunc(d.children, func(child *tree.Tree) bool {
		return child.Label == "VBD" || child.Label == "VBZ" || child.Label == "VBP"
	})
}

func (d *draft) addInEachNumber() {
	at := d.agreeing()
	if at < 0 {
		d.add(d.children)
		return
	}
	verb := d.children[at]
	for _, plural := range []bool{false, true} {
		if !slices.Contains(d.needs, trait.Plural.Of(d.variable, 0, !plural)) {
			children := slices.Clone(d.children)
			children[at] = tree.Leaf(otherTag, trait.Verb(morph.Lemma(verb.Word, verb.Label), verb.Label == "VBD", plural))
			d.add(children, trait.Plural.Of(d.variable, 0, plural))
		}
	}
}

func (d *draft) add(children []*tree.Tree, more ...grammar.Condition) {
	var words []string
	for _, c := range slices.Concat(d.needs, more) {
		words = append(words, c.String())
	}
	slices.Sort(words)
	fragment := tree.Phrase(d.label, slices.Clone(children)...)
	if !d.topical && !d.counted {
		d.countPlain(fragment)
	}
	for _, word := range slices.Compact(words) {
		fragment.Children = append(fragment.Children, tree.Leaf("", word))
	}
	d.Add(fragment, d.Weight)
}
