// Package spec says what a corpus of reviews should say and how often, and scores an opinion
// extractor against it.
//
// A [Spec] lists features, their adjectives and the share of each. A [Plan] turns the shares into
// the exact opinions of every review. A generator, such as package spec/reviews, writes each
// [Review] with its labels. [Format.Write] exports them, and [Format.Read] imports labels. [Score],
// [ScorePredictions] and [ScorePairs] measure an extractor, package spec/report prints the result,
// and package spec/spectest checks that an extractor keeps its contract.
//
// A spec file is YAML or JSON:
//
//	reviews: 1000
//	product: hotel            # optional
//	features:
//	  - name: room
//	    probability: 0.9      # or 90%, or 9/10
//	    synonyms: [bedroom]   # optional
//	    number: count         # optional
//	    adjectives:
//	      - {word: small, probability: 0.5, polarity: negative, synonyms: [tiny]}
//	      - {word: clean, probability: 0.5, polarity: positive, negated: 0.1}
//
// Here 450 reviews call the room small, 405 call it clean and 45 say that it is not clean.
package spec
