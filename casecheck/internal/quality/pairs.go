package quality

import (
	"cmp"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/internal/dataset"
)

// A PairScore counts minimal pairs.
type PairScore struct{ Pairs, Right, Ties int }

// Accuracy returns the percentage of pairs whose bad sentence scored worse. A tie counts as half.
func (s PairScore) Accuracy() float64 {
	return 100 * (float64(s.Right) + float64(s.Ties)/2) / float64(s.Pairs)
}

// Strict is Accuracy with a tie counted as wrong.
func (s PairScore) Strict() float64 { return 100 * float64(s.Right) / float64(s.Pairs) }

// Pairs checks each sentence of a file of minimal pairs alone. It returns a score for each value of
// the given column, and for all pairs under "".
func Pairs(c *casecheck.Checker, data dataset.Dir, file, column string) (map[string]PairScore, error) {
	rows, err := data.Table(file)
	if err != nil {
		return nil, err
	}
	scores := map[string]PairScore{}
	for _, r := range rows {
		good, err := c.Check(r["good"])
		if err != nil {
			return nil, err
		}
		bad, err := c.Check(r["bad"])
		if err != nil {
			return nil, err
		}
		for _, group := range slices.Compact([]string{"", r[column]}) {
			s := scores[group]
			s.Pairs++
			if bad.ErrorScore > good.ErrorScore {
				s.Right++
			} else if bad.ErrorScore == good.ErrorScore {
				s.Ties++
			}
			scores[group] = s
		}
	}
	return scores, nil
}

// SP10K returns the Spearman correlation of the model's plausibility with people's ratings of the triples in one case.
func SP10K(m *casecheck.Model, data dataset.Dir, caseName string) (float64, error) {
	rows, err := data.Table("data/casecheck/sp10k-dev.tsv")
	if err != nil {
		return 0, err
	}
	var ours, theirs []float64
	for _, r := range rows {
		if r["case"] == caseName {
			rating, err := strconv.ParseFloat(r["score"], 64)
			if err != nil {
				return 0, err
			}
			plausibility, _ := m.Plausibility(r.Triple())
			ours, theirs = append(ours, plausibility), append(theirs, rating)
		}
	}
	return stat.Correlation(ranks(ours), ranks(theirs), nil), nil
}

// ranks gives equal values the mean of their ranks.
func ranks(values []float64) []float64 {
	sorted, out := slices.Sorted(slices.Values(values)), make([]float64, len(values))
	for i, v := range values {
		first, _ := slices.BinarySearch(sorted, v)
		end, _ := slices.BinarySearchFunc(sorted, v, func(x, v float64) int { return cmp.Or(cmp.Compare(x, v), -1) })
		out[i] = float64(first+end) / 2
	}
	return out
}
