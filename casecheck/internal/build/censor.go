package main

import (
	_ "embed" // the slurs
	"slices"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/internal/english"
)

var (
	//go:embed slurs.txt
	slursFile string

	slurStems = english.ListIn(slursFile, "stem")
	slurWords = english.ListIn(slursFile, "word")
)

// isSlur reports whether a shipped model must not hold a word. Old fiction has many such.
func isSlur(word string) bool {
	const longestStem = 4 // characters
	for rest := []rune(word); len(rest) > 0; rest = rest[1:] {
		for end := range min(len(rest), longestStem) {
			if slurStems.Has(english.Hash(string(rest[:end+1]))) {
				return true
			}
		}
	}
	return slurWords.Has(english.Hash(word)) || english.IsOffensive(english.Fold(word))
}

// censor drops the clauses that hold a slur.
func censor(clauses []casecheck.Clause) []casecheck.Clause {
	return slices.DeleteFunc(clauses, func(c casecheck.Clause) bool {
		return isSlur(c.Verb) || slices.ContainsFunc(c.Arguments, func(a casecheck.Argument) bool { return isSlur(a.Noun) || isSlur(a.Class) })
	})
}

type censoring struct{ casecheck.Extractor }

func (c censoring) Extract(sentence string) ([]casecheck.Clause, error) {
	clauses, err := c.Extractor.Extract(sentence)
	return censor(clauses), err
}
