package casecheck

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
func logit(p float64) float64   { return math.Log((p + 1e-12) / (1 - p + 1e-12)) }

// An observation is one row of a logistic regression.
type observation struct {
	features []float64
	offset   float64 // added to the weighted sum
	positive bool
}

func indicator(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

// fitLogistic returns the likeliest weights under a Gaussian prior with the given mean and
// precision, by Newton's method with step halving. With no rows that is the prior's mean.
func fitLogistic(rows []observation, prior []float64, precision float64) []float64 {
	loss := func(w []float64) float64 {
		distance := floats.Distance(w, prior, 2)
		sum := precision / 2 * distance * distance
		for _, r := range rows {
			margin := (2*indicator(r.positive) - 1) * (floats.Dot(w, r.features) + r.offset)
			sum += max(-margin, 0) + math.Log1p(math.Exp(-math.Abs(margin)))
		}
		return sum
	}
	n, w := len(prior), slices.Clone(prior)
	for best := loss(w); ; {
		gradient, hessian := make([]float64, n), mat.NewSymDense(n, nil)
		for i := range n {
			gradient[i] = precision * (prior[i] - w[i])
			hessian.SetSym(i, i, precision)
		}
		for _, r := range rows {
			p := sigmoid(floats.Dot(w, r.features) + r.offset)
			floats.AddScaled(gradient, indicator(r.positive)-p, r.features)
			hessian.SymRankOne(hessian, p*(1-p), mat.NewVecDense(n, r.features))
		}
		var factors mat.Cholesky
		var step mat.VecDense
		if !factors.Factorize(hessian) || factors.SolveVecTo(&step, mat.NewVecDense(n, gradient)) != nil {
			return w
		}
		next, before := make([]float64, n), best
		for size := 1.0; size > 1e-3 && best == before; size /= 2 {
			if l := loss(floats.AddScaledTo(next, w, size, step.RawVector().Data)); l < best {
				w, best = next, l
			}
		}
		if before-best < 1e-4 {
			return w
		}
	}
}

// A prior says how far observations may move weights.
type prior struct {
	precision float64
	// keepBaseRate is set if the share of positive observations is an accident of sampling. They
	// then get an intercept of their own, which is fitted freely and thrown away.
	keepBaseRate bool
}

func (p prior) fit(rows []observation, mean []float64) []float64 {
	if !p.keepBaseRate {
		return fitLogistic(rows, mean, p.precision)
	}
	const free = 1000 // a feature so large needs so small a weight that the prior does not hold it back
	extended := slices.Clone(rows)
	for i, r := range rows {
		extended[i].features = append(slices.Clip(r.features), free)
	}
	return fitLogistic(extended, append(slices.Clip(mean), 0), p.precision)[:len(mean)]
}
