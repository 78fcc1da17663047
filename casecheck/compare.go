package casecheck

import "slices"

// editedSpan returns the part of paraphrase between what it shares with source at either end.
func editedSpan(source, paraphrase string) Span {
	s := Span{End: len(paraphrase)}
	for s.Start < min(len(source), len(paraphrase)) && source[s.Start] == paraphrase[s.Start] {
		s.Start++
	}
	for i := len(source); i > s.Start && s.End > s.Start && source[i-1] == paraphrase[s.End-1]; i-- {
		s.End--
	}
	return s
}

func touches(s, t Span) bool { return s != Span{} && s.Start <= t.End && t.Start <= s.End }

func (it *item) written() Triple {
	a := &it.clause.Arguments[it.argument]
	return Triple{it.clause.Verb, a.Case, a.Noun}
}

// agreement counts the parts that two triples share.
func agreement(a, b Triple) int {
	return int(indicator(a.Verb == b.Verb) + indicator(a.Case == b.Case) + indicator(a.Noun == b.Noun))
}

// compare lists what a paraphrase changed. A new triple is paired with a vanished one that differs
// from it in one part.
func (m *Model) compare(source, paraphrase []Clause, edited Span) (w work) {
	vanished := m.whole(source).items
	for _, it := range m.whole(paraphrase).items {
		if i := slices.IndexFunc(vanished, func(old item) bool {
			// A new voice changes the role, and a new object can make an old one too many.
			return old.written() == it.written() && old.query.Case == it.query.Case && (old.query.extraObject || !it.query.extraObject)
		}); i >= 0 {
			vanished, w.vouched = slices.Delete(vanished, i, i+1), true
		} else {
			w.items = append(w.items, it)
		}
	}

	// An edit can sway the analysis of words that it left alone. Those are not its fault.
	untouched := func(it item) bool {
		a := &it.clause.Arguments[it.argument]
		return !it.query.extraObject && !touches(it.clause.VerbSpan, edited) && !touches(a.NounSpan, edited) && !touches(a.CaseSpan, edited)
	}
	if touched := slices.DeleteFunc(slices.Clone(w.items), untouched); len(touched) > 0 {
		w.items = touched
	} else {
		w.unexplained = edited.Start < edited.End
	}
	for i := range w.items {
		it := &w.items[i]
		if k := slices.IndexFunc(vanished, func(old item) bool {
			return agreement(old.written(), it.written()) == 2 && old.query.verb != unknown
		}); k >= 0 {
			it.source = &vanished[k].query
		} else {
			it.added = slices.ContainsFunc(source, func(old Clause) bool { return old.Verb == it.clause.Verb && old.filled() < it.clause.filled() })
		}
	}
	for i := range paraphrase {
		if c := &paraphrase[i]; m.mayHaveLost(c, source, edited) {
			w.frames = append(w.frames, c)
		}
	}
	return w
}

// mayHaveLost reports whether an edit may have left c short of an argument: it took one away, or
// brought in a verb that needs more.
func (m *Model) mayHaveLost(c *Clause, source []Clause, edited Span) bool {
	known := false
	for i := range source {
		if old := &source[i]; old.Verb == c.Verb {
			if known = true; old.filled() <= c.filled() {
				return false
			}
		}
	}
	return known || !m.language.FreeArguments && touches(c.VerbSpan, edited)
}

// filled counts the arguments that have a noun.
func (c *Clause) filled() (n int) {
	for _, a := range c.Arguments {
		if a.Noun != "" {
			n++
		}
	}
	return n
}
