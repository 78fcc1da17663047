package dataset

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/phraseloom/phraseloom/internal/testenv"
	"github.com/phraseloom/phraseloom/spec"
)

const sample = `# product: café
Great café, great tea.	@café > Great + ; tea > great +
It wasn't cheap, so go if it is open.	_ > n't cheap - ; ?if if it is open

# a comment
We sat down.	0
OK tea, OK cake, a long wait.	tea > OK = ; cake > OK#1 = ; ~ long wait
`

func span(start, end int) spec.Span { return spec.Span{Start: start, End: end} }

func TestParse(t *testing.T) {
	want := []Review{
		{"café", []Sentence{
			{Text: "Great café, great tea.", Opinions: []Opinion{
				{span(6, 11), Product, span(0, 5), spec.Positive}, {span(19, 22), Aspect, span(13, 18), spec.Positive},
			}},
			{
				Text:        "It wasn't cheap, so go if it is open.",
				Opinions:    []Opinion{{spec.Span{}, NoTarget, span(6, 15), spec.Negative}},
				Distractors: []Distractor{{"if", span(23, 36)}},
			},
		}},
		{"café", []Sentence{
			{Text: "We sat down."},
			{Text: "OK tea, OK cake, a long wait.", Implied: []spec.Span{span(19, 28)}, Opinions: []Opinion{
				{span(3, 6), Aspect, span(0, 2), spec.Neutral}, {span(11, 15), Aspect, span(0, 2), spec.Neutral},
			}},
		}},
	}
	for _, text := range []string{sample, "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n")} {
		got, err := Parse(strings.NewReader(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("error %v (-want +got):\n%s", err, diff)
		}
	}
}

func TestFaultsHavePlaceAndCause(t *testing.T) {
	for line, cause := range map[string]string{
		"Good tea.":                        "no labels",
		"Good tea.\ttea > Goo +":           `"Goo" is not in the sentence`,
		"Good tea.\ttea > Good#2 +":        `"Good#2" is not in the sentence`,
		"Good tea.\ttea > Good":            "TARGET > OPINION SIGN",
		"Good tea.\ttea > Good tea +":      "overlap",
		"Good tea.\t?maybe Good":           "the kind is not one of",
		strings.Repeat("a ", 1001) + "\t0": "limit",
	} {
		_, err := Parse(strings.NewReader("\n" + line))
		if err == nil || !strings.Contains(err.Error(), "line 2") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.30q: got error %v, want line 2 and %q", line, err, cause)
		}
	}
}

func TestOffsets(t *testing.T) {
	n := offsetsInto("first\ntopic\tGood tea.\n")
	got, err := n.parse(strings.NewReader("2:6-15\t5-8 > 0-4 +"))
	want := []Review{{"", []Sentence{{Text: "Good tea.", Opinions: []Opinion{{span(5, 8), Aspect, span(0, 4), spec.Positive}}}}}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}
	for _, line := range []string{"9:0-1\t0", "2:6-99\t0", "2:7-15\t0", "2:6-15\t~ 4-2"} {
		if _, err := n.parse(strings.NewReader(line)); err == nil {
			t.Errorf("%q: no error", line)
		}
	}
}

func countSentences(reviews []Review) (n int) {
	for _, review := range reviews {
		n += len(review.Sentences)
	}
	return n
}

func TestWritten(t *testing.T) {
	reviews, err := Written()
	if n := countSentences(reviews); err != nil || n < 5000 {
		t.Fatalf("%d sentences, error %v", n, err)
	}
	for _, review := range reviews {
		if review.Product == "" {
			t.Errorf("no product for %q", review.Sentences[0].Text)
		}
	}
}

func TestQualityRealLabelsFitTheirSources(t *testing.T) {
	reviews, err := Real(testenv.Shared(t, "."))
	if n := countSentences(reviews); err != nil || n < 8500 {
		t.Errorf("%d sentences, error %v", n, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add("1:0-9\t5-8 > 0-4 + ; ~ 0-4")
	f.Fuzz(func(t *testing.T, text string) {
		for _, n := range []notation{quoted, offsetsInto("Good tea.")} {
			reviews, _ := n.parse(strings.NewReader(text))
			for _, review := range reviews {
				for _, s := range review.Sentences {
					for _, o := range s.Opinions {
						if s.Text[o.Phrase.Start:o.Phrase.End] == "" || gap(o) < 0 {
							t.Errorf("%+v in %q", o, s.Text)
						}
					}
				}
			}
		}
	})
}
