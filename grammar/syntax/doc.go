// Package syntax analyses parsed English: its clauses, verb groups and gaps, and which phrases may
// stand for each other. Every pipeline reads this one analysis.
//
// [Analyze] links the nodes of one tree, and [Sentence.Clauses] lists its verbs with their parts.
//
// An [Annotation], given to grammar.Induce, makes a grammar whose samples are grammatical. Two
// phrases may stand for each other when they have the same key: all that the rest of a sentence can
// depend on, such as the governing word, agreement, and the pronouns inside. A phrase gets a key
// only where its parse passes checks of its own, and everything else stays as its author wrote it.
// So a parser's mistake mostly costs variety, not grammar. Single words have keys too, and the
// words with one key make a class that a language model can choose from.
package syntax
