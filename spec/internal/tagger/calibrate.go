package tagger

import (
	"cmp"
	"math"
	"slices"

	"github.com/phraseloom/phraseloom/spec/internal/dataset"
)

// A calibration turns a guess into chances that come true as often as they say.
type calibration struct{ opinion, judging, unasserted, neutral regression }

func (c *calibration) regressions() []*regression {
	return []*regression{&c.opinion, &c.judging, &c.unasserted, &c.neutral}
}

func (c *calibration) apply(g guess) Result {
	result := Result{Judging: g.judging, Unasserted: g.unasserted, Neutral: c.neutral.chance(g.neutralTerms())}
	for _, candidate := range g.candidates {
		if candidate.Confidence = c.opinion.chance(candidate.terms()); candidate.Confidence >= MinConfidence {
			result.Opinions = append(result.Opinions, candidate.Opinion)
		}
	}
	result.Opinions = withoutRivals(result.Opinions, len(g.judging))
	for i := range g.judging {
		result.Judging[i] = c.judging.chance(tokenTerms(g.judging[i]))
		result.Unasserted[i] = c.unasserted.chance(tokenTerms(g.unasserted[i]))
	}
	return result
}

// withoutRivals drops each opinion that cannot hold together with a likelier one.
func withoutRivals(opinions []Opinion, tokens int) []Opinion {
	slices.SortStableFunc(opinions, func(a, b Opinion) int { return cmp.Compare(b.Confidence, a.Confidence) })
	var kept []Opinion
	byToken := make([][]Opinion, tokens) // those whose phrase holds it
	for _, o := range opinions {
		phrase := byToken[o.Phrase.Start:o.Phrase.End]
		if slices.ContainsFunc(slices.Concat(phrase...), o.excludes) {
			continue
		}
		kept = append(kept, o)
		for i := range phrase {
			phrase[i] = append(phrase[i], o)
		}
	}
	slices.SortFunc(kept, func(a, b Opinion) int {
		return cmp.Or(cmp.Compare(a.Phrase.Start, b.Phrase.Start), cmp.Compare(a.Target.Start, b.Target.Start))
	})
	return kept
}

// excludes reports whether two opinions whose phrases overlap are rival readings.
func (o Opinion) excludes(other Opinion) bool {
	return o.Phrase != other.Phrase || o.Target.Overlaps(other.Target) ||
		o.TargetKind == dataset.NoTarget || other.TargetKind == dataset.NoTarget
}

// calibrate fits the calibration to sentences that the networks were not trained on.
func (t *Tagger) calibrate(examples []Example) {
	var opinion, judging, unasserted, neutral []observation
	for _, e := range examples {
		g := t.guess(analyse(e.Tree))
		for _, c := range g.candidates {
			opinion = append(opinion, observation{c.terms(), slices.Contains(e.Opinions, c.Opinion)})
		}
		for i := range g.judging {
			judging = append(judging, observation{tokenTerms(g.judging[i]), e.Judging[i]})
			unasserted = append(unasserted, observation{tokenTerms(g.unasserted[i]), e.Unasserted[i]})
		}
		neutral = append(neutral, observation{g.neutralTerms(), !slices.Contains(e.Judging, true)})
	}
	t.calibration = calibration{fit(opinion), fit(judging), fit(unasserted), fit(neutral)}
}

// terms are the inputs of a regression. The first is always 1, and those that are not needed are 0.
type terms [9]float64

func (c candidate) terms() terms {
	all := c.phrase.anchorChance * c.phrase.rangeChance * c.link * c.polarity * c.target.rangeChance
	var untargeted float64
	if c.TargetKind == dataset.NoTarget {
		untargeted = 1
	}
	return terms{
		1, logit(all), untargeted, log(c.link), log(c.polarity),
		log(c.phrase.anchorChance), log(c.phrase.rangeChance), log(c.target.anchorChance), log(c.target.rangeChance),
	}
}

func tokenTerms(chance float32) terms { return terms{1, logit(chance)} }

func (g guess) neutralTerms() terms {
	var top float32
	for _, chance := range g.judging {
		top = max(top, chance)
	}
	return terms{1, g.evidence, logit(top)}
}

// maxLogit bounds log odds, beyond which a float32 chance is all but 0 or 1.
const maxLogit = 12

func log(chance float32) float64   { return max(math.Log(float64(chance)), -maxLogit) }
func logit(chance float32) float64 { return log(chance) - log(1-chance) }

// A regression is the weights of a logistic regression.
type regression terms

type observation struct {
	terms   terms
	outcome bool
}

func (r *regression) chance(t terms) float32 {
	var sum float64
	for i, weight := range r {
		sum += weight * t[i]
	}
	return float32(sigmoid(sum))
}

// fit finds the likeliest weights under a standard normal prior, by Newton steps on one at a time.
func fit(observations []observation) (r regression) {
	const sweeps, maxStep = 300, 0.5
	for range sweeps {
		for i := range r {
			slope, curve := r[i], 1.0
			for _, o := range observations {
				x := o.terms[i]
				if x == 0 {
					continue
				}
				p := float64(r.chance(o.terms))
				slope, curve = slope+p*x, curve+p*(1-p)*x*x
				if o.outcome {
					slope -= x
				}
			}
			r[i] -= max(min(slope/curve, maxStep), -maxStep)
		}
	}
	return r
}
