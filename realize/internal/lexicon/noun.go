package lexicon

import (
	"cmp"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
)

// Countability says how a noun goes with number.
type Countability uint8

// The classes, as package morph documents them.
const (
	Count Countability = iota
	Mass
	Both
	PluralOnly
)

var (
	hardCh         = english.NewList("nouns/hard-ch")
	postpositives  = english.NewList("nouns/postpositive")
	ranks          = english.NewList("nouns/rank")
	linkers        = english.NewList("nouns/linker")
	beforeParticle = english.NewList("nouns/before-particle")
)

type nouns struct {
	noun            Table[*nounEntry]
	pluralEndings   affixes[string] // singular to plural
	singularEndings affixes[string] // plural to singular
	classEndings    affixes[Countability]
	commonInY       *english.List
}

// A nounEntry is what the tables say of a noun as written.
type nounEntry struct {
	plural     string // set if irregular
	singular   string // set if this is a plural that the rules would not undo
	class      Countability
	hasClass   bool
	isSingular bool // whatever its ending suggests
	regular    bool // whatever its ending suggests
}

func (l *Lexicon) loadNouns(learned Learned) {
	l.commonInY = learned("common-in-y")
	entry := func(word string) *nounEntry {
		if l.noun.Get(word) == nil {
			l.noun.Set(word, new(nounEntry))
		}
		return l.noun.Get(word)
	}
	each := func(section string, change func(word string, e *nounEntry)) {
		for _, word := range english.NewList("nouns/" + section).All() {
			change(word, entry(word))
		}
	}
	for _, item := range english.NewList("nouns/irregular").All() {
		singular, plurals, _ := strings.Cut(item, ":")
		e := entry(singular)
		e.plural, _, _ = strings.Cut(plurals, "/")
		e.isSingular = true
		for plural := range strings.SplitSeq(plurals, "/") {
			entry(plural).singular = singular
		}
	}
	for section, class := range map[string]Countability{"count": Count, "both": Both, "mostly-mass": Mass, "mostly-plural": PluralOnly} {
		each(section, func(_ string, e *nounEntry) { e.class, e.hasClass = class, true })
	}
	each("mass", func(word string, e *nounEntry) { e.plural, e.class, e.hasClass, e.isSingular = word, Mass, true, true })
	each("plural-only", func(word string, e *nounEntry) {
		e.plural, e.singular, e.class, e.hasClass = word, word, PluralOnly, true
	})
	each("invariant", func(word string, e *nounEntry) { e.plural, e.singular, e.isSingular = word, word, true })
	each("regular", func(_ string, e *nounEntry) { e.regular = true })
	each("not-plural", func(_ string, e *nounEntry) { e.isSingular = true })
	for _, item := range english.NewList("nouns/irregular-ending").All() {
		singular, plural, _ := strings.Cut(item, ":")
		l.pluralEndings.addEnding(singular, plural)
		if singular != "sis" { // most words in -ses are regular
			l.singularEndings.addEnding(plural, singular)
		}
	}
	for section, class := range map[string]Countability{"mass-ending": Mass, "both-ending": Both} {
		for _, ending := range english.NewList("nouns/" + section).All() {
			l.classEndings.addEnding(ending, class)
		}
	}
	for _, lemma := range learned("noun-lemma").All() {
		e := entry(l.Inflect(lemma, Plural))
		e.singular = cmp.Or(e.singular, lemma)
	}
}

// unlisted is the entry of any noun that the tables lack. Nothing may change it.
var unlisted nounEntry

func (n *nouns) nounEntry(lower string) *nounEntry {
	if entry := n.noun.Get(lower); entry != nil {
		return entry
	}
	return &unlisted
}

// whole reports whether the tables give the number of a compound as a whole.
func (e *nounEntry) whole() bool { return e.isSingular || e.singular != "" }

// A head is the word that carries a noun's number, with its place in the noun.
type head struct {
	word, lower string
	start, end  int
	entry       *nounEntry
	classed     *nounEntry // the entry that gives its countability
}

