package casecheck

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func TestPrecisionRecall(t *testing.T) {
	outcomes := []Outcome{{0.5, true}, {0.9, true}, {0.5, false}, {0.7, false}, {0.1, false}}
	want := []point{{1, 0.5}, {0.5, 0.5}, {0.5, 1}, {0.4, 1}}
	if diff := cmp.Diff(want, precisionRecall(outcomes), cmp.AllowUnexported(point{})); diff != "" {
		t.Error(diff)
	}
	if got, want := AveragePrecision(outcomes), (6*1+5*0.5)/11; math.Abs(got-want) > 1e-12 {
		t.Errorf("AP = %g, want %g", got, want)
	}
	if got := AveragePrecision([]Outcome{{1, false}}); !math.IsNaN(got) {
		t.Errorf("with no errors, AP = %g", got)
	}
}

func TestAveragePrecisionMatchesItsDefinition(t *testing.T) {
	outcome := rapid.Custom(func(t *rapid.T) Outcome {
		return Outcome{float64(rapid.IntRange(0, 9).Draw(t, "score")), rapid.Bool().Draw(t, "wrong")}
	})
	rapid.Check(t, func(t *rapid.T) {
		outcomes := append(rapid.SliceOf(outcome).Draw(t, "outcomes"), Outcome{3, true})
		var want float64
		for tenths := range 11 {
			var best float64
			for _, cut := range outcomes {
				var flagged, found, wrong float64
				for _, o := range outcomes {
					flagged += indicator(o.ErrorScore >= cut.ErrorScore)
					found += indicator(o.ErrorScore >= cut.ErrorScore && o.Wrong)
					wrong += indicator(o.Wrong)
				}
				if 10*found >= float64(tenths)*wrong {
					best = max(best, found/flagged)
				}
			}
			want += best / 11
		}
		if got := AveragePrecision(outcomes); math.Abs(got-want) > 1e-9 {
			t.Fatalf("AP = %g, want %g", got, want)
		}
	})
}

func TestFitLogisticFindsTheOdds(t *testing.T) {
	var rows []observation
	for i := range 400 {
		rows = append(rows, observation{features: []float64{1, float64(i % 2)}, positive: i%2 == 1 && i%8 != 1 || i%4 == 0})
	}
	if w := fitLogistic(rows, []float64{9, -9}, 1e-9); math.Abs(w[0]) > 1e-3 || math.Abs(w[1]-math.Log(3)) > 1e-3 {
		t.Errorf("weights are %v, want 0 and log 3", w)
	}
}
