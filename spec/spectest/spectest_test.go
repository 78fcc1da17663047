package spectest_test

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/spectest"
)

var nounWasAdjective = regexp.MustCompile(`(\w+) was (\w+)`)

func sound(text string) (found []spec.Opinion) {
	for _, at := range nounWasAdjective.FindAllStringSubmatchIndex(text, -1) {
		noun, word := spec.Span{Start: at[2], End: at[3]}, spec.Span{Start: at[4], End: at[5]}
		found = append(found, spec.Opinion{Feature: noun.Of(text), FeatureText: noun.Of(text), FeatureSpan: noun, Adjective: word.Of(text)})
	}
	return found
}

func ExampleTestExtractor() {
	secondAndLastWord := spec.ExtractorFunc(func(text string) []spec.Opinion {
		words := strings.Fields(text)
		if len(words) < 2 {
			return nil
		}
		return []spec.Opinion{{Feature: words[1], Adjective: words[len(words)-1]}}
	})
	fmt.Println(spectest.TestExtractor(context.Background(), secondAndLastWord, "The bed was soft"))
	// Output: <nil>
}

type withContext func(ctx context.Context, text string) ([]spec.Opinion, error)

func (f withContext) Extract(ctx context.Context, text string) ([]spec.Opinion, error) {
	return f(ctx, text)
}

func TestBreachesAreFound(t *testing.T) {
	spoil := func(change func(text string, o *spec.Opinion)) spec.ExtractorFunc {
		return func(text string) []spec.Opinion {
			found := sound(text)
			for i := range found {
				change(text, &found[i])
			}
			return found
		}
	}
	cancelled := func(with error) withContext {
		return func(ctx context.Context, text string) ([]spec.Opinion, error) {
			if ctx.Err() != nil {
				return nil, with
			}
			return sound(text), nil
		}
	}
	calls, shared := 0, make([]spec.Opinion, 0, 1000)
	for _, c := range []struct {
		extractor spec.Extractor
		want      string
	}{
		{spec.ExtractorFunc(sound), ""},
		{cancelled(context.Canceled), ""},
		{nil, "is nil"},
		{cancelled(nil), "other opinions and no error"},
		{cancelled(errors.New("stopped")), "its error is not the context's"},
		{spec.ExtractorFunc(func(string) []spec.Opinion { return nil }), "finds no opinion"},
		{spec.ExtractorFunc(func(text string) []spec.Opinion { return sound(text[:1] + text[1:]) }), `on "": it panics`},
		{spec.ExtractorFunc(func(text string) []spec.Opinion { return sound(strings.ToLower(text)) }), "spans count bytes"},
		{spec.ExtractorFunc(func(text string) []spec.Opinion { return append(shared, sound(text)...) }), "a later call changed"},
		{spoil(func(_ string, o *spec.Opinion) { calls++; o.Adjective = fmt.Sprint(calls) }), "and then other opinions"},
		{spoil(func(_ string, o *spec.Opinion) { o.Adjective = "" }), "needs both"},
		{spoil(func(_ string, o *spec.Opinion) { o.Polarity = "good" }), `polarity "good"`},
		{spoil(func(_ string, o *spec.Opinion) { o.Confidence = 80 }), "from 0 to 1"},
		{spoil(func(text string, o *spec.Opinion) {
			o.FeatureSpan.Start = utf8.RuneCountInString(text[:o.FeatureSpan.Start])
		}), "spans count bytes"},
	} {
		err := spectest.TestExtractor(t.Context(), c.extractor, "The bed was soft.")
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	if spectest.TestExtractor(t.Context(), spec.ExtractorFunc(sound)) == nil {
		t.Error("a test with no texts passed")
	}
}
