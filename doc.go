// Package phraseloom learns how people write, and then writes or checks sentences under exact
// control. This package holds only what all the others share: [Span], [InputError] and the causes
// of errors. Import the one for your job.
//
// Three pipelines go from raw text to a result:
//
//   - [github.com/phraseloom/phraseloom/spec/reviews] writes a labelled corpus of reviews from a spec.
//   - [github.com/phraseloom/phraseloom/grammar/imitate] imitates a text, or merges two, without copying.
//   - [github.com/phraseloom/phraseloom/casecheck/en] and [github.com/phraseloom/phraseloom/casecheck/ja]
//     find wrong verb-case-noun combinations.
//
// They are built on five packages, none of which imports another:
//
//   - [github.com/phraseloom/phraseloom/grammar]: probabilistic grammars, with trees, a tokenizer and a parser beneath it.
//   - [github.com/phraseloom/phraseloom/markov]: chains that score, and sample under exact constraints.
//   - [github.com/phraseloom/phraseloom/realize]: correct English from phrases or trees of lemmas.
//   - [github.com/phraseloom/phraseloom/spec]: what to say and how often; exports; scoring an extractor.
//   - [github.com/phraseloom/phraseloom/casecheck]: models of verb-case-noun triples, for any language.
//
// [github.com/phraseloom/phraseloom/spec/opinions] finds the opinions in English reviews.
//
// Built models are immutable and safe to share between goroutines. The same seed gives the same
// output on any number of cores. Embedded models load on first use.
package phraseloom
