// Package imitate writes new sentences and paragraphs in the style of a text, grammatically and
// without copying it.
//
// [Learn] parses raw English into a [Model], and [FromTrees] makes one from a treebank. [Blend]
// mixes models, and [Model.WithWords] puts the words of one into the syntax of another. A [Writer]
// is a grammar.Generator on the grammar that package syntax's annotation induces, and draws each
// sentence in four steps:
//
//  1. Package grammar draws a tree with the length and the words that the [Request] asks for.
//  2. Package markov fills the tree's open places with words, exactly, under a bigram model.
//  3. Package realize writes it out.
//  4. A copy guard refuses it if it is a sentence of a source, or shares too long a run with one.
//
// [Fidelity] sets how closely the trees follow the source's. The same model, request and seed give
// the same sentences.
package imitate
