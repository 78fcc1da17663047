package syntax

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

// A company is a content word that another is used with: for a noun its governor, adjective or
// complement, for a verb its subject or object, and for an adjective its noun.
type company struct {
	relation, lemma string
	government      government
}

func (t *Text) company(leaf *Node) []company {
	var found []company
	add := func(relation string, other *Node) {
		if other != nil && other.Head.Is("NN", "NNS", "JJ") && !vagueAdjectives.Has(other.Head.Word) {
			found = append(found, company{relation: relation, lemma: other.Head.Lemma})
		}
	}
	switch p := leaf.Parent; {
	case p == nil || t.isFixed(leaf):
	case leaf.isNoun():
		if p.Parent.Is("NP") && p.Parent.Head == leaf {
			if p = p.Parent; leaf.After().Word == "of" {
				add("of", leaf.After().Parent.Child("NP"))
			}
		}
		if government := t.government(p); government.isKnown() {
			found = append(found, company{government: government})
		}
		if leaf.Before().Is("JJ") {
			add("adjective", leaf.Before())
		}
	case leaf.IsVerb():
		add("subject", p.governingSubject())
		add("object", p.Child("NP"))
	case leaf.Is("JJ") && leaf.After().isNoun():
		add("noun", leaf.After())
	}
	return found
}

// A thesaurus finds the lemmas that keep the same company.
type thesaurus struct {
	companyOf map[string][]int // by lemma: indices of keptBy
	keptBy    [][]string
	similar   map[wordKey]*wordClass
}

func newThesaurus(text *Text) *thesaurus {
	t := &thesaurus{companyOf: map[string][]int{}, similar: map[wordKey]*wordClass{}}
	type pair struct {
		lemma   string
		company int
	}
	numbers, known := map[company]int{}, map[pair]bool{}
	for _, s := range text.sentences {
		for _, leaf := range s.Leaves {
			for _, company := range text.company(leaf) {
				n, seen := numbers[company]
				if !seen {
					n, numbers[company] = len(t.keptBy), len(t.keptBy)
					t.keptBy = append(t.keptBy, nil)
				}
				if p := (pair{leaf.Lemma, n}); !known[p] {
					known[p] = true
					t.companyOf[leaf.Lemma] = append(t.companyOf[leaf.Lemma], n)
					t.keptBy[n] = append(t.keptBy[n], leaf.Lemma)
				}
			}
		}
	}
	return t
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

// similar returns the class of the other words of a leaf's strictest kind that are most like it. It
// may be empty or nil.
func (c *cutter) similar(leaf *Node) *wordClass {
	// Only a verb that has an object has a strict kind, which ties it to that object.
	if len(leaf.kinds) < 2 || c.words.counterpart(leaf.kinds[0]) == nil {
		return nil
	}
	if c.thesaurus == nil {
		c.thesaurus = newThesaurus(c.words)
	}
	kind := c.words.counterpart(leaf.kinds[0])
	key := kind.key
	if key.like = leaf.Lemma; c.thesaurus.similar[key] == nil {
		scores := c.thesaurus.likeness(leaf.Lemma)
		var members []member
		for _, m := range kind.members[:min(kind.size(), maxSearched)] {
			if scores[m.leaf.Lemma] > 0 {
				members = append(members, m)
			}
		}
		slices.SortStableFunc(members, func(a, b member) int { return cmp.Compare(scores[b.leaf.Lemma], scores[a.leaf.Lemma]) })
		c.thesaurus.similar[key] = &wordClass{key, members[:min(len(members), maxSimilar)]}
	}
	return c.thesaurus.similar[key]
}
