package reviews

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

const (
	// A count noun is also written in the plural if that is this much of its use in the corpus.
	// Rarer plurals are often other senses: "the services", "the sounds".
	pluralShare = 0.25

	// A noun that is judged after "the" less often than this is judged only as in "a great read".
	definiteShare = 0.12

	// synonymShare is how often a word that has synonyms gives way to one.
	synonymShare = 0.4

	// general is the sense of the words that give a verdict and no reason.
	general = "good"
)

var (
	collectives = english.NewList("reviews/collective")
	negators    = english.NewList("spec/negators")
	implied     = english.NewList("reviews/implied")
	alike       = english.NewList("reviews/alike")
	anyProduct  = english.NewList("reviews/any-product")
)

// A feature is a feature of the spec with all that is known of its words.
type feature struct {
	probability float64
	kind        spec.Kind
	isProduct   bool
	pastShare   float64
	known       float64 // from 0 to 1: how many details the model has of it, beside what it would need
	nouns       []noun
	nounWeights []float64
	qualities   []quality
}

// A noun is one word for a feature, in one number.
type noun struct {
	trait          trait.Trait // that phrases are bound to it by
	text, tag      string
	pronoun        string // "" if none is sure to be understood
	plural         bool
	seldomDefinite bool
	collective     bool
	article        trait.Trait // trait.Article, trait.Bare, or "" if it takes neither after an adjective
}

// A quality is an adjective of the spec.
type quality struct {
	spec.Adjective
	words       []word
	wordWeights []float64
}

// isNegatable reports whether none of q's words has a negator already, as "not bad" has.
func (q quality) isNegatable() bool {
	return !slices.ContainsFunc(append([]string{q.Word}, q.Synonyms...), func(text string) bool {
		return slices.ContainsFunc(strings.Fields(english.Fold(text)), func(word string) bool { return negators.Has(word) || strings.HasSuffix(word, "n't") })
	})
}

// A word is one way to write a quality.
type word struct {
	lemma    string
	sense    string            // the same for words that say the same
	forms    map[string]string // by tag
	traits   []trait.Trait
	isShared bool            // it can be said of two features at once
	measures bool            // its feature must be a mass or a plural, as after "a lack of"
	implies  bool            // it can be said without its feature
	past     inventory.Split // of a verb
}

// A wording says how the words of one spec are written, by what its model knows of them.
type wording struct {
	own     *inventory.Inventory
	product string
}

func (w wording) feature(f spec.Feature) feature {
	texts := spellings(f.Name, f.Synonyms)
	if f.Kind == spec.Name {
		texts = append([]string{f.Name}, f.Synonyms...)
	}
	compiled := feature{probability: f.Probability, kind: cmp.Or(f.Kind, kindOf(texts[0]))}
	name := english.Fold(texts[0])
	compiled.isProduct = namesProduct(name, english.Fold(w.product))
	compiled.pastShare = w.usage(w.own, name).Past.Share(w.own.Past.Share(w.pastShare()))
	for i, text := range texts {
		nouns, shares := w.nouns(text, f.Number, compiled.kind, i == 0)
		for j := range nouns {
			nouns[j].trait = trait.Noun(english.Fold(nouns[j].text))
			compiled.nouns, compiled.nounWeights = append(compiled.nouns, nouns[j]), append(compiled.nounWeights, shares[j]*shareOf(i, len(texts)))
		}
	}
	for _, a := range f.Adjectives {
		q, texts := quality{Adjective: a}, spellings(a.Word, a.Synonyms)
		for i, text := range texts {
			q.words, q.wordWeights = append(q.words, w.word(text, a.As, name, compiled)), append(q.wordWeights, shareOf(i, len(texts)))
		}
		compiled.qualities = append(compiled.qualities, q)
	}
	return compiled
}

// namesProduct reports whether a lower-case noun is one for the product as a whole.
func namesProduct(noun, product string) bool {
	return noun == product || anyProduct.Has(noun) || product != "" && !strings.Contains(noun, " ") && trait.Product(noun) == trait.Product(product)
}

func spellings(name string, synonyms []string) []string {
	texts := []string{inText(name)}
	for _, synonym := range synonyms {
		texts = append(texts, inText(synonym))
	}
	return texts
}

// shareOf returns how often the i-th of a name and its synonyms is used.
func shareOf(i, texts int) float64 {
	if i == 0 {
		return 1 - synonymShare
	}
	return synonymShare / float64(texts-1)
}

// pastShare returns how often a product of its kind is judged in the past tense. People still own a
// thing, but have left a place.
func (w wording) pastShare() float64 {
	const unknown, owned, seen, left = 0.5, 0.15, 0.5, 0.75
	switch kind := trait.ProductKind(english.Fold(w.product)); {
	case w.product == "":
		return unknown
	case kind == spec.Thing:
		return owned
	case kind == trait.Work:
		return seen
	}
	return left
}

func (w wording) usage(inv *inventory.Inventory, text string) *inventory.Noun {
	return cmp.Or(inv.Nouns[inventory.Key(text)], &inventory.Noun{})
}

