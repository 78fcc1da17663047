package spec

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/phraseloom/phraseloom/internal/english"
)

const (
	maxReviews   = 1_000_000_000 // a round number that fits an int on every platform
	maxWordRunes = 100           // far above any noun phrase
	sumTolerance = 0.001 + 1e-9  // lets three thirds be written 0.333
)

var (
	numbers    = []Number{Count, Mass, Plural, Singular}
	kinds      = []Kind{Thing, Person, Place, Event, Service, Name}
	otherParts = []PartOfSpeech{AsVerb, AsNoun}
	polarities = []Polarity{Positive, Negative, Neutral}
)

// A fault is what is wrong with the value at a path such as "features[0].name".
type fault struct{ path, cause string }

func (f *fault) Error() string { return f.path + ": " + f.cause }

// Validate reports the first fault of a spec, with a path to it such as "features[0].name".
// [Read] and [NewPlan] call it.
//
// There are from one to a billion reviews and at least one feature. Shares are from 0 to 1.
// Words have at most 100 printable characters, with single spaces inside and no stop or comma after
// them, which [Read] drops. Ignoring case, no two features share a name or synonym, and no two
// adjectives of one feature do. A feature's adjective shares sum to 1, or with Several to anything
// from 1 to [Feature.MaxSum].
//
// No text may have two labellings. So no opinion word is another of its feature's with a negator or
// a degree word before it ("clean" and "not clean", "small" and "too small"), none that starts with
// a negator is negated, and no feature is a feature with one of its adjectives before it ("hot
// water", where water can be hot).
func (s *Spec) Validate() error {
	if f := s.firstFault(); f != nil {
		return f
	}
	return nil
}

func (s *Spec) firstFault() *fault {
	if s == nil {
		return &fault{"spec", "is nil"}
	}
	var v validator
	v.check(s.Reviews >= 1 && s.Reviews <= maxReviews, "reviews", fmt.Sprintf("must be from 1 to %d, not %d", maxReviews, s.Reviews))
	if s.Product != "" {
		v.word("product", s.Product)
	}
	v.check(len(s.Features) > 0, "features", "needs at least one feature")
	nouns := map[string]string{}
	for i, f := range s.Features {
		v.feature(item("features", i), f, s.Reviews, nouns)
	}
	if v.first != nil {
		return v.first
	}
	return s.ambiguity()
}

// A validator keeps the first fault that it meets.
type validator struct{ first *fault }

func (v *validator) check(ok bool, path, cause string) {
	if !ok && v.first == nil {
		v.first = &fault{path, cause}
	}
}

func (v *validator) feature(path string, f Feature, reviews int, nouns map[string]string) {
	v.names(path, "name", "feature", f.Name, f.Synonyms, nouns)
	v.share(path+".probability", f.Probability)
	v.check(f.Number == "" || slices.Contains(numbers, f.Number), path+".number", notOneOf(f.Number, numbers))
	v.check(f.Kind == "" || slices.Contains(kinds, f.Kind), path+".kind", notOneOf(f.Kind, kinds))
	if f.Category != "" {
		v.word(path+".category", f.Category)
	}
	path += ".adjectives"
	v.check(len(f.Adjectives) > 0, path, fmt.Sprintf("feature %q needs at least one adjective", f.Name))
	words := map[string]string{}
	for i, a := range f.Adjectives {
		path := item(path, i)
		v.names(path, "word", "adjective", a.Word, a.Synonyms, words)
		v.check(a.As == "" || slices.Contains(otherParts, a.As), path+".as", notOneOf(a.As, otherParts)+"; leave it out for an adjective")
		v.share(path+".probability", a.Probability)
		v.share(path+".negated", a.Negated)
		v.check(a.Polarity == "" || slices.Contains(polarities, a.Polarity), path+".polarity", notOneOf(a.Polarity, polarities))
	}
	if v.first == nil {
		cause := sumFault(f, reviews)
		v.check(cause == "", path, fmt.Sprintf("the adjective probabilities of %q sum to %.6g, %s", f.Name, f.adjectiveSum(), cause))
	}
}

