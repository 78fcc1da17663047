package tagger

import (
	"math"
	"slices"
	"sync"

	"github.com/phraseloom/phraseloom/internal/nn"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/internal/dataset"
)

// polarities are the columns of linkPolarity and wordPolarity.
var polarities = []spec.Polarity{"", spec.Positive, spec.Negative, spec.Neutral}

// minAnchor is, for each role, the chance below which a word is not tried as an anchor. A phrase's
// chance is a factor of the confidence, but a link may still vouch for an unlikely target.
var minAnchor = [2]float32{phraseRole: 0.1, targetRole: 0.01}

// maxReach is the most tokens from a phrase to its target. Hardly any label reaches further.
const maxReach = 25

// kinds is how many of the target kinds each role's scorer tells apart, in as many columns.
var kinds = [2]int{phraseRole: 1, targetRole: 2}

// A guess is what the networks make of a sentence, before calibration.
type guess struct {
	candidates          []candidate
	judging, unasserted []float32
	evidence            float64 // the log odds that the sentence judges
}

// A candidate is an opinion with the chance of each step that led to it.
type candidate struct {
	Opinion
	phrase, target extent
	link, polarity float32
}

// An extent is the likeliest range around an anchor.
type extent struct {
	Range
	kind                      dataset.TargetKind
	anchor                    int
	anchorChance, rangeChance float32
}

// A reading is the networks' pass over one sentence.
type reading struct {
	*Tagger
	*sentence
	graph  *nn.Graph
	states []nn.Value // for each network
}

var graphs = sync.Pool{New: func() any { return new(nn.Graph) }}

func (t *Tagger) guess(s *sentence) guess {
	if len(s.words) == 0 {
		return guess{evidence: -maxLogit}
	}
	r := reading{Tagger: t, sentence: s, graph: graphs.Get().(*nn.Graph)}
	defer graphs.Put(r.graph)
	r.graph.Reset()
	var q questions
	b := newBatch([]*sentence{s}, func(_, i int) ([]int32, []float32) {
		features := t.lookUp(s.wordFeatures(i))
		q.add(features, i)
		return features, vector(s.words[i].text)
	})
	for i := range t.networks {
		r.states = append(r.states, t.networks[i].encode(r.graph, b))
	}
	scores := r.ask(func(n *network) *scorer { return &n.words }, &q)
	return guess{
		candidates: r.link(r.findExtents(phraseRole, scores), r.findExtents(targetRole, scores)),
		judging:    chances(scores, isJudging),
		unasserted: chances(scores, isUnasserted),
		evidence:   logSumExp(columns(scores, 0, scores.Rows, evidence)),
	}
}

// ask returns the mean of the networks' scores.
func (r reading) ask(pick func(*network) *scorer, q *questions) nn.Matrix {
	mean := nn.NewMatrix(q.count(), outputs)
	if q.count() == 0 {
		return mean
	}
	for i, states := range r.states {
		n := &r.networks[i]
		scores := n.score(r.graph, pick(n), states, q)
		for row := range mean.Rows {
			nn.Add(mean.Row(row), 1/float32(len(r.states)), scores.Row(row))
		}
	}
	return mean
}

// findExtents returns an extent for each likely anchor, from left to right.
func (r reading) findExtents(role int, wordScores nn.Matrix) []extent {
	var q questions
	var found []extent
	var options [][]Range
	for anchor, chance := range chances(wordScores, isAnchor[role]) {
		if chance < minAnchor[role] {
			continue
		}
		ranges := r.extents(anchor)
		for _, span := range ranges {
			q.add(r.lookUp(r.extentFeatures(span, anchor)), span.Start, anchor, span.End-1)
		}
		found, options = append(found, extent{anchor: anchor, anchorChance: chance}), append(options, ranges)
	}
	scores, row := r.ask(func(n *network) *scorer { return &n.extents[role] }, &q), 0
	for i, ranges := range options {
		p := columns(scores, row, len(ranges), choice{0, kinds[role]})
		best := nn.Softmax(p)
		found[i].Range, found[i].kind, found[i].rangeChance = ranges[best/kinds[role]], dataset.TargetKind(best%kinds[role]), p[best]
		row += len(ranges)
	}
	return found
}

// link pairs each phrase with each target in reach. A link to its own anchor stands for no target.
func (r reading) link(phrases, targets []extent) []candidate {
	var q questions
	var candidates []candidate
	add := func(phrase, target extent) {
		q.add(r.lookUp(r.linkFeatures(phrase.anchor, target.anchor)), phrase.anchor, target.anchor)
		opinion := Opinion{Target: target.Range, TargetKind: target.kind, Phrase: phrase.Range}
		candidates = append(candidates, candidate{Opinion: opinion, phrase: phrase, target: target})
	}
	for _, phrase := range phrases {
		add(phrase, extent{kind: dataset.NoTarget, anchor: phrase.anchor, anchorChance: 1, rangeChance: 1})
		for len(targets) > 0 && targets[0].anchor < phrase.anchor-maxReach {
			targets = targets[1:]
		}
		for _, target := range targets {
			if target.anchor > phrase.anchor+maxReach {
				break
			}
			if !target.Overlaps(phrase.Range) {
				add(phrase, target)
			}
		}
	}
	scores := r.ask(func(n *network) *scorer { return &n.links }, &q)
	for i := range candidates {
		c, p := &candidates[i], columns(scores, i, 1, linkPolarity)
		signs := slices.Clone(p[1:])
		best := nn.Softmax(signs)
		nn.Softmax(p)
		c.Polarity, c.polarity, c.link = polarities[1+best], signs[best], 1-p[0]
	}
	return slices.DeleteFunc(candidates, func(c candidate) bool { return c.link < minLink })
}

// minLink is the chance below which a link cannot reach MinConfidence.
const minLink = 0.05

// columns returns a copy of a choice's scores in some rows, one row after another.
func columns(scores nn.Matrix, first, rows int, c choice) []float32 {
	all := make([]float32, 0, rows*c.n)
	for row := range rows {
		all = append(all, scores.Row(first + row)[c.first:][:c.n]...)
	}
	return all
}

// chances returns, for each row, the chance of the second of a choice's two answers.
func chances(scores nn.Matrix, c choice) []float32 {
	p := make([]float32, scores.Rows)
	for i := range p {
		row := scores.Row(i)
		p[i] = float32(sigmoid(float64(row[c.first+1] - row[c.first])))
	}
	return p
}

func logSumExp(scores []float32) float64 {
	top, sum := float64(slices.Max(scores)), 0.0
	for _, s := range scores {
		sum += math.Exp(float64(s) - top)
	}
	return top + math.Log(sum)
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
