package realize

import "slices"

// A Coordination is phrases or clauses joined by a conjunction, in the order given.
type Coordination struct {
	opener, conjunction string
	items               []Phrase
}

// Join joins items with any conjunction, such as "but", "so" or "yet". One item stands alone.
func Join(conjunction string, items ...Phrase) Coordination {
	return Coordination{"", conjunction, slices.Clone(items)}
}

// And joins items with "and". As a subject it is plural.
func And(items ...Phrase) Coordination { return Join("and", items...) }

// Or joins items with "or". A verb agrees with the nearest item.
func Or(items ...Phrase) Coordination { return Join("or", items...) }

// BothAnd gives "both A and B".
func BothAnd(a, b Phrase) Coordination { return Coordination{"both", "and", []Phrase{a, b}} }

// EitherOr gives "either A or B". A verb agrees with the nearest item.
func EitherOr(items ...Phrase) Coordination { return Coordination{"either", "or", slices.Clone(items)} }

// NeitherNor gives "neither A nor B". A verb agrees with the nearest item.
func NeitherNor(items ...Phrase) Coordination {
	return Coordination{"neither", "nor", slices.Clone(items)}
}

// referentOfCoordination returns what a verb agrees with. verbFirst says which item is nearest.
func (w *writer) referentOfCoordination(c Coordination, verbFirst bool) referent {
	if len(c.items) == 0 {
		return refIt
	}
	if first, ok := c.items[0].(NounPhrase); ok && distributives.Has(first.determiner) {
		return refIt
	}
	if c.conjunction != "and" || len(c.items) == 1 {
		last := c.conjunction == "or" || c.conjunction == "nor"
		return w.referentOf(c.items[pick(last && !verbFirst, len(c.items)-1, 0)])
	}
	r := refThey
	for _, item := range c.items {
		r = r.with(w.referentOf(item))
	}
	return r
}

func (c Coordination) write(w *writer, at place) {
	// Owners share one ending ("Ida and Max's") unless a pronoun is among them ("Ida's and my").
	shared := at.pronounCase >= genitive && !slices.ContainsFunc(c.items, isPronoun)
	w.coordinate(c, false, func(i int) {
		w.phrase(c.items[i], pick(shared && i < len(c.items)-1, asObject, at))
	})
}

// coordinate writes the conjunctions and commas of c around its items. Whole sentences have a
// comma before the conjunction.
func (w *writer) coordinate(c Coordination, sentences bool, item func(i int)) {
	n := len(c.items)
	if n == 0 || n == 1 && c.opener != "" {
		w.fail("the coordination with %q has too few items", c.conjunction)
		return
	}
	if c.opener != "" {
		w.word(c.opener)
	}
	for i := range n {
		if i > 0 && (i < n-1 || sentences && n == 2 || n > 2 && !w.style.NoSerialComma) {
			w.commaDue = true
		}
		if i > 0 && i == n-1 {
			w.word(c.conjunction)
		}
		item(i)
	}
}

func isPronoun(p Phrase) bool {
	n, ok := p.(NounPhrase)
	return ok && (n.kind == pronounKind || n.kind == selfKind || n.flags&asPronoun != 0)
}