// nounHead finds the head of a noun. A compound that the tables list is its own head.
func (l *Lexicon) nounHead(noun string) head {
	lower, compound := fold(noun)
	entry := l.nounEntry(lower)
	if !compound || entry.whole() {
		return head{noun, lower, 0, len(noun), entry, entry}
	}
	start, end := l.headPart(lower, " ")
	if !l.nounEntry(lower[start:end]).whole() {
		from, to := l.headPart(lower[start:end], "-")
		start, end = start+from, start+to
	}
	own := l.nounEntry(lower[start:end])
	if !entry.hasClass {
		entry = own
	}
	return head{noun[start:end], lower[start:end], start, end, own, entry}
}

// headPart returns the bounds of the head among the parts of a compound.
func (l *Lexicon) headPart(compound, separator string) (start, end int) {
	for {
		part, rest, more := strings.Cut(compound[start:], separator)
		if !more || rest == "" {
			return start, start + len(part)
		}
		next, _, inner := strings.Cut(rest, separator)
		if inner && linkers.Has(next) && !beforeParticle.Has(part) ||
			!inner && postpositives.Has(next) && !ranks.Has(part) ||
			!inner && particles.Has(next) && len(part) > 4 && HasEnding(part, "er", "ers") {
			return start, start + len(part)
		}
		start += len(part) + 1
	}
}

// isPlural reports whether the head is a plural as written.
func (l *Lexicon) isPlural(h *head) bool {
	n := len(h.word)
	switch {
	case n < 2:
		return false
	case h.word[n-1] == 's' && (isDigit(h.word[n-2]) || n > 2 && isUpper(h.word[n-2])):
		return true // 1980s, APIs
	case h.entry.isSingular:
		return false
	case h.entry.singular != "":
		return true
	case h.word[n-1] == 's':
		c := h.lower[n-2]
		return n > 2 && c != 's' && c != 'u' && c != 'i' && c != '\'' && !HasEnding(h.lower, "species", "physics") || strings.HasSuffix(h.lower, "eaus")
	}
	ending := l.singularEndings.ending(h.lower)
	return ending != nil && ending.text != ending.value
}

// NounTraits returns a noun's countability, and whether it is plural as written.
func (l *Lexicon) NounTraits(noun string) (class Countability, plural bool) {
	h := head{word: noun, lower: noun}
	if isPlain(noun) { // as most are; copying a head costs as much as the rest
		h.entry = l.nounEntry(noun)
		h.classed = h.entry
	} else {
		h = l.nounHead(noun)
	}
	if h.word == "" {
		return Count, false
	}
	plural = l.isPlural(&h)
	if h.classed.hasClass || plural {
		return h.classed.class, plural
	}
	if ending := l.classEndings.ending(h.lower); ending != nil && len(h.lower) > len(ending.text)+2 {
		return ending.value, false
	}
	return Count, false
}

func (l *Lexicon) appendPlural(dst []byte, noun string) []byte {
	h := l.nounHead(noun)
	if h.word == "" {
		return append(dst, noun...)
	}
	return append(l.pluralEdit(&h).apply(append(dst, noun[:h.start]...), h.word), noun[h.end:]...)
}

func (l *Lexicon) pluralEdit(h *head) edit {
	word, last := h.lower, h.word[len(h.word)-1]
	name := isUpper(h.word[0])
	switch {
	case isUpper(last) && (len(word) < 4 || h.entry.plural == "" && !l.commonInY.Has(word)): // an acronym
		if last == 'S' || last == 'X' || last == 'Z' {
			return edit{add: "es"}
		}
		return edit{add: "s"}
	case h.entry.plural != "":
		return replace(word, h.entry.plural)
	case l.isPlural(h):
		return edit{}
	case name && last == 'y' && !l.commonInY.Has(word) && !HasEnding(word, "ity", "ency", "ogy", "try", "tory", "acy"):
		return edit{add: "s"}
	}
	if ending := l.pluralEndings.ending(word); ending != nil && !h.entry.regular {
		return replace(ending.text, ending.value)
	}
	if len(word) > 4 && (last == 'e' && HasEnding(word, "ware") || last == 'r' && HasEnding(word, "wear")) {
		return edit{}
	}
	return addS(word)
}
