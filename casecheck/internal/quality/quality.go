// Package quality measures a checker on the labelled sets, for the tests and for the measure command.
package quality

import (
	"context"
	"slices"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/internal/dataset"
)

// A Suite is a model without labels, and the paraphrases that it is calibrated and measured on.
type Suite struct {
	Checker     *casecheck.Checker
	Paraphrases []dataset.Paraphrase
}

// remembering extracts each sentence once. It is for one goroutine.
type remembering struct {
	extractor casecheck.Extractor
	single    map[string][]casecheck.Clause
	pairs     map[[2]string][2][]casecheck.Clause
}

func (r remembering) Extract(sentence string) (clauses []casecheck.Clause, err error) {
	clauses, ok := r.single[sentence]
	if !ok {
		if clauses, err = r.extractor.Extract(sentence); err == nil {
			r.single[sentence] = clauses
		}
	}
	return clauses, err
}

func (r remembering) ExtractPair(source, paraphrase string) (before, after []casecheck.Clause, err error) {
	key := [2]string{source, paraphrase}
	if pair, ok := r.pairs[key]; ok {
		return pair[0], pair[1], nil
	}
	if x, ok := r.extractor.(casecheck.PairExtractor); ok {
		before, after, err = x.ExtractPair(source, paraphrase)
	} else if before, err = r.Extract(source); err == nil {
		after, err = r.Extract(paraphrase)
	}
	if err == nil {
		r.pairs[key] = [2][]casecheck.Clause{before, after}
	}
	return before, after, err
}

// NewSuite strips c of all that it learned from labels, so that folds are honest.
func NewSuite(c *casecheck.Checker, data dataset.Dir, language string) (*Suite, error) {
	paraphrases, err := data.Paraphrases(language)
	x := remembering{c.Extractor, map[string][]casecheck.Clause{}, map[[2]string][2][]casecheck.Clause{}}
	return &Suite{&casecheck.Checker{Model: c.Model.Uncalibrated(), Extractor: x}, paraphrases}, err
}

// A Trial is what a checker that never saw a paraphrase made of it.
type Trial struct {
	Label                   casecheck.Label
	Paired, Alone, Unedited casecheck.Result // beside its source; without; and the source itself
}

// Trials holds a trial for each paraphrase.
type Trials []Trial

// CrossValidate calibrates the default model on each fold's complement, and tries it on the fold.
func (s *Suite) CrossValidate(byRule bool, seed uint64) (Trials, error) {
	return crossValidate(s.Paraphrases, byRule, seed,
		func(training []dataset.Paraphrase) (func(dataset.Paraphrase) (Trial, error), error) {
			c, err := s.Checker.Calibrate(context.Background(), dataset.Labelled(training))
			return func(p dataset.Paraphrase) (t Trial, err error) {
				t.Label = p.Label
				if t.Paired, err = c.CheckParaphrase(p.Source, p.Sentence); err != nil {
					return t, err
				}
				if t.Alone, err = c.Check(p.Sentence); err != nil {
					return t, err
				}
				t.Unedited, err = c.Check(p.Source)
				return t, err
			}, err
		})
}

// A View picks one of a trial's results.
type View func(Trial) casecheck.Result

// Paired views the paraphrase beside its source.
func Paired(t Trial) casecheck.Result { return t.Paired }

// Alone views the paraphrase without its source.
func Alone(t Trial) casecheck.Result { return t.Alone }

// Unedited views the source.
func Unedited(t Trial) casecheck.Result { return t.Unedited }

// Outcomes pairs the error scores with the labels.
func (ts Trials) Outcomes(view View) []casecheck.Outcome {
	out := make([]casecheck.Outcome, len(ts))
	for i, t := range ts {
		out[i] = casecheck.Outcome{ErrorScore: view(t).ErrorScore, Wrong: t.Label.Wrong}
	}
	return out
}

// AP returns the 11-point average precision, in per cent.
func (ts Trials) AP(view View) float64 { return 100 * casecheck.AveragePrecision(ts.Outcomes(view)) }

// Where returns the trials whose label matches.
func (ts Trials) Where(match func(casecheck.Label) bool) Trials {
	return slices.DeleteFunc(slices.Clone(ts), func(t Trial) bool { return !match(t.Label) })
}

// Errors returns the trials of wrong paraphrases.
func (ts Trials) Errors() Trials { return ts.Where(func(l casecheck.Label) bool { return l.Wrong }) }

func (ts Trials) percent(holds func(Trial) bool) float64 {
	n := 0
	for _, t := range ts {
		if holds(t) {
			n++
		}
	}
	return 100 * float64(n) / float64(len(ts))
}

// Flagged returns the percentage judged wrong.
func (ts Trials) Flagged(view View) float64 {
	return ts.percent(func(t Trial) bool { return view(t).Verdict == casecheck.Wrong })
}

func worst(r casecheck.Result) (w casecheck.Finding) {
	for _, f := range r.Findings {
		if f.ErrorScore >= w.ErrorScore {
			w = f
		}
	}
	return w
}

// RightFixes returns the percentage of labelled fixes, other than except, that the worst finding
// of the paraphrase suggests. An error that was not noticed counts against it.
func (ts Trials) RightFixes(except string) float64 {
	fixable := ts.Where(func(l casecheck.Label) bool { return l.Fix != "" && l.Fix != except })
	return fixable.percent(func(t Trial) bool { return worst(t.Paired).Fix == t.Label.Fix })
}

// RightKinds returns the percentage of errors whose worst finding blames the right one of case and noun.
func (ts Trials) RightKinds() float64 {
	return ts.Errors().percent(func(t Trial) bool {
		kind := worst(t.Paired).Kind
		return kind == t.Label.Kind || kind == casecheck.Surplus && t.Label.Kind == casecheck.WrongCase
	})
}
