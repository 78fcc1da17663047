// Package realize writes correct English from phrases that you build, or from Penn-style trees.
//
// # Phrases
//
// Start a clause with [Verb] and a noun phrase with [The], [A], [Noun], [Name] or [Pronoun]. Give
// words in their dictionary form and roles as in the active voice; agreement, inflection, word
// order and punctuation follow.
//
//	c := realize.Verb("tear").Subject(realize.The("storm")).Object(realize.The("sail").Plural())
//	realize.Sentence(c.Past().Passive()) // "The sails were torn by the storm."
//
// [Sentence], [Fragment] and [Document] realize phrases. A request that English cannot meet, such
// as a passive with no object, gets an error and no text. A [Style] adds contractions and your
// own words.
//
// # Trees
//
// [Tree] takes any constituency tree of lemmas or inflected words, mends its agreement, and
// reports where each leaf went. [Detokenize] only joins tokens.
//
// Every value is immutable, and every function is safe for concurrent use. Spelling and
// punctuation are American. For single words, see
// [github.com/phraseloom/phraseloom/realize/morph].
package realize
