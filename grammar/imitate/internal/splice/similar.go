package splice

import (
	"cmp"
	"slices"
)

const (
	// maxSimilar is the size of a class of similar words.
	maxSimilar = 4

	// maxSearched bounds the search of a kind, whose common words come early, in a very long text.
	maxSearched = 1000

	// Company that more than maxKeepers words keep says little about them, and is slow to follow.
	maxKeepers = 30

	// minLikeness keeps out pairs of common words, which share some company by chance.
	minLikeness = 0.04
)

// company returns the content words that a leaf is used with: for a noun its governor, adjective and
// complement, for a verb its subject and object, and for an adjective its noun.
func (t *Text) company(leaf *node) []string {
	var company []string
	add := func(relation string, other *node) {
		if other != nil && other.head.is("NN", "NNS", "JJ") && !vagueAdjectives.Has(other.head.word) {
			company = append(company, key(relation, other.head.lemma))
		}
	}
	switch p := leaf.parent; {
	case leaf.isNoun():
		if p.parent.is("NP") && p.parent.head == leaf {
			if p = p.parent; leaf.after().word == "of" {
				add("of", leaf.after().parent.kid("NP"))
			}
		}
		if government := t.government(p); government != "" {
			company = append(company, government)
		}
		if leaf.before().is("JJ") {
			add("adjective", leaf.before())
		}
	case leaf.isVerb():
		add("subject", p.governingSubject())
		add("object", p.kid("NP"))
	case leaf.is("JJ") && leaf.after().isNoun():
		add("noun", leaf.after())
	}
	return company
}

// A thesaurus finds the lemmas that keep the same company.
type thesaurus struct {
	companyOf map[string][]string // by lemma
	keptBy    map[string][]string // by company
	known     map[[2]string]bool
}

func (t *thesaurus) add(leaf *node) {
	if t.known == nil {
		*t = thesaurus{map[string][]string{}, map[string][]string{}, map[[2]string]bool{}}
	}
	for _, company := range leaf.company {
		if pair := [2]string{leaf.lemma, company}; !t.known[pair] {
			t.known[pair] = true
			t.companyOf[leaf.lemma] = append(t.companyOf[leaf.lemma], company)
			t.keptBy[company] = append(t.keptBy[company], leaf.lemma)
		}
	}
}

// likeness returns, for each lemma that shares company with the given one at least twice, the share
// of all their company that is common to both.
func (t *thesaurus) likeness(lemma string) map[string]float64 {
	shared := map[string]float64{}
	for _, company := range t.companyOf[lemma] {
		if others := t.keptBy[company]; len(others) <= maxKeepers {
			for _, other := range others {
				shared[other]++
			}
		}
	}
	for other, n := range shared {
		if shared[other] = n / (float64(len(t.companyOf[lemma])+len(t.companyOf[other])) - n); n < 2 || shared[other] < minLikeness || other == lemma {
			delete(shared, other)
		}
	}
	return shared
}

// similar returns the name of the class of the other words of a leaf's strictest kind that are most like it,
// or "" if there are none.
func (c *compiler) similar(leaf *node) string {
	// Only a verb that has an object has a strict kind, which ties it to that object.
	if len(leaf.kinds) < 2 || c.classes[leaf.kinds[0]] == nil {
		return ""
	}
	kind := c.classes[leaf.kinds[0]]
	name := key("like", leaf.lemma, leaf.kinds[0])
	if c.classes[name] == nil {
		scores := c.thesaurus.likeness(leaf.lemma)
		var members []*node
		for i := 0; i < min(len(kind.leaves), maxSearched) && len(scores) > 0; i++ {
			if scores[kind.leaves[i].lemma] > 0 {
				members = append(members, kind.leaves[i])
			}
		}
		slices.SortStableFunc(members, func(a, b *node) int { return cmp.Compare(scores[b.lemma], scores[a.lemma]) })
		c.classes[name] = &class{index: map[string]int{}}
		for _, member := range members[:min(len(members), maxSimilar)] {
			c.enrol(name, member, kind.counts[kind.index[member.written()]])
		}
	}
	return flag(c.size(name) > 0, name)
}
