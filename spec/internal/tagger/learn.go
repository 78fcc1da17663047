package tagger

import (
	"github.com/phraseloom/phraseloom/internal/nn"
)

// learn takes one step against the loss on a batch.
func (l *learner) learn(samples []*sample, rate float64) {
	l.graph.Reset()
	sentences := make([]*sentence, len(samples))
	for i, s := range samples {
		sentences[i] = s.sentence
	}
	var words questions
	states := l.encode(l.graph, newBatch(sentences, func(s, i int) ([]int32, []float32) {
		features, vector := l.noisyWord(samples[s], i)
		words.add(features, words.count())
		return features, vector
	}))
	l.learnWords(samples, l.score(l.graph, &l.words, states, &words))
	l.learnExtents(samples, states, phraseRole)
	l.learnExtents(samples, states, targetRole)
	l.learnLinks(samples, states)
	l.graph.Backward()
	l.optimizer.Step([]*nn.Graph{l.graph}, rate)
}

// What training hides, so that no network leans on words that another domain lacks.
const (
	hideLemma   = 0.3  // the chance for the commonest lemmas
	rareCount   = 15   // for a lemma seen in so many sentences, the chance is greater by a half
	hideVector  = 0.05 // the chance that the vector goes with it
	hideFeature = 0.15 // the chance for any feature
)

// noisyWord sometimes hides which word it is given, and more often the rarer it is, so that the
// network learns to read words that it has not seen.
func (l *learner) noisyWord(s *sample, i int) ([]int32, []float32) {
	t := &s.tokens[i]
	features, vector := t.rows, vector(s.words[i].text)
	if count := l.counts[t.keys[0]]; l.rng.Float64() < hideLemma+rareCount/(rareCount+float64(count)) {
		if count >= minSentences {
			features = features[1:]
		}
		if l.rng.Float64() < hideVector {
			vector = nil
		}
	}
	return l.thin(features), vector
}

// thin hides some features.
func (l *learner) thin(features []int32) []int32 {
	kept := make([]int32, 0, len(features))
	for _, row := range features {
		if l.rng.Float64() >= hideFeature {
			kept = append(kept, row)
		}
	}
	return kept
}

// pose adds a question of the sentence whose first word has the given row.
func (l *learner) pose(to *questions, q question, first int) {
	to.add(l.thin(q.rows))
	for _, word := range q.words {
		to.words = append(to.words, first+word)
	}
}

func (c choice) learn(scores nn.Value, row, answer int, weight float32) {
	scores.CrossEntropy(row, c.first, c.n, answer, weight)
}

// sideWeight is how much a word's other choices count in the loss, where being an anchor counts 1.
const sideWeight = 0.5

func (l *learner) learnWords(samples []*sample, scores nn.Value) {
	row := 0
	for _, s := range samples {
		shares := columns(scores.Matrix, row, len(s.tokens), evidence)
		excess := float32(sigmoid(logSumExp(shares)))
		if s.judges {
			excess--
		}
		nn.Softmax(shares)
		for i, t := range s.tokens {
			scores.Grad.Row(row)[evidence.first] = excess * shares[i]
			for role, c := range isAnchor {
				c.learn(scores, row, t.anchor[role], 1)
			}
			isJudging.learn(scores, row, t.judging, sideWeight)
			isUnasserted.learn(scores, row, t.unasserted, sideWeight/2)
			wordPolarity.learn(scores, row, t.polarity, sideWeight)
			wordRole.learn(scores, row, t.role, sideWeight)
			row++
		}
	}
}

func (l *learner) learnExtents(samples []*sample, states nn.Value, role int) {
	var q questions
	var extents []extentSample
	first := 0
	for _, s := range samples {
		for _, e := range s.extents[role] {
			for _, option := range e.options {
				l.pose(&q, option, first)
			}
			extents = append(extents, e)
		}
		first += len(s.words)
	}
	if q.count() == 0 {
		return
	}
	scores, row := l.score(l.graph, &l.extents[role], states, &q), 0
	for _, e := range extents {
		excess := columns(scores.Matrix, row, len(e.options), choice{0, kinds[role]})
		nn.Softmax(excess)
		excess[e.answer]--
		for i := range e.options {
			copy(scores.Grad.Row(row), excess[i*kinds[role]:][:kinds[role]])
			row++
		}
	}
}

// unlikelyShare is the share of the links to words that are neither nouns nor targets which a batch
// learns from. The rest would take time and teach little.
const unlikelyShare = 0.25

func (l *learner) learnLinks(samples []*sample, states nn.Value) {
	var q questions
	var answers []int
	first := 0
	for _, s := range samples {
		for _, link := range s.links {
			if link.likely || l.rng.Float64() < unlikelyShare {
				l.pose(&q, link.question, first)
				answers = append(answers, link.polarity)
			}
		}
		first += len(s.words)
	}
	if q.count() == 0 {
		return
	}
	scores := l.score(l.graph, &l.links, states, &q)
	for row, answer := range answers {
		linkPolarity.learn(scores, row, answer, 1)
	}
}
