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

	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/lexicon"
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

var (
	wordPattern     = regexp.MustCompile(`[\pL\d']+`)
	sentencePattern = regexp.MustCompile(`^[A-Z][^{}]*\.$`)
)

// outsideSlots returns the lower-case words of a span, without its features and adjectives.
func outsideSlots(r spec.Review, span spec.Span) []string {
	text := []byte(r.Text)
	for _, o := range r.Opinions {
		for _, s := range []spec.Span{o.FeatureSpan, o.AdjectiveSpan} {
			copy(text[s.Start:s.End], strings.Repeat("_", s.End-s.Start))
		}
	}
	return wordPattern.FindAllString(strings.ToLower(string(text[span.Start:span.End])), -1)
}

// checkLabels returns how a review says more or less than its labels, if it does.
func checkLabels(s *spec.Spec, r spec.Review) error {
	for _, o := range r.Opinions {
		if r.Text[o.FeatureSpan.Start:o.FeatureSpan.End] != o.FeatureText || r.Text[o.AdjectiveSpan.Start:o.AdjectiveSpan.End] != o.AdjectiveText {
			return fmt.Errorf("bad span in %+v", o)
		}
	}
	var sentences []string
	labelled := 0
	for _, span := range r.Sentences {
		sentence := r.Text[span.Start:span.End]
		sentences = append(sentences, sentence)
		if !sentencePattern.MatchString(sentence) || strings.Contains(sentence, "  ") || strings.Contains(sentence, " ,") {
			return fmt.Errorf("badly written: %q", sentence)
		}
		negations, polarities := 0, map[spec.Polarity]bool{}
		for _, o := range r.Opinions {
			if span.Start <= o.AdjectiveSpan.Start && o.AdjectiveSpan.End <= span.End {
				labelled, polarities[o.Polarity] = labelled+1, true
				if o.Negated {
					negations++
				}
			}
		}
		for i, word := range outsideSlots(r, span) {
			switch {
			case lexicon.Negator.Has(word) || strings.HasSuffix(word, "n't"):
				negations--
			case word == "but" && i > 0 && (!polarities[spec.Positive] || !polarities[spec.Negative]):
				return fmt.Errorf(`"but" with no contrast: %q`, sentence)
			case lexicon.Judges(word) && !lexicon.IsDegree(word):
				return fmt.Errorf("stray opinion %q in %q", word, sentence)
			case slices.ContainsFunc(s.Features, func(f spec.Feature) bool { return f.Name == word || f.Name+"s" == word }):
				return fmt.Errorf("stray feature %q in %q", word, sentence)
			}
		}
		if negations != 0 {
			return fmt.Errorf("negation and labels disagree: %q", sentence)
		}
	}
	if len(sentences) == 0 || strings.Join(sentences, " ") != r.Text || labelled != len(r.Opinions) {
		return fmt.Errorf("the sentences %q do not make up %q", sentences, r.Text)
	}
	return nil
}

func drawSpec(t *rapid.T) *spec.Spec {
	nouns := []string{"room", "staff", "week", "luggage", "stairs", "battery life", "Wi-Fi", "crème brûlée", "hotel", "thing", "experience", "zorp"}
	adjectives := []string{"small", "perfect", "free", "easy to use", "okay", "honest", "snorky", "pretty", "naïve"}
	s := &spec.Spec{Reviews: rapid.IntRange(1, 30).Draw(t, "reviews"), Product: rapid.SampledFrom([]string{"", "hotel", "e-reader"}).Draw(t, "product")}
	for _, name := range rapid.SliceOfNDistinct(rapid.SampledFrom(nouns), 1, 7, rapid.ID).Draw(t, "features") {
		f := spec.Feature{Name: name, Probability: rapid.SampledFrom([]float64{1, 0.6, 0.1}).Draw(t, "share")}
		words := rapid.SliceOfNDistinct(rapid.SampledFrom(adjectives), 1, 3, rapid.ID).Draw(t, "adjectives")
		for _, word := range words {
			f.Adjectives = append(f.Adjectives, spec.Adjective{
				Word: word, Probability: 1 / float64(len(words)), Negated: rapid.SampledFrom([]float64{0, 0.5}).Draw(t, "negated"),
				Polarity: rapid.SampledFrom([]spec.Polarity{spec.Positive, spec.Negative, spec.Neutral, ""}).Draw(t, "polarity"),
			})
		}
		s.Features = append(s.Features, f)
	}
	return s
}

