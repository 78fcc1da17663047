package reviews

import (
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/spec"
)

// checkText fails unless the text has each wanted pattern, and lacks the wrong one.
func checkText(t *testing.T, text, wrong string, wanted ...string) {
	t.Helper()
	for _, pattern := range wanted {
		if !regexp.MustCompile(pattern).MatchString(text) {
			t.Errorf("never wrote %q", pattern)
		}
	}
	if line := regexp.MustCompile(`.*(` + wrong + `).*`).FindString(text); line != "" {
		t.Errorf("wrote %q", line)
	}
}

func TestWordsKeepTheirGrammar(t *testing.T) {
	const positive, negative = spec.Positive, spec.Negative
	type feature = spec.Feature
	type word = spec.Adjective
	for _, c := range []struct {
		product       string
		feature       feature
		word          word
		wanted, wrong string
	}{
		{"airline", feature{Name: "luggage"}, word{Word: "heavy", Polarity: negative}, `the heavy luggage`, `luggages|luggage (are|were)|\ba (\w+ )?heavy luggage`},
		{"phone", feature{Name: "headphones"}, word{Word: "loud", Polarity: negative}, `headphones are`, `headphones (is|was|seems)|\ba (\w+ )?loud headphones|are one of`},
		{"phone", feature{Name: "app"}, word{Word: "honest", Polarity: positive}, `an honest app`, `\ba (honest|extremely)|an (very|really)|a bit`},
		{"", feature{Name: "view"}, word{Word: "perfect", Polarity: positive}, `absolutely perfect`, `(very|bit|fairly|too) perfect`},
		{"bike", feature{Name: "lock"}, word{Word: "broken", Polarity: negative}, `a broken lock`, `(extremely|very|bit) broken|brokener|more broken`},
		{"", feature{Name: "app"}, word{Word: "easy to use", Polarity: positive}, `very easy to use`, `use app`},
		{"cafe", feature{Name: "waiter"}, word{Word: "rude", Polarity: negative}, `waiter, who`, `waiter, which|\b[Ii]t (is|was) (\w+ )?rude|tried it`},
		{"hotel", feature{Name: "hotel"}, word{Word: "nice", Polarity: positive}, `This is a nice hotel`, `\b(has|had) an? nice`},
		{"hotel", feature{Name: "room", Number: spec.Singular}, word{Word: "small", Polarity: negative}, `a bit small`, `rooms|(Having said that|However|But|Also),? [^.]*small[^.]*\.\n`},
		{"", feature{Name: "crew", Number: spec.Plural}, word{Word: "kind"}, `crew were kind`, `crew (is|was|seems|has)`},
		{"", feature{Name: "Windows"}, word{Word: "slow"}, `Windows was slow`, `Windows (are|were|seem|have) `},
		{"product", feature{Name: "price"}, word{Word: "good", Polarity: positive}, `It has a good price`, `Come for|They have|in this product`},
		{"a^b (c)", feature{Name: "{feature}"}, word{Word: "{opinion}"}, `this a\^b \(c\) is {opinion}`, `<product>`},
		{"shop", feature{Name: "gear", Number: spec.Mass}, word{Word: "new"}, `new gear`, `\ba new gear`},
		{"", feature{Name: "sofa", Synonyms: []string{"cushions"}}, word{Word: "soft"}, `cushions are`, `cushions is|sofa are|a bit`},
		{"clinic", feature{Name: "Dr. Lee"}, word{Word: "wonderful", Polarity: positive}, `Dr. Lee was wonderful`, `(wonderful|[Tt]he|[Oo]ur|[Mm]y) Dr|\bIt (is|was)`},
		{"hotel", feature{Name: "pool"}, word{Word: "love", As: spec.AsVerb, Polarity: positive}, `(I|We) loved the pool`, `pool (is|was) love|think (I|we) love`},
		{"phone", feature{Name: "buttons"}, word{Word: "work well", As: spec.AsVerb, Polarity: positive}, `buttons work well`, `works well`},
		{"phone", feature{Name: "battery"}, word{Word: "complaint", As: spec.AsNoun, Negated: 1, Polarity: negative}, `no complaints about the battery`, `a complaint`},
		{"hotel", feature{Name: "towel"}, word{Word: "plenty", As: spec.AsNoun, Polarity: positive}, `plenty of towels`, `a plenty|of towel\b|(was|is) plenty`},
		{"hotel", feature{Name: "bed"}, word{Word: "soft", Polarity: positive}, `softer than I expected`, `softer[.!]|more soft`},
		{"laptop", feature{Name: "price"}, word{Word: "overpriced", Polarity: negative}, `(It|This laptop) is overpriced`, `has an overpriced laptop`},
	} {
		t.Run(c.feature.Name+" "+c.word.Word, func(t *testing.T) {
			c.feature.Probability, c.word.Probability = 1, 1
			c.feature.Adjectives = []word{c.word}
			checkText(t, corpusOf(Default(), &spec.Spec{Reviews: 2000, Product: c.product, Features: []feature{c.feature}}), c.wrong, c.wanted)
		})
	}
}

