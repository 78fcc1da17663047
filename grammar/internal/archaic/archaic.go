// Package archaic gives today's form of Early Modern English words.
package archaic

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/morph"
)

var (
	forms         = english.NewList("archaic/form")
	formsWithThou = english.NewList("archaic/with-thou")
)

// Modernize returns today's form of words[i], or the word itself if it is not archaic. The verb
// forms that go with "thou" are recognised only near it.
func Modernize(words []string, i int) string {
	word, lower := words[i], strings.ToLower(words[i])
	if today := forms.Head(lower); today == lower {
		return word
	} else if today != "" {
		return today
	}
	if word != lower { // Elizabeth, Nazareth
		return word
	}
	if stem, ok := strings.CutSuffix(word, "eth"); ok && len(stem) > 1 && !strings.HasSuffix(stem, "ti") {
		return morph.Inflect(morph.Lemma(stem+"ed", "VBD"), "VBZ")
	}
	if !slices.ContainsFunc(words[max(i-2, 0):min(i+2, len(words))], func(w string) bool { return strings.EqualFold(w, "thou") }) {
		return word
	}
	if formsWithThou.Has(word) {
		return formsWithThou.Head(word)
	}
	if stem, ok := strings.CutSuffix(word, "est"); ok && len(stem) > 1 {
		return morph.Lemma(stem+"ed", "VBD")
	}
	return word
}