func TestReviewsSayJustTheirLabels(t *testing.T) {
	models := []*Model{Default(), must(LoadFile("testdata/campsite-v1.model"))}
	rapid.Check(t, func(t *rapid.T) {
		s := drawSpec(t)
		options := Options{Seed: rapid.Uint64().Draw(t, "seed"), Plainness: rapid.SampledFrom([]float64{0, 0, 0.5, 1}).Draw(t, "plainness")}
		g := must(models[rapid.IntRange(0, 1).Draw(t, "model")].Generator(s, options))
		all := append(slices.Collect(g.All()), g.Compose(func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "choice") }))
		for pair := range g.Pairs() {
			all = append(all, pair.Changed)
		}
		for _, r := range all {
			if err := checkLabels(s, r); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestCountsMatchTheSpec(t *testing.T) {
	s := readSpec("hotels", 997)
	counts, constructions := map[string]float64{}, map[spec.Construction]bool{}
	for r := range must(Default().Generator(s, Options{})).All() {
		for _, o := range r.Opinions {
			counts[o.Feature+" "+o.Adjective]++
			constructions[o.Construction] = true
		}
	}
	for _, f := range s.Features {
		for _, a := range f.Adjectives {
			if got, want := counts[f.Name+" "+a.Word], 997*f.Probability*a.Probability; math.Abs(got-want) > 1 {
				t.Errorf("%s %s: %v times, want %v", f.Name, a.Word, got, want)
			}
		}
	}
	if len(constructions) != 4 {
		t.Errorf("constructions: %v", constructions)
	}
}

func TestReviewDependsOnlyOnItsIndex(t *testing.T) {
	g := must(Default().Generator(readSpec("films", 200), Options{Seed: 5}))
	want, got := slices.Collect(g.All()), make([]spec.Review, g.Len())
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

func TestWordsKeepTheirGrammar(t *testing.T) {
	for _, c := range []struct {
		feature       spec.Feature
		adjective     string
		polarity      spec.Polarity
		wanted, wrong string
	}{
		{spec.Feature{Name: "luggage"}, "heavy", spec.Negative, `has heavy luggage`, `luggages|luggage (are|were)|\ba (\w+ )?heavy luggage`},
		{spec.Feature{Name: "headphones"}, "loud", spec.Negative, `headphones were`, `headphones (is|was|seems)|\ba (\w+ )?loud headphones`},
		{spec.Feature{Name: "hour"}, "honest", spec.Positive, `an honest hour`, `\ba (honest|hour|extremely)|an (very|really)|a bit`},
		{spec.Feature{Name: "view"}, "perfect", spec.Positive, `absolutely perfect`, `(very|bit|fairly|too) perfect`},
		{spec.Feature{Name: "lock"}, "broken", spec.Negative, `a broken lock`, `(ly|very|bit) broken|(think|seems|consider) .*broken`},
		{spec.Feature{Name: "app"}, "easy to use", spec.Positive, `very easy to use`, `use app`},
		{spec.Feature{Name: "waiter"}, "rude", spec.Negative, `waiter, who`, `waiter,? (which|that)`},
		{spec.Feature{Name: "acting"}, "convincing", spec.Positive, `acting to be convincing`, `acting (very )?convincing`},
		{spec.Feature{Name: "price"}, "reasonable", spec.Positive, `very reasonable`, `reasonably`},
		{spec.Feature{Name: "hotel"}, "nice", spec.Positive, `hotel is nice`, `\b(has|had) an? `},
		{spec.Feature{Name: "room", Number: spec.Singular}, "small", spec.Negative, `a bit small`, `rooms`},
		{spec.Feature{Name: "gear", Number: spec.Mass}, "new", "", `has new gear`, `\ba new gear`},
		{spec.Feature{Name: "sofa", Synonyms: []string{"cushions"}}, "soft", "", `cushions are`, `cushions is|sofa are|a bit`},
	} {
		c.feature.Probability, c.feature.Adjectives = 1, []spec.Adjective{{Word: c.adjective, Probability: 1, Polarity: c.polarity}}
		var text strings.Builder
		for r := range must(Default().Generator(&spec.Spec{Reviews: 1500, Features: []spec.Feature{c.feature}}, Options{})).All() {
			text.WriteString(r.Text + "\n")
		}
		if !regexp.MustCompile(c.wanted).MatchString(text.String()) {
			t.Errorf("%s: never wrote %q", c.feature.Name, c.wanted)
		}
		if wrong := regexp.MustCompile(`.*(` + c.wrong + `).*`).FindString(text.String()); wrong != "" {
			t.Errorf("%s: wrote %q", c.feature.Name, wrong)
		}
	}
}

func TestCapitalsOfStyleAreDropped(t *testing.T) {
	for typed, want := range map[string]string{
		"Room,Bluetooth,pool":               "Bluetooth,pool,room",
		"ROOM,GPS,pool":                     "GPS,pool,room",
		"Swimming Pool,Wi-Fi,USB Port,Zorp": "USB port,Wi-Fi,swimming pool,zorp",
	} {
		s := &spec.Spec{Reviews: 1}
		for name := range strings.SplitSeq(typed, ",") {
			s.Features = append(s.Features, spec.Feature{Name: name, Probability: 1, Adjectives: []spec.Adjective{{Word: "Good", Probability: 1}}})
		}
		var got []string
		for _, o := range must(Default().Generator(s, Options{Plainness: 1})).Review(0).Opinions {
			if got = append(got, o.FeatureText); o.AdjectiveText != "good" || o.Adjective != "Good" {
				t.Errorf("the adjective is %q, labelled %q", o.AdjectiveText, o.Adjective)
			}
		}
		if slices.Sort(got); strings.Join(got, ",") != want {
			t.Errorf("%s is written %q, want %s", typed, got, want)
		}
	}
}

func TestPlainnessOne(t *testing.T) {
	plain := regexp.MustCompile(`^The [a-z ]+ (is|are|was|were)( not|n't)? [a-z]+\.$`)
	for r := range must(Default().Generator(readSpec("electronics", 300), Options{Plainness: 1})).All() {
		for _, s := range r.Sentences[:len(r.Opinions)] {
			if !plain.MatchString(r.Text[s.Start:s.End]) {
				t.Fatalf("not plain: %q", r.Text)
			}
		}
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

func TestGeneratorRefusesBadRequests(t *testing.T) {
	twice := readSpec("hotels", 1)
	twice.Features[1].Name = "rooms"
	for want, request := range map[string]struct {
		spec    *spec.Spec
		options Options
	}{
		"plainness": {readSpec("hotels", 1), Options{Plainness: math.NaN()}},
		"reviews":   {readSpec("hotels", -1), Options{}},
		`"rooms"`:   {twice, Options{}},
		"spec":      {nil, Options{}},
	} {
		if _, err := Default().Generator(request.spec, request.options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %s", err, want)
		}
	}
}

func BenchmarkReview(b *testing.B) {
	g := must(Default().Generator(readSpec("hotels", 1_000_000), Options{}))
	for i := 0; b.Loop(); i++ {
		g.Review(i % g.Len())
	}
}

func BenchmarkGenerator(b *testing.B) {
	s := readSpec("hotels", 1000)
	for b.Loop() {
		must(Default().Generator(s, Options{}))
	}
}