func TestOpinionsAreJoinedAsPeopleJoinThem(t *testing.T) {
	s := must(spec.Read(strings.NewReader(`
reviews: 3000
product: restaurant
features:
  - name: food
    probability: 1
    several: true
    adjectives:
      - {word: great, probability: 0.5, polarity: positive}
      - {word: excellent, probability: 0.5, polarity: positive}
      - {word: fresh, probability: 0.5, polarity: positive}
  - name: service
    probability: 0.8
    adjectives:
      - {word: great, probability: 0.5, polarity: positive}
      - {word: slow, probability: 0.5, polarity: negative}`)))
	checkText(t, corpusOf(Default(), s),
		`(great|excellent)(,| and) (great|excellent)[.!]|fresh and great[.!]|but [^.!]*though\b|(fresh|excellent),? but [^.!]*great|[Tt]he (food and service|service and food) (is|was) great[.!]`,
		`food was great and fresh`, `food and service were great`, `Great (food|service)\.`, `food was \w+\. It was`, `but the service was slow`)
	for r := range must(Default().Generator(s, Options{})).All() {
		for _, o := range r.Opinions {
			if !strings.HasPrefix(strings.ToLower(o.FeatureText), o.Feature) || len(o.FeatureText) > len(o.Feature)+1 {
				t.Fatalf("%q: %s is labelled on %q", r.Text, o.Feature, o.FeatureText)
			}
		}
	}
}

func TestNamesKeepTheirCapitals(t *testing.T) {
	for typed, want := range map[string]string{
		"Room":          "The room was good.",
		"ROOM":          "The room was good.",
		"Swimming Pool": "The swimming pool was good.",
		"USB Port":      "The USB port was good.",
		"Wi-Fi":         "The Wi-Fi was good.",
		"NVIDIA GPU":    "The NVIDIA GPU was good.",
		"Windows":       "Windows was good.",
		"Bluetooth":     "Bluetooth was good.",
		"Dr. Brown":     "Dr. Brown was good.",
	} {
		s := &spec.Spec{Reviews: 1, Features: []spec.Feature{{Name: typed, Probability: 1, Adjectives: []spec.Adjective{{Word: "Good", Probability: 1}}}}}
		if r := must(Default().Generator(s, Options{Plainness: 1})).Review(0); r.Text != want || r.Opinions[0].Adjective != "Good" {
			t.Errorf("%s: got %q with %v, want %q", typed, r.Text, r.Opinions, want)
		}
	}
}

func TestPlainnessOne(t *testing.T) {
	plain := regexp.MustCompile(`^The [a-z ]+ (was|were)( not)? [a-z]+\.$`)
	for r := range must(Default().Generator(readSpec("electronics", 300), Options{Plainness: 1})).All() {
		for _, s := range r.Sentences[:len(r.Opinions)] {
			if !plain.MatchString(s.Of(r.Text)) {
				t.Fatalf("not plain: %q", r.Text)
			}
		}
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
		"braces":    {&spec.Spec{Reviews: 1, Product: "{x}", Features: twice.Features[:1]}, Options{}},
		"spec":      {nil, Options{}},
	} {
		if _, err := Default().Generator(request.spec, request.options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %s", err, want)
		}
	}
}

func BenchmarkReview(b *testing.B) {
	g, words := must(Default().Generator(readSpec("hotels", 1_000_000), Options{})), 0
	for i := 0; b.Loop(); i++ {
		words += 1 + strings.Count(g.Review(i%g.Len()).Text, " ")
	}
	b.ReportMetric(float64(words)/b.Elapsed().Seconds(), "words/s")
}

func BenchmarkGenerator(b *testing.B) {
	s := readSpec("hotels", 1000)
	for b.Loop() {
		must(Default().Generator(s, Options{}))
	}
}
