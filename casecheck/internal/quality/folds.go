package quality

import (
	"fmt"
	"math/rand/v2"

	"github.com/phraseloom/phraseloom/casecheck/internal/dataset"
)

const folds = 5

// crossValidate deals the paraphrases into folds at random, singly or by rule. For each fold it calls
// train on the other folds, and applies the function that train returns to the fold's paraphrases.
// Results are in the order of the paraphrases.
func crossValidate[R any](all []dataset.Paraphrase, byRule bool, seed uint64,
	train func([]dataset.Paraphrase) (func(dataset.Paraphrase) (R, error), error),
) ([]R, error) {
	groups, ids := make([]int, len(all)), map[string]int{}
	for i, p := range all {
		name := fmt.Sprint(i)
		if byRule {
			name = p.Rule
		}
		if _, ok := ids[name]; !ok {
			ids[name] = len(ids)
		}
		groups[i] = ids[name]
	}
	places, results := rand.New(rand.NewPCG(seed, 0)).Perm(len(ids)), make([]R, len(all))
	for fold := range folds {
		var training []dataset.Paraphrase
		for i, p := range all {
			if places[groups[i]]%folds != fold {
				training = append(training, p)
			}
		}
		apply, err := train(training)
		for i := 0; i < len(all) && err == nil; i++ {
			if places[groups[i]]%folds == fold {
				results[i], err = apply(all[i])
			}
		}
		if err != nil {
			return nil, fmt.Errorf("fold %d: %w", fold+1, err)
		}
	}
	return results, nil
}
