package quality

import (
	"slices"
	"strconv"
	"testing"

	"github.com/phraseloom/phraseloom/casecheck/internal/dataset"
)

func TestFoldsKeepRulesApart(t *testing.T) {
	all := make([]dataset.Paraphrase, 40)
	for i := range all {
		all[i].Sentence, all[i].Rule = strconv.Itoa(i), strconv.Itoa(i%7)
	}
	got, err := crossValidate(all, true, 2, func(training []dataset.Paraphrase) (func(dataset.Paraphrase) (dataset.Paraphrase, error), error) {
		return func(p dataset.Paraphrase) (dataset.Paraphrase, error) {
			if slices.ContainsFunc(training, func(other dataset.Paraphrase) bool { return other.Rule == p.Rule }) || len(training) < 25 {
				t.Errorf("%v is tested after training on %v", p, training)
			}
			return p, nil
		}, nil
	})
	if err != nil || !slices.Equal(got, all) {
		t.Errorf("results are %v, %v", got, err)
	}
}
