package reviews

import (
	"bytes"
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/spec"
)

func learn(corpus string) (*Model, error) {
	return Learn(context.Background(), strings.NewReader(corpus), LearnOptions{})
}

func testdata(name string) string { return string(must(os.ReadFile("testdata/" + name))) }

func saved(m *Model) []byte {
	var file bytes.Buffer
	if err := m.Save(&file); err != nil {
		panic(err)
	}
	return file.Bytes()
}

// specOf returns a spec in which each feature has one word, given as "room small negative".
func specOf(product string, opinions ...string) *spec.Spec {
	s := &spec.Spec{Reviews: 3000, Product: product}
	for _, o := range opinions {
		f := strings.Fields(o)
		s.Features = append(s.Features, spec.Feature{Name: f[0], Probability: 0.6, Adjectives: []spec.Adjective{{Word: f[1], Probability: 1, Polarity: spec.Polarity(f[2])}}})
	}
	return s
}

func aste(lines ...string) (labelled []spec.Review) {
	for r, err := range spec.ASTE.Read(strings.NewReader(strings.Join(lines, "\n"))) {
		labelled = append(labelled, must(r, err))
	}
	return labelled
}

func TestPhrasesStayWithWhatTheyDependOn(t *testing.T) {
	var done, total int
	m := must(Learn(t.Context(), strings.NewReader(`We stayed at this campsite for three nights in July. The road was noisy at night.
The staff were helpful with directions to the beach. The pitches were spacious.
Our pitch had a picnic table and a tap. The pitch was great. The lake was great for swimming.
Yeah, the shop was expensive. In that case the shop was expensive. The shop was expensive and the owner a crook.`),
		LearnOptions{Progress: func(d, n int) { done, total = d, n }}))
	if done != 4 || total != 4 {
		t.Errorf("progress ended at %d of %d", done, total)
	}
	checkText(t, corpusOf(m, specOf("campsite", "road noisy negative", "staff helpful positive", "pitch spacious positive", "lake perfect positive", "shop expensive negative")),
		`(helpful|spacious|expensive|perfect) at night|(noisy|spacious|expensive) with directions|(lake|road|shop) had a picnic|Yeah|that case|crook`,
		`noisy at night`, `helpful with directions to the beach`, `had a picnic table and a tap`, `perfect for swimming`, `stayed at this campsite for (two|four|five) nights in [^J]`)
	checkText(t, corpusOf(m, specOf("campsite", "road quiet positive", "staff rude negative", "lake awful negative")), `at night|with directions to|for swimming`)
}

func TestReviewsDoNotCopyTheCorpus(t *testing.T) {
	const sentence = "The staff were helpful with directions to the beach and the village"
	m := must(learn(strings.Repeat(sentence+".\n", 3)))
	checkText(t, corpusOf(m, specOf("", "staff helpful positive")), `staff were helpful with directions to the beach and the village`, `very helpful with directions to the beach and the village`)
}

func TestLearnTakesOnlyAssertedOpinions(t *testing.T) {
	m := must(learn("The bed was comfortable. If the room was quiet, we would stay. We hoped for a large room. Was the room clean?"))
	if s := must(m.Draft(5)); len(s.Features) != 1 || s.Features[0].Name != "bed" {
		t.Errorf("drafted %+v", s.Features)
	}
}

func TestOwnLabelsAreUsedInstead(t *testing.T) {
	labelled := aste(
		"The crust was thin .####[([1], [3], 'NEG')]", "The crust was thin .####[([1], [3], 'NEG')]",
		"The oven was great .####[]")
	s := must(must(Learn(t.Context(), nil, LearnOptions{Labelled: labelled})).Draft(5))
	if diff := cmp.Diff([]spec.Adjective{{Word: "thin", Probability: 1, Polarity: spec.Negative}}, s.Features[0].Adjectives); diff != "" || len(s.Features) != 1 {
		t.Error(s.Features, diff)
	}
	labelled[0].Opinions[0].FeatureSpan.End = 99
	if _, err := Learn(t.Context(), nil, LearnOptions{Labelled: labelled}); err == nil || !strings.Contains(err.Error(), "do not fit") {
		t.Errorf("a span outside its text: got %v", err)
	}
}

func TestExamplesTeachAConstruction(t *testing.T) {
	m := must(Learn(t.Context(), nil, LearnOptions{Examples: aste("Hats off for the clean feature .####[([5], [4], 'POS')]")}))
	checkText(t, corpusOf(m, specOf("", "screen bright positive", "battery weak negative")), `Hats off for the weak`, `Hats off for the bright screen`)
	_, err := Learn(t.Context(), nil, LearnOptions{Examples: aste("Was the feature clean ?####[([2], [3], 'POS')]")})
	if err == nil || !strings.Contains(err.Error(), "Was the feature clean") {
		t.Errorf("a question: got %v", err)
	}
}

