// Package cut cuts labelled sentences into the fragments of a grammar.
//
// A feature and its opinion words become slots. The phrases that hold them become open places: the
// feature's noun phrase, the adjectives, the verb phrase, the statement. Whatever else a fragment has
// is its own words, and it is kept only if none of them judges, leans on another sentence or is
// private. Its conditions then bind it to as much as those words depend on: nothing, if they are
// plain; else the noun and the polarity, and after the opinion word, that word too.
package cut

import (
	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/internal/tagger"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/privacy"
)

// MaxCopy is the most words in a row that a review shares with the corpus that it was learned from.
const MaxCopy = 10

// The tagger's and the parser's chances at which a sentence is trusted. They were set by reading.
const (
	sureOpinion   = 0.6
	sureFragment  = 0.85 // of a sentence with no subject or no verb
	sureParse     = 0.75
	maxJudging    = 0.3  // of a word beside an opinion
	maxReason     = 0.85 // of a word that tells more of an opinion's own feature
	maxUnasserted = 0.25
	neutralWord   = 0.2 // the most Judging of a word in a clause that is told alone
)

// A Sentence is a parsed sentence with what it judges.
type Sentence struct {
	english.Sentence
	Labels   tagger.Result
	Position int // in its review, from 0
}

// A Source says how the sentences of one origin are to be used.
type Source struct {
	Weight float64

	// Example says that each sentence shows a construction, which suits any word of the same class and
	// any feature of the same kind; or of any kind, if the noun is "feature". A neutral polarity then
	// stands for any.
	Example bool

	// Product, if set, keeps the phrases that are not plain to specs of that product, or for examples
	// to products of its kind.
	Product string

	// Anonymous keeps no phrase that is not plain.
	Anonymous bool

	// MaxRun, if set, is the most words in a row that a phrase keeps, and no sentence is kept whole.
	MaxRun int
}

// A Cutter adds what it learns to an inventory.
type Cutter struct {
	*inventory.Inventory
	Screen *privacy.Screen

	// A plain fragment can go with any noun, so one that is only a slip of the writer or the parser
	// would spoil many sentences. This counts the sightings of each, whatever its conditions.
	plain map[string]float64
}

// A sentence is the state of cutting one.
type sentence struct {
	*Cutter
	Source
	Sentence
	tree     *syntax.Sentence
	leaves   []*syntax.Node
	clauses  []syntax.Clause
	mentions []*mention
	labelled []bool        // by leaf: it is in some opinion's phrase
	topic    *mention      // the subject that the sentence before judged, or nil
	mood     spec.Polarity // of all opinions nearby, or "" if they differ or are none
	missed   bool          // a fragment of it was not kept
}

// Review cuts the sentences of one review. It returns those of them of which a part could not be kept.
func (c *Cutter) Review(sentences []Sentence, source Source) (incomplete []Sentence) {
	judged := map[*inventory.Noun]bool{}
	var topic *mention
	for i, input := range sentences {
		s := sentence{Cutter: c, Source: source, Sentence: input, tree: syntax.Analyze(input.WithFunctionTags())}
		s.leaves, s.clauses = s.tree.Leaves, s.tree.Clauses()
		s.findMentions()
		if s.Example && len(s.Labels.Opinions) == 0 {
			s.cutExampleScene()
		} else if s.cutOpinions(); !s.Example {
			s.topic, s.mood = topic, moodOf(sentences[max(i-moodReach, 0):min(i+moodReach+1, len(sentences))])
			s.cutNeutral()
			s.count(judged)
			topic = s.lastTopic()
		}
		if s.missed {
			incomplete = append(incomplete, input)
		}
	}
	if !source.Example {
		c.Reviews++
	}
	return incomplete
}

func (s *sentence) cutNeutral() {
	if s.Confidence < sureParse || s.Anonymous {
		return
	}
	if s.cutNouns(); s.MaxRun == 0 {
		s.cutDeeds()
	}
}

// moodReach is how many sentences each way show what a writer thinks of a fact.
const moodReach = 2

func moodOf(sentences []Sentence) (mood spec.Polarity) {
	opinions := 0
	for _, s := range sentences {
		for _, o := range s.Labels.Opinions {
			if o.Confidence < tagger.Threshold {
				continue
			}
			if opinions++; mood != "" && o.Polarity != mood {
				return ""
			}
			mood = o.Polarity
		}
	}
	if opinions < moodReach {
		return ""
	}
	return mood
}

// lastTopic returns the sentence's only mention, if that is a subject.
func (s *sentence) lastTopic() *mention {
	if len(s.mentions) == 1 && s.mentions[0].noun != "" && s.isSubjectOfTensedVerb(s.mentions[0]) {
		return s.mentions[0]
	}
	return nil
}

// A span is the leaves from start up to, but not including, end.
type span struct{ start, end int }

func spanOf(n *syntax.Node) span { return span{n.Start, n.End} }

func (a span) has(i int) bool       { return a.start <= i && i < a.end }
func (a span) covers(b span) bool   { return a.start <= b.start && b.end <= a.end }
func (a span) overlaps(b span) bool { return a.start < b.end && b.start < a.end }
func (a span) with(b span) span     { return span{min(a.start, b.start), max(a.end, b.end)} }

func (a span) indices() []int {
	indices := make([]int, 0, a.end-a.start)
	for i := a.start; i < a.end; i++ {
		indices = append(indices, i)
	}
	return indices
}
