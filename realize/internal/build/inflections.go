package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

// An entry is a lemma with the preferred spelling of each of its forms, in AGID's order.
type entry struct {
	lemma string
	forms []string
}

var (
	agidLine  = regexp.MustCompile(`(?m)^([a-z]{2,}) ([NVA]): (.*)$`)
	plainWord = regexp.MustCompile(`^[a-z]+`)
	leaf      = regexp.MustCompile(`\(((?:NN|VB|JJ)[A-Z]?) ([a-z]+)\)`)
)

// readAGID returns the sure entries by part of speech, for words common enough to be in CMUdict.
func readAGID(text string, sounds map[string]sound) map[string][]entry {
	words := map[string][]entry{}
	for _, m := range agidLine.FindAllStringSubmatch(text, -1) {
		if _, common := sounds[m[1]]; !common || english.IsOffensive(m[1]) {
			continue
		}
		e := entry{lemma: m[1]}
		for variants := range strings.SplitSeq(m[3], " | ") {
			e.forms = append(e.forms, plainWord.FindString(variants))
		}
		words[m[2]] = append(words[m[2]], e)
	}
	return words
}

// countWords counts the lower-case words of a treebank by the first letter of their tag.
func countWords(trees string) map[string]map[string]int {
	counts := map[string]map[string]int{"N": {}, "V": {}, "J": {}}
	for _, m := range leaf.FindAllStringSubmatch(trees, -1) {
		counts[m[1][:1]][m[2]]++
	}
	return counts
}

func (t *table) learnDoubling(verbs []entry, sounds map[string]sound) {
	lex := t.lexicon()
	var doubles, single []string
	for _, v := range verbs {
		if len(v.forms) < 3 || len(lex.Inflect(v.lemma, lexicon.Past)) < len(v.lemma)+2 {
			continue
		}
		plain, doubled := v.lemma+"ing", v.lemma+v.lemma[len(v.lemma)-1:]+"ing"
		switch got, want := lex.Inflect(v.lemma, lexicon.PresentParticiple), v.forms[len(v.forms)-2]; {
		case got == plain && want == doubled:
			// AGID doubles the ends of many rare verbs, such as "falcon", by mistake.
			_, attested := sounds[doubled]
			if _, past := sounds[v.forms[0]]; attested || past || strings.ContainsAny(v.lemma[len(v.lemma)-1:], "tdm") {
				doubles = append(doubles, v.lemma)
			}
		case got == doubled && want == plain:
			single = append(single, v.lemma)
		}
	}
	t.add("doubles", "Verbs that double their last letter.", doubles)
	t.add("single", "Verbs that do not.", single)
}

func (t *table) learnNounsInY(nouns []entry, sounds map[string]sound, counts map[string]int) {
	var inY []string
	for _, n := range nouns {
		plural := strings.TrimSuffix(n.lemma, "y") + "ies"
		if _, common := sounds[plural]; strings.HasSuffix(n.lemma, "y") && common && counts[n.lemma]+counts[plural] > 0 {
			inY = append(inY, n.lemma)
		}
	}
	t.add("common-in-y", "Nouns that take -ies even with a capital, unlike names.", inY)
}

// learnLemmas lists the lemmas that the rules do not get back from their forms. A form that two
// lemmas share goes to the more frequent one, or else to the one that the rules give.
func (t *table) learnLemmas(section string, entries []entry, counts map[string]int, forms ...lexicon.Form) {
	const comment = "Lemmas that the rules would not get back from their forms."
	missed := missedLemmas(t.lexicon(), entries, counts, forms)
	// Listing "ache" makes "reaches" look prefixed, so look once more.
	draft := *t
	draft.add(section, comment, missed)
	t.add(section, comment, append(missed, missedLemmas(draft.lexicon(), entries, counts, forms)...))
}

func missedLemmas(lex *lexicon.Lexicon, entries []entry, counts map[string]int, forms []lexicon.Form) (missed []string) {
	for _, form := range forms {
		owners := map[string][]string{}
		for _, e := range entries {
			word := lex.Inflect(e.lemma, form)
			if word != e.lemma && !strings.Contains(word, " ") {
				owners[word] = append(owners[word], e.lemma)
			}
		}
		for word, lemmas := range owners {
			guess := lex.Lemma(word, form, false)
			best := slices.MaxFunc(lemmas, func(a, b string) int { return counts[a] - counts[b] })
			_, plural := lex.NounTraits(word)
			if form == lexicon.Plural && !plural || !slices.Contains(lemmas, guess) || counts[best] > counts[guess] {
				missed = append(missed, best)
			}
		}
	}
	return missed
}
