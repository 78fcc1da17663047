package en

import (
	"strings"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/morph"
)

var (
	_ casecheck.Lexicon = Extractor{}

	commonPrepositions = english.NewList("cases/preposition")
	quantities         = english.NewList("cases/quantity")
	measures           = english.NewList("cases/measure")
	likenesses         = english.NewList("cases/likeness")
	ownPlurals         = english.NewList("cases/own-plural")
	months             = english.NewList("nouns/month")
	days               = english.NewList("nouns/weekday")
	adjunctTags        = english.NewList("tags/adjunct")
	auxiliaries        = english.NewList("verbs/auxiliary")
)

// Cases returns the cases that are positions, and the common prepositions.
func (Extractor) Cases() []string {
	return append([]string{subject, object, indirectObject}, commonPrepositions.All()...)
}

// VerbForms returns the lemmas that a typed verb may stand for: "give up" for "Gave up".
func (Extractor) VerbForms(typed string) (forms []string) {
	words := strings.Fields(english.Fold(typed))
	if len(words) > 1 && words[0] == "to" {
		words = words[1:]
	}
	if len(words) == 0 {
		return nil
	}
	verb := words[0]
	for _, tag := range []string{"VB", "VBZ", "VBD", "VBN", "VBG"} {
		if words[0] = morph.Lemma(verb, tag); words[0] == "be" {
			return nil
		}
		forms = append(forms, strings.Join(words, " "))
	}
	return forms
}

// NounForms returns the nouns that a typed one may be counted as: "book" for "the Books".
func (Extractor) NounForms(typed string) (forms []string) {
	words := strings.Fields(typed)
	if len(words) == 0 {
		return nil
	}
	head := words[len(words)-1]
	name := english.Capitalize(strings.ToLower(head))
	for _, leaf := range []*tree.Tree{tree.Leaf("NN", head), tree.Leaf("NNS", head), tree.Leaf("NNP", head), tree.Leaf("NNP", name)} {
		clause := tree.Phrase("S", tree.Phrase("VP", tree.Leaf("VB", "see"), tree.Phrase("NP", leaf)))
		for _, c := range Clauses(clause, nil) {
			for _, a := range c.Arguments {
				forms = append(forms, a.Noun)
			}
		}
	}
	return forms
}
