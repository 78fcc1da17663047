package lexicon

import (
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
)

var (
	irregularVerbs = english.NewList("verbs/irregular")
	auxiliaries    = english.NewList("verbs/auxiliary")
	ingKeepsE      = english.NewList("verbs/ing-keeps-e")
	esAfterO       = english.NewList("verbs/es-after-o")
	verbModifiers  = english.NewList("verbs/verb-modifier")
	particles      = english.NewList("verbs/particle")
)

type verbs struct {
	verb            Table[*verbEntry]
	prefixes        affixes[struct{}]
	compounding     affixes[*verbEntry]
	doublingEndings affixes[struct{}]
}

// A verbEntry is what the tables say of a verb.
type verbEntry struct {
	lemma            string
	past, participle []string // nil if regular
	doubles          bool
}

func (v *verbs) loadVerbs(learned Learned) {
	for lemma, forms := range irregulars(irregularVerbs) {
		v.verb.Set(lemma, &verbEntry{lemma, forms[0], forms[1], endsShort(lemma)})
	}
	regular := func(list *english.List, doubles bool) {
		for _, lemma := range list.All() {
			v.verb.Set(lemma, &verbEntry{lemma: lemma, doubles: doubles})
		}
	}
	regular(learned("doubles"), true)
	regular(learned("single"), false)
	regular(english.NewList("verbs/doubles"), true)
	regular(english.NewList("verbs/single"), false)
	for _, prefix := range english.NewList("verbs/prefix").All() {
		v.prefixes.add(prefix[0], prefix[1], prefix, struct{}{})
	}
	for _, lemma := range english.NewList("verbs/compounding").All() {
		v.compounding.addEnding(lemma, v.verb.Get(lemma))
	}
	for _, ending := range english.NewList("verbs/doubling-ending").All() {
		v.doublingEndings.addEnding(ending, struct{}{})
	}
}

// maxPrefixes bounds the prefixes on one verb; "misunderstand" has two.
const maxPrefixes = 3

// unprefixed returns the first value that find gives for word, or for word less some prefixes.
func unprefixed[T comparable](v *verbs, word string, depth int, find func(rest string) T) T {
	var none T
	if found := find(word); found != none || depth == maxPrefixes || len(word) < 2 {
		return found
	}
	for _, prefix := range v.prefixes.candidates(word[0], word[1]) {
		if rest, ok := strings.CutPrefix(word, prefix.text); ok && len(rest) > 1 {
			if found := unprefixed(v, rest, depth+1, find); found != none {
				return found
			}
		}
	}
	return none
}

// findVerb returns the entry of the verb that word is or is built on, or nil.
func (v *verbs) findVerb(word string) *verbEntry {
	if entry := v.verb.Get(word); entry != nil {
		return entry
	}
	if len(word) < len("redo") {
		return nil
	}
	if v.prefixes.candidates(word[0], word[1]) != nil {
		if entry := unprefixed(v, word, 0, v.verb.Get); entry != nil {
			return entry
		}
	}
	if ending := v.compounding.ending(word); ending != nil && len(word) >= len(ending.text)+3 {
		return ending.value
	}
	return nil
}

// doubles reports whether a verb doubles its last letter before a vowel.
func (v *verbs) doubles(word string) bool {
	if !endsShort(word) {
		return false
	}
	if entry := v.findVerb(word); entry != nil {
		return entry.doubles
	}
	return vowelGroups(word) == 1 || v.doublingEndings.ending(word) != nil ||
		unprefixed(v, word, 0, func(rest string) bool { return vowelGroups(rest) == 1 && !isVowel(rest[0]) && opensWord(rest) })
}

// verbHead returns the bounds of the word that inflects in a compound verb.
func (v *verbs) verbHead(lower string) (start, end int) {
	first, rest, _ := strings.Cut(lower, " ")
	end = len(first)
	if second, _, _ := strings.Cut(rest, " "); second != "" && verbModifiers.Has(first) && !particles.Has(second) {
		return end + 1, end + 1 + len(second)
	}
	start = strings.LastIndexByte(first, '-') + 1
	if start > 1 && particles.Has(first[start:]) {
		end = start - 1
		start = strings.LastIndexByte(first[:end], '-') + 1
	}
	return start, end
}

func (l *Lexicon) appendVerb(dst []byte, lemma string, form Form) []byte {
	if isPlain(lemma) {
		return l.verbEdit(lemma, form).applyPlain(dst, lemma)
	}
	lower, compound := fold(lemma)
	start, end := 0, len(lemma)
	if compound {
		if start, end = l.verbHead(lower); start == end {
			return append(dst, lemma...)
		}
	}
	word := lemma[start:end]
	e := l.verbEdit(lower[start:end], form)
	if e.double && len(word) <= 3 && inCapitals(word) {
		e.double = false // OKed
	}
	return append(e.apply(append(dst, lemma[:start]...), word), lemma[end:]...)
}

var formsOfBe = [...]string{Present: "are", ThirdPerson: "is", Past: "was", PastParticiple: "been", PresentParticiple: "being"}

func (l *Lexicon) verbEdit(word string, form Form) edit {
	if word == "be" {
		return replace(word, formsOfBe[form])
	}
	switch form {
	case Present:
		return edit{}
	case ThirdPerson:
		return l.thirdPerson(word)
	case PresentParticiple:
		return l.presentParticiple(word)
	}
	if entry := l.findVerb(word); entry != nil && entry.past != nil {
		if form == Past {
			return replace(entry.lemma, entry.past[0])
		}
		return replace(entry.lemma, entry.participle[0])
	}
	switch {
	case takesK(word):
		return edit{add: "ked"}
	case strings.HasSuffix(word, "é"):
		return edit{add: "ed"}
	}
	return addE(word, "ied", l.doubles(word))
}

// takesK reports whether a "k" keeps the final "c" hard, as in "panicked".
func takesK(word string) bool {
	return word[len(word)-1] == 'c' && len(word) > 3 && HasEnding(word, "ic", "ac", "oc")
}

func (l *Lexicon) thirdPerson(word string) edit {
	switch last := word[len(word)-1]; {
	case word == "have":
		return edit{cut: 2, add: "s"}
	case last == 'o' && unprefixed(&l.verbs, word, 0, esAfterO.Has):
		return edit{add: "es"}
	case last == 'z' && l.doubles(word):
		return edit{double: true, add: "es"}
	}
	return addS(word)
}

func (l *Lexicon) presentParticiple(word string) edit {
	switch {
	case takesK(word):
		return edit{add: "king"}
	case word[len(word)-1] != 'e':
		return edit{double: l.doubles(word), add: "ing"}
	case strings.HasSuffix(word, "ie"):
		return edit{cut: 2, add: "ying"}
	case len(word) < 3 || HasEnding(word, "ee", "oe", "ye") || ingKeepsE.Has(word):
		return edit{add: "ing"}
	}
	return edit{cut: 1, add: "ing"}
}
