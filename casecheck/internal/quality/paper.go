package quality

import (
	"math"
	"slices"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/internal/dataset"
)

// A Learner makes one of the paper's models from labels.
type Learner func([]casecheck.Label) (casecheck.Scorer, error)

// Fixed is the learner of a model that uses no labels.
func Fixed(s casecheck.Scorer) Learner {
	return func([]casecheck.Label) (casecheck.Scorer, error) { return s, nil }
}

// Neg learns the nearest-neighbour model.
func (s *Suite) Neg(labels []casecheck.Label) (casecheck.Scorer, error) {
	return casecheck.NewNeg(s.Checker.Pos(), labels), nil
}

// Ens learns the ensemble.
func (s *Suite) Ens(labels []casecheck.Label) (casecheck.Scorer, error) {
	return casecheck.NewEns(s.Checker.Pos(), casecheck.MutualInformation, labels)
}

func labelsOf(paraphrases []dataset.Paraphrase) []casecheck.Label {
	labels := make([]casecheck.Label, len(paraphrases))
	for i, p := range paraphrases {
		labels[i] = p.Label
	}
	return labels
}

// outcome scores the worst of the triples that a paraphrase changed, or gives NaN if it cannot tell.
func (s *Suite) outcome(scorer casecheck.Scorer, p dataset.Paraphrase) (casecheck.Outcome, error) {
	result, err := s.Checker.CheckParaphrase(p.Source, p.Sentence)
	var triples []casecheck.Triple
	for _, f := range result.Findings {
		if f.Kind != casecheck.Missing {
			triples = append(triples, f.Counted)
		}
	}
	score, known := casecheck.Worst(scorer, triples)
	if !known {
		score = math.NaN()
	}
	return casecheck.Outcome{ErrorScore: score, Wrong: p.Label.Wrong}, err
}

// rankUnknownMidway gives the median score to what a model could not judge.
func rankUnknownMidway(outcomes []casecheck.Outcome) []casecheck.Outcome {
	var known []float64
	for _, o := range outcomes {
		if !math.IsNaN(o.ErrorScore) {
			known = append(known, o.ErrorScore)
		}
	}
	slices.Sort(known)
	for i, o := range outcomes {
		if math.IsNaN(o.ErrorScore) && len(known) > 0 {
			outcomes[i].ErrorScore = known[len(known)/2]
		}
	}
	return outcomes
}

// CrossValidatePaper is [Suite.CrossValidate] for one of the paper's models.
func (s *Suite) CrossValidatePaper(learn Learner, byRule bool, seed uint64) ([]casecheck.Outcome, error) {
	outcomes, err := crossValidate(s.Paraphrases, byRule, seed,
		func(training []dataset.Paraphrase) (func(dataset.Paraphrase) (casecheck.Outcome, error), error) {
			scorer, err := learn(labelsOf(training))
			return func(p dataset.Paraphrase) (casecheck.Outcome, error) { return s.outcome(scorer, p) }, err
		})
	return rankUnknownMidway(outcomes), err
}
