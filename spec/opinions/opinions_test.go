package opinions

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/internal/tagger"
)

var _ spec.Extractor = Default()

func extract(t *testing.T, text string) []spec.Opinion {
	t.Helper()
	found, err := Default().Extract(t.Context(), text)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestSpansAreBytesOfTheWholeText(t *testing.T) {
	const text = "\uFEFFWe met at the café.\r\nThe Beds weren’t very Clean. Lovely hotel!"
	at := func(words string) spec.Span {
		start := strings.Index(text, words)
		return spec.Span{Start: start, End: start + len(words)}
	}
	want := []spec.Opinion{{
		Feature: "bed", FeatureText: "Beds", FeatureSpan: at("Beds"),
		Adjective: "clean", AdjectiveText: "Clean", AdjectiveSpan: at("Clean"), PhraseSpan: at("n’t very Clean"),
		Negated: true, Polarity: spec.Negative, Construction: spec.Predicative,
	}, {
		Feature: "hotel", Category: Product, FeatureText: "hotel", FeatureSpan: at("hotel"),
		Adjective: "lovely", AdjectiveText: "Lovely", AdjectiveSpan: at("Lovely"), PhraseSpan: at("Lovely"),
		Polarity: spec.Positive, Construction: spec.Attributive,
	}}
	if diff := cmp.Diff(want, extract(t, text), cmpopts.IgnoreFields(spec.Opinion{}, "Confidence")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestTokenizedText(t *testing.T) {
	if got := fmt.Sprint(extract(t, "The soup was n't hot , but they 're known for it and the bread was great .")); got != "[soup: not hot bread: great]" {
		t.Errorf("got %s", got)
	}
}

// The ranges are given, so that this tests the wording of an opinion and not the model.
func TestDescribe(t *testing.T) {
	for _, c := range []struct{ text, target, phrase, want string }{
		{"The rooms were small.", "rooms", "small", "room: small, predicative"},
		{"We had the best glasses of wine.", "glasses of wine", "best", "glass of wine: good, attributive"},
		{"We had a room that was far from clean.", "room", "far from clean", "room: not clean, relative"},
		{"We found the check-in slow.", "check - in", "slow", "check-in: slow, complement"},
		{"We have really enjoyed the pool.", "pool", "enjoyed", "pool: enjoy, verbal"},
		{"The straps fell apart.", "straps", "fell apart", "strap: fall apart, verbal"},
		{"The parking is overpriced.", "parking", "overpriced", "parking: overpriced, predicative"},
		{"I have never had any problems with the hinge.", "hinge", "never had any problems", "hinge: not problem, nominal"},
		{"The lid is nothing but trouble.", "lid", "nothing but trouble", "lid: nothing but trouble, nominal"},
		{"The soup was not at all bad.", "soup", "not at all bad", "soup: not bad, predicative"},
	} {
		parsed := english.Parse(c.text)[0]
		find := func(phrase string) tagger.Range {
			words := strings.Fields(phrase)
			start := slices.Index(parsed.Words(), words[0])
			return tagger.Range{Start: start, End: start + len(words)}
		}
		o := sentence{c.text, parsed.Tokens, parsed.Tree.Leaves()}.describe(tagger.Opinion{Target: find(c.target), Phrase: find(c.phrase)})
		if got := fmt.Sprintf("%v, %s", o, o.Construction); got != c.want {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Default().Extract(ctx, "Great food."); !errors.Is(err, context.Canceled) {
		t.Errorf("got the error %v", err)
	}
}

// Whatever is extracted passes the checks that scoring makes of labels.
func FuzzExtract(f *testing.F) {
	for _, text := range []string{"", " ", "Not good, n't", "It is overpriced.", "great &amp; cheap caf&eacute;", strings.Repeat("good food ", 300)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "?")
		review := spec.Review{Text: text, Opinions: extract(t, text)}
		if err := spec.JSONL.Write(io.Discard, slices.Values([]spec.Review{review})); err != nil {
			t.Error(err)
		}
	})
}
