package casecheck

import (
	"cmp"
	"math"
	"slices"
)

// An Outcome is a detector's error score for an item, and whether the item really is wrong.
type Outcome struct {
	ErrorScore float64
	Wrong      bool
}

// A point is what flagging every score from some threshold on achieves.
type point struct{ precision, recall float64 }

// precisionRecall returns a point for each distinct score, from the highest down. Equal scores are
// flagged together, so the order of outcomes does not matter; NaN ranks lowest. The curve is empty
// if no outcome is wrong.
func precisionRecall(outcomes []Outcome) []point {
	sorted := slices.SortedFunc(slices.Values(outcomes), func(a, b Outcome) int { return cmp.Compare(b.ErrorScore, a.ErrorScore) })
	var wrong, found float64
	for _, o := range sorted {
		wrong += indicator(o.Wrong)
	}
	if wrong == 0 {
		return nil
	}
	var curve []point
	for i, o := range sorted {
		if found += indicator(o.Wrong); i+1 == len(sorted) || cmp.Compare(sorted[i+1].ErrorScore, o.ErrorScore) != 0 {
			curve = append(curve, point{found / float64(i+1), found / wrong})
		}
	}
	return curve
}

// InterpolatedPrecision returns, for recalls of 0, 0.1, ... 1, the best precision at that recall or
// above. Equal scores are flagged together. All are NaN if no outcome is wrong.
func InterpolatedPrecision(outcomes []Outcome) (precision [11]float64) {
	curve, best := precisionRecall(outcomes), 0.0
	if len(curve) == 0 {
		best = math.NaN()
	}
	for tenths, i := 10, len(curve)-1; tenths >= 0; tenths-- {
		for ; i >= 0 && curve[i].recall >= float64(tenths)/10; i-- {
			best = max(best, curve[i].precision)
		}
		precision[tenths] = best
	}
	return precision
}

// AveragePrecision returns the 11-point average precision, from 0 to 1: the mean of
// [InterpolatedPrecision].
func AveragePrecision(outcomes []Outcome) (mean float64) {
	for _, p := range InterpolatedPrecision(outcomes) {
		mean += p
	}
	return mean / 11
}
