package cut

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize"
	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/internal/dataset"
	"github.com/phraseloom/phraseloom/spec/internal/tagger"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// The most tokens in a feature and in an opinion word. Longer ones are mostly the tagger's mistakes.
const maxNoun, maxWord = 4, 4

// A mention is a feature in a sentence, with its opinions.
type mention struct {
	target    span
	noun      string // as it is spelled, or "" if it is no common noun that a model may hold
	kind      spec.Kind
	plural    bool
	isProduct bool
	base      *syntax.Node // the smallest noun phrase around it
	claims    []*claim     // in order
}

// A claim is one opinion of a mention.
type claim struct {
	inventory.Word
	core       span   // the opinion word, without negation and words of degree
	negator    int    // a leaf, or -1
	tag        string // of the word's form
	class      trait.Trait
	polarity   spec.Polarity // after negation
	confidence float64
	sure       bool // it is asserted, rightly read, and of this feature alone

	attributive bool
}

func (s *sentence) findMentions() {
	s.labelled = make([]bool, len(s.leaves))
	for _, o := range s.Labels.Opinions {
		for i := o.Phrase.Start; i < o.Phrase.End; i++ {
			s.labelled[i] = true
		}
		if o.TargetKind == dataset.NoTarget || o.Confidence < tagger.Threshold {
			continue
		}
		target := span{o.Target.Start, o.Target.End}
		at := slices.IndexFunc(s.mentions, func(m *mention) bool { return m.target == target })
		if at < 0 {
			at, s.mentions = len(s.mentions), append(s.mentions, s.newMention(target))
		}
		m := s.mentions[at]
		m.isProduct = m.isProduct || o.TargetKind == dataset.Product
		m.claims = append(m.claims, s.newClaim(o, m))
	}
	slices.SortFunc(s.mentions, func(a, b *mention) int { return a.target.start - b.target.start })
	for _, m := range s.mentions {
		slices.SortFunc(m.claims, func(a, b *claim) int { return a.core.start - b.core.start })
	}
}

func (s *sentence) newMention(target span) *mention {
	head := s.leaves[target.end-1]
	m := &mention{target: target, plural: head.Is("NNS"), base: head}
	for m.base.Parent != nil && (m.base.Start > target.start || m.base.Is("NML") || m.base == head) {
		m.base = m.base.Parent
	}
	isPart := func(leaf *syntax.Node) bool {
		return leaf.Is("NN", "NNS", "NNP", "JJ", "VBN", "VBG", "HYPH", "RP", "IN")
	}
	if head.Is("NN", "NNS", "NNP", "RP") && target.end-target.start <= maxNoun && !head.After().Is("HYPH", "POS") &&
		!slices.ContainsFunc(s.leaves[target.start:target.end], func(leaf *syntax.Node) bool { return !isPart(leaf) || leaf.Word == "of" }) {
		m.noun = s.spell(target)
	}
	m.plural = m.plural || morph.IsPlural(m.noun)
	m.kind = spec.Kind(english.KindOf(strings.ToLower(m.noun)))
	return m
}

// spell returns the words of a span, or "" if a model may not hold one of them.
func (s *sentence) spell(words span) string {
	var spelled []string
	for _, leaf := range s.leaves[words.start:words.end] {
		word := s.Screen.Spelling(leaf)
		if word == "" {
			return ""
		}
		spelled = append(spelled, word)
	}
	return realize.Detokenize(spelled)
}

func (s *sentence) newClaim(o tagger.Opinion, m *mention) *claim {
	c := &claim{core: span{o.Phrase.Start, o.Phrase.End}, negator: -1, polarity: o.Polarity, confidence: float64(o.Confidence)}
	negations := s.trim(c)
	s.readWord(c, m)
	c.class = trait.Class(c.Lemma, c.As, m.kind)
	c.attributive = c.As == "" && c.core.end <= m.target.start && m.base.Is("NP") && m.base.Start <= c.core.start
	isShared := slices.ContainsFunc(s.Labels.Opinions, func(other tagger.Opinion) bool {
		return other.Phrase == o.Phrase && other.Target != o.Target && other.Confidence >= tagger.Threshold
	})
	c.sure = c.Lemma != "" && negations <= 1 && !isShared && !c.core.overlaps(m.target) &&
		o.Confidence >= sureOpinion && s.Labels.Unasserted[c.core.start] <= maxUnasserted
	return c
}

