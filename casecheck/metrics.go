package casecheck

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// An Outcome is a detector's error score for an item, and whether the item really is wrong.
type Outcome struct {
	ErrorScore float64
	Wrong      bool
}

// A Point is what flagging every score of at least Threshold achieves.
type Point struct{ Threshold, Precision, Recall float64 }

// PrecisionRecall returns a point for each distinct score, from the highest down. Equal scores are
// flagged together, so the order of outcomes does not matter; NaN ranks lowest. The curve is empty
// if no outcome is wrong.
func PrecisionRecall(outcomes []Outcome) []Point {
	sorted := slices.SortedFunc(slices.Values(outcomes), func(a, b Outcome) int { return cmp.Compare(b.ErrorScore, a.ErrorScore) })
	var wrong, found float64
	for _, o := range sorted {
		wrong += indicator(o.Wrong)
	}
	if wrong == 0 {
		return nil
	}
	var curve []Point
	for i, o := range sorted {
		if found += indicator(o.Wrong); i+1 == len(sorted) || cmp.Compare(sorted[i+1].ErrorScore, o.ErrorScore) != 0 {
			curve = append(curve, Point{o.ErrorScore, found / float64(i+1), found / wrong})
		}
	}
	return curve
}

// InterpolatedPrecision returns, for recalls of 0, 0.1, ... 1, the best precision at that recall or
// above. All are NaN if no outcome is wrong.
func InterpolatedPrecision(outcomes []Outcome) (precision [11]float64) {
	curve, best := PrecisionRecall(outcomes), 0.0
	if len(curve) == 0 {
		best = math.NaN()
	}
	for tenths, i := 10, len(curve)-1; tenths >= 0; tenths-- {
		for ; i >= 0 && curve[i].Recall >= float64(tenths)/10; i-- {
			best = max(best, curve[i].Precision)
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

// Folds describe how [CrossValidate] splits items.
type Folds[T any] struct {
	Count int            // 5 by default
	Group func(T) string // items of one group stay in one fold; by default each is its own
}

// CrossValidate deals the items into folds at random. For each fold it calls train on the other
// folds, and applies the function that train returns to the fold's items. Results are in the order
// of the items.
func CrossValidate[T, R any](items []T, folds Folds[T], rng *rand.Rand, train func([]T) (func(T) (R, error), error)) ([]R, error) {
	groups, ids := make([]int, len(items)), map[string]int{}
	for i, item := range items {
		name := fmt.Sprint(i)
		if folds.Group != nil {
			name = folds.Group(item)
		}
		if _, ok := ids[name]; !ok {
			ids[name] = len(ids)
		}
		groups[i] = ids[name]
	}
	count := cmp.Or(folds.Count, 5)
	if count < 2 || count > len(ids) {
		return nil, fmt.Errorf("cannot split %d groups into %d folds", len(ids), count)
	}
	places, results := rng.Perm(len(ids)), make([]R, len(items))
	for fold := range count {
		var training []T
		for i, item := range items {
			if places[groups[i]]%count != fold {
				training = append(training, item)
			}
		}
		apply, err := train(training)
		for i := 0; i < len(items) && err == nil; i++ {
			if places[groups[i]]%count == fold {
				results[i], err = apply(items[i])
			}
		}
		if err != nil {
			return nil, fmt.Errorf("fold %d: %w", fold+1, err)
		}
	}
	return results, nil
}
