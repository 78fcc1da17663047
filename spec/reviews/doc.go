// Package reviews writes labelled reviews that say exactly what a spec says.
//
// A [Model] is how the people of one domain write: [Learn] it from raw reviews, or take [Default],
// which suits any product. A [Generator] joins a model to a [spec.Spec] and writes the corpus. Each
// sentence states its labelled opinions and no other, and review i depends only on the model, the
// spec, the options and i.
//
// A model holds frames cut from parsed reviews: clauses with slots for a feature and its adjective,
// the sentences that join them, the degree words of each adjective, and neutral scenes such as "We
// stayed here for two nights in June". Labels are right by construction, because opinions enter a
// text only through slots, and no frame with a word that judges or names a feature is used.
package reviews
