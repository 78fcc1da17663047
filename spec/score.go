package spec

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
)

// An Extractor finds the opinions in a review's text. Each has a Feature and an Adjective; those
// are scored, with Negated and any Polarity. Other fields are optional, and spans are in bytes of
// the text. It takes any text, gives the same opinions for the same one, and leaves a result alone
// once it is returned. It is never called concurrently. Package spec/spectest checks all this.
type Extractor interface {
	Extract(ctx context.Context, text string) ([]Opinion, error)
}

// ExtractorFunc makes an [Extractor] of a function that cannot fail.
type ExtractorFunc func(text string) []Opinion

// Extract calls f.
func (f ExtractorFunc) Extract(_ context.Context, text string) ([]Opinion, error) {
	return f(text), nil
}

// ScoreOptions are the settings of scoring. The zero value is ready to use.
type ScoreOptions struct {
	// Progress, if set, is told now and then how many reviews are done. Total is 0 until the last call.
	Progress func(done, total int)
}

// Score runs an extractor over labelled reviews. Memory does not grow with their number.
//
// An extracted opinion is correct if a label of the same review has its feature, its adjective and
// its negation, and its polarity if both give one. Case is ignored, and each word may be given as the
// spec has it ("room") or as the text does ("bedrooms"). A label is matched once, so a repeated
// opinion counts against precision.
func Score(ctx context.Context, extractor Extractor, reviews iter.Seq[Review], options ScoreOptions) (*Scores, error) {
	if err := checkArguments(extractor, reviews); err != nil {
		return nil, err
	}
	s := newScorer(options)
	for review := range reviews {
		if _, err := s.run(ctx, extractor, review, false, ""); err != nil {
			return nil, err
		}
	}
	return s.scores()
}

// ScorePairs is [Score] over both reviews of each pair, and also fills in [Scores.Stress].
func ScorePairs(ctx context.Context, extractor Extractor, pairs iter.Seq[Pair], options ScoreOptions) (*Scores, error) {
	if err := checkArguments(extractor, pairs); err != nil {
		return nil, err
	}
	s := newScorer(options)
	for pair := range pairs {
		original, err := s.run(ctx, extractor, pair.Original, true, pair.Target)
		if err != nil {
			return nil, err
		}
		changed, err := s.run(ctx, extractor, pair.Changed, true, pair.Target)
		if err != nil {
			return nil, err
		}
		s.addPair(pair.Kind, original, changed)
	}
	return s.scores()
}

func checkArguments[T Review | Pair](extractor Extractor, items iter.Seq[T]) error {
	if f, isFunc := extractor.(ExtractorFunc); extractor == nil || isFunc && f == nil {
		return errors.New("the extractor is nil")
	}
	if items == nil {
		return errNilSeq
	}
	return nil
}

// run scores one review, and reports whether the extractor was right about the target of a pair.
func (s *scorer) run(ctx context.Context, extractor Extractor, review Review, paired bool, target string) (bool, error) {
	if err := ctx.Err(); err != nil {
		return false, err
	}
	extracted, err := extractor.Extract(ctx, review.Text)
	err = errors.Join(err, review.check(), review.checkScorable(paired, target), checkPolarities(review.Opinions), checkPolarities(extracted))
	if err != nil {
		return false, fmt.Errorf("review %d: %w", review.ID, err)
	}
	return s.add(&review, extracted, target), nil
}

// checkScorable refuses labels that no extractor could match, and a target that none could miss.
func (r *Review) checkScorable(paired bool, target string) error {
	for i := range r.Opinions {
		if o := &r.Opinions[i]; isBlank(o.Adjective) {
			return fmt.Errorf(`the label of %q has no "adjective" to score against`, o.Feature)
		}
	}
	if paired && !slices.ContainsFunc(r.Opinions, func(o Opinion) bool { return fold(o.Feature) == fold(target) }) {
		return fmt.Errorf("the pair's target, %.40q, is the feature of no label", target)
	}
	return nil
}

func checkPolarities(opinions []Opinion) error {
	for i := range opinions {
		if _, err := parsePolarity(string(opinions[i].Polarity)); err != nil {
			return fmt.Errorf("%q: %w", &opinions[i], err)
		}
	}
	return nil
}

// Scores are the measures of an extractor on a corpus.
type Scores struct {
	Reviews    int
	Unanswered int // reviews with no line in a file of predictions; nothing counts as extracted from them

	Overall        Counts
	ByFeature      []Group // by name, with features that no label has last, as one group named "(other)"
	ByConstruction []Group // a wrong opinion counts under the label nearest to it, or else as "(other)"
	ByNegation     []Group // "affirmed" and "negated"

	// Distance is the total variation distance between the specified and the extracted
	// Proportions: 0 if the extractor gives the right mix of opinions, even from few of them, and 1
	// if the two have nothing in common.
	Distance    Estimate
	Proportions []Proportion // by feature and adjective

	Misses []Miss   // the commonest first
	Stress []Stress // by kind; empty unless pairs were scored
}

// Counts are numbers of opinions.
type Counts struct {
	Labelled  int // in the labels
	Extracted int // found by the extractor
	Correct   int // in both
}

// Precision is the share of the extracted opinions that are correct, or 0 if there are none.
func (c Counts) Precision() float64 { return ratio(c.Correct, c.Extracted) }

// Recall is the share of the labelled opinions that were extracted, or 0 if there are none.
func (c Counts) Recall() float64 { return ratio(c.Correct, c.Labelled) }

// F1 is the harmonic mean of precision and recall.
func (c Counts) F1() float64 { return ratio(2*c.Correct, c.Labelled+c.Extracted) }

// String gives precision, recall and F1.
func (c Counts) String() string {
	return fmt.Sprintf("precision %.3f, recall %.3f, F1 %.3f", c.Precision(), c.Recall(), c.F1())
}

func (c *Counts) add(other Counts) {
	c.Labelled += other.Labelled
	c.Extracted += other.Extracted
	c.Correct += other.Correct
}

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// A Group is the counts of one feature, construction or state of negation.
type Group struct {
	Name string
	Counts
}

// An Estimate is a measured value with its 95% confidence interval.
type Estimate struct{ Value, Low, High float64 }

// A Proportion compares how often the labels and the extractor give one opinion. The labels of a
// generated corpus have its spec's counts.
type Proportion struct {
	Opinion string // such as "room: not clean", or "(other)" for all that no label has
	Counts
	Specified float64  // its share of the labelled opinions
	Found     Estimate // its share of the extracted opinions, with Wilson's interval
}

// A Miss is one kind of error, with the shortest sentence in which it was made.
type Miss struct {
	Cause        Cause
	Construction Construction // of the nearest label, if there is one
	Negated      bool         // whether that label is negated
	Count        int

	ReviewID            int
	Sentence            string
	Labelled, Extracted string // such as "room: not clean"; empty for none
}

// Cause says what an extractor did wrong.
type Cause string

// The causes.
const (
	Missed         Cause = "missed"          // nothing like the label was extracted
	WrongPolarity  Cause = "wrong polarity"  // all else is right
	WrongNegation  Cause = "wrong negation"  // the feature and adjective are right
	WrongAdjective Cause = "wrong adjective" // the feature is right
	WrongFeature   Cause = "wrong feature"   // the adjective is right
	Spurious       Cause = "spurious"        // the opinion stands for no label
)

// Stress counts the pairs of one kind in which the extractor gave exactly the labelled opinion of
// the target.
type Stress struct {
	Kind                    PairKind
	Pairs                   int
	Original, Changed, Both int // right before the change, after it, and both
}
