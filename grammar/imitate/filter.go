package imitate

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/morph"
)

// echoRange is how many words apart a content word may not be repeated. Phrases from different
// sentences would otherwise give "Alice turned to Alice".
const echoRange = 24

var auxiliaries = english.NewList("syntax/auxiliary")

// contentWords is a filter that refuses a sentence which repeats one of them. Each is folded.
type contentWords map[string]bool

// contentWordsOf returns the words that g mostly uses as nouns, names, adjectives or full verbs.
func contentWordsOf(g *grammar.Grammar) contentWords {
	votes := map[string]float64{}
	for rule := range g.Rules() {
		if !rule.Right[0].IsWord {
			continue
		}
		tag, _, _ := strings.Cut(rule.Left, "^")
		word := english.Fold(rule.Right[0].Name)
		word = word[strings.LastIndexAny(word, " -")+1:] // two people may share a title
		isVerb := strings.HasPrefix(tag, "VB") && !strings.Contains(word, "'") && !auxiliaries.Has(morph.Lemma(word, tag))
		if isVerb || strings.HasPrefix(tag, "NN") || tag == "JJ" {
			votes[word] += rule.Weight
		} else {
			votes[word] -= rule.Weight
		}
	}
	words := contentWords{}
	for word, vote := range votes {
		if vote > 0 {
			words[word] = true
		}
	}
	return words
}

func (c contentWords) Allows(sentence string) bool {
	earlier := make([]string, 0, 2*echoRange)
	for word := range english.Words(english.Fold(sentence)) {
		if slices.Contains(earlier[max(len(earlier)-echoRange, 0):], word) && c[word] {
			return false
		}
		earlier = append(earlier, word)
	}
	return true
}

// meets has the last word on a finished sentence, since the realizer may have changed its words.
func (w *Writer) meets(sentence string) bool {
	if n := english.CountWords(sentence); n < w.request.MinWords || n > w.request.MaxWords {
		return false
	}
	return !slices.ContainsFunc(w.required, func(r requirement) bool { return !strings.Contains(english.Spell(sentence), r.spelled) })
}