func TestAnyLabelsGiveTrueSpans(t *testing.T) {
	sentences := slices.Concat(strings.Split(strings.TrimSpace(testdata("campsite.txt")), "\n"), []string{
		"Great, said my wife, was the view ( not ) !", "Not bad , not good .", "Gone are the days of small rooms.", "!", "a lack of"})
	s := specOf("campsite", "showers clean positive", "shop expensive negative", "lake beautiful positive")
	s.Reviews = 20
	rapid.Check(t, func(t *rapid.T) {
		r := spec.Review{Text: rapid.SampledFrom(sentences).Draw(t, "text")}
		span := rapid.Custom(func(t *rapid.T) spec.Span {
			start := rapid.IntRange(0, len(r.Text)-1).Draw(t, "start")
			return spec.Span{Start: start, End: min(start+rapid.IntRange(1, 12).Draw(t, "length"), len(r.Text))}
		})
		for range rapid.IntRange(1, 4).Draw(t, "opinions") {
			r.Opinions = append(r.Opinions, spec.Opinion{Adjective: "x", FeatureSpan: span.Draw(t, "feature"), AdjectiveSpan: span.Draw(t, "word"), Polarity: spec.Positive})
		}
		m, err := Learn(t.Context(), nil, LearnOptions{Labelled: []spec.Review{r, r, r}})
		if err != nil {
			return
		}
		for r := range must(must(Load(bytes.NewReader(saved(m)))).Generator(s, Options{})).All() {
			for _, o := range r.Opinions {
				if !strings.EqualFold(o.FeatureText, o.Feature) && !strings.EqualFold(o.FeatureText, o.Feature+"s") {
					t.Fatalf("%q: %s is labelled on %q", r.Text, o.Feature, o.FeatureText)
				}
			}
		}
	})
}

func TestLearnReadsFilesAsSaved(t *testing.T) {
	campsite := testdata("campsite.txt")
	if !bytes.Equal(saved(must(learn(campsite))), saved(must(learn("\ufeff"+strings.ReplaceAll(campsite, "\n", "\r\n\r\n"))))) {
		t.Error("a BOM, CRLF and blank lines give another model")
	}
}

func TestLearnRefusesBadCorpora(t *testing.T) {
	for corpus, want := range map[string]string{
		"":                          "empty",
		" \n\n":                     "empty",
		"Fine.\nPK\x03\x04\x00\x00": "line 2",
		"12 34\nWe left at noon.":   "nothing to learn from",
	} {
		if _, err := learn(corpus); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", corpus, err, want)
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if _, err := Learn(ctx, nil, LearnOptions{Labelled: aste("The bed was soft .####[([1], [3], 'POS')]")}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func TestDraftsWorkUnedited(t *testing.T) {
	for _, c := range []struct {
		corpus, product string
		features        []string
	}{
		{"The menu was excellent.\nThe menus were confusing.", "", []string{"menu"}},
		{"I loved this movie. This film is great.\nThis movie was boring. The quality was poor.\nThis movie is funny.", "movie", []string{"movie", "quality"}},
		{"The bed was comfortable.\n" + strings.Repeat("We left at noon.\n", 30), "", []string{"bed"}},
	} {
		m := must(learn(c.corpus))
		s := must(m.Draft(8))
		var names []string
		for _, f := range s.Features {
			names = append(names, f.Name)
		}
		if s.Product != c.product || !slices.Equal(names, c.features) || spec.ASTE.Check(s) != nil {
			t.Errorf("%q: drafted %+v", c.corpus, s)
		}
		s.Reviews = 1000
		silent := slices.DeleteFunc(slices.Collect(must(m.Generator(s, Options{})).All()), func(r spec.Review) bool { return len(r.Opinions) > 0 })
		if len(silent) > 120 {
			t.Errorf("%q: %d reviews have no opinion", c.corpus, len(silent))
		}
	}
	if _, err := Default().Draft(5); err == nil {
		t.Error("the default model drafted a spec")
	}
}

func TestANounIsJudgedAsTheCorpusJudgesIt(t *testing.T) {
	m := must(learn(strings.Repeat("This book is a great read. It was a very enjoyable read. Great read!\n", 10)))
	text := corpusOf(m, specOf("book", "read great positive"))
	if definite := strings.Count(text, "he read"); definite > 200 || !strings.Contains(text, "is a great read") || strings.Contains(text, "has a great read") {
		t.Errorf("wrote %q %d times", "the read", definite)
	}
}
