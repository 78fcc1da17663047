// Package casecheck finds, explains and mends wrong combinations of verb, case and noun, such as
// "obey with the rules" or 根底を固める. They are the commonest fault of machine paraphrases.
//
// The package knows no language. An [Extractor] turns sentences into clauses; packages
// casecheck/en and casecheck/ja each have one, with a trained model. Start there, with Default.
//
// # Checking
//
// A [Checker] judges a sentence, or only what a paraphrase changed. Each [Finding] says whether the
// case or the noun is at fault, or an argument is missing or surplus, and which case would do. An
// unknown word leads to a stated [Backoff] or to [CannotTell]. [Checker.WithLabels] makes new labels
// count at once, and [Select] says which triples are worth labelling.
//
// # Learning
//
// A [Builder] counts triples, in shards if need be, and builds a [Model]; [Learn] does both from raw
// sentences. [Checker.Calibrate] then fits the model's weights and threshold to labelled sentences.
// [Checker.SelectSentences] says which are worth labelling. The same counts and options give the same
// model on any number of cores.
//
// # The models of Fujita (2003)
//
// A [Dictionary] of case frames, [Pos], [Neg] and their ensemble [Ens] are each a [Scorer], as is
// the default Model, which measures better than all four. [Worst] joins a scorer's triples into a
// sentence's score, and [AveragePrecision] compares scorers.
package casecheck
