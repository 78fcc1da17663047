package cut

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// otherTag is the tag of a word that the realizer need not know anything about.
const otherTag = "X"

// A draft is a fragment in the making.
type draft struct {
	*sentence
	label    string
	mentions []*mention // that it speaks of
	claims   []*claim   // whose slots it leads to
	variable string     // trait.Feature if it leads to the mentions' slots, or else trait.Opinion
	opens    []open
	limit    float32 // the most Judging of an own word; zero means maxJudging
	agrees   bool    // its first verb is made to agree with the feature

	children []*tree.Tree
	needs    []grammar.Condition
	refused  bool
	run      int // own words since the last open place

	topical    bool // it has a word that is not plain
	wordBound  bool // it suits only its own opinion words
	graded     bool // and not even others that are as general
	lengthy    bool // it has a conjunction or a comma, so more of them would make a sentence ramble
	numberSeen bool // it shows the number of its first feature
	counted    bool // towards keeping a plain fragment
	tenseSeen  bool
}

// An open is a part of a draft that any fragment with the label may fill.
type open struct {
	span
	label  string
	claims []*claim // the adjectives that it stands for, if it can stand for no other words
}

// draft starts a fragment that holds the mentions whole.
func (s *sentence) draft(label string, mentions ...*mention) *draft {
	d := &draft{sentence: s, label: label, mentions: mentions, variable: trait.Feature}
	for _, m := range mentions {
		d.claims = append(d.claims, m.claims...)
	}
	return d
}

// draftOf starts a fragment that holds some claims of a mention, and not its noun.
func (s *sentence) draftOf(label string, m *mention, claims []*claim) *draft {
	return &draft{sentence: s, label: label, mentions: []*mention{m}, claims: claims, variable: trait.Opinion}
}

func (d *draft) need(c grammar.Condition) {
	if !slices.Contains(d.needs, c) {
		d.needs = append(d.needs, c)
	}
}

// needOf makes the draft need that its i-th mention has a trait, or lacks it.
func (d *draft) needOf(i int, t trait.Trait, has bool) { d.need(t.Of(d.variable, i, has)) }

// read adds the given leaves: as open places, slots or the draft's own words.
func (d *draft) read(leaves []int) {
	next := 0
	for _, i := range leaves {
		if i < next {
			continue
		}
		o := slices.IndexFunc(d.opens, func(o open) bool { return o.start == i })
		m := slices.IndexFunc(d.mentions, func(m *mention) bool { return m.target.start == i })
		c := slices.IndexFunc(d.claims, func(c *claim) bool { return c.core.start == i })
		switch {
		case d.asideEnd(i) > 0:
			next = d.asideEnd(i)
		case o >= 0:
			d.refused = d.refused || i > leaves[0] && !d.Example && isDetermined(d.opens[o], d.leaves[i-1])
			d.addOpen(d.opens[o].label)
			for _, c := range d.opens[o].claims { // so that no draw goes down a way that leads nowhere
				d.needForm(slices.Index(d.claims, c))
				d.keepArticle(c)
			}
			next = d.opens[o].end
		case m >= 0 && d.variable == trait.Feature:
			d.addFeature(m)
			next = d.mentions[m].target.end
		case c >= 0:
			d.addOpinion(c)
			next = d.claims[c].core.end
		default:
			next = d.addWords(d.leaves[i])
		}
	}
}

// isDetermined reports whether a noun phrase follows a word that only its own noun and number could
// follow: "lots of", "several".
func isDetermined(o open, before *syntax.Node) bool {
	isNounPhrase := trait.SlotsOf(tree.Phrase(o.label)).Features > 0
	return isNounPhrase && (before.Is("DT", "CD", "JJ", "PRP$", "PDT") || before.Word == "of" && o.label != trait.NounPhrase)
}

// asideEnd returns the leaf after the brackets that open at leaf i, if they hold no mention, or else 0.
func (s *sentence) asideEnd(i int) int {
	if s.leaves[i].Word != "(" {
		return 0
	}
	end := i + 1 + slices.IndexFunc(s.leaves[i:], func(leaf *syntax.Node) bool { return leaf.Word == ")" })
	if end == i || slices.ContainsFunc(s.mentions, func(m *mention) bool {
		return (span{i, end}).has(m.target.start) || slices.ContainsFunc(m.claims, func(c *claim) bool { return (span{i, end}).has(c.core.start) })
	}) {
		return 0
	}
	return end
}

