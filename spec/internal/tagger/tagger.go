// Package tagger finds the opinions in a parsed sentence, and the words that judge in any other way.
//
// A few small recurrent networks read the words with their tags, relations and usual polarity, and
// the parser's word vectors; their scores are averaged.
//
// An opinion is found in steps: which words anchor a phrase or a target; how far each reaches;
// and, from the path between two anchors, whether they are linked and with what polarity. A logistic
// regression on held-out sentences turns the steps' chances into a confidence.
package tagger

import (
	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/internal/wordvec"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/internal/dataset"
)

const (
	// MinConfidence is the least confidence of an opinion in a [Result].
	MinConfidence = 0.2

	// Threshold is the confidence from which opinions give the best F1 on held-out sentences.
	Threshold = 0.3
)

// A Tagger is a trained model. It never changes, and goroutines may share it.
type Tagger struct {
	rows     map[key]int32 // of the networks' embeddings
	networks []network
	calibration
}

// A Result is what a sentence judges. Each chance is calibrated on people's sentences, against the
// labels that package dataset defines.
type Result struct {
	// Opinions are ordered by phrase, then by target. Their phrases are equal or do not overlap, and
	// so are the targets of one phrase.
	Opinions []Opinion

	// Judging is, for each token, the chance that it lies in an opinion's phrase, an implied verdict
	// or a distractor.
	Judging []float32

	// Unasserted is, for each token, the chance that it lies in a distractor: a wish, a condition,
	// hearsay and the like.
	Unasserted []float32

	// Neutral is the chance that the sentence judges nothing at all.
	Neutral float32
}

// An Opinion is a verdict that the writer asserts.
type Opinion struct {
	Target     Range // zero if the kind is dataset.NoTarget
	TargetKind dataset.TargetKind
	Phrase     Range // with its negation: "n't very good"
	Polarity   spec.Polarity
	Confidence float32 // the chance that all of the above is exactly right
}

// A Range is a sentence's tokens from Start up to, but not including, End.
type Range struct{ Start, End int }

func (r Range) has(i int) bool { return r.Start <= i && i < r.End }

// Overlaps reports whether two ranges share a token.
func (r Range) Overlaps(other Range) bool { return r.Start < other.End && other.Start < r.End }

// Tag finds what a sentence judges, in time that is linear in its length.
func (t *Tagger) Tag(s english.Sentence) Result { return t.apply(t.guess(analyse(s.Tree))) }

// vector returns the parser's vector for a word, or nil.
func vector(word string) []float32 { return wordvec.Borrow(english.Default(), word) }

// lookUp returns the rows of the features that the tagger knows.
func (t *Tagger) lookUp(keys []key) []int32 {
	rows := make([]int32, 0, len(keys))
	for _, k := range keys {
		if row, ok := t.rows[k]; ok {
			rows = append(rows, row)
		}
	}
	return rows
}
