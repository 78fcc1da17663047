package realize

import (
	"reflect"
	"slices"
)

// Aggregate merges clauses into one sentence that says each shared piece once. Neighbors that
// differ in one phrase become one clause ("Mia grows beans and peas", "The oak and the elm are
// tall"), neighbors with one subject share it ("Zoe skis but does not skate"), and what is left is
// joined with "and". Repeated clauses are dropped.
func Aggregate(clauses ...Clause) Phrase {
	const memory = 100 // clauses that a repeat is looked for among, which keeps the time linear
	var distinct []Clause
	for _, c := range clauses {
		if !slices.ContainsFunc(distinct[max(0, len(distinct)-memory):], func(d Clause) bool { return same(c, d) }) {
			distinct = append(distinct, c)
		}
	}
	for _, s := range [...]slot{objectSlot, partSlot(predicateRole), partSlot(recipientRole), partSlot(prepRole), subjectSlot} {
		distinct = s.merge(distinct)
	}
	var items []Phrase
	for run := range runs(distinct, func(a, b Clause) bool {
		return a.isPlain() && b.isPlain() && a.features&moods == b.features&moods && same(a.surfaceSubject(), b.surfaceSubject())
	}) {
		items = append(items, shareSubject(run))
	}
	if len(items) == 1 {
		return items[0]
	}
	return And(items...)
}

// ShareObject joins clauses that have the same object, and states it once, at the end: "Ben
// caught and Kim fried the trout".
func ShareObject(clauses ...Clause) Phrase { return sharedObject(slices.Clone(clauses)) }

func same[T any](a, b T) bool { return reflect.DeepEqual(a, b) }

// runs yields the longest stretches of clauses that each go with the first of their stretch.
func runs(clauses []Clause, together func(first, c Clause) bool) func(yield func([]Clause) bool) {
	return func(yield func([]Clause) bool) {
		for len(clauses) > 0 {
			n := 1
			for n < len(clauses) && together(clauses[0], clauses[n]) {
				n++
			}
			if !yield(clauses[:n]) {
				return
			}
			clauses = clauses[n:]
		}
	}
}

// A slot is a place in a clause where phrases can be coordinated.
type slot struct {
	get  func(Clause) Phrase
	put  func(Clause, Phrase) Clause
	role role
}

var (
	subjectSlot = slot{func(c Clause) Phrase { return c.subject }, Clause.Subject, subjectRole}
	objectSlot  = slot{func(c Clause) Phrase { return c.object }, Clause.Object, objectRole}
)

// partSlot returns the slot of the first part with a role.
func partSlot(r role) slot {
	put := func(c Clause, p Phrase) Clause {
		c.parts = c.parts.without(0) // a copy, which is ours to change
		c.parts.get(r).phrase = p
		return c
	}
	return slot{func(c Clause) Phrase { return c.parts.get(r).phrase }, put, r}
}

// merge makes one clause of each stretch of clauses that differ only in the slot.
func (s slot) merge(clauses []Clause) (merged []Clause) {
	for run := range runs(clauses, func(a, b Clause) bool {
		return s.get(a) != nil && s.get(b) != nil && !isWh(s.get(a)) && !isWh(s.get(b)) && same(s.put(a, nil), s.put(b, nil))
	}) {
		c := run[0]
		if len(run) > 1 {
			var items []Phrase
			for _, c := range run {
				items = append(items, s.get(c))
			}
			isSubject := s.role == pick(c.is(recipientPassive), recipientRole, pick(c.is(passive), objectRole, subjectRole))
			// "Not A and B" would deny only the pair.
			denied := (&layout{Clause: c}).isNegative() && !isSubject
			c = s.put(c, Join(pick(denied, "or", "and"), items...))
			if n, ok := c.parts.get(predicateRole).phrase.(NounPhrase); ok && isSubject && n.determiner == "a" {
				c = c.Predicate(pluralized(n)) // "Ann and Bob are doctors"
			}
		}
		merged = append(merged, c)
	}
	return merged
}

func (c *Clause) surfaceSubject() Phrase {
	if c.is(recipientPassive) {
		return c.parts.get(recipientRole).phrase
	}
	return pick(c.is(passive), c.object, c.subject)
}

// isPlain reports whether a clause is a statement or a command that opens with its subject.
func (c *Clause) isPlain() bool {
	l := layout{Clause: *c, subject: c.subject, object: c.object, recipient: c.parts.get(recipientRole).phrase}
	return c.question == 0 && !c.parts.has(frontRole|beforeRole) && !c.is(quotedSpeech) && !l.move(isWh)
}

// shareSubject joins clauses that have one subject. They share their auxiliaries too if they can.
func shareSubject(run []Clause) Phrase {
	first := run[0]
	if len(run) == 1 {
		return first
	}
	const own = afterRole | parentheticalRole | verbsRole
	if first.is(negated|recipientPassive) || slices.ContainsFunc(run, func(c Clause) bool {
		return c.features != first.features || !same(c.subject, first.subject) || c.parts.has(own) || c.parts.get(modalRole).word != first.parts.get(modalRole).word
	}) {
		return sharedSubject(run)
	}
	// "Ann washed the cup" and "Ann dried the cup" are "Ann washed and dried the cup".
	oneObject := first.is(passive) || !slices.ContainsFunc(run, func(c Clause) bool { return !same(c.object, first.object) || c.parts.has(^modalRole) })
	verbs := make([]Phrase, len(run))
	for i, c := range run {
		verbs[i] = Clause{verb: c.verb, object: pick(oneObject, nil, c.object), parts: c.parts.without(modalRole)}
	}
	merged := Verbs(And(verbs...)).Subject(first.subject).Object(pick(oneObject, first.object, nil))
	merged.features = first.features
	if first.parts.has(modalRole) {
		return merged.Modal(first.parts.get(modalRole).word)
	}
	return merged
}

// A sharedSubject is two clauses or more, of which only the first writes its subject.
type sharedSubject []Clause

func (s sharedSubject) write(w *writer, _ place) { s.writeIn(w, embedded) }

func (s sharedSubject) writeIn(w *writer, first setting) {
	contrast := len(s) == 2 && s[0].is(negated) != s[1].is(negated)
	w.coordinate(Coordination{conjunction: pick(contrast, "but", "and"), items: make([]Phrase, len(s))}, false, func(i int) {
		w.clause(&s[i], pick(i == 0, first, sameSubject))
	})
}

// A sharedObject is clauses of which only the last writes its object.
type sharedObject []Clause

func (s sharedObject) write(w *writer, _ place) { s.writeIn(w, embedded) }

func (s sharedObject) writeIn(w *writer, each setting) {
	w.coordinate(Coordination{conjunction: "and", items: make([]Phrase, len(s))}, false, func(i int) {
		c := s[i]
		if c.object == nil || c.is(passive) || !same(c.object, s[0].object) {
			w.fail("%q has no object in common with the other clauses", c.verb)
		}
		if i < len(s)-1 {
			c.object = nil
		}
		w.clause(&c, pick(i > 0 && c.subject != nil && same(c.subject, s[i-min(i, 1)].subject), sameSubject, each))
	})
}
