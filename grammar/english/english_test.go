package english_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/testenv"
)

func TestAwkwardTextKeepsEveryToken(t *testing.T) {
	for name, input := range map[string]string{
		"empty":         "",
		"blank lines":   "\n \r\n\n",
		"invalid UTF-8": "The \xff\xfe room was \xc3 fine.",
		"marks only":    "?! ... )))",
		"no full stop":  strings.Repeat("the room was small and ", 2000),
	} {
		t.Run(name, func(t *testing.T) {
			var want, got []string
			for sentence := range text.Sentences(input) {
				want = append(want, sentence.Words()...)
			}
			for _, sentence := range english.Parse(input) {
				got = append(got, sentence.Tree.Words()...)
			}
			if !slices.Equal(want, got) {
				t.Errorf("the trees have %d words, and the text %d or others", len(got), len(want))
			}
		})
	}
}

func TestSentencesKnowTheirText(t *testing.T) {
	texts := []string{"It rained. We left.", "", "Great hotel!"}
	var got []string
	for sentence, err := range english.ParseAll(t.Context(), slices.Values(texts), parse.Options{}) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, texts[sentence.Source][sentence.Start:sentence.End]+" = "+strings.Join(sentence.Tree.Words(), " "))
	}
	if diff := cmp.Diff([]string{"It rained. = It rained .", "We left. = We left .", "Great hotel! = Great hotel !"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestCancellingEndsEvenBlankInput(t *testing.T) {
	testenv.CheckLeaks(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	endless := func(yield func(string) bool) {
		for yield("") {
			cancel()
		}
	}
	var errs []error
	for _, err := range english.ParseAll(ctx, endless, parse.Options{}) {
		errs = append(errs, err)
	}
	if len(errs) != 1 || !errors.Is(errs[0], context.Canceled) {
		t.Errorf("got %v", errs)
	}
}

func TestTypographyDoesNotChangeTheTags(t *testing.T) {
	tags := func(input string) (tags []string) {
		for _, leaf := range english.Parse(input)[0].Tree.Leaves() {
			tags = append(tags, leaf.Label)
		}
		return tags
	}
	want := tags(`The staff didn't clean the "suite" at all.`)
	for _, input := range []string{
		`The staff didn’t clean the “suite” at all.`,
		`the staff didn't clean the "suite" at all.`,
		`THE STAFF DIDN'T CLEAN THE "SUITE" AT ALL.`,
	} {
		if got := tags(input); !slices.Equal(want, got) {
			t.Errorf("%s:\n got %v\nwant %v", input, got, want)
		}
	}
}

func TestTimesAreNotObjects(t *testing.T) {
	for input, want := range map[string]bool{
		"We arrived last night.":      false,
		"They stayed the whole week.": false,
		"We booked a double room.":    true,
		"I enjoyed the whole trip.":   true,
	} {
		verbPhrase := english.Parse(input)[0].WithFunctionTags().Children[0].Children[1]
		if got := slices.Contains(verbPhrase.Roles(), tree.Object); got != want {
			t.Errorf("%v: has an object: %v, want %v", verbPhrase, got, want)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	const review = "We stayed three nights in June. The room was small, but the view of the harbour made up " +
		"for it, and the staff couldn't have been kinder when our flight was cancelled at the last minute. "
	sentences := slices.Collect(text.Sentences(strings.Repeat(review, 200)))
	report := func(b *testing.B) {
		b.ReportMetric(float64(b.N*200*len(text.Tokens(review)))/b.Elapsed().Seconds(), "tokens/s")
	}
	b.Run("text", func(b *testing.B) {
		for b.Loop() {
			english.Parse(strings.Repeat(review, 200))
		}
		report(b)
	})
	b.Run("one sentence at a time", func(b *testing.B) {
		for b.Loop() {
			for _, sentence := range sentences {
				english.Default().Parse(sentence.Words())
			}
		}
		report(b)
	})
}
