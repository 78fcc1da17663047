// Package harvest cuts frames out of parsed reviews and counts them.
//
// Few whole sentences of real reviews can be reused, but many of their clauses can. An opinion
// clause is kept from its subject to its last slot; a scene is kept for as long as its words are
// neutral; and what is left of a sentence once those are cut out is a sentence frame.
package harvest

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/lexicon"
)

// A Harvest counts the frames of a corpus.
type Harvest struct {
	sure     frame.Tables
	doubtful frame.Tables // frames that a bad parse or a lost context may explain if seen just once
	vouched  bool
	base     frame.Tables
	phrases  map[string]int // how often each phrase that could be a setting occurs anywhere
	products map[string]bool
	anchored map[string]int // how often each scene verb clearly had the product as its object
	stories  map[string]frame.Tables
	seen     map[uint64]bool // hashes of sentences, so that a repeated review is no second sighting
	judged   map[string]bool // the nouns that the current review has judged
	opinions int
}

// New returns a harvest of raw reviews. It takes a frame for use with any noun only if base has it
// too, since counts cannot show that a frame asserts its opinion. Other frames stay bound to the
// nouns that they came with.
func New(base frame.Tables, reviews []string) *Harvest {
	h := &Harvest{
		sure: frame.Tables{}, doubtful: frame.Tables{}, base: base, phrases: map[string]int{}, products: map[string]bool{},
		anchored: map[string]int{}, stories: map[string]frame.Tables{}, seen: map[uint64]bool{}, judged: map[string]bool{},
	}
	for noun, count := range productNouns(reviews) {
		h.products[noun] = true
		h.sure.Add(frame.Name, frame.Free, noun, float64(count))
	}
	return h
}

// NewVouched returns a harvest of reviews written so that every frame in them suits any product.
func NewVouched() *Harvest {
	h := New(nil, nil)
	h.vouched, h.doubtful = true, h.sure
	return h
}

// Opinions returns the number of opinion clauses found.
func (h *Harvest) Opinions() int { return h.opinions }

// A cut is a part of a sentence that a slot replaces.
type cut struct {
	span
	slot, tense string
}

// add counts the frames of one sentence.
func (h *Harvest) add(root *tree.Tree) {
	s := flatten(root, h.products)
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(s.text(0, len(s.tokens)))) // a hash never fails
	fresh := !h.seen[hash.Sum64()]
	h.seen[hash.Sum64()] = true

	var cuts []cut
	isFree := func(sp span) bool { return !slices.ContainsFunc(cuts, func(c cut) bool { return c.overlaps(sp) }) }
	for _, c := range s.clauses {
		if s.isHypothetical(c) {
			continue
		}
		if sc, ok := s.sceneIn(c); ok && isFree(sc.span) {
			cuts = append(cuts, cut{sc.span, frame.Scene, ""})
			if fresh {
				h.addScene(sc)
			}
		} else if o, ok := s.opinionIn(c); ok && isFree(o.span) {
			cuts = append(cuts, cut{o.span, frame.Clause, o.tense})
			h.addOpinion(&o, fresh)
		}
	}
	if sc, ok := s.gerundAt(1); ok && isFree(sc.span) {
		cuts = append(cuts, cut{sc.span, frame.SceneIng, ""})
	}
	if fresh {
		h.addSentence(s, cuts)
		h.countPhrases(s)
	}
}

func (s *sentence) isHypothetical(c clause) bool {
	return s.at(len(s.tokens)-1).word == "?" ||
		s.has(max(0, c.start-3), c.start, func(t token) bool { return lexicon.Hypothesis.Has(t.word) })
}

