package opinions

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/internal/dataset"
	"github.com/phraseloom/phraseloom/spec/internal/tagger"
)

var (
	negators      = english.NewList("spec/negators")
	falseNegators = english.NewList("spec/false-negators")
	links         = english.NewList("spec/links")
	degreeWords   = english.NewList("spec/degree")
)

// A sentence turns the tagger's ranges of tokens into words and spans of a review.
type sentence struct {
	review string
	tokens []text.Token
	leaves []*tree.Tree
}

func (s sentence) describe(found tagger.Opinion) spec.Opinion {
	words := s.withoutNegation(found.Phrase)
	o := spec.Opinion{
		Feature: Unnamed, Adjective: s.lemma(words, words.Start), AdjectiveSpan: s.span(words), PhraseSpan: s.span(found.Phrase),
		Negated: words != found.Phrase, Polarity: found.Polarity, Confidence: float64(found.Confidence),
	}
	o.AdjectiveText = o.AdjectiveSpan.Of(s.review)
	if found.TargetKind != dataset.NoTarget {
		o.Feature, o.FeatureSpan = s.lemma(found.Target, s.headNoun(found.Target)), s.span(found.Target)
		o.FeatureText, o.Construction = o.FeatureSpan.Of(s.review), s.construction(found.Target, words)
	}
	if found.TargetKind == dataset.Product {
		o.Category = Product
	}
	return o
}

func (s sentence) span(r tagger.Range) spec.Span {
	return spec.Span{Start: s.tokens[r.Start].Start, End: s.tokens[r.End-1].End}
}

func (s sentence) word(i int) string { return english.Fold(s.tokens[i].Text) }

// is reports whether a token's tag starts with one of the prefixes.
func (s sentence) is(i int, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(s.leaves[i].Label, prefix) })
}

// match returns the length of the longest item of a list that starts at a token and ends before
// the last token of a range.
func (s sentence) match(list *english.List, at int, within tagger.Range) (length int) {
	var words []string
	for i := at; i < within.End-1; i++ {
		if words = append(words, s.word(i)); list.Has(strings.Join(words, " ")) {
			length = len(words)
		}
	}
	return length
}

// withoutNegation returns what a phrase denies: "clean" for "n't very clean". If the phrase denies
// nothing, it is returned whole.
func (s sentence) withoutNegation(phrase tagger.Range) tagger.Range {
	for at := phrase.Start; at < phrase.End-1 && s.match(falseNegators, at, phrase) == 0; at++ {
		n := s.match(negators, at, phrase)
		if s.word(at) == "n't" {
			n = 1
		}
		if n == 0 {
			continue
		}
		for ; n > 0; n = max(s.match(links, at, phrase), s.match(degreeWords, at, phrase)) {
			at += n
		}
		return tagger.Range{Start: at, End: phrase.End}
	}
	return phrase
}

// headNoun returns the token of a target that takes its plural: the last before any preposition.
func (s sentence) headNoun(target tagger.Range) int {
	head := target.Start
	for head+1 < target.End && !s.is(head+1, "IN", "TO", "RP") {
		head++
	}
	return head
}

// lemma returns a range's words in lower case, with one of them uninflected. A participle that may
// be an adjective or a noun, such as "overpriced" or "parking", stays as it is.
func (s sentence) lemma(r tagger.Range, head int) string {
	var lemma strings.Builder
	for i := r.Start; i < r.End; i++ {
		if i > r.Start && s.tokens[i-1].End < s.tokens[i].Start {
			lemma.WriteByte(' ')
		}
		word := s.word(i)
		if i == head && !s.isParticiple(i) {
			word = morph.Lemma(word, s.leaves[i].Label)
		}
		lemma.WriteString(word)
	}
	return lemma.String()
}

// isParticiple reports whether a token is a participle, other than in "have (really) enjoyed".
func (s sentence) isParticiple(i int) bool {
	before := i - 1
	for before > 0 && s.is(before, "RB") {
		before--
	}
	isPerfect := before >= 0 && morph.Lemma(s.word(before), s.leaves[before].Label) == "have"
	return s.is(i, "VBG") || s.is(i, "VBN") && (!isPerfect || i+1 < len(s.tokens) && s.is(i+1, "NN"))
}

// construction tells from tags and word order how the opinion's words are tied to their target.
func (s sentence) construction(target, words tagger.Range) spec.Construction {
	between := func(prefixes ...string) bool {
		for i := min(target.End, words.End); i < max(target.Start, words.Start); i++ {
			if s.is(i, prefixes...) {
				return true
			}
		}
		return false
	}
	last := words.End - 1
	switch isAdjective := s.is(last, "JJ") || s.isParticiple(last); {
	case s.is(words.Start, "VB") && !s.isParticiple(words.Start):
		return spec.Verbal
	case !isAdjective && s.is(last, "NN"):
		return spec.Nominal
	case !isAdjective:
		return ""
	case words.Start < target.Start && between("VBD", "VBZ", "VBP", "IN"):
		return ""
	case words.Start < target.Start:
		return spec.Attributive
	case between("WDT", "WP"):
		return spec.Relative
	case !between("VB") && s.followsVerb(target):
		return spec.Complement
	}
	return spec.Predicative
}

// followsVerb reports whether a target's noun phrase comes straight after a verb, as an object does.
func (s sentence) followsVerb(target tagger.Range) bool {
	before := target.Start - 1
	for before >= 0 && s.is(before, "DT", "PRP$", "JJ") {
		before--
	}
	return before >= 0 && s.is(before, "VB")
}
