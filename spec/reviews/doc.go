// Package reviews writes labelled reviews that say exactly what a spec says.
//
// A [Model] is how the people of one domain write: [Learn] it from raw or labelled reviews, or take
// [Default], which suits any product. A [Generator] joins a model to a [spec.Spec] and writes the
// corpus. Each sentence states its labelled opinions and no other, and review i depends only on the
// model, the spec, the options and i.
//
// Learning finds the opinions in the corpus, and cuts its clauses into the fragments of a grammar,
// each bound to the noun, word and polarity that its own words depend on. To write, a
// grammar.Generator draws a tree around the planned opinions, a markov chain chooses the open words,
// realize writes the sentence, and a copy guard checks it. Labels are right because opinions enter a
// text only through slots, and no fragment is kept whose own words judge.
package reviews
