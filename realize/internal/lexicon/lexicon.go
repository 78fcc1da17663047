// Package lexicon is the word knowledge behind realize and morph: spelling rules, and the tables
// in words/ that list their exceptions. The build command writes words/learned.txt; the other
// tables are edited directly.
package lexicon

import (
	_ "embed" // the tables
	"maps"
	"strings"
	"sync"
)

var (
	//go:embed words/verbs.txt
	verbTable string
	//go:embed words/nouns.txt
	nounTable string
	//go:embed words/adjectives.txt
	adjectiveTable string
	//go:embed words/articles.txt
	articleTable string
	//go:embed words/learned.txt
	learnedTable string
)

// A Lexicon inflects and lemmatizes words. It is immutable.
type Lexicon struct {
	verbs
	nouns
	adjectives
	articles
	falseEndings map[string]bool // lemmas that look inflected
	lemmas       func() *lemmas  // built on first use, since writing phrases needs none
}

// Default returns the lexicon with everything in words/.
var Default = sync.OnceValue(func() *Lexicon { return New(learnedTable) })

// New returns a lexicon that has the given text in place of words/learned.txt.
func New(learnedText string) *Lexicon {
	l, learned := new(Lexicon), ParseWordlist(learnedText)
	verbs, adjectives := ParseWordlist(verbTable), ParseWordlist(adjectiveTable)
	l.loadVerbs(verbs, learned)
	l.loadNouns(ParseWordlist(nounTable), learned)
	l.loadAdjectives(adjectives)
	l.falseEndings = verbs.Set("looks-inflected")
	maps.Copy(l.falseEndings, adjectives.Set("looks-inflected"))
	l.loadArticles(ParseWordlist(articleTable), learned)
	l.lemmas = sync.OnceValue(func() *lemmas {
		return l.loadLemmas(ParseWordlist(verbTable), ParseWordlist(adjectiveTable), ParseWordlist(learnedText))
	})
	return l
}

// A Form is an inflection.
type Form uint8

// The forms, with their Penn tags.
const (
	Base              Form = iota
	Plural                 // NNS, NNPS
	Present                // VBP
	ThirdPerson            // VBZ
	Past                   // VBD
	PastParticiple         // VBN
	PresentParticiple      // VBG
	Comparative            // JJR, RBR
	Superlative            // JJS, RBS
)

// FormOf returns the form that a Penn tag stands for.
func FormOf(tag string) Form {
	switch tag {
	case "NNS", "NNPS":
		return Plural
	case "VBP":
		return Present
	case "VBZ":
		return ThirdPerson
	case "VBD":
		return Past
	case "VBN":
		return PastParticiple
	case "VBG":
		return PresentParticiple
	case "JJR", "RBR":
		return Comparative
	case "JJS", "RBS":
		return Superlative
	}
	return Base
}

// Inflect returns a form of lemma.
func (l *Lexicon) Inflect(lemma string, form Form) string {
	var room [48]byte
	if out := l.Append(room[:0], lemma, form); string(out) != lemma {
		return string(out)
	}
	return lemma
}

// Append appends a form of lemma to dst.
func (l *Lexicon) Append(dst []byte, lemma string, form Form) []byte {
	if lemma == "" || form == Base {
		return append(dst, lemma...)
	}
	switch form {
	case Plural:
		return l.appendPlural(dst, lemma)
	case Comparative, Superlative:
		return l.appendDegree(dst, lemma, form)
	}
	return l.appendVerb(dst, lemma, form)
}

// An edit turns one form of a word into another.
type edit struct {
	cut    int  // bytes to drop from the end
	double bool // repeat the last letter
	add    string
}

// applyPlain appends the edited form of a word in lower case.
func (e edit) applyPlain(dst []byte, word string) []byte {
	dst = append(dst, word[:len(word)-e.cut]...)
	if e.double {
		dst = append(dst, word[len(word)-1])
	}
	return append(dst, e.add...)
}

// apply appends the edited word, in the letter case of the original. An ending that is only added
// stays in lower case after a short word in capitals, which is taken for an acronym.
func (e edit) apply(dst []byte, word string) []byte {
	start := len(dst)
	dst = e.applyPlain(dst, word)
	if !isUpper(word[0]) || e.add == "" {
		return dst
	}
	if (e.cut > 0 || e.double || len(word) > 3 && e.add != "s" && e.add != "es") && inCapitals(word) {
		return append(dst[:start], strings.ToUpper(string(dst[start:]))...)
	}
	if isLower(dst[start]) {
		dst[start] -= 'a' - 'A'
	}
	return dst
}

// replace returns the edit that turns the ending old into form.
func replace(old, form string) edit {
	same := 0
	for same < len(old) && same < len(form) && old[same] == form[same] {
		same++
	}
	return edit{cut: len(old) - same, add: form[same:]}
}
