package reviews

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

const (
	// draftWords is how many opinion words a drafted feature keeps; the rest are a long thin tail.
	draftWords = 24

	// agreement is the share of a word's uses with a noun that must have one polarity.
	agreement = 0.75

	// maxSeveral is the most opinions for each mention that the plan is sure to lay out.
	maxSeveral = 1.75

	// A draft of so many features leaves at most this share of its reviews with no opinion.
	usualFeatures, maxSilent = 20, 0.1

	// productShare is how much of the corpus's naming of its product one noun must have. A corpus of
	// many products has none that does.
	productShare = 0.35
)

var (
	vagueNouns      = english.NewList("reviews/vague")
	needsComplement = english.NewList("reviews/needs-complement")
)

// Draft returns a spec that describes the corpus that the model was learned from: its product, and
// its most often judged nouns, at most the given number, each with its commonest opinion words, their
// polarities and their shares. It generates and exports as it is. The default model has no corpus.
//
// Learning misses some opinions, and many reviews judge only rare nouns. So where the twenty commonest
// features would leave over a tenth of the reviews with no opinion, all shares are raised in proportion.
func (m *Model) Draft(features int) (*spec.Spec, error) {
	if features < 1 {
		return nil, fmt.Errorf("a draft needs at least one feature, not %d", features)
	}
	if m.own.Reviews == 0 {
		return nil, errors.New("only a model learned from a corpus can draft a spec")
	}
	s := &spec.Spec{Reviews: int(min(math.Ceil(m.own.Reviews), math.MaxInt32)), Product: productOf(m.own)}
	for _, noun := range m.judgedNouns(s.Product) {
		if len(s.Features) == max(features, usualFeatures) {
			break
		}
		// A feature is left out if it would make the spec ambiguous, as "hot water" does beside "water".
		if s.Features = append(s.Features, m.draftFeature(noun)); s.Validate() != nil || checkNouns(s) != nil {
			s.Features = s.Features[:len(s.Features)-1]
		}
	}
	if len(s.Features) == 0 {
		return nil, errors.New("the corpus has too few clear opinions to draft a spec")
	}
	fill(s.Features)
	s.Features = s.Features[:min(features, len(s.Features))]
	return s, nil
}

// fill raises the features' shares, all by one factor, until few reviews have none of the usual ones.
func fill(features []spec.Feature) {
	const step = 1.01
	scaled := func(f spec.Feature, factor float64) float64 { return min(thousandths(f.Probability*factor), 1) }
	factor := 1.0
	for ; ; factor *= step {
		silent := 1.0
		for _, f := range features[:min(usualFeatures, len(features))] {
			silent *= 1 - scaled(f, factor)
		}
		if silent <= maxSilent {
			break
		}
	}
	for i, f := range features {
		features[i].Probability = scaled(f, factor)
	}
}

// productOf returns the noun that a corpus names its product by, or "".
func productOf(inv *inventory.Inventory) string {
	nouns := slices.Sorted(maps.Keys(inv.Products))
	slices.SortStableFunc(nouns, func(a, b string) int { return cmp.Compare(inv.Products[b], inv.Products[a]) })
	votes, total := map[trait.Trait]float64{}, 0.0
	for _, noun := range nouns {
		if !anyProduct.Has(noun) && !vagueNouns.Has(noun) {
			votes[trait.Product(noun)] += inv.Products[noun]
			total += inv.Products[noun]
		}
	}
	if i := slices.IndexFunc(nouns, func(noun string) bool { return votes[trait.Product(noun)] >= max(productShare*total, 2) }); i >= 0 {
		return nouns[i]
	}
	for _, noun := range nouns {
		if noun == "place" || noun == "product" {
			return noun
		}
	}
	return ""
}

// A topic is a noun that a corpus judges, with any others for the same thing.
type topic struct {
	*inventory.Noun
	synonyms []string
}

// judgedNouns returns the nouns that name something, the most often judged first. Those for the
// product are one, and so are "staff" and "hotel staff".
func (m *Model) judgedNouns(product string) (topics []topic) {
	const heard = 0.1 // of a topic's mentions, for another noun to be kept as a synonym
	byReviews := func(a, b *inventory.Noun) int {
		return cmp.Or(cmp.Compare(b.Reviews, a.Reviews), cmp.Compare(a.Spelling, b.Spelling))
	}
	index := map[string]int{}
	for _, n := range slices.SortedFunc(maps.Values(m.own.Nouns), byReviews) {
		name := english.Fold(n.Spelling)
		if name == "" || vagueNouns.Has(name) || slices.ContainsFunc(strings.Fields(name), func(word string) bool { return english.Polarity(word) != 0 }) {
			continue
		}
		key := inventory.Key(strings.TrimPrefix(name, product+" "))
		if namesProduct(name, product) {
			key = ""
		}
		i, known := index[key]
		if !known {
			i, index[key] = len(topics), len(topics)
			topics = append(topics, topic{Noun: &inventory.Noun{Spelling: n.Spelling, Words: map[inventory.Word]*inventory.Use{}}})
		} else if key == "" && n.Reviews >= heard*topics[i].Reviews {
			topics[i].synonyms = append(topics[i].synonyms, n.Spelling)
		}
		topics[i].Add(n)
	}
	slices.SortFunc(topics, func(a, b topic) int { return byReviews(a.Noun, b.Noun) })
	return topics
}

