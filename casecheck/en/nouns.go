package en

import (
	"slices"
	"strings"
	"unicode"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
)

// The classes that stand for words which a model does not hold.
const (
	nameClass   = "<name>"
	numberClass = "<number>"
	yearClass   = "<year>"
	monthClass  = "<month>"
	dayClass    = "<day>"
	actClass    = "<act>"    // "by swimming"
	clauseClass = "<clause>" // "about what he said"
)

// countedPronoun returns the one form under which a personal pronoun is counted, or "".
func countedPronoun(word string) string {
	forms := english.Pronoun(word)
	switch column := slices.Index(forms, word); {
	case column == english.Object:
		return forms[english.Subject]
	case column >= english.Reflexive && forms[english.Subject] != "it": // verbs choose "itself" as they do things
		return "oneself"
	}
	return ""
}

// headWord returns the word that a verb selects in a noun phrase.
func headWord(np *tree.Tree) *tree.Tree {
	head := np.HeadLeaf()
	if last := len(np.Children) - 1; last > 0 && np.Children[last].IsLeaf() && strings.HasPrefix(np.Children[last].Label, "NN") {
		head = np.Children[last] // "army and government positions"
	}
	if len(np.Children) > 1 && (head.Label == "CD" || quantities.Has(lemma(head))) {
		if pp := np.Children[1]; is("PP")(pp) && len(pp.Children) == 2 && pp.Children[0].Word == "of" {
			return headWord(pp.Children[1])
		}
	}
	return head
}

// argument names the noun of a phrase, if it has one.
func (r reader) argument(name string, phrase *tree.Tree) (a casecheck.Argument, ok bool) {
	if phrase == nil {
		return a, false
	}
	head := headWord(phrase)
	a = casecheck.Argument{Case: name, Noun: lemma(head), NounSpan: r.spans[head]}
	switch category := phrase.Category(); {
	case category == "S":
		if vp := child(phrase, is("VP")); vp != nil {
			head = vp.HeadLeaf()
		}
		a.Noun, a.NounSpan, a.Class = strings.ToLower(head.Word), r.spans[head], actClass
	case category == "SBAR":
		a.Class = clauseClass
	case category != "NP" && !strings.HasPrefix(head.Label, "NN"), head.Label == "EX", a.Noun == "":
		return a, false
	case ownPlurals.HasFolded(head.Word):
		a.Noun = english.Fold(head.Word)
	case countedPronoun(a.Noun) != "":
		a.Noun = countedPronoun(a.Noun)
	case strings.HasPrefix(head.Label, "NNP") && months.Has(a.Noun):
		a.Class = monthClass
	case days.Has(a.Noun):
		a.Class = dayClass
	case len(a.Noun) == 4 && strings.Trim(a.Noun, "0123456789") == "" && a.Noun[0] <= '2': // whatever its tag
		a.Class = yearClass
	case head.Label == "CD" && a.Noun != "one", unicode.IsDigit(rune(a.Noun[0])):
		a.Class = numberClass
	case strings.ContainsAny(a.Noun, "@/."):
		a.Class = nameClass
	case strings.HasPrefix(head.Label, "NNP"):
		a.Noun, a.Class = head.Word, nameClass // the capital keeps Bill apart from a bill
		return a, true
	}
	a.ClassOnly = a.Class != ""
	return a, true
}
