package cut

// A draft's own words are those outside its slots and open places.

import (
	"cmp"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// addWords adds a leaf as the draft's own, with any that belong to it, and returns the next leaf's index.
func (d *draft) addWords(leaf *syntax.Node) int {
	if next := d.addDegree(leaf); next > 0 {
		return next
	}
	word := d.Screen.Spelling(leaf)
	if word == "" || !d.vet(leaf) {
		d.refused = true
		return leaf.End
	}
	d.note(leaf)
	tag := otherTag
	switch {
	case d.addInterchangeable(leaf, word):
		return leaf.End
	case d.Example && leaf.Word == d.Product:
		word = trait.ProductWord
		d.markArticle()
		for i := range d.mentions {
			d.needOf(i, trait.IsProduct, false)
		}
	case !english.IsWord(word) || leaf.Is("POS"), d.noteVerb(leaf):
		tag = leaf.Category
	}
	d.children = append(d.children, tree.Leaf(tag, word))
	if d.run += english.CountWords(word); d.run > cmp.Or(d.MaxRun, MaxCopy-1) && !d.Example {
		d.refused = true
	}
	return leaf.End
}

// vet reports whether a leaf says nothing that the labels would miss, and needs nothing said before.
func (d *draft) vet(leaf *syntax.Node) bool {
	word, i := leaf.Word, leaf.Start
	inPhrase := func(c *claim) bool { return c.negator >= 0 && c.negator <= i && i < c.core.start }
	switch {
	case !english.IsWord(word):
		return marks.Has(word) && leaf.After().Word != "" && !leaf.Is(".") || word == "'"
	case isNegator(word):
		return slices.ContainsFunc(d.claims, func(c *claim) bool { return c.negator == i })
	case d.Example:
		return true
	case leaf.Is("PRP") && leaf.Role != tree.Object && leaf.Parent.Role == tree.Subject && leaf.Start > 0 && d.followsOpinion(leaf):
		return false // a second sentence with no stop before it
	case leaf.Is("DT") && (word == "that" || word == "any" && leaf.Before().Word != "for"), word == "them", word == "both" && !isWriter(leaf.Before()):
		return false
	case d.explains(leaf) && (qualifying.Has(word) || qualifying.Has(leaf.Lemma)) && !d.labelled[i]:
		d.wordBound = true
		return true
	case word == "would" || word == "'d":
		return slices.ContainsFunc(d.claims, func(c *claim) bool { return c.class == trait.Commending })
	case word == "next" && leaf.After().Word != "to" && leaf.After().Word != "door", d.limit > 0 && contrasting.Has(word) && leaf.Is("CC", "IN"):
		return false
	case dangling.Has(word) || unasserted.Has(word) || unasserted.Has(leaf.Lemma) || english.Judges(word) && !d.isAsWell(leaf):
		return false
	case d.isPlain(leaf) || slices.ContainsFunc(d.claims, inPhrase):
		return true
	}
	if d.explains(leaf) && !d.labelled[i] && d.Confidence >= sureParse {
		d.wordBound = d.wordBound || d.Labels.Judging[i] > maxJudging || troubled.Has(leaf.Lemma)
		return d.Labels.Judging[i] <= maxReason
	}
	if d.labelled[i] || d.Confidence < sureParse || d.Labels.Unasserted[i] > 2*maxUnasserted {
		return false
	}
	return d.Labels.Judging[i] <= cmp.Or(d.limit, maxJudging) && (d.limit > 0 || !leaf.IsVerb() || !troubled.Has(leaf.Lemma))
}

// explains reports whether a leaf comes after the draft's opinion words and features, and so cannot
// hedge them.
func (d *draft) explains(leaf *syntax.Node) bool {
	return len(d.claims) > 0 && leaf.Start >= d.mentions[len(d.mentions)-1].extent().end
}

func (d *draft) followsOpinion(leaf *syntax.Node) bool {
	return slices.ContainsFunc(d.claims, func(c *claim) bool { return c.core.end == leaf.Start && c.As == "" && c.class == trait.Quality })
}

func (d *draft) isAsWell(leaf *syntax.Node) bool {
	return leaf.Word == "well" && leaf.Before().Word == "as" && !english.IsWord(leaf.After().Word) ||
		leaf.Word == "as" && leaf.After().Word == "well" && !english.IsWord(leaf.After().After().Word)
}

// isPlain reports whether a leaf suits any noun. So do auxiliaries, and the preposition that an
// opinion word takes its feature with.
func (d *draft) isPlain(leaf *syntax.Node) bool {
	follows := func(c *claim) bool { return c.core.end == leaf.Start }
	precedes := func(m *mention) bool { return m.base.Start == leaf.End }
	switch {
	case leaf.Lemma == "have" || leaf.Is("MD"):
		return leaf.Parent.Child("VP") != nil && leaf.After().Word != "been" || leaf.After().Word == "to" && timeless.Has(leaf.After().After().Word)
	case leaf.Lemma == "feel":
		return isWriter(leaf.Before())
	case leaf.Word == "overall":
		return !leaf.Is("JJ") || leaf.Start == 0
	case leaf.Word == "that":
		return leaf.Is("IN", "WDT")
	case leaf.Is("IN") && slices.ContainsFunc(d.claims, follows) && slices.ContainsFunc(d.mentions, precedes):
		d.wordBound = true
		return true
	}
	return plainWords.Has(leaf.Lemma) || d.isAsWell(leaf)
}

// note records what an own word binds the draft to.
func (d *draft) note(leaf *syntax.Node) {
	word := leaf.Word
	if !d.isPlain(leaf) {
		d.topical = true
	}
	if writers.Has(word) {
		d.need(trait.We.Of(trait.Setting, 0, true))
	}
	if word == "my" && d.label == trait.NounPhrase {
		d.need(trait.We.Of(trait.Setting, 0, false))
	}
	if len(d.claims) > 0 && !d.isStatementFrame() && !d.Example && (leaf.Is("CC", ",", ":") || leaf.Parent.Is("SBAR")) {
		d.lengthy = true
	}
	if circumstance.Has(leaf.Lemma) || leaf.Is("CD") && timeNouns.Has(leaf.After().Lemma) || d.Screen.IsPlaceName(leaf) {
		d.need(trait.Circumstances.Of(trait.Setting, 0, true))
	}
	if len(d.claims) == 0 && d.label != trait.NounPhrase && !d.isStatementFrame() {
		return
	}
	if pointing.Has(word) && (!d.Example || leaf.Start > d.mentions[0].target.start) {
		d.numberSeen = true
	}
	d.noteDiscourse(leaf)
}

func (d *draft) isStatementFrame() bool {
	shape, ok := trait.SentenceShape(d.label)
	return ok && shape != "" && d.label != trait.Detail
}

// noteDiscourse ties a word such as "also" or "however" to the feature that it introduces, or at the
// end to the last.
func (d *draft) noteDiscourse(leaf *syntax.Node) {
	i := slices.IndexFunc(d.mentions, func(m *mention) bool { return m.extent().end > leaf.Start })
	if i < 0 {
		i = len(d.mentions) - 1
	}
	switch word, isFirst := leaf.Word, len(d.children) == 0; {
	case !d.Example && !d.isPlain(leaf):
	case conceding.Has(word) && i+1 < len(d.mentions) && leaf.Start <= d.mentions[i].extent().start && (i == 0 || !d.mentions[i].opposes(d.mentions[i-1])):
		d.refused = d.refused || !d.mentions[i+1].opposes(d.mentions[i])
	case contrasting.Has(word) && (word != "hand" || leaf.Before().Word == "other") && (word != "said" || leaf.Before().Word == "that" || leaf.Before().Word == "having"):
		d.needOf(i, trait.AfterOpposite, true)
		d.refused = d.refused || word == "while" && i == 0 || d.topical && !d.Example && len(d.mentions) == 1
	case adding.Has(word) && (word != "well" || d.isAsWell(leaf)), isFirst && (word == "and" || word == "plus"), word == "top" && leaf.Before().Word == "on":
		d.needOf(i, trait.AfterSame, true)
	case closing.Has(word) && isFirst:
		d.need(trait.Last.Of(trait.Setting, 0, true))
	case opening.Has(word) && leaf.Start < d.mentions[0].extent().start && leaf.Start < 2:
		d.need(trait.Opening.Of(trait.Setting, 0, true))
		d.need(trait.Last.Of(trait.Setting, 0, false))
	}
}

func (m *mention) opposes(other *mention) bool {
	sign := m.claims[0].polarity
	return sign != spec.Neutral && sign == other.claims[0].polarity.Opposite()
}

// noteVerb records a verb's tense, and reports whether it is to agree with the feature.
func (d *draft) noteVerb(leaf *syntax.Node) bool {
	if !leaf.Is("VBD", "VBZ", "VBP") {
		return false
	}
	if !d.tenseSeen && !d.isTimeless(leaf) {
		d.need(trait.Past.Of(trait.Setting, 0, leaf.Is("VBD")))
		d.tenseSeen = true
	}
	if d.agrees {
		d.agrees, d.refused = false, d.refused || english.IsClitic(leaf.Word)
		return true
	}
	subject := subjectOf(leaf)
	switch showsNumber := !leaf.Is("VBD") || leaf.Lemma == "be"; {
	case !showsNumber, subject != nil && isWriter(subject):
	case leaf.Lemma == "be" || subject == nil || !d.Example || slices.ContainsFunc(d.mentions, func(m *mention) bool { return spanOf(subject).covers(m.target) }):
		d.numberSeen = true
	}
	return false
}

// isTimeless reports whether a verb is like those of "I have to say".
func (d *draft) isTimeless(verb *syntax.Node) bool {
	next := verb.After()
	if next.Word == "to" {
		next = next.After()
	}
	return !verb.Is("VBD") && (timeless.Has(verb.Lemma) || timeless.Has(next.Word))
}

// subjectOf returns the subject in a verb's own clause, or nil.
func subjectOf(verb *syntax.Node) *syntax.Node {
	clause := verb.Parent
	for clause.Is("VP") {
		clause = clause.Parent
	}
	if clause != nil {
		for _, k := range clause.Children {
			if k.Role == tree.Subject {
				return k
			}
		}
	}
	return nil
}

// isWriter reports whether a noun phrase is "I", "we" or like "my wife and I".
func isWriter(np *syntax.Node) bool {
	for len(np.Children) > 0 {
		np = np.Children[len(np.Children)-1]
	}
	return np.Word == "i" || np.Word == "we"
}