// nouns returns a noun, and then any plural, with their shares. The spec's number is
// that of the name; a synonym has its own.
func (w wording) nouns(text string, number spec.Number, kind spec.Kind, isName bool) ([]noun, []float64) {
	if kind == spec.Name {
		return []noun{{text: text, tag: "NNP"}}, []float64{1}
	}
	if !isName && number != spec.Singular {
		number = ""
	}
	many := noun{text: text, tag: "NNS", pronoun: "they", plural: true, article: trait.Bare}
	if number == spec.Plural || morph.IsPlural(text) && number != spec.Mass {
		return []noun{many}, []float64{1}
	}
	usage := cmp.Or(w.own.Nouns[inventory.Key(text)], w.usage(embedded(), text))
	one := noun{text: text, tag: "NN", pronoun: "it", article: articleOf(text, number, usage.Article)}
	one.seldomDefinite = usage.Definite.Share(0.5) < definiteShare
	if collectives.Has(english.Fold(text[strings.LastIndexByte(text, ' ')+1:])) && kind == spec.Person {
		one.pronoun, one.collective = "they", number == ""
	} else if kind == spec.Person {
		one.pronoun = ""
	}
	if many.text = morph.Inflect(text, "NNS"); many.text == text || number == spec.Singular || one.article == trait.Bare {
		return []noun{one}, []float64{1}
	}
	share := usage.Plural.Share(0)
	if share < pluralShare {
		share = 0
	}
	return []noun{one, many}, []float64{1 - share, share}
}

// articleOf says whether a singular noun takes "a" after an adjective. For one that may or may not,
// the corpus must show which.
func articleOf(text string, number spec.Number, seen inventory.Split) trait.Trait {
	const evident = 0.7
	prior := map[morph.Countability]float64{morph.Count: 1, morph.Both: 0.5}[morph.CountabilityOf(text)]
	switch share := seen.Share(prior); {
	case number == spec.Mass, number == "" && (share <= 1-evident || collectives.Has(text)):
		return trait.Bare
	case number != "" || share >= evident:
		return trait.Article
	}
	return ""
}

func (w wording) word(text string, as spec.PartOfSpeech, featureName string, f feature) word {
	lemma, forms := formsOf(text, as)
	folded := english.Fold(lemma)
	class := trait.Class(folded, as, f.kind)
	compiled := word{lemma: folded, sense: cmp.Or(alike.Head(folded), folded), forms: forms, traits: []trait.Trait{class, trait.Word(folded, as)}}
	if as == "" && trait.IsGeneral(folded) {
		compiled.sense, compiled.traits = general, append(compiled.traits, trait.General)
	}
	compiled.isShared = forms["JJ"] != "" || class == trait.Liking || class == trait.Commending
	compiled.measures = trait.Measures(class)
	for tag := range forms {
		compiled.traits = append(compiled.traits, trait.Form(tag))
	}
	if as == "" {
		compiled.traits = append(compiled.traits, trait.Grade(folded))
		if trait.StandsBeforeNoun(folded) && class == trait.Quality {
			compiled.traits = append(compiled.traits, trait.Attributive)
		}
		if english.Judges(folded) && english.Polarity(folded) == 0 {
			compiled.traits = append(compiled.traits, trait.Dependent)
		}
	}
	key := inventory.Key(featureName)
	for row := range implied.Rows() {
		compiled.implies = compiled.implies || row[0] == key && slices.Contains(row[1:], folded)
	}
	for _, inv := range []*inventory.Inventory{w.own, embedded()} {
		if use := w.usage(inv, featureName).Words[inventory.Word{Lemma: folded, As: as}]; use != nil {
			compiled.past.Yes, compiled.past.No = compiled.past.Yes+use.Past.Yes, compiled.past.No+use.Past.No
		}
	}
	return compiled
}

// formsOf returns an opinion word's lemma and its forms by tag. One that is given as a comparative, a
// superlative or a plural keeps that form.
func formsOf(text string, as spec.PartOfSpeech) (lemma string, forms map[string]string) {
	first, rest, _ := strings.Cut(text, " ")
	switch as {
	case spec.AsVerb:
		first, forms = verbLemma(first), map[string]string{}
		for _, tag := range []string{"VB", "VBP", "VBZ", "VBD", "VBN", "VBG"} {
			forms[tag] = strings.TrimSpace(morph.Inflect(first, tag) + " " + rest)
		}
		return forms["VB"], forms
	case spec.AsNoun:
		lemma = morph.Lemma(text, "NNS")
		return lemma, map[string]string{"NN": lemma, "NNS": morph.Inflect(lemma, "NNS")}
	}
	for _, tag := range []string{"JJR", "JJS"} {
		if lemma = morph.Lemma(text, tag); lemma != text && english.Judges(lemma) && morph.Inflect(lemma, tag) == text {
			return lemma, map[string]string{tag: text}
		}
	}
	forms = map[string]string{"JJ": text}
	if trait.Grade(text) == trait.Gradable && rest == "" {
		forms["JJR"], forms["JJS"] = morph.Inflect(text, "JJR"), morph.Inflect(text, "JJS")
	}
	return text, forms
}

// verbLemma returns the lemma of a verb that a spec gives as "works" or "crashed".
func verbLemma(verb string) string {
	for _, tag := range []string{"VBZ", "VBD"} {
		if lemma := morph.Lemma(verb, tag); lemma != verb && english.IsOrdinary(lemma) && morph.Inflect(lemma, tag) == verb {
			return lemma
		}
	}
	return verb
}

// checkNouns refuses two features that are one noun in different numbers, since the text could not
// show which was meant.
func checkNouns(s *spec.Spec) error {
	owners := map[string]string{}
	for i, f := range s.Features {
		for _, noun := range append([]string{f.Name}, f.Synonyms...) {
			key := morph.Inflect(strings.ToLower(noun), "NNS")
			if owner, ok := owners[key]; ok && owner != f.Name {
				return fmt.Errorf("features[%d]: %q is a form of a noun of feature %q; merge the two features", i, noun, owner)
			}
			owners[key] = f.Name
		}
	}
	return nil
}
