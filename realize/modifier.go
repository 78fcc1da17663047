package realize

import (
	"cmp"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

func (m Modifier) write(w *writer, at place) {
	if at.asPredicate && m.degree == superlative && !m.adverb {
		w.word("the")
	}
	m.writeHead(w)
	m.writeTail(w)
}

// writeHead writes the part of a modifier that can stand before a noun.
func (m *Modifier) writeHead(w *writer) {
	if m.degree == conflictingDegrees {
		w.fail("%q is both comparative and superlative", m.word)
		return
	}
	if m.quoted {
		w.openQuote()
	}
	enough := false
	for p := range m.parts.all() {
		switch {
		case p.role != modifierRole:
		case p.word == "enough":
			enough = true
		case p.word == "very" && m.degree == comparative:
			w.word("much")
		default:
			w.word(p.word)
		}
	}
	form := [...]lexicon.Form{comparative: lexicon.Comparative, superlative: lexicon.Superlative}[m.degree]
	if w.articleEnd != 0 { // "an easier", but "a more expensive"
		w.word(w.inflect(m.word, form))
	} else {
		w.inflected(m.word, form)
	}
	if enough {
		w.word("enough")
	}
	if m.quoted {
		w.closeQuote()
	}
}

func (m *Modifier) writeTail(w *writer) {
	w.prepositionals(m.parts)
	if m.parts.has(complementRole) {
		w.phrase(m.parts.get(complementRole).phrase, asObject)
	}
}

// followsNoun reports whether a modifier must stand after its noun, as "proud of her" must.
func (m *Modifier) followsNoun() bool {
	return m.degree == positive && m.parts.has(prepRole|complementRole)
}

// adjectiveClass returns the class that orders an adjective among others.
func adjectiveClass(p *part) class {
	word := p.word
	switch m := p.phrase.(type) {
	case Modifier:
		if m.degree != positive {
			return opinionAdjective
		}
		word = m.word
	case Coordination:
		if len(m.items) > 0 {
			return adjectiveClass(&part{phrase: m.items[0]})
		}
	}
	if word != "" && word[0]-'A' < 26 {
		return originAdjective
	}
	if c := classOf(word[strings.LastIndexAny(word, " -")+1:]) | classOf(word); c >= selectiveAdjective {
		c &^= selectiveAdjective - 1
		return c & -c
	}
	switch {
	case lexicon.HasEnding(word, "shaped"):
		return shapeAdjective
	case lexicon.HasEnding(word, "colored"):
		return colorAdjective
	case lexicon.HasEnding(word, "ed"):
		return conditionAdjective
	case lexicon.HasEnding(word, "al", "ic", "ary", "ory"):
		return purposeAdjective
	}
	return opinionAdjective
}

// adjectives writes the adjectives that stand before a noun, in their natural order. Commas part
// those of one class, which are equals.
func (w *writer) adjectives(of parts, mass bool) {
	var room [4]*part
	before := room[:0]
	for p := range of.all() {
		if m, ok := p.phrase.(Modifier); p.role == modifierRole && (!ok || !m.followsNoun()) {
			before = append(before, p)
		}
	}
	if len(before) > 1 {
		slices.SortStableFunc(before, func(a, b *part) int { return cmp.Compare(adjectiveClass(a), adjectiveClass(b)) })
	}
	for i, p := range before {
		if i > 0 {
			switch c := adjectiveClass(p); {
			case c != adjectiveClass(before[i-1]):
			case c == colorAdjective && (i+1 == len(before) || adjectiveClass(before[i+1]) != c):
				w.word("and")
			case c > selectiveAdjective && c < originAdjective && p.plainWord() != "little" && p.plainWord() != "" && before[i-1].plainWord() != "":
				w.commaDue = true
			}
		}
		switch m := p.phrase.(type) {
		case nil:
			w.word(p.word)
		case Modifier:
			if m.word == "little" && m.degree != positive && !mass {
				m.word = "small" // "less" would measure an amount
			}
			m.writeHead(w)
		default:
			w.phrase(m, asObject)
		}
	}
}

// adjectiveTails writes what adjectives leave until after their noun: "a wider pond than that".
func (w *writer) adjectiveTails(of parts) {
	for p := range of.all() {
		if m, ok := p.phrase.(Modifier); ok && p.role == modifierRole {
			if m.followsNoun() {
				m.writeHead(w)
			}
			m.writeTail(w)
		}
	}
}
