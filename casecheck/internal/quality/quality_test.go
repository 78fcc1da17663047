package quality

import (
	"math"
	"slices"
	"testing"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/en"
	"github.com/phraseloom/phraseloom/casecheck/internal/dataset"
	"github.com/phraseloom/phraseloom/casecheck/ja"
	"github.com/phraseloom/phraseloom/internal/testenv"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func atLeast(t *testing.T, name string, got, floor float64) {
	t.Helper()
	if t.Logf("%s: %.1f", name, got); !(got >= floor) {
		t.Errorf("%s is below %g", name, floor)
	}
}

func TestQualityParaphrases(t *testing.T) {
	data := dataset.Dir(testenv.Shared(t, ""))
	for _, c := range []struct {
		language, object      string
		checker               *casecheck.Checker
		random, byRule, alone float64
	}{{"en", "obj", en.Default(), 88, 82, 71}, {"ja", "を", ja.Default(), 83.5, 76, 66}} {
		t.Run(c.language, func(t *testing.T) {
			suite := must(NewSuite(c.checker, data, c.language))
			atLeast(t, "AP, random folds", must(suite.CrossValidate(false, 1)).AP(Paired), c.random)
			trials := must(suite.CrossValidate(true, 1))
			atLeast(t, "AP, folds by rule", trials.AP(Paired), c.byRule)
			atLeast(t, "AP, no source", trials.AP(Alone), c.alone)
			atLeast(t, "unedited sources passed", 100-trials.Flagged(Unedited), 95)
			atLeast(t, "errors found", trials.Errors().Flagged(Paired), 70)
			atLeast(t, "right case first", trials.RightFixes(""), 75)
			atLeast(t, "right case first, other than the object's", trials.RightFixes(c.object), 50)
		})
	}
}

func TestQualityEnglishJudgements(t *testing.T) {
	data, c := dataset.Dir(testenv.Shared(t, "")), en.Default()
	atLeast(t, "BLiMP", must(Pairs(c, data, dataset.BLiMP, ""))[""].Strict(), 85)
	atLeast(t, "Kyoto core", must(Pairs(c, data, dataset.Kyoto, "kind"))["core"].Accuracy(), 69)
	for _, name := range []string{"obj", "nsubj"} {
		atLeast(t, "100 x SP-10K Spearman, "+name, 100*must(SP10K(c.Model, data, name)), 75)
	}
}

func TestRanksShareTies(t *testing.T) {
	if got, want := ranks([]float64{5, 1, 5, 9}), []float64{2, 0.5, 2, 3.5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLabelsToMatch(t *testing.T) {
	c := Curves{Random: []float64{70}, Selective: []float64{50, 60, 80}}
	if got := c.LabelsToMatch(); got != 125 {
		t.Errorf("got %g, want 125", got)
	}
	if c.Random[0] = 90; !math.IsInf(c.LabelsToMatch(), 1) {
		t.Error("matched a figure that it never reaches")
	}
}
