package main

import (
	"log"

	r "github.com/phraseloom/phraseloom/realize"
)

func init() { comparisons["realize"] = benchRealize }

// clauses each build a different kind of clause from scratch.
var clauses = []func(noun, verb string) r.Clause{
	func(noun, verb string) r.Clause { return r.Verb(verb).Subject(r.The("courier")).Object(r.A(noun)) },
	func(noun, verb string) r.Clause {
		return r.Verb(verb).Subject(r.The("storm")).Object(r.The(noun).Plural()).Past().Passive()
	},
	func(noun, verb string) r.Clause {
		return r.Verb(verb).Subject(r.Pronoun("we")).Object(r.The(noun)).Modal("should").Perfect().Not()
	},
	func(noun, verb string) r.Clause {
		return r.Verb(verb).Subject(r.The("mayor")).Object(r.The(noun)).Perfect().Ask(r.YesNo)
	},
	func(noun, verb string) r.Clause {
		return r.Verb(verb).Subject(r.The("child").Plural()).Object(r.What()).Prep("near", r.The(noun)).Progressive()
	},
	func(noun, verb string) r.Clause {
		return r.Verb(verb).Subject(r.And(r.Name("Omar"), r.Pronoun("I"))).Object(r.A(noun).Adjective("old")).Future()
	},
	func(noun, verb string) r.Clause {
		return r.Verb("think").Subject(r.The("vet")).Complement(r.Verb(verb).Subject(r.Pronoun("she")).Object(r.The(noun)).Past())
	},
	func(noun, verb string) r.Clause {
		return r.Verb("be").Subject(r.The(noun).Relative(r.Verb(verb).Subject(r.Pronoun("they")).Object(r.Gap()).Past())).Predicate(r.Adjective("heavy"))
	},
	func(noun, verb string) r.Clause {
		return r.Verb(verb).Subject(r.Pronoun("he")).Object(r.Noun(noun).Owner(r.The("plumber"))).Adverb("never")
	},
	func(noun, _ string) r.Clause {
		return r.Verb("be").Subject(r.Noun(noun).Determiner("this")).Predicate(r.Adjective("wide").Than(r.The("door")))
	},
}

func benchRealize() ([]result, error) {
	nouns := []string{"parcel", "shelf", "umbrella", "battery", "box", "ladder", "engine"}
	verbs := []string{"carry", "take", "drop", "move", "rebuild", "paint", "find", "push", "hide"}
	ours := rate(func() (words int) {
		for _, noun := range nouns {
			for _, verb := range verbs {
				for _, clause := range clauses {
					sentence, err := r.Sentence(clause(noun, verb))
					if err != nil {
						log.Fatal(err)
					}
					words += countWords(sentence)
				}
			}
		}
		return words
	})
	return []result{againstGofakeit("ten kinds of clause", ours)}, nil
}