func (h *Harvest) addOpinion(o *opinion, fresh bool) {
	text, n := strings.Join(o.frame, " "), o.noun
	if o.ownVerb {
		text = frame.Only + o.tense + "} " + text
	}
	free := o.neutral && (h.vouched || h.base.Weight(o.kind, frame.Free, text) > 0)
	binding := ""
	switch {
	case free || !o.neutral || o.negated:
	case o.kind == frame.Predicative && o.isLinked():
		binding = frame.BindPair(n.lemma, n.plural, o.adjective.word)
	case o.kind == frame.Attributive && n.determiner != "the" && o.isGiven(),
		o.kind == frame.Attributive && h.products[n.lemma] && n.determiner == "a" && o.frame[0] == "this" && slices.Equal(o.verbs, []string{"be"}):
		binding = frame.BindNoun(n.lemma, n.plural)
	}
	if !free && binding == "" {
		return
	}
	h.opinions++
	h.addJudgement(o)
	if !fresh {
		return
	}
	switch {
	case free:
		h.sure.Add(o.kind, frame.Free, text, 1)
	case o.kind == frame.Predicative:
		h.sure.Add(o.kind, binding, text, 1)
	default:
		h.doubtful.Add(o.kind, binding, text, 1)
	}
	if o.tail != "" && o.kind == frame.Predicative && !o.negated && len(o.frame) == 3 {
		h.sure.Add(o.kind, frame.BindPair(n.lemma, n.plural, o.adjective.word), text+" "+o.tail, 1)
	}
	switch {
	case o.kind == frame.Attributive && (n.determiner == "a" || n.determiner == ""):
		h.sure.Add(frame.Article, n.lemma, n.form(), 1)
	case o.kind != frame.Attributive && n.isDefinite():
		h.doubtful.Add(frame.Form, n.lemma, n.form(), 1)
	}
	if o.kind == frame.Predicative {
		h.sure.Add(frame.Voice, frame.Free, o.tense, 1)
		if lexicon.Collective.Has(n.lemma) && o.verbs[0] == "be" {
			h.sure.Add(frame.Agreement, n.lemma, map[bool]string{false: frame.Noun, true: frame.Nouns}[o.pluralVerb], 1)
		}
	}
	h.addDegrees(o)
}

// addJudgement counts what the clause says, for drafting a spec.
func (h *Harvest) addJudgement(o *opinion) {
	if !h.judged[o.noun.lemma] {
		h.judged[o.noun.lemma] = true
		h.sure.Add(frame.Mention, frame.Free, o.noun.lemma, 1)
	}
	if o.negated {
		h.sure.Add(frame.Opinion, o.noun.lemma, "not "+o.adjective.word, 1)
		return
	}
	for _, a := range append([]gradedWord{o.adjective}, o.further...) {
		h.sure.Add(frame.Opinion, o.noun.lemma, a.word, 1)
	}
}

func (h *Harvest) addDegrees(o *opinion) {
	if o.negated {
		if lexicon.DegreeNegated.Has(o.adjective.degree) {
			h.sure.Add(frame.Degree, frame.Negated, o.adjective.degree, 1)
		}
		return
	}
	for _, a := range append([]gradedWord{o.adjective}, o.further...) {
		if a.degree != "" {
			h.sure.Add(frame.Degree, frame.Free, a.degree, 1)
			h.doubtful.Add(frame.Degree, a.word, a.degree, 1)
		}
	}
}

// addSentence counts what is left of a sentence around its clauses. It keeps their tense if
// it has a verb of its own.
func (h *Harvest) addSentence(s *sentence, cuts []cut) {
	var words []string
	tense, verbal := "", false
	for i := 0; i < len(s.tokens); i++ {
		t := s.at(i)
		if at := slices.IndexFunc(cuts, func(c cut) bool { return c.start == i }); at >= 0 {
			words, tense, i = append(words, cuts[at].slot), cmp.Or(cuts[at].tense, tense), cuts[at].end-1
			continue
		}
		switch {
		case t.word == "!":
			words = append(words, ".")
		case t.isNeutral():
			words, verbal = append(words, s.abstract(i)), verbal || t.isFinite() || t.tag == "MD" || t.word == "when"
		default:
			return
		}
	}
	if tense == "" || words[len(words)-1] != "." {
		return
	}
	text, circumstance := strings.Join(words, " "), isCircumstance(words)
	if verbal || circumstance {
		text = frame.Only + tense + "} " + text
	}
	switch {
	case h.vouched || h.base.Weight(frame.Sentence, frame.Free, text) > 0:
		h.sure.Add(frame.Sentence, frame.Free, text, 1)
	case circumstance:
		h.doubtful.Add(frame.Sentence, frame.Free, text, 1)
	}
}

// isCircumstance reports whether a sentence is one clause and a phrase such as "during our stay".
func isCircumstance(words []string) bool {
	rest := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return w == "," || w == "." })
	at := slices.Index(rest, frame.Clause)
	if at != 0 && at != len(rest)-1 {
		return false
	}
	rest = slices.Delete(rest, at, at+1)
	return len(rest) == 3 && rest[0] == "during" && rest[1] == frame.My && lexicon.TimeNoun.Has(rest[2])
}

// sightings is how often a doubtful frame must occur.
const sightings = 2

// Tables returns the frames that have enough evidence. The harvest must not be used afterwards.
func (h *Harvest) Tables() frame.Tables {
	if !h.vouched {
		h.sure.Merge(h.doubtful, func(key frame.Key, e frame.Entry) bool {
			if key.Kind == frame.Setting {
				return h.phrases[e.Frame] >= idiomSightings && !h.isMiscased(e.Frame)
			}
			return e.Weight >= sightings
		})
	}
	h.keepStories()
	return h.sure
}