// trim takes negation and degree off a claim's phrase, and returns how many negators it had. A modal
// ("could be better") counts for two, since it leaves no plain claim.
func (s *sentence) trim(c *claim) (negations int) {
	for i, leaf := range s.leaves[c.core.start : c.core.end-1] {
		switch {
		case leaf.After().Is("HYPH"):
		case isNegator(leaf.Word):
			c.negator, negations = c.core.start+i, negations+1
		case leaf.Is("MD") && !isNegator(leaf.After().Word):
			negations += 2
		}
	}
	c.core.start = max(c.core.start, c.negator+1)
	for c.core.end-c.core.start > 1 {
		first := s.leaves[c.core.start]
		switch {
		case !first.After().Is("HYPH") && (degreeWords.Has(first.Word) || links.Has(first.Word) && first.Word != "to"):
			c.core.start++
		case s.leaves[c.core.end-1].Word == "enough":
			c.core.end--
		default:
			return negations
		}
	}
	return negations
}

// readWord sets a claim's word and tag, or leaves the word empty if it has no part of speech that a
// spec can name. An adverb takes in its verb: "charges quickly", "tastefully decorated".
func (s *sentence) readWord(c *claim, m *mention) {
	if first := s.leaves[c.core.start]; first.Is("RB") && c.core.end-c.core.start == 1 {
		if before := first.Before(); first.After().Is("VBN") && !m.target.has(first.End) {
			c.core.end++
		} else if before.IsVerb() && before.Lemma != "be" && !m.target.has(before.Start) {
			c.core.start--
		}
	}
	first, last, written := s.leaves[c.core.start], s.leaves[c.core.end-1], strings.ToLower(s.spell(c.core))
	switch {
	case written == "" || c.core.end-c.core.start > maxWord:
	case trait.Measures(trait.Class(written, spec.AsNoun, "")) && !first.IsVerb():
		c.Word, c.tag = inventory.Word{Lemma: written, As: spec.AsNoun}, "NN"
	case first.IsVerb() && !first.After().Is("HYPH") && !s.isParticiple(first):
		rest := written[strings.IndexByte(written+" ", ' '):]
		c.Word, c.tag = inventory.Word{Lemma: first.Lemma + rest, As: spec.AsVerb}, first.Category
	case first == last && last.Is("JJR", "JJS"):
		c.Lemma, c.tag = morph.Lemma(written, last.Category), last.Category
	case last.Is("JJ", "VBN", "VBG", "VBD"), first != last && s.isAdjectival(c.core, m):
		c.Lemma, c.tag = written, "JJ"
	case last.Is("NN", "NNS"):
		c.Word, c.tag = inventory.Word{Lemma: morph.Lemma(written, last.Category), As: spec.AsNoun}, last.Category
	}
}

// isParticiple reports whether a verb is used as an adjective: "was broken", "a broken lock".
func (s *sentence) isParticiple(verb *syntax.Node) bool {
	at := slices.IndexFunc(s.clauses, func(c syntax.Clause) bool { return c.Verb == verb })
	return verb.Is("VBN", "VBD", "VBG") && (at < 0 || s.clauses[at].Passive && s.clauses[at].Auxiliary != nil)
}

// isAdjectival reports whether several words, such as "top notch", stand where an adjective does.
func (s *sentence) isAdjectival(words span, m *mention) bool {
	before := s.leaves[words.start].Before()
	for before.Is("RB") {
		before = before.Before()
	}
	return before.Lemma == "be" || words.end == m.target.start
}

// isUsable reports whether a mention is surely what a spec can ask for: a noun with one or two
// opinions of one polarity.
func (m *mention) isUsable() bool {
	return m.noun != "" && len(m.claims) <= 2 && m.hasOnePolarity() && !slices.ContainsFunc(m.claims, func(c *claim) bool { return !c.sure })
}

func (m *mention) hasOnePolarity() bool {
	return !slices.ContainsFunc(m.claims, func(c *claim) bool { return c.polarity != m.claims[0].polarity })
}

// extent returns the leaves from a mention's first word to its last.
func (m *mention) extent() span {
	extent := m.target
	for _, c := range m.claims {
		if extent = extent.with(c.core); c.negator >= 0 {
			extent.start = min(extent.start, c.negator)
		}
	}
	return extent
}

// outer returns the largest noun phrase that a mention's noun is the head of.
func (m *mention) outer() *syntax.Node {
	np := m.base
	for np.Parent.Is("NP") && np.Parent.Children[0] == np && np.Parent.Child("CC", "CONJP", ",") == nil && np.Parent.Head == np.Head {
		np = np.Parent
	}
	return np
}

// endsItsPhrase reports whether a mention's noun is the last word of a noun phrase with no other head.
func (m *mention) endsItsPhrase() bool {
	after := m.base.Leaves()[m.target.end-1-m.base.Start].After()
	return m.base.Is("NP") && (m.base.End == m.target.end || m.base.Parent == nil && after.Is(".")) && !after.Is("NN", "NNS", "NNP", "POS")
}

// isPlainAdjective reports whether any adjective could stand in a claim's place.
func (c *claim) isPlainAdjective() bool { return c.sure && c.As == "" && c.tag == "JJ" }
