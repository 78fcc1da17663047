package realize

import (
	"strings"

	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

// A category is a Penn label or tag, as far as the rules tell them apart.
type category uint8

const (
	other    category = iota
	untagged          // a token given to Detokenize

	clause         // S
	invertedClause // SQ, SINV
	subordinate    // SBAR
	whQuestion     // SBARQ
	nounPhrase
	whNounPhrase
	verbPhrase
	prepPhrase
	adjectivePhrase
	quantifierPhrase

	commonNoun
	properNoun
	personal
	possessivePronoun
	existential
	determiner
	numeral
	adjective
	adverb
	verb
	modal
	infinitiveTo
	preposition
	conjunction
	possessiveEnding
	comma
	hyphen
	closingQuote
)

// A function is what a label's function tags say of a phrase.
type function uint8

const (
	unmarked function = iota
	subjectFunction
	adjunctFunction // neither subject nor object
)

func tagOf(tag string) (category, lexicon.Form) {
	switch tag {
	case "NN":
		return commonNoun, lexicon.Base
	case "NNS":
		return commonNoun, lexicon.Plural
	case "NNP":
		return properNoun, lexicon.Base
	case "NNPS":
		return properNoun, lexicon.Plural
	case "VB", "VBP", "VBZ", "VBD", "VBN", "VBG":
		return verb, lexicon.FormOf(tag)
	case "JJ", "JJR", "JJS":
		return adjective, lexicon.FormOf(tag)
	case "RB", "RBR", "RBS":
		return adverb, lexicon.FormOf(tag)
	}
	return closedTagOf(tag), lexicon.Base
}

func closedTagOf(tag string) category {
	switch tag {
	case "PRP":
		return personal
	case "PRP$":
		return possessivePronoun
	case "EX":
		return existential
	case "DT":
		return determiner
	case "CD":
		return numeral
	case "MD":
		return modal
	case "TO":
		return infinitiveTo
	case "IN":
		return preposition
	case "CC":
		return conjunction
	case "POS":
		return possessiveEnding
	case ",":
		return comma
	case "HYPH":
		return hyphen
	case "''":
		return closingQuote
	}
	return other
}

func phraseOf(label string) (category, function) {
	f := unmarked
	for i := range len(label) {
		if c := label[i]; c == '-' || c == '=' || c == '^' {
			label, f = label[:i], functionOf(label[i:])
			break
		}
	}
	switch label {
	case "S":
		return clause, f
	case "SQ", "SINV":
		return invertedClause, f
	case "SBAR":
		return subordinate, f
	case "SBARQ":
		return whQuestion, f
	case "NP":
		return nounPhrase, f
	case "WHNP":
		return whNounPhrase, f
	case "VP":
		return verbPhrase, f
	case "PP":
		return prepPhrase, f
	case "ADJP":
		return adjectivePhrase, f
	case "QP":
		return quantifierPhrase, f
	}
	return other, f
}

func functionOf(tags string) function {
	for tag := range strings.SplitSeq(tags, "-") {
		switch tag = tag[:min(len(tag), 3)]; {
		case tag == "SBJ":
			return subjectFunction
		case adverbialTags.Has(tag), tag == "TTL": // a title has no sure number
			return adjunctFunction
		}
	}
	return unmarked
}
