package lexicon

import (
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
)

// lemmas maps the verbs and adjectives that the rules would not undo to their lemmas, by form.
type lemmas [Superlative + 1]map[string]string

func (l *Lexicon) loadLemmas(learned Learned) *lemmas {
	var m lemmas
	for form := range m {
		m[form] = map[string]string{}
	}
	addVerb := func(lemma string) {
		for form := ThirdPerson; form <= PresentParticiple; form++ {
			m[form][l.Inflect(lemma, form)] = lemma
		}
	}
	for _, lemma := range learned("verb-lemma").All() {
		addVerb(lemma)
	}
	for _, lemma := range learned("adjective-lemma").All() {
		for form := Comparative; form <= Superlative; form++ {
			m[form][string(l.degreeEdit(lemma, form).apply(nil, lemma))] = lemma
		}
	}
	addRow := func(first Form, lemma string, forms [2][]string) {
		for i, variants := range forms {
			for _, variant := range variants {
				m[first+Form(i)][variant] = lemma
			}
		}
	}
	for lemma, forms := range irregulars(irregularVerbs) { // a past and a participle are often confused
		addRow(Past, lemma, [2][]string{forms[1], forms[0]})
	}
	for lemma, forms := range irregulars(irregularVerbs) {
		addVerb(lemma)
		addRow(Past, lemma, forms)
	}
	for _, word := range english.NewList("verbs/old-past").All() {
		m[Past][word], m[PastParticiple][word] = word, word
	}
	for lemma, forms := range irregulars(irregularAdjectives) {
		addRow(Comparative, lemma, forms)
	}
	return &m
}

// Lemma returns the lemma of a word that is in the given form. adverb tells "well" from "good".
func (l *Lexicon) Lemma(word string, form Form, adverb bool) string {
	switch {
	case word == "" || form == Base:
		return word
	case afterAcronym(word) > 0:
		return word[:afterAcronym(word)]
	case form == Plural:
		h := l.nounHead(word)
		return edited(word, h.start, h.end, l.singularEdit(&h))
	case form >= Comparative:
		return l.positive(word, form, adverb)
	}
	lower, compound := fold(word)
	if lemma := l.auxiliaryLemma(lower); lemma != "" {
		return edited(word, 0, len(word), replace(lower, lemma))
	}
	start, end := 0, len(word)
	if compound {
		start, end = l.verbHead(lower)
	}
	if start == end || form == Present || falseVerbEndings.Has(lower) && form != Past && form != PastParticiple {
		return word
	}
	return edited(word, start, end, l.baseEdit(lower[start:end], form))
}

// afterAcronym returns where the ending starts in "SMSes" or "OKed", or else 0.
func afterAcronym(word string) int {
	if len(word) > 3 && isUpper(word[1]) {
		for _, ending := range [...]string{"es", "ed", "'d", "ing"} {
			if stem, ok := strings.CutSuffix(word, ending); ok && inCapitals(stem) {
				return len(stem)
			}
		}
	}
	return 0
}

// edited returns text with e applied to text[start:end].
func edited(text string, start, end int, e edit) string {
	switch {
	case e == edit{} || e.cut == end-start && e.add == "":
		return text
	case e.add == "" && end == len(text):
		return text[:end-e.cut]
	}
	return text[:start] + string(e.apply(nil, text[start:end])) + text[end:]
}

// auxiliaryLemma knows the forms of "be", and the contracted and old forms of the auxiliaries.
func (l *Lexicon) auxiliaryLemma(word string) string {
	lemma := auxiliaries.HeadFolded(word)
	if lemma == word || lemma != "be" && lemma != "" && l.isFormOf(lemma, word) {
		return ""
	}
	return lemma
}

func (l *Lexicon) isFormOf(lemma, word string) bool {
	var room [16]byte
	for form := ThirdPerson; form <= PresentParticiple; form++ {
		if string(l.appendVerb(room[:0], lemma, form)) == word {
			return true
		}
	}
	return false
}

func (l *Lexicon) singularEdit(h *head) edit {
	word, n := h.lower, len(h.lower)
	switch {
	case n < 2:
		return edit{}
	case h.word[n-1] == 's' && n > 2 && (isUpper(h.word[n-2]) || isDigit(h.word[n-2])):
		return edit{cut: 1}
	case h.entry.isSingular:
		return edit{}
	case h.entry.singular != "":
		return replace(word, h.entry.singular)
	}
	if ending := l.singularEndings.ending(word); ending != nil {
		return replace(ending.text, ending.value)
	}
	switch {
	case HasEnding(word, "yses", "theses", "gnoses"):
		return edit{cut: 2, add: "is"}
	case strings.HasSuffix(word, "'s"):
		return edit{cut: 2}
	case strings.HasSuffix(word, "es") && l.nounEntry(word[:n-2]).isSingular && word[n-3] == 's':
		return edit{cut: 2}
	case !isUpper(h.word[0]) && !l.isPlural(h): // but "Iraqis" is a plural
		return edit{}
	}
	return dropS(word)
}

