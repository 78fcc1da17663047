package spec

import (
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
)

// A Writer writes a sentence that states one opinion. A *grammar.Generator is one.
type Writer interface {
	// Write returns a sentence with the given text in each named slot, and each slot's span under the
	// same name. It takes all its randomness from rng.
	Write(rng *rand.Rand, slots map[string]string) (text string, spans map[string]Span, err error)
}

// The slots that [Plan.Reviews] asks a [Writer] to fill.
const (
	FeatureSlot  = "feature"
	OpinionSlot  = "opinion"
	NegationSlot = "negation" // the word "not", before the opinion word; only for a negated opinion
)

// Reviews yields the planned corpus, with a sentence by w for each opinion. The labels are true if w
// says nothing else that judges. An error is the last item.
func (p *Plan) Reviews(w Writer) iter.Seq2[Review, error] {
	return func(yield func(Review, error) bool) {
		for i := range p.reviews {
			review, err := p.write(w, i)
			if err != nil {
				yield(Review{}, fmt.Errorf("review %d: %w", i, err))
				return
			}
			if !yield(review, nil) {
				return
			}
		}
	}
}

func (p *Plan) write(w Writer, i int) (Review, error) {
	if w == nil {
		return Review{}, errors.New("the writer is nil")
	}
	review, rng := Review{ID: i}, p.Rand(i)
	for _, m := range p.AppendMentions(nil, i) {
		o := p.Opinion(m)
		slots := map[string]string{FeatureSlot: o.Feature, OpinionSlot: o.Adjective}
		if o.Negated {
			slots[NegationSlot] = "not"
		}
		text, spans, err := w.Write(rng, slots)
		if err != nil {
			return Review{}, fmt.Errorf("%q: %w", o, err)
		}
		for name := range slots {
			if span := spans[name]; !span.Within(Span{End: len(text)}) || span.Start == span.End {
				return Review{}, fmt.Errorf("the writer gave the span %v for the %s in %q", span, name, text)
			}
		}
		o.FeatureSpan, o.AdjectiveSpan = spans[FeatureSlot], spans[OpinionSlot]
		if not := spans[NegationSlot]; o.Negated && not.Start < o.AdjectiveSpan.Start {
			o.PhraseSpan = Span{Start: not.Start, End: o.AdjectiveSpan.End}
		}
		o.FeatureText, o.AdjectiveText = o.FeatureSpan.Of(text), o.AdjectiveSpan.Of(text)
		review.Append(text, o)
	}
	return review, review.check()
}

// Append adds a sentence to the review, with its opinions, whose spans count from the sentence's start.
func (r *Review) Append(sentence string, opinions ...Opinion) {
	separator := ""
	if r.Text != "" {
		separator = " "
	}
	start := len(r.Text) + len(separator)
	r.Text += separator + sentence
	r.Sentences = append(r.Sentences, Span{Start: start, End: len(r.Text)})
	for _, o := range opinions {
		for _, span := range []*Span{&o.FeatureSpan, &o.AdjectiveSpan, &o.PhraseSpan} {
			if given(*span) {
				*span = Span{Start: start + span.Start, End: start + span.End}
			}
		}
		r.Opinions = append(r.Opinions, o)
	}
}

// Opinion returns the label of one of the plan's mentions, without its place in a text.
func (p *Plan) Opinion(m Mention) Opinion {
	o := p.features[m.Feature].labels[m.Adjective]
	if m.Negated {
		o.Negated, o.Polarity = true, o.Polarity.Opposite()
	}
	return o
}

// Rand returns the random numbers of review i, which depend on nothing but the seed and i.
func (p *Plan) Rand(i int) *rand.Rand { return rand.New(rand.NewPCG(mix(p.seed), mix(uint64(i)))) }
