// Package markov learns n-gram chains over any comparable state, scores sequences with them, and
// draws sequences that meet constraints exactly.
//
// A chain comes from a [Builder] (sequences of any state), from [Learn] (text, a sentence a line),
// or from a file: [Load], [ReadARPA], [ReadMarkovify]. It holds two distributions.
//
// The counted one takes only steps that were seen, each as often as it was seen. [Chain.Sample]
// and [Sentences] draw from it. [Chain.Constrain] draws from the part of it that has a given start,
// end, length or words, and says which constraints conflict if that part is empty.
//
// The smoothed one, by modified Kneser-Ney, gives every sequence a probability. [Chain.LogProb],
// [Chain.Step] and [Chain.Perplexity] score with it, and [Chain.Fill] draws from it one state for
// each of a row of slots. A chain from an ARPA file has no counts, and draws all from this one.
//
// A [Guard] keeps any generator from copying its source.
//
// The same sequences, in the same order, and the same seed give the same output. The wording of
// errors and the value of an [ID] or a [History] are incidental.
package markov
