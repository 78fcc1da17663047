package reviews

import (
	"math/rand/v2"
	"slices"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/markov"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// attempts is how many drafts of a sentence may be refused before it is written more simply.
const attempts = 6

// simplest makes the first choice everywhere, which gives "The room was small."
var simplest = rand.New(choices(func(int) int { return 0 }))

// A page is a review as it is being written.
type page struct {
	*Generator
	outline
	rng *rand.Rand

	review  spec.Review
	written []written
	values  []*grammar.Binding

	memory memory
	copied markov.Draft
	draft  markov.Draft
	copies bool // a plain sentence, which is never refused, has completed a run of the corpus
}

// A written is a sentence of a review, with the part that it came to say.
type written struct {
	part
	sentence grammar.Sentence
	noun     spec.Span // of its last feature, in the review
}

// write draws the sentences of an outline. Each is as like the same one of likes as it can be.
func (g *Generator) write(id int, rng *rand.Rand, o outline, likes []written) *page {
	p := &page{Generator: g, outline: o, rng: rng, review: spec.Review{ID: id}, memory: memory{notices: g.notices}}
	if g.guard != nil {
		p.copied = g.guard.Draft()
	}
	for i, part := range o.parts {
		var like *grammar.Sentence
		if i < len(likes) {
			like = &likes[i].sentence
		}
		p.say(part, like, i == len(o.parts)-1 || i == len(likes)-1)
	}
	return p
}

// say writes a part, or else its mentions apart, its opinions apart, or its one opinion plainly. A
// neutral sentence that cannot be written is left out, unless the review would be empty.
func (p *page) say(what part, like *grammar.Sentence, last bool) {
	if p.try(what, like, last) {
		return
	}
	switch {
	case what.detail:
	case len(what.mentions) > 1:
		p.say(part{mentions: what.mentions[:len(what.mentions)-1]}, like, false)
		p.say(part{mentions: what.mentions[len(what.mentions)-1:]}, nil, last)
	case len(what.mentions) == 0:
		if last && len(p.written) == 0 {
			p.try(part{plain: true}, nil, last)
		}
	case what.mentions[0].partner != nil:
		first, second := what.mentions[0], *what.mentions[0].partner
		first.partner = nil
		p.say(part{mentions: []mention{first}}, nil, false)
		p.say(part{mentions: []mention{second}}, nil, last)
	case len(what.mentions[0].opinions) > 1:
		first, second := what.mentions[0], what.mentions[0]
		first.opinions, first.antecedent, first.described = first.opinions[:1], true, true
		if second.opinions = second.opinions[1:]; second.reference == byNoun && p.nounOf(second).pronoun != "" {
			second.reference = byPronoun
		}
		p.say(part{mentions: []mention{first}}, nil, false)
		p.say(part{mentions: []mention{second}}, nil, last)
	case what.mentions[0].reference != byNoun:
		m := what.mentions[0]
		m.reference = byNoun
		p.say(part{mentions: []mention{m}}, nil, last)
	default: // which the generator made sure of when it was made
		p.try(part{mentions: []mention{p.plainMention(what.mentions[0].opinions[0].Mention)}, plain: true}, nil, last)
	}
}

// try writes a part as one sentence, and reports whether it could.
func (p *page) try(what part, like *grammar.Sentence, last bool) bool {
	what.mentions = p.place(what)
	if what.detail && what.mentions[0].described && what.mentions[0].reference != byPronoun {
		return false
	}
	request, rng := grammar.Request{Values: p.bind(what, last), Like: like, Filter: p, Attempts: attempts}, p.rng
	if what.plain {
		request.Filter, rng = nil, simplest
	}
	sentence, err := p.sentences.Generate(rng, request)
	if err != nil {
		return false
	}
	if what.plain {
		p.memory.repeats(sentence.Text)
		p.copies = p.copies || !p.isOriginal(sentence.Text)
	}
	p.memory.keep()
	p.copied = p.draft
	p.add(written{part: what, sentence: sentence})
	return true
}

// place returns the mentions with what depends on the sentence before them.
func (p *page) place(what part) []mention {
	mentions := slices.Clone(what.mentions)
	var before mention
	before.feature = -1
	if n := len(p.written); !what.plain && n > 0 && len(p.written[n-1].mentions) > 0 {
		before = p.written[n-1].mentions[len(p.written[n-1].mentions)-1]
		if p.written[n-1].detail {
			before.sign = ""
		}
	}
	for i := range mentions {
		m := &mentions[i]
		follows := before.feature == m.feature
		if m.reference == byPronoun && (!follows || !before.antecedent || before.reference != byNoun) ||
			m.reference != byNoun && m.reference != byPronoun && !p.mayGoUnnamed(*m) {
			m.reference = byNoun
		}
		if nouns := p.features[m.feature].nouns; slices.ContainsFunc(m.opinions, func(o opinion) bool { return p.wordOf(o).measures }) {
			if m.reference = byNoun; nouns[m.noun].article == trait.Article && int(m.noun)+1 < len(nouns) && nouns[m.noun+1].plural {
				m.noun++
			}
		}
		m.described = m.described || follows && (!what.detail || m.reference != byPronoun)
		m.paired, m.leading, m.indefinite = m.partner != nil, i == 0, p.nounOf(*m).seldomDefinite && !what.plain
		m.double, m.sign, m.after = len(m.opinions) > 1 && !what.detail, p.sign(*m), ""
		m.roomy = i == len(mentions)-1 && (i == 0 || i == 1 && !m.double && !before.double)
		if m.sign != trait.Unsigned && before.sign != trait.Unsigned && before.sign != "" {
			if m.after = trait.AfterOpposite; m.sign == before.sign {
				m.after = trait.AfterSame
			}
		}
		before = *m
	}
	return mentions
}

// bind returns the values of a part: its setting, then each feature followed by its opinions.
func (p *page) bind(what part, last bool) []*grammar.Binding {
	s := setting{past: true}
	if !what.plain {
		s = setting{p.isPast(what), p.we, len(p.written) == 0, last && len(p.written) > 1, !p.memory.hasCircumstances()}
	}
	p.values = append(p.values[:0], p.settings.of(s))
	for _, m := range what.mentions {
		if m.paired {
			p.values = append(p.values, p.pairValue(m))
		} else {
			p.values = append(p.values, p.featureValues.of(m.featureKey))
		}
		if what.detail {
			break
		}
		for _, o := range m.opinions {
			p.values = append(p.values, p.opinionValues.of(opinionKey{m.sharedKey, int32(o.Adjective), o.word, o.Negated}))
		}
	}
	return p.values
}

// isPast gives a sentence the tense of its first feature, or of its first verb if that has its own. An
// event is over.
func (p *page) isPast(what part) bool {
	if len(what.mentions) == 0 || slices.ContainsFunc(what.mentions, func(m mention) bool { return p.features[m.feature].kind == spec.Event }) {
		return true
	}
	m := what.mentions[0]
	f := &p.features[m.feature]
	return p.tense < p.wordOf(m.opinions[0]).past.Share(f.pastShare)
}

// Allows refuses a draft that repeats a noticeable word of the review, or with it copies the corpus.
func (p *page) Allows(text string) bool { return !p.memory.repeats(text) && p.isOriginal(text) }

func (p *page) isOriginal(text string) bool {
	p.draft = p.copied
	return p.guard == nil || p.draft.Add(text)
}

// add appends a sentence to the review, with its labels.
func (p *page) add(w written) {
	r := &p.review
	r.Append(w.sentence.Text)
	start, places := r.Sentences[len(r.Sentences)-1].Start, w.sentence.Places[1:]
	next := func() (spec.Span, string) {
		place := places[0]
		places = places[1:]
		return spec.Span{Start: start + place.Start, End: start + place.End}, place.Symbol
	}
	for _, m := range w.mentions {
		switch w.noun, _ = next(); m.reference {
		case byPronoun:
			w.noun = p.written[len(p.written)-1].noun
		case byIt, byProduct:
			w.noun = spec.Span{}
		}
		if w.detail {
			break
		}
		for _, o := range m.opinions {
			word, symbol := next()
			if m.partner == nil {
				p.label(o, w.noun, word, symbol)
				continue
			}
			second := spec.Span{Start: w.noun.End - len(p.nounOf(*m.partner).text), End: w.noun.End}
			p.label(o, spec.Span{Start: w.noun.Start, End: second.Start - len(pairJoint)}, word, symbol)
			p.label(m.partner.opinions[0], second, word, symbol)
		}
	}
	p.written = append(p.written, w)
}

// label adds an opinion, given the places of its noun and word, and the label of its slot.
func (p *page) label(o opinion, noun, word spec.Span, symbol string) {
	text, label := p.review.Text, p.plan.Opinion(o.Mention)
	label.FeatureSpan, label.FeatureText = noun, noun.Of(text)
	label.AdjectiveSpan, label.AdjectiveText, label.Construction = word, word.Of(text), trait.Construction(symbol)
	if label.Negated {
		label.PhraseSpan = label.Phrase(text)
	}
	p.review.Opinions = append(p.review.Opinions, label)
}
