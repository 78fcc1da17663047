// Package grammar learns, samples and scores probabilistic context-free grammars.
//
// A [Grammar] comes from trees ([Induce], or a [Builder] for streams and shards), from rules ([New]),
// from NLTK's text formats ([ReadNLTK]) or from other grammars ([Blend]). It is immutable, so
// goroutines may share it and its samplers.
//
//   - [Grammar.Sampler] draws sentences and trees, and [Grammar.Constrain] draws them exactly under a
//     length range and required words or symbols.
//   - A [Generator] writes finished sentences around the caller's words, with a [Filler], a
//     [Realizer] and filters from other packages.
//   - [Grammar.Enumerate] lists trees from the most probable down.
//   - [Grammar.Parse], [Grammar.SentenceLogProb] and [Grammar.TreeLogProb] score.
//
// Logarithms are natural. A seed gives the same samples from a grammar and from its saved copy.
//
// # Trees
//
// In a tree, a rule that rewrites a symbol as one word is a leaf, (N dog). A word that a rule puts
// beside other symbols is a leaf with an empty tag, and a rule that rewrites a symbol as nothing is
// a node with no children.
//
// # Annotations
//
// [Options] splits a treebank's labels into finer symbols. Whatever follows a caret in a symbol's
// name is an annotation, as in NP^S, and a symbol whose first annotation begins with ">" is a link
// in a chain that stands for a longer rule. Trees that a grammar returns carry its full names, and
// [Restore] takes the annotations off. Callers may annotate their own trees in the same way.
package grammar
