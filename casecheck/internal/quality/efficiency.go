package quality

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/internal/dataset"
)

// Budgets are the numbers of labels at which learning curves are measured.
var Budgets = []float64{50, 100, 150, 200, 300, 400, 600, 800}

// Curves hold the mean AP, in per cent, at each budget.
type Curves struct{ Random, Selective []float64 }

// LabelsToMatch returns the budget, interpolated, at which selective sampling first does as well as
// random sampling does with the largest. It is infinite if it never does.
func (c Curves) LabelsToMatch() float64 {
	goal := c.Random[len(c.Random)-1]
	switch i := slices.IndexFunc(c.Selective, func(ap float64) bool { return ap >= goal }); i {
	case -1:
		return math.Inf(1)
	case 0:
		return Budgets[0]
	default:
		return Budgets[i] - (Budgets[i]-Budgets[i-1])*(c.Selective[i]-goal)/(c.Selective[i]-c.Selective[i-1])
	}
}

// A Student learns from some labelled paraphrases and returns its outcomes on others.
type Student func(training, test []dataset.Paraphrase) ([]casecheck.Outcome, error)

// PaperStudent makes a student of one of the paper's models.
func (s *Suite) PaperStudent(learn Learner) Student {
	return func(training, test []dataset.Paraphrase) ([]casecheck.Outcome, error) {
		scorer, err := learn(labelsOf(training))
		outcomes := make([]casecheck.Outcome, len(test))
		for i := 0; i < len(test) && err == nil; i++ {
			outcomes[i], err = s.outcome(scorer, test[i])
		}
		return rankUnknownMidway(outcomes), err
	}
}

// DefaultStudent calibrates the default model.
func (s *Suite) DefaultStudent(training, test []dataset.Paraphrase) ([]casecheck.Outcome, error) {
	c, err := s.Checker.Calibrate(context.Background(), dataset.Labelled(training))
	outcomes := make([]casecheck.Outcome, len(test))
	for i := 0; i < len(test) && err == nil; i++ {
		var r casecheck.Result
		r, err = c.CheckParaphrase(test[i].Source, test[i].Sentence)
		outcomes[i] = casecheck.Outcome{ErrorScore: r.ErrorScore, Wrong: test[i].Label.Wrong}
	}
	return outcomes, err
}

// A Sampler orders a pool of paraphrases for labelling, as far as the largest budget.
type Sampler func(pool []dataset.Paraphrase) ([]dataset.Paraphrase, error)

// LearningCurves holds out a random fifth of the paraphrases for each seed, and labels the rest in
// random order and in the order that the sampler asks for them.
func (s *Suite) LearningCurves(student Student, sampler Sampler, seeds int) (Curves, error) {
	curves := Curves{make([]float64, len(Budgets)), make([]float64, len(Budgets))}
	for seed := range seeds {
		all := slices.Clone(s.Paraphrases)
		rand.New(rand.NewPCG(uint64(seed), 1)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		test, random := all[:len(all)/5], all[len(all)/5:]
		selective, err := sampler(random)
		if err != nil {
			return curves, err
		}
		for i, budget := range Budgets {
			for _, arm := range []struct {
				order []dataset.Paraphrase
				curve []float64
			}{{random, curves.Random}, {selective, curves.Selective}} {
				outcomes, err := student(arm.order[:int(budget)], test)
				if err != nil {
					return curves, err
				}
				arm.curve[i] += 100 * casecheck.AveragePrecision(outcomes) / float64(seeds)
			}
		}
	}
	return curves, nil
}

// DefaultSampler asks [casecheck.Checker.SelectSentences], and calibrates after each batch. A batch
// is ten labels, or a quarter of those so far if that is more.
func (s *Suite) DefaultSampler(pool []dataset.Paraphrase) (order []dataset.Paraphrase, err error) {
	ctx, c := context.Background(), s.Checker
	for pool = slices.Clone(pool); ; {
		pairs := make([]casecheck.Pair, len(pool))
		for i, p := range pool {
			pairs[i] = casecheck.Pair{Sentence: p.Sentence, Source: p.Source}
		}
		next, err := c.SelectSentences(ctx, pairs, max(10, len(order)/4))
		if err != nil {
			return nil, err
		}
		for _, i := range next {
			order = append(order, pool[i])
		}
		if len(next) == 0 || len(order) >= int(slices.Max(Budgets)) {
			return order, nil
		}
		for _, i := range slices.Backward(slices.Sorted(slices.Values(next))) {
			pool = slices.Delete(pool, i, i+1)
		}
		if c, err = s.Checker.Calibrate(ctx, dataset.Labelled(order)); err != nil {
			return nil, err
		}
	}
}

// PaperSampler asks [casecheck.Select], with Pos's doubt.
func (s *Suite) PaperSampler(pool []dataset.Paraphrase) (order []dataset.Paraphrase, err error) {
	doubt := s.Checker.Pos().Scorer(casecheck.MutualInformation)
	triples, byTriple := make([]casecheck.Triple, len(pool)), map[casecheck.Triple]dataset.Paraphrase{}
	for i, p := range pool {
		triples[i], byTriple[p.Label.Triple] = p.Label.Triple, p
	}
	const batch = 10
	for {
		next := casecheck.Select(triples, batch, doubt, s.Checker.Pos(), labelsOf(order))
		for _, t := range next {
			order = append(order, byTriple[t])
		}
		if len(next) < batch {
			return order, nil
		}
	}
}
