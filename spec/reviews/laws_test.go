package reviews

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/spec"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func readSpec(name string, reviews int) *spec.Spec {
	s := must(spec.ReadFile("testdata/" + name + ".yaml"))
	s.Reviews = reviews
	return s
}

// corpusOf returns the reviews of a spec, one a line.
func corpusOf(m *Model, s *spec.Spec) string {
	var text strings.Builder
	for r := range must(m.Generator(s, Options{Seed: 1})).All() {
		fmt.Fprintln(&text, r.Text)
	}
	return text.String()
}

var (
	sentencePattern = regexp.MustCompile(`^[\p{Lu}\d][^{}<>]*[^ ,.][.!]$`)
	badSpacing      = regexp.MustCompile(`  | ,|,,`)
	degrees         = english.NewList("spec/degree")
	softeners       = english.NewList("reviews/softener")
)

// outsideSlots returns the lower-case words of a span, without its features and opinion words.
func outsideSlots(r spec.Review, span spec.Span) []string {
	text := []byte(r.Text)
	for _, o := range r.Opinions {
		for _, s := range []spec.Span{o.FeatureSpan, o.AdjectiveSpan} {
			copy(text[s.Start:s.End], strings.Repeat(" ", s.End-s.Start))
		}
	}
	return slices.Collect(english.Words(english.Fold(span.Of(string(text)))))
}

// checkLabels returns how a review says more or less than its labels, if it does.
func checkLabels(r spec.Review) error {
	for _, o := range r.Opinions {
		if o.FeatureSpan.Of(r.Text) != o.FeatureText || o.AdjectiveSpan.Of(r.Text) != o.AdjectiveText || o.AdjectiveText == "" {
			return fmt.Errorf("bad span in %+v", o)
		}
	}
	var sentences []string
	for _, span := range r.Sentences {
		sentence := span.Of(r.Text)
		sentences = append(sentences, sentence)
		if !sentencePattern.MatchString(sentence) || badSpacing.MatchString(sentence) {
			return fmt.Errorf("badly written: %q", sentence)
		}
		negations := 0
		for _, o := range r.Opinions {
			if o.Negated && o.AdjectiveSpan.Within(span) {
				negations++
			}
		}
		words := outsideSlots(r, span)
		for i, word := range words {
			isDegree := degrees.Has(word) || strings.HasSuffix(word, "ly") || word == "kind" || i > 0 && softeners.Has(words[i-1]+" "+word)
			switch {
			case negators.Has(word) || strings.HasSuffix(word, "n't"):
				negations--
			case english.Polarity(word) != 0 && !isDegree && !neutralHere[word]:
				return fmt.Errorf("stray opinion %q in %q", word, sentence)
			}
		}
		if negations != 0 {
			return fmt.Errorf("negation and labels disagree: %q", sentence)
		}
	}
	if len(sentences) == 0 || strings.Join(sentences, " ") != r.Text {
		return fmt.Errorf("the sentences %q do not make up %q", sentences, r.Text)
	}
	return nil
}

// neutralHere holds the words of the models that can judge, and there do not: "as well", "in late June".
var neutralHere = map[string]bool{"late": true, "well": true, "honest": true, "right": true, "worth": true}

// words has an opinion word of every class and form.
var words = map[spec.PartOfSpeech][]string{
	"":          {"small", "perfect", "great", "free", "easy to use", "okay", "snorky", "naïve", "impressed", "happy", "faster", "best", "overpriced"},
	spec.AsVerb: {"love", "recommend", "try", "impress", "crash", "work well"},
	spec.AsNoun: {"joke", "rubbish", "problem", "complaint", "lack", "plenty"},
}

var nouns = []string{"room", "staff", "week", "luggage", "stairs", "battery life", "Wi-Fi", "crème brûlée", "hotel", "price", "Dr. Lee", "zorp"}

func drawSpec(t *rapid.T) *spec.Spec {
	var all []spec.Adjective
	for _, as := range []spec.PartOfSpeech{"", spec.AsVerb, spec.AsNoun} {
		for _, word := range words[as] {
			all = append(all, spec.Adjective{Word: word, As: as})
		}
	}
	s := &spec.Spec{Reviews: rapid.IntRange(1, 30).Draw(t, "reviews"), Product: rapid.SampledFrom([]string{"", "hotel", "e-reader", "film"}).Draw(t, "product")}
	for _, name := range rapid.SliceOfNDistinct(rapid.SampledFrom(nouns), 1, 7, rapid.ID).Draw(t, "features") {
		f := spec.Feature{Name: name, Probability: rapid.SampledFrom([]float64{1, 0.6, 0.1}).Draw(t, "share")}
		f.Adjectives = rapid.SliceOfNDistinct(rapid.SampledFrom(all), 1, 4, func(a spec.Adjective) string { return a.Word }).Draw(t, "words")
		for i := range f.Adjectives {
			a := &f.Adjectives[i]
			a.Probability, a.Negated = 1/float64(len(f.Adjectives)), rapid.SampledFrom([]float64{0, 0, 0.5}).Draw(t, "negated")
			a.Polarity = rapid.SampledFrom([]spec.Polarity{spec.Positive, spec.Positive, spec.Negative, spec.Neutral, ""}).Draw(t, "polarity")
		}
		if sum := f.MaxSum(); sum > 1.01 && rapid.Bool().Draw(t, "several") {
			f = withShares(f, min(sum-0.01, 1.5))
			f.Several = true
		}
		s.Features = append(s.Features, f)
	}
	return s
}

