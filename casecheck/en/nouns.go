package en

import (
	"strings"
	"unicode"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/grammar/tree"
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

// pronouns gives the one form under which each personal pronoun is counted.
var pronouns = map[string]string{
	"me": "i", "us": "we", "'s": "we", "him": "he", "her": "she", "them": "they", "myself": "oneself", "yourself": "oneself",
	"himself": "oneself", "herself": "oneself", "ourselves": "oneself", "yourselves": "oneself", "themselves": "oneself",
}

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	// quantities head a phrase, as in "a lot of money", without being what the verb selects.
	quantities = wordSet("lot plenty couple number dozen hundred thousand million some many much most more all none any each several both few half either neither")
	months     = wordSet("january february march april may june july august september october november december")
	days       = wordSet("monday tuesday wednesday thursday friday saturday sunday")
)

// headWord returns the word that a verb selects in a noun phrase.
func headWord(np *tree.Tree) *tree.Tree {
	head := np.HeadLeaf()
	if last := len(np.Children) - 1; last > 0 && np.Children[last].IsLeaf() && strings.HasPrefix(np.Children[last].Label, "NN") {
		head = np.Children[last] // "army and government positions"
	}
	if len(np.Children) > 1 && (head.Label == "CD" || quantities[lemma(head)]) {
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
	case strings.EqualFold(head.Word, "people"): // used quite unlike "person"
		a.Noun = "people"
	case pronouns[a.Noun] != "":
		a.Noun = pronouns[a.Noun]
	case strings.HasPrefix(head.Label, "NNP") && months[a.Noun]:
		a.Class = monthClass
	case days[a.Noun]:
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
