package casecheck

import "slices"

// A Dictionary lists the cases that verbs take and the classes of nouns that fill them. Alone it is
// the baseline that corpus models have to beat; in [Options] it helps a model with rare words.
type Dictionary struct {
	// Frames maps a verb and a case to the classes of nouns allowed there. An empty list allows any.
	Frames map[string]map[string][]string
	// Classes maps a noun to all of its classes.
	Classes map[string][]string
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

func (d *Dictionary) classes(noun string) []string {
	if d == nil {
		return nil
	}
	return d.Classes[noun]
}

// listedCases returns the cases that d gives each verb of t: none if it lacks the verb.
func (d *Dictionary) listedCases(t *table) []caseSet {
	sets := make([]caseSet, len(t.verbs.words))
	if d == nil {
		return sets
	}
	for v, verb := range t.verbs.words {
		for name := range d.Frames[verb] {
			sets[v] |= caseBit(t.cases.id(name))
		}
	}
	return sets
}
