package lexicon

import "strings"

type adjectives struct {
	degrees        map[string][2][]string // irregular comparatives and superlatives
	takesEr        map[string]bool
	takesMore      map[string]bool
	adjectivesInLy map[string]bool
	comparesFirst  map[string]bool
	ungradable     map[string]bool
}

func (a *adjectives) loadAdjectives(table Wordlist) {
	a.degrees = map[string][2][]string{}
	for lemma, forms := range table.irregulars() {
		a.degrees[lemma] = forms
	}
	a.takesEr, a.takesMore = table.Set("takes-er"), table.Set("takes-more")
	a.adjectivesInLy, a.comparesFirst = table.Set("adjective-in-ly"), table.Set("compares-first")
	a.ungradable = table.Set("ungradable")
}

// Gradable reports whether an adjective goes with words of degree.
func (a *adjectives) Gradable(adjective string) bool {
	lower, _ := fold(adjective)
	return lower != "" && !a.ungradable[lower] && !strings.HasPrefix(lower, "non-")
}

// inflects reports whether a simple word takes -er and -est rather than "more" and "most".
func (a *adjectives) inflects(word string) bool {
	switch {
	case a.takesEr[word] || a.adjectivesInLy[word]:
		return true
	case a.takesMore[word] || !isLower(word[len(word)-1]):
		return false
	case word[len(word)-1] == 'y' && syllables(word) == 2:
		return !hasEnding(word, "ly", "ay", "oy")
	}
	return syllables(word) == 1 && (len(word) < 5 || !strings.HasSuffix(word, "ing"))
}

// degreeEdit returns the edit that inflects a simple word for degree, even if "more" is usual.
func (a *adjectives) degreeEdit(word string, form Form) edit {
	if forms, ok := a.degrees[word]; ok {
		return replace(word, forms[form-Comparative][0])
	}
	ending := [...]string{"ier", "iest"}[form-Comparative]
	if strings.HasSuffix(word, "ey") && word != "grey" && len(word) > 3 {
		return edit{cut: 2, add: ending} // pricier
	}
	return addE(word, ending, endsShort(word) && vowelGroups(word) == 1)
}

func (a *adjectives) appendDegree(dst []byte, lemma string, form Form) []byte {
	word, compound := fold(lemma)
	if compound {
		word = word[:strings.IndexAny(word, " -")]
	}
	_, irregular := a.degrees[word]
	if compound && a.comparesFirst[word] && hasEnding(lemma, "ing", "ed", "n", "t", "d", "e", "off") ||
		!compound && (irregular || a.inflects(word)) {
		return append(a.degreeEdit(word, form).apply(dst, lemma[:len(word)]), lemma[len(word):]...)
	}
	if word == "more" || word == "most" || word == "less" || word == "least" {
		return append(dst, lemma...)
	}
	return append(append(dst, [...]string{"more ", "most "}[form-Comparative]...), lemma...)
}
