package casecheck

import (
	"cmp"
	"maps"
	"slices"
)

// A Dictionary lists the cases that verbs take and the classes of nouns that fill them. Alone it is
// the baseline that corpus models have to beat; in [Options] it helps a model with rare words.
type Dictionary struct {
	// Frames maps a verb and a case to the classes of nouns allowed there. An empty list allows any.
	Frames map[string]map[string][]string
	// Classes maps a noun to all of its classes.
	Classes map[string][]string
	// VerbSpellings and NounSpellings map a spelling to the standard spellings of the words that it
	// may stand for. A model counts it as the one that far outnumbers the rest in its corpus.
	VerbSpellings, NounSpellings map[string][]string
}

// ErrorScore returns 1 if the verb lacks the case, 0.5 if the noun is of no allowed class, and
// otherwise 0. It cannot tell if the verb is not listed, or if the class matters and is unknown.
func (d *Dictionary) ErrorScore(t Triple) (score float64, known bool) {
	cases, listed := d.Frames[t.Verb]
	allowed, takes := cases[t.Case]
	classes := d.Classes[t.Noun]
	switch {
	case !listed:
		return 0, false
	case !takes:
		return 1, true
	case len(allowed) == 0 || slices.ContainsFunc(classes, func(c string) bool { return slices.Contains(allowed, c) }):
		return 0, true
	case len(classes) == 0:
		return 0, false
	}
	return 0.5, true
}

// variants maps spellings to the words that they are counted as.
type variants map[string]string

func (v variants) standard(word string) string { return cmp.Or(v[word], word) }

// pool decides which spellings are safe to count as another word, and moves their counts there.
func pool(counts map[string]int64, spellings map[string][]string) variants {
	v := variants{}
	for spelling, words := range spellings {
		var best string
		var total int64
		for _, word := range words {
			if total += counts[word]; counts[word] > counts[best] {
				best = word
			}
		}
		// A spelling that is far commoner than its supposed word is some other word.
		if total > 0 && best != spelling && 5*counts[best] >= 4*total && counts[spelling] < 20*counts[best] {
			v[spelling] = best
		}
	}
	chained := slices.DeleteFunc(slices.Collect(maps.Keys(v)), func(spelling string) bool { return v[v[spelling]] == "" })
	for _, spelling := range chained {
		delete(v, spelling)
	}
	for spelling, word := range v {
		counts[word] += counts[spelling]
		delete(counts, spelling)
	}
	return v
}

// listedCases returns the cases that d gives each verb of t: none if it lacks the verb.
func (d *Dictionary) listedCases(t *table) []caseSet {
	sets := make([]caseSet, len(t.verbs.words))
	for v, verb := range t.verbs.words {
		for name := range d.Frames[verb] {
			sets[v] |= caseBit(t.cases.id(name))
		}
	}
	return sets
}
