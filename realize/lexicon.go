package realize

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

// A Word adds a word to a [Lexicon], or overrides what is known of one. Fields that are left
// empty follow the built-in rules.
type Word struct {
	Lemma string

	Plural string
	Mass   bool   // the noun has no plural and takes no "a"
	Gender Gender // for pronouns, and the choice of "who" or "which"

	ThirdPerson, Past, PastParticiple, PresentParticiple string

	Comparative, Superlative string

	Article string // "a" or "an"
}

func (w *Word) form(form lexicon.Form) string {
	return [...]string{
		lexicon.Plural: pick(w.Mass, w.Lemma, w.Plural), lexicon.ThirdPerson: w.ThirdPerson,
		lexicon.Past: w.Past, lexicon.PastParticiple: w.PastParticiple,
		lexicon.PresentParticiple: w.PresentParticiple,
		lexicon.Comparative:       w.Comparative, lexicon.Superlative: w.Superlative,
	}[form]
}

// A Lexicon holds a caller's own words. It is immutable. A nil Lexicon holds none.
type Lexicon struct {
	words  map[string]*Word
	lemmas map[inflected]string
}

type inflected struct {
	word string
	form lexicon.Form
}

// NewLexicon returns a lexicon of the given words, which are matched by their exact lemma.
func NewLexicon(words ...Word) (*Lexicon, error) {
	l := &Lexicon{map[string]*Word{}, map[inflected]string{}}
	for i, word := range words {
		problem := ""
		switch {
		case strings.TrimSpace(word.Lemma) == "":
			problem = "has no lemma"
		case l.words[word.Lemma] != nil:
			problem = "is given twice"
		case word.Article != "" && word.Article != "a" && word.Article != "an":
			problem = `has an article other than "a" or "an"`
		case word.Mass && word.Plural != "":
			problem = "is a mass noun with a plural"
		case word.Gender > Epicene:
			problem = "has an unknown gender"
		}
		if problem != "" {
			return nil, fmt.Errorf("word %d (%q) %s", i+1, word.Lemma, problem)
		}
		l.words[word.Lemma] = &word
		for form := lexicon.Plural; form <= lexicon.Superlative; form++ {
			if text := word.form(form); text != "" {
				l.lemmas[inflected{text, form}] = word.Lemma
			}
		}
	}
	return l, nil
}

// A vocabulary is the built-in lexicon with a caller's laid over it.
type vocabulary struct {
	builtIn *lexicon.Lexicon
	own     *Lexicon
}

func newVocabulary(own *Lexicon) vocabulary { return vocabulary{lexicon.Default(), own} }

// ownWord returns the caller's entry for lemma, or nil.
func (v vocabulary) ownWord(lemma string) *Word {
	if v.own == nil {
		return nil
	}
	return v.own.words[lemma]
}

func (v vocabulary) ownForm(lemma string, form lexicon.Form) string {
	if word := v.ownWord(lemma); word != nil {
		return word.form(form)
	}
	return ""
}

func (v vocabulary) ownLemma(word string, form lexicon.Form) string {
	if v.own == nil {
		return ""
	}
	return v.own.lemmas[inflected{word, form}]
}

func (v vocabulary) appendForm(dst []byte, lemma string, form lexicon.Form) []byte {
	if own := v.ownForm(lemma, form); own != "" {
		return append(dst, own...)
	}
	return v.builtIn.Append(dst, lemma, form)
}

func (v vocabulary) inflect(lemma string, form lexicon.Form) string {
	if own := v.ownForm(lemma, form); own != "" {
		return own
	}
	return v.builtIn.Inflect(lemma, form)
}

// isInflected reports whether a word that is meant to be in a form is so already.
func (v vocabulary) isInflected(word string, form lexicon.Form) bool {
	return v.ownLemma(word, form) != "" || v.ownForm(word, form) == "" && v.builtIn.Inflected(word, form)
}

func (v vocabulary) lemma(word string, form lexicon.Form) string {
	return cmp.Or(v.ownLemma(word, form), v.builtIn.Lemma(word, form, false))
}

// nounTraits reports whether a noun is a mass noun, and whether it is plural as written.
func (v vocabulary) nounTraits(noun string) (mass, plural bool) {
	if word := v.ownWord(noun); word != nil && (word.Mass || word.Plural != "") {
		return word.Mass, false
	}
	class, plural := v.builtIn.NounTraits(noun)
	return class == lexicon.Mass, plural || v.ownLemma(noun, lexicon.Plural) != ""
}

// uncountable reports whether a noun is a mass noun with no plural at all.
func (v vocabulary) uncountable(noun string) bool {
	mass, _ := v.nounTraits(noun)
	return mass && !is(noun, collective) && v.inflect(noun, lexicon.Plural) == noun
}

func (v vocabulary) takesAn(text string) bool {
	if v.own != nil {
		first, _, _ := strings.Cut(text, " ")
		if word := cmp.Or(v.own.words[text], v.own.words[first]); word != nil && word.Article != "" {
			return word.Article == "an"
		}
	}
	return v.builtIn.TakesAn(text)
}

// Gender decides the pronoun for a singular noun, and whether "who" or "which" refers to it. The
// zero value leaves it to what is known of the word.
type Gender uint8

// The genders.
const (
	Neuter    Gender = iota + 1 // it
	Masculine                   // he
	Feminine                    // she
	Epicene                     // a person, with singular "they"
)