// dropS undoes a regular plural or third person.
func dropS(word string) edit {
	switch n := len(word); {
	case n < 3 || word[n-1] != 's' || word[n-2] == 's':
		return edit{}
	case n > 4 && strings.HasSuffix(word, "ies"):
		return edit{cut: 3, add: "y"}
	case HasEnding(word, "sses", "shes", "ches", "xes", "zzes", "tzes"),
		n > 5 && strings.HasSuffix(word, "uses") && word[n-5] != 'o' && word[n-5] != 'a':
		return edit{cut: 2}
	}
	return edit{cut: 1}
}

// baseEdit undoes the inflection of a simple verb.
func (l *Lexicon) baseEdit(word string, form Form) edit {
	known := l.lemmas()[form]
	if lemma, ok := known[word]; ok {
		return replace(word, lemma)
	}
	// undo tries a known form at the end of word. Only the way back shows whether it is the head.
	undo := func(rest string) edit {
		if lemma, ok := known[rest]; ok && l.IsVariant(word[:len(word)-len(rest)]+lemma, word, form) {
			return replace(rest, lemma)
		}
		return edit{}
	}
	if e := unprefixed(&l.verbs, word, 0, undo); e != (edit{}) {
		return e
	}
	switch {
	case form == ThirdPerson:
		return dropS(word)
	case form == PresentParticiple && strings.HasSuffix(word, "in'"):
		return dropEnding(word, "in'")
	case form == PresentParticiple:
		return dropEnding(word, "ing")
	}
	if !strings.HasSuffix(word, "ed") {
		for at := max(3, len(word)-len("thought")); at < len(word)-2; at++ { // scriptwritten
			if e := undo(word[at:]); e != (edit{}) {
				return e
			}
		}
	}
	return dropEnding(word, "ed")
}

// dropEnding undoes a regular ending that starts with a vowel.
func dropEnding(word, ending string) edit {
	stem, ok := strings.CutSuffix(word, ending)
	n, cut := len(stem), len(ending)
	switch {
	case !ok || n < 2 || vowelGroups(stem) == 0 && ending != "ed":
		return edit{}
	case stem[n-1] == 'i' && ending[0] == 'e':
		if n == 2 {
			return edit{cut: cut - 1} // died
		}
		return edit{cut: cut + 1, add: "y"}
	case stem[n-1] == stem[n-2] && endsShort(stem[:n-1]):
		if c := stem[n-1]; c == 's' || c == 'f' || c == 'z' || c == 'l' && (vowelGroups(stem) == 1 || HasEnding(stem, "call", "stall", "fall", "ball", "wall", "pall", "rall", "ill")) {
			return edit{cut: cut}
		}
		return edit{cut: cut + 1}
	case lostE(stem) || stem[n-1] == 'e' && ending[0] == 'e':
		return edit{cut: cut, add: "e"}
	}
	return edit{cut: cut}
}

// lostE guesses whether a stem of two letters or more ended in a silent "e".
func lostE(stem string) bool {
	n := len(stem)
	last, before := stem[n-1], stem[n-2]
	switch last {
	case 'c', 'v', 'u':
		return true
	case 's', 'z':
		return before != last && before != 't'
	case 'g':
		return before != 'n' && before != 'g' || HasEnding(stem, "chang", "rang", "eng", "ung")
	case 'l':
		if isConsonant(before) {
			return before != 'l' && before != 'r' && before != 'w'
		}
	}
	if !endsShort(stem) {
		return HasEnding(stem, "iat", "uat", "creat", "uid", "uir")
	}
	return vowelGroups(stem) == 1 || !HasEnding(stem, "er", "en", "el", "et", "it", "on", "or", "al", "om", "ot", "op", "ip")
}

// positive undoes a comparative or a superlative.
func (l *Lexicon) positive(word string, form Form, adverb bool) string {
	lower, compound := fold(word)
	end := len(word)
	if compound {
		end = strings.IndexAny(lower, " -")
	}
	lower = lower[:end]
	switch lemma, known := l.lemmas()[form][lower]; {
	case lower == "more" || lower == "most":
		if rest, ok := strings.CutPrefix(word[end:], " "); ok && rest != "" {
			return rest
		}
		return word
	case gradingWords.Has(lower):
		return word
	case lemma == "good" && (adverb || compound && !strings.HasSuffix(word, "ing")):
		return edited(word, 0, end, replace(lower, "well"))
	case lemma == "bad" && adverb:
		return edited(word, 0, end, replace(lower, "badly"))
	case known:
		return edited(word, 0, end, replace(lower, lemma))
	}
	return edited(word, 0, end, dropEnding(lower, [...]string{"er", "est"}[form-Comparative]))
}