// sumFault says what is wrong with the sum of an otherwise valid feature's adjective shares, or "".
func sumFault(f Feature, reviews int) string {
	switch sum := f.adjectiveSum(); {
	case sum < 1-sumTolerance:
		return "not 1"
	case !f.Several && sum > 1+sumTolerance:
		return `not 1; if a mention may state two opinions, give the feature "several: true"`
	case !f.Several:
		return ""
	case sum > f.MaxSum()*(1+sumTolerance):
		return fmt.Sprintf("but in these proportions they can sum to at most %.6g: a mention states at most two opinions, "+
			"which must be different words with a polarity that is the same after negation", math.Floor(1000*f.MaxSum())/1000)
	}
	if _, ok := countSeveral(f, reviews); !ok {
		return fmt.Sprintf("which leaves no room to round the counts of %d reviews; lower the sum, or ask for more reviews", reviews)
	}
	return ""
}

func (f Feature) adjectiveSum() (sum float64) {
	for _, a := range f.Adjectives {
		sum += a.Probability
	}
	return sum
}

// names checks a name and its synonyms, and claims them in owners, which maps each folded word to
// the name that has it.
func (v *validator) names(path, key, kind, name string, synonyms []string, owners map[string]string) {
	claim := func(path, role, word string) {
		v.word(path, word)
		owner, taken := owners[fold(word)]
		v.check(!taken, path, fmt.Sprintf("duplicate %s %q: it already names the %s %q", role, word, kind, owner))
		owners[fold(word)] = name
	}
	claim(path+"."+key, kind, name)
	for i, synonym := range synonyms {
		claim(item(path+".synonyms", i), "synonym", synonym)
	}
}

func (v *validator) word(path, word string) {
	v.check(word != "", path, "is empty")
	v.check(utf8.RuneCountInString(word) <= maxWordRunes, path, fmt.Sprintf("is longer than the limit of %d characters", maxWordRunes))
	v.check(utf8.ValidString(word), path, fmt.Sprintf("%q is not valid UTF-8", word))
	v.check(!strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsPrint(r) }), path, fmt.Sprintf("%q has a control or invisible character", word))
	v.check(word == squeeze(word), path, fmt.Sprintf("%q has surplus spaces", word))
	v.check(english.IsWord(word), path, fmt.Sprintf("%q has no letter or digit", word))
	v.check(word == withoutStop(word), path, fmt.Sprintf("%q ends in punctuation", word))
}

// withoutStop drops the stop or comma that was typed after a word. An abbreviation keeps its own.
func withoutStop(word string) string {
	bare := strings.TrimRight(word, ".,;: ")
	switch last := bare[strings.LastIndexByte(bare, ' ')+1:]; {
	case bare == "":
		return word
	case strings.HasPrefix(word[len(bare):], ".") && english.IsAbbreviation(last):
		return bare + "."
	}
	return bare
}

func (v *validator) share(path string, p float64) {
	v.check(p >= 0 && p <= 1, path, fmt.Sprintf("must be from 0 to 1 (or 0%% to 100%%), not %v", p))
}

func notOneOf[S ~string](got S, known []S) string {
	names := make([]string, len(known))
	for i, name := range known {
		names[i] = string(name)
	}
	return fmt.Sprintf("%.40q is not one of %s", got, strings.Join(names, ", "))
}

func item(path string, i int) string { return fmt.Sprintf("%s[%d]", path, i) }

// squeeze trims spaces of every width, and makes each run of them one plain space.
func squeeze(s string) string {
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return unicode.Is(unicode.Zs, r) }), " ")
}

// fold returns the form in which words are compared.
func fold(word string) string {
	if strings.ContainsFunc(word, func(r rune) bool { return r <= ' ' || r >= utf8.RuneSelf }) {
		word = norm.NFC.String(strings.Join(strings.Fields(word), " "))
	}
	return english.Fold(word)
}