func (m *Model) draftFeature(n topic) spec.Feature {
	const mostlyPlural = 0.55
	f := spec.Feature{Name: n.Spelling, Synonyms: n.synonyms, Probability: min(max(thousandths(n.Reviews/m.own.Reviews), 0.001), 1)}
	if n.Plural.Yes > mostlyPlural*(n.Plural.Yes+n.Plural.No) {
		f.Name = morph.Inflect(n.Spelling, "NNS")
	}
	for _, w := range n.SortedWords() {
		use := withVotes(*n.Words[w], n.Spelling, w)
		if polarity := polarityOf(w, use); polarity != "" && !needsComplement.Has(w.Lemma) {
			a := spec.Adjective{Word: w.Lemma, As: w.As, Probability: use.Count, Polarity: polarity}
			a.Negated = min(thousandths(use.Negated/use.Count), 1)
			f.Adjectives = append(f.Adjectives, a)
		}
	}
	slices.SortStableFunc(f.Adjectives, func(a, b spec.Adjective) int { return cmp.Compare(b.Probability, a.Probability) })
	all := f.Adjectives
	f.Adjectives = nil
	for _, a := range all {
		// So is a word, such as "too small" beside "small".
		if f.Adjectives = append(f.Adjectives, a); len(f.Adjectives) > draftWords || !isValid(withShares(f, 1)) {
			f.Adjectives = f.Adjectives[:len(f.Adjectives)-1]
		}
	}
	const margin = 0.01 // for rounding
	mentions := n.Plural.Yes + n.Plural.No
	sum := thousandths(min(1+n.Doubles/max(mentions, 1), withShares(f, 1).MaxSum()-margin, maxSeveral))
	if f.Several = sum > 1+margin; !f.Several {
		sum = 1
	}
	return withShares(f, sum)
}

func isValid(f spec.Feature) bool {
	return (&spec.Spec{Reviews: 1, Features: []spec.Feature{f}}).Validate() == nil
}

// withVotes returns a use with the embedded model's votes on its polarity, if it has none of its own:
// those for the same noun, or else for all.
func withVotes(use inventory.Use, noun string, w inventory.Word) inventory.Use {
	add := func(n *inventory.Noun) {
		if n != nil && n.Words[w] != nil {
			theirs := n.Words[w]
			use.Positive, use.Negative, use.Neutral = use.Positive+theirs.Positive, use.Negative+theirs.Negative, use.Neutral+theirs.Neutral
		}
	}
	if use.Votes() == 0 {
		add(embedded().Nouns[inventory.Key(noun)])
	}
	if use.Votes() == 0 {
		for _, n := range embedded().Nouns { // whole numbers, so their order does not matter
			add(n)
		}
	}
	return use
}

// polarityOf returns the polarity of a word with one noun, or "" if that is not clear, or if it is
// not clear that the word judges. A word that the lexicon gives no sign needs more evidence.
func polarityOf(w inventory.Word, use inventory.Use) spec.Polarity {
	total := use.Votes()
	sign, judges := 0, false
	for word := range strings.FieldsSeq(w.Lemma) {
		sign, judges = cmp.Or(english.Polarity(word), sign), judges || english.Judges(word)
	}
	const confident = 0.85
	needed := 1.0
	if sign == 0 && total < confident*use.Count {
		needed++
	}
	if !judges || w.As == spec.AsNoun {
		needed++
	}
	switch {
	case use.Sure < needed || use.Count == 0 || total == 0 || !judges && strings.Contains(w.Lemma, " "):
	case use.Positive >= agreement*total && sign >= 0:
		return spec.Positive
	case use.Negative >= agreement*total && sign <= 0:
		return spec.Negative
	case use.Neutral >= agreement*total:
		return spec.Neutral
	}
	return ""
}

// withShares returns f with its adjectives' shares scaled to a sum, in thousandths. Rounding their
// running total keeps the sum exact.
func withShares(f spec.Feature, sum float64) spec.Feature {
	f.Adjectives = slices.Clone(f.Adjectives)
	total := 0.0
	for _, a := range f.Adjectives {
		total += a.Probability
	}
	running, rounded := 0.0, 0.0
	for i := range f.Adjectives {
		running += f.Adjectives[i].Probability
		next := thousandths(sum * running / total)
		f.Adjectives[i].Probability, rounded = thousandths(next-rounded), next
	}
	return f
}

func thousandths(x float64) float64 { return math.Round(1000*x) / 1000 }