func (d *draft) addOpen(label string) {
	d.markArticle()
	d.children, d.run = append(d.children, tree.Phrase(label)), 0
}

// markArticle has the realizer choose between "a" and "an" before a word that is not yet known.
func (d *draft) markArticle() {
	if n := len(d.children); n > 0 && (d.children[n-1].Word == "a" || d.children[n-1].Word == "an") {
		d.children[n-1] = tree.Leaf("DT", "a")
	}
}

func (d *draft) addFeature(i int) {
	m := d.mentions[i]
	d.markArticle()
	d.children = append(d.children, tree.Leaf(trait.FeatureSlot, grammar.Slot(trait.Feature)))
	first := d.leaves[min(m.base.Start, m.target.start)]
	if d.Example && len(d.claims) > 0 && trait.Measures(d.claims[0].class) { // which takes any noun, or a name
		d.needOf(i, trait.Implied, false)
		return
	}
	d.needOf(i, trait.Common, true)
	switch {
	case first.Word == "a" || first.Word == "an":
		d.needOf(i, trait.Article, true)
	case !first.Is("DT", "PRP$") && !strings.Contains(d.label, string(trait.Headline)) && m.base.Start > 0:
		d.needOf(i, trait.Bare, true)
	}
}

func (d *draft) addOpinion(i int) {
	c := d.claims[i]
	leaf, m := d.leaves[c.core.start], d.mentionOf(c)
	d.markArticle()
	d.children = append(d.children, tree.Leaf(trait.Slot(c.tag, d.construction(c, m)), grammar.Slot(trait.Opinion)))
	d.needForm(i)
	d.refused = d.refused || c.tag == "JJR" && !d.Example // it has lost what it was compared with
	d.graded = d.graded || leaf.Before().Word == "the" || d.leaves[c.core.end-1].After().Word == "enough"
	if next := d.leaves[c.core.end-1].After(); c.tag == "JJ" && !c.attributive && next.Is("NN") && leaf.Before().IsVerb() {
		d.refused = true // "was good block from here" has lost a word
	}
	if !trait.IsAdjectives(d.label) && d.label != trait.ShapeOf(len(d.claims)).Attributes() {
		d.wordBound = true
	}
	if c.As == spec.AsVerb {
		d.agrees = false // its form is a condition
		d.noteVerb(leaf)
	}
}

// keepArticle keeps "we had a friendly waiter" from teaching "we had friendly staff".
func (d *draft) keepArticle(c *claim) {
	if m := d.mentionOf(c); d.Example && c.attributive && d.variable == trait.Feature && (m.kind == spec.Person || m.kind == spec.Event) {
		d.needOf(slices.Index(d.mentions, m), trait.Article, d.leaves[m.base.Start].Word == "a")
	}
}

// needForm makes the draft need its i-th opinion to be able to stand as that claim does.
func (d *draft) needForm(i int) {
	c := d.claims[i]
	d.need(trait.Form(c.tag).Of(trait.Opinion, i, true))
	d.need(trait.Negated.Of(trait.Opinion, i, c.negator >= 0))
	d.need(c.class.Of(trait.Opinion, i, true))
	if c.attributive {
		d.need(trait.Attributive.Of(trait.Opinion, i, true))
	}
}

func (d *draft) mentionOf(c *claim) *mention {
	return d.mentions[slices.IndexFunc(d.mentions, func(m *mention) bool { return slices.Contains(m.claims, c) })]
}

func (s *sentence) construction(c *claim, m *mention) spec.Construction {
	switch {
	case c.As == spec.AsVerb:
		return spec.Verbal
	case c.As == spec.AsNoun:
		return spec.Nominal
	case c.attributive:
		return spec.Attributive
	}
	for n := s.leaves[c.core.start]; n.Parent != nil && !spanOf(n).covers(m.target); n = n.Parent {
		if n.Is("SBAR") && n.Child("WHNP") != nil {
			return spec.Relative
		}
	}
	if before := m.outer().Before(); before.IsVerb() && before.Lemma != "be" && !s.isSubjectOfTensedVerb(m) {
		return spec.Complement
	}
	return spec.Predicative
}

func (s *sentence) isSubjectOfTensedVerb(m *mention) bool {
	return slices.ContainsFunc(m.outer().Rest(), func(n *syntax.Node) bool { return n.Is("VP") && n.IsFinite() })
}