func TestReviewsSayJustTheirPlan(t *testing.T) {
	models := []*Model{Default(), must(LoadFile("testdata/campsite-v1.model")), must(LoadFile("testdata/campsite-v2.model"))}
	rapid.Check(t, func(t *rapid.T) {
		s := drawSpec(t)
		options := Options{Seed: rapid.Uint64().Draw(t, "seed"), Plainness: rapid.SampledFrom([]float64{0, 0, 0.5, 1}).Draw(t, "plainness")}
		g, err := models[rapid.IntRange(0, 2).Draw(t, "model")].Generator(s, options)
		if err != nil {
			t.Fatal(err)
		}
		all := slices.Collect(g.All())
		for i, r := range all {
			var got, want []string
			for _, o := range r.Opinions {
				got = append(got, o.String())
			}
			for _, m := range g.plan.AppendMentions(nil, i) {
				want = append(want, g.plan.Opinion(m).String())
			}
			if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
				t.Fatal(r.Text, diff)
			}
		}
		all = append(all, g.Compose(func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "choice") }))
		for pair := range g.Pairs() {
			all = append(all, pair.Changed)
		}
		for _, r := range all {
			if err := checkLabels(r); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestEveryClassOfWordSuitsEveryNoun(t *testing.T) {
	s := &spec.Spec{Reviews: 400}
	for _, name := range nouns {
		f := spec.Feature{Name: name, Probability: 0.2}
		for as, list := range words {
			for _, word := range list {
				f.Adjectives = append(f.Adjectives, spec.Adjective{Word: word, As: as, Probability: 1, Negated: 0.5})
			}
		}
		s.Features = append(s.Features, withShares(f, 1))
	}
	if wrong := regexp.MustCompile(`.*(a plenty|of week\b|stairs (is|was)|he luggage (are|were)|[Tt]he Dr).*`).FindString(corpusOf(Default(), s)); wrong != "" {
		t.Error(wrong)
	}
}

func TestCountsMatchTheSpec(t *testing.T) {
	s := readSpec("hotels", 997)
	counts := map[string]float64{}
	for r := range must(Default().Generator(s, Options{})).All() {
		for _, o := range r.Opinions {
			counts[o.Feature+" "+o.Adjective]++
		}
	}
	for _, f := range s.Features {
		for _, a := range f.Adjectives {
			if got, want := counts[f.Name+" "+a.Word], 997*f.Probability*a.Probability; math.Abs(got-want) > 1 {
				t.Errorf("%s %s: %v times, want %v", f.Name, a.Word, got, want)
			}
		}
	}
}

func TestReviewDependsOnlyOnItsIndex(t *testing.T) {
	generator := func() *Generator { return must(Default().Generator(readSpec("films", 200), Options{Seed: 5})) }
	want, g := slices.Collect(generator().All()), generator()
	got := make([]spec.Review, g.Len())
	var wg sync.WaitGroup
	for shard := range 8 {
		wg.Go(func() {
			for i := g.Len() - 1 - shard; i >= 0; i -= 8 {
				got[i] = g.Review(i)
			}
		})
	}
	wg.Wait()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestPairsChangeOneOpinion(t *testing.T) {
	find := func(r spec.Review, feature string) spec.Opinion {
		return r.Opinions[slices.IndexFunc(r.Opinions, func(o spec.Opinion) bool { return o.Feature == feature })]
	}
	kinds := map[spec.PairKind]bool{}
	for p := range must(Default().Generator(readSpec("electronics", 500), Options{})).Pairs() {
		kinds[p.Kind] = true
		changes := 0
		for _, o := range p.Original.Opinions {
			if find(p.Changed, o.Feature).Polarity != o.Polarity {
				changes++
			}
		}
		before, after := find(p.Original, p.Target), find(p.Changed, p.Target)
		last := p.Changed.Opinions[len(p.Changed.Opinions)-1]
		ok := map[spec.PairKind]bool{
			spec.FlipTarget:  changes == 1 && after.Polarity == before.Polarity.Opposite() && after.Negated == before.Negated,
			spec.Negate:      changes == 1 && after.Negated && after.Adjective == before.Adjective,
			spec.FlipOther:   changes == 1 && after.Polarity == before.Polarity,
			spec.AddOpposing: changes == 0 && strings.HasPrefix(p.Changed.Text, p.Original.Text+" ") && last.Polarity == before.Polarity.Opposite(),
		}
		if !ok[p.Kind] {
			t.Fatalf("%s of %s:\n%s\n%s", p.Kind, p.Target, p.Original.Text, p.Changed.Text)
		}
	}
	if len(kinds) != 4 {
		t.Errorf("kinds: %v", kinds)
	}
}

func TestPairsKeepMostWords(t *testing.T) {
	var changed, pairs float64
	for p := range must(Default().Generator(readSpec("hotels", 300), Options{})).Pairs() {
		if p.Kind == spec.AddOpposing {
			continue
		}
		left := slices.Collect(english.Words(english.Fold(p.Original.Text)))
		for word := range english.Words(english.Fold(p.Changed.Text)) {
			if at := slices.Index(left, word); at >= 0 {
				left = slices.Delete(left, at, at+1)
			} else {
				changed++
			}
		}
		pairs++
	}
	if t.Logf("a pair has %.1f new words", changed/pairs); changed > 3*pairs {
		t.Error("want at most 3")
	}
}
