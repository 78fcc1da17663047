package reviews

import (
	"slices"

	"github.com/phraseloom/phraseloom/spec"
)

// A page is the text of a review as it is written.
type page struct {
	text         []byte
	spans        []spec.Span // of its sentences
	midSentence  bool
	productNamed bool // whether the text has named the product yet
	featureNamed bool // whether it has named a feature, which "it" could then be taken for
}

func (p *page) reset() { *p = page{text: p.text[:0], spans: p.spans[:0]} }

// writeWords adds words or punctuation, with the space or the capital that their place calls for.
func (p *page) writeWords(words string) {
	if words == "" {
		return
	}
	span := p.writeAsGiven(words, !isPunctuation(words))
	if first := &p.text[span.Start]; span.Start == p.spans[len(p.spans)-1].Start && 'a' <= *first && *first <= 'z' {
		*first -= 'a' - 'A'
	}
}

// writeAsGiven adds text without changing it, and returns its span.
func (p *page) writeAsGiven(text string, spaced bool) spec.Span {
	if spaced && len(p.text) > 0 {
		p.text = append(p.text, ' ')
	}
	start := len(p.text)
	if !p.midSentence {
		p.midSentence, p.spans = true, append(p.spans, spec.Span{Start: start})
	}
	p.text = append(p.text, text...)
	return spec.Span{Start: start, End: len(p.text)}
}

func (p *page) endSentence() {
	p.midSentence, p.spans[len(p.spans)-1].End = false, len(p.text)
}

func (w *writer) finish() spec.Review {
	review := spec.Review{ID: w.id, Text: string(w.text), Sentences: slices.Clone(w.spans)}
	if len(w.claims) > 0 {
		review.Opinions = make([]spec.Opinion, len(w.claims))
	}
	for i := range w.claims {
		review.Opinions[i] = w.claims[i].Opinion
	}
	return review
}

func (w *writer) writeSceneSentence() {
	w.writeScene(false)
	w.writeWords(".")
	w.endSentence()
}

// writeItems writes items that need no claim.
func (w *writer) writeItems(items []item) {
	for _, it := range items {
		w.writeItem(it, w.voice)
	}
}

func (w *writer) writeItem(it item, v voice) {
	switch it.slot {
	case wordsSlot:
		w.writeWords(it.words[v])
	case fillerSlot:
		w.writeItems(w.pick(it.menu, 0).items)
	case itSlot, productSlot:
		w.writeProduct(it.slot == itSlot)
	}
}

// writeProduct names the product once as "this hotel", and then as "the hotel" or, where that
// cannot be misread, "it".
func (w *writer) writeProduct(mayBeIt bool) {
	switch {
	case w.name == "" || mayBeIt && w.productNamed && !w.featureNamed:
		w.writeWords("it")
		return
	case w.productNamed:
		w.writeWords("the")
	default:
		w.writeWords("this")
	}
	w.productNamed = true
	w.writeAsGiven(w.name, true)
}

// writeClauses writes a sentence. With shareSubject, its first clause drops an "I" that the scene
// before it has just said.
func (w *writer) writeClauses(sentence *pattern, clauses []clause, shareSubject bool) {
	for _, it := range sentence.items {
		switch it.slot {
		case sceneSlot, gerundSlot:
			w.writeScene(it.slot == gerundSlot)
		case clauseSlot:
			c := &clauses[0]
			items := c.items
			if shareSubject && c.subjectless != nil {
				items = c.subjectless
			}
			w.writeClause(c, items)
			clauses, shareSubject = clauses[1:], false
		default:
			w.writeItem(it, w.voice)
		}
	}
	w.endSentence()
}

func (w *writer) writeClause(c *clause, items []item) {
	switch {
	case c.second == nil:
		w.writeClaim(c, items, c.first, nil)
	case c.construction == predicativeClause:
		w.writeClaim(c, items, c.first, c.second)
		c.second.Construction, c.second.AdjectiveSpan = c.first.Construction, c.first.AdjectiveSpan
	default:
		w.writeClaim(c, items, c.first, nil)
		w.writeWords("and")
		w.writeClaim(c, c.again, c.second, nil)
	}
}

// writeClaim fills the items' slots from a claim. A partner joins it in the subject.
func (w *writer) writeClaim(in *clause, items []item, c, partner *claim) {
	c.Construction = constructionNames[in.construction]
	w.turnTo(degreeTopic, c.feature)
	degree := w.chooseDegree(c, in.construction == attributiveClause)
	v := w.voice | c.number.voice
	if partner != nil {
		v |= pluralVoice
	}
	for _, it := range items {
		switch it.slot {
		case featureSlot:
			w.writeDefinite(c, when(in.construction == predicativeClause && partner == nil, subject))
			if partner != nil {
				w.writeWords("and")
				w.writeDefinite(partner, 0)
			}
		case aFeatureSlot:
			w.writeWords(c.number.article)
			w.writeNoun(c)
		case adjectiveSlot:
			w.writeAdjective(c, degree)
		case aPairSlot, thePairSlot:
			w.writeWords(articleOfPair(it.slot, c, degree))
			w.writeAdjective(c, degree)
			w.writeNoun(c)
		case whichSlot, thatSlot:
			w.writeWords(c.number.pronoun[it.slot-whichSlot])
		default:
			w.writeItem(it, v)
		}
	}
}

func articleOfPair(s slot, c *claim, degree *pattern) string {
	switch {
	case s == thePairSlot:
		return "the"
	case c.number.article == "":
		return ""
	case degree != nil:
		return degree.article
	}
	return c.adjective.article
}

// chooseDegree returns a degree word, or nil. "Does not have a clean pool" could mean that there is
// no pool, so a negated adjective before its noun always takes one.
func (w *writer) chooseDegree(c *claim, beforeNoun bool) *pattern {
	degrees := &c.adjective.degrees
	if c.Negated {
		degrees = &c.adjective.negated
	}
	if !w.vary(degreeShare) && (!c.Negated || !beforeNoun) {
		return nil
	}
	return w.pick(degrees, when(!beforeNoun, predicate))
}

func (w *writer) writeDefinite(c *claim, holds condition) {
	w.turnTo(nounTopic, -1-c.feature)
	holds |= w.holds &^ when(w.productNamed, named) // "the staff at this place", but not "at the place"
	for _, it := range w.pick(&c.number.forms, holds).items {
		if it.slot == nounSlot {
			w.writeNoun(c)
		} else {
			w.writeItem(it, w.voice)
		}
	}
}

func (w *writer) writeNoun(c *claim) {
	c.FeatureSpan, w.featureNamed = w.writeAsGiven(c.FeatureText, true), true
}

func (w *writer) writeAdjective(c *claim, degree *pattern) {
	if degree != nil {
		w.writeItems(degree.items)
	}
	c.AdjectiveSpan = w.writeAsGiven(c.AdjectiveText, true)
}
