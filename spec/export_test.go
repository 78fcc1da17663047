package spec_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/internal/testenv"
	"github.com/phraseloom/phraseloom/spec"
)

var allFormats = []spec.Format{spec.Text, spec.JSONL, spec.ASTE, spec.SemEval, spec.CoNLL}

// said labels a predicative opinion whose words are in the text as they are in the spec.
func said(feature, adjective string, polarity spec.Polarity) spec.Opinion {
	return spec.Opinion{
		Feature: feature, FeatureText: feature, Adjective: adjective, AdjectiveText: adjective,
		Polarity: polarity, Construction: spec.Predicative,
	}
}

// review joins the sentences that "|" parts, and finds the opinions' words in them.
func review(id int, sentences string, opinions ...spec.Opinion) spec.Review {
	r := spec.Review{ID: id, Text: strings.ReplaceAll(sentences, "|", " "), Opinions: opinions}
	start := 0
	for sentence := range strings.SplitSeq(sentences, "|") {
		r.Sentences = append(r.Sentences, spec.Span{Start: start, End: start + len(sentence)})
		start += len(sentence) + 1
	}
	find := func(word string) spec.Span {
		at := strings.Index(r.Text, word)
		return spec.Span{Start: at, End: at + len(word)}
	}
	for i, o := range opinions {
		opinions[i].FeatureSpan, opinions[i].AdjectiveSpan = find(o.FeatureText), find(o.AdjectiveText)
	}
	return r
}

func sample() []spec.Review {
	rooms, cafe, bed := said("room", "small", spec.Negative), said("café", "clean", spec.Negative), said("bed", "hard", spec.Negative)
	rooms.FeatureText, rooms.AdjectiveText = "bedrooms", "tiny"
	cafe.Negated = true
	bed.Construction = spec.Attributive
	return []spec.Review{
		review(0, "Our bedrooms were tiny.", rooms),
		review(1, `The café wasn't clean...|We paid $1,200.50 for a "B&B" <with> a hard bed.`, cafe, bed),
		review(2, "We arrived on Monday."),
		review(3, "The front desk's staff were well trained but slow.",
			said("front desk", "well trained", spec.Positive), said("front desk", "slow", spec.Negative)),
	}
}

func export(t interface{ Fatal(...any) }, f spec.Format, reviews ...spec.Review) string {
	var out strings.Builder
	if err := f.Write(&out, slices.Values(reviews)); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func read(f spec.Format, text string) (reviews []spec.Review, err error) {
	for r, err := range f.Read(strings.NewReader(text)) {
		if err != nil {
			return nil, err
		}
		reviews = append(reviews, r)
	}
	return reviews, nil
}

func readAll(text string) ([]spec.Review, error) { return read(spec.JSONL, text) }

func TestSavedExports(t *testing.T) {
	for _, f := range allFormats {
		if diff := cmp.Diff(saved(t, "reviews."+string(f)), export(t, f, sample()...)); diff != "" {
			t.Errorf("%s:\n%s", f, diff)
		}
	}
	// A file of version 1 has no phrases.
	got, err := readAll(saved(t, "reviews-v1.jsonl"))
	if diff := cmp.Diff(sample(), got); err != nil || diff != "" {
		t.Error(err, diff)
	}
	file, want := saved(t, "reviews.jsonl"), sample()
	want[1].Opinions[0].PhraseSpan = spec.Span{Start: len("The café "), End: len("The café wasn't clean")}
	for _, text := range []string{file, "\uFEFF" + strings.ReplaceAll(file, "\n", "\r\n \r\n"), strings.TrimSpace(file)} {
		got, err := readAll(text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Error(err, diff)
		}
	}
}

// anyReview draws a review of awkward characters with an opinion in each sentence.
func anyReview(t *rapid.T) spec.Review {
	filler := rapid.StringOfN(rapid.RuneFrom([]rune("an't 1,.-#<&\"\\\n\r\té😀\u2028")), 0, 8, -1)
	r := spec.Review{ID: rapid.Int().Draw(t, "id")}
	add := func(text string) spec.Span {
		r.Text += text
		return spec.Span{Start: len(r.Text) - len(text), End: len(r.Text)}
	}
	for range rapid.IntRange(1, 3).Draw(t, "sentences") {
		o := said(filler.Draw(t, "feature")+"f", "a"+filler.Draw(t, "adjective"), spec.Neutral)
		start := add(filler.Draw(t, "before")).Start
		o.AdjectiveSpan, o.FeatureSpan = add(o.AdjectiveText), add(o.FeatureText)
		r.Sentences = append(r.Sentences, spec.Span{Start: start, End: add(filler.Draw(t, "after")).End})
		r.Opinions = append(r.Opinions, o)
	}
	return r
}

func TestJSONLReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyReview(t)
		o := &r.Opinions[0]
		o.Polarity, o.Category, o.Confidence = "", "a category", rapid.Float64Range(0, 1).Draw(t, "confidence")
		if rapid.Bool().Draw(t, "implied") {
			o.FeatureText, o.FeatureSpan = "", spec.Span{}
		}
		if rapid.Bool().Draw(t, "negated") {
			o.Negated, o.PhraseSpan = true, r.Sentences[0]
		}
		got, err := readAll(export(t, spec.JSONL, r))
		if diff := cmp.Diff([]spec.Review{r}, got); err != nil || diff != "" {
			t.Fatal(err, diff)
		}
		if text := export(t, spec.Text, r); strings.IndexAny(text, "\r\n") != len(text)-1 {
			t.Fatalf("%q is not one line", text)
		}
	})
}

func TestSemEvalOffsetsCutOutTheTerms(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyReview(t)
		var file struct {
			Sentences []struct {
				Text string `xml:"text"`
				Term struct {
					Term string `xml:"term,attr"`
					From int    `xml:"from,attr"`
					To   int    `xml:"to,attr"`
				} `xml:"aspectTerms>aspectTerm"`
			} `xml:"sentence"`
		}
		if err := xml.Unmarshal([]byte(export(t, spec.SemEval, r)), &file); err != nil || len(file.Sentences) != len(r.Sentences) {
			t.Fatal(err, file)
		}
		for i, s := range file.Sentences {
			if want := r.Opinions[i].FeatureText; s.Term.Term != want || string([]rune(s.Text)[s.Term.From:s.Term.To]) != want {
				t.Fatalf("%+v does not mark %q", s, want)
			}
		}
	})
}

var asteTriplet = regexp.MustCompile(`\(\[([\d, ]+)\], \[([\d, ]+)\], '(\w+)'\)`)

func unspaced(s string) string { return strings.Join(strings.Fields(s), "") }

func TestTokensKeepTextAndLabels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyReview(t)
		var want, aste [3]string // all the text, the features and the adjectives
		collect := func(into *[3]string, r spec.Review) {
			into[0] += unspaced(r.Text)
			for _, o := range r.Opinions {
				into[1] += "|" + unspaced(o.FeatureText)
				into[2] += "|" + unspaced(o.AdjectiveText)
			}
		}
		collect(&want, r)
		sentences, err := read(spec.ASTE, export(t, spec.ASTE, r))
		if err != nil {
			t.Fatal(err)
		}
		for _, sentence := range sentences {
			collect(&aste, sentence)
		}
		tagged := map[string]string{}
		for line := range strings.Lines(export(t, spec.CoNLL, r)) {
			token, tag, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
			tagged["all"] += token
			if position, kind, ok := strings.Cut(tag, "-"); ok {
				tagged[kind] += map[string]string{"B": "|"}[position] + token
			}
		}
		if conll := [3]string{tagged["all"], tagged["ASP"], tagged["OP"]}; aste != want || conll != want {
			t.Fatalf("ASTE has %q and CoNLL %q, want %q", aste, conll, want)
		}
	})
}

// Published lines, read and exported again, come out the same but for the order of their triplets.
func TestQualityASTEMatchesPublishedFiles(t *testing.T) {
	normal := func(line string) string {
		text, list, _ := strings.Cut(line, "####")
		triplets := asteTriplet.FindAllString(list, -1)
		slices.Sort(triplets)
		return fmt.Sprint(text, asteTriplet.ReplaceAllString(list, "T"), triplets)
	}
	same, lines := 0, 0
	for _, name := range []string{"14res", "16res", "14lap"} {
		for line := range strings.Lines(testenv.SharedText(t, "data/reviews/gold/aste-"+name+"-dev.txt")) {
			line = strings.TrimSpace(line) + "\n"
			reviews, err := read(spec.ASTE, line)
			if err != nil {
				t.Fatal(err)
			}
			if lines++; normal(export(t, spec.ASTE, reviews...)) == normal(line) {
				same++
			}
		}
	}
	t.Logf("%d of %d lines are reproduced; the rest are tokenized otherwise", same, lines)
	if same < lines*95/100 {
		t.Error("want 95%")
	}
}

func TestBadReviewsAreNotExported(t *testing.T) {
	for _, c := range []struct {
		format spec.Format
		spoil  func(*spec.Review)
		want   string
	}{
		{spec.JSONL, func(r *spec.Review) { r.Opinions[0].FeatureSpan.End = 999 }, `review 1: the spans of "café: not clean" do not fit`},
		{spec.JSONL, func(r *spec.Review) { r.Opinions[0].FeatureSpan.End-- }, "do not fit"},
		{spec.JSONL, func(r *spec.Review) { r.Opinions[0].PhraseSpan = r.Sentences[1] }, "does not hold its opinion word"},
		{spec.JSONL, func(r *spec.Review) { r.Opinions[0].Confidence = math.NaN() }, "must be from 0 to 1, not NaN"},
		{spec.ASTE, func(r *spec.Review) { r.Opinions[1].Adjective, r.Opinions[1].AdjectiveSpan = "", spec.Span{} }, `"bed" has no opinion word`},
		{spec.Text, func(r *spec.Review) { slices.Reverse(r.Sentences) }, "out of order"},
		{spec.CoNLL, func(r *spec.Review) { r.Sentences = r.Sentences[:1] }, `"bed: hard" is not within one sentence`},
		{spec.CoNLL, func(r *spec.Review) { r.Opinions[0].FeatureSpan = spec.Span{} }, "empty span"},
		{spec.ASTE, func(r *spec.Review) { r.Opinions[1].Polarity = "" }, `"bed: hard" has no polarity`},
		{spec.SemEval, func(r *spec.Review) { r.Opinions[1].Polarity = "" }, `"bed: hard" has no polarity`},
		{"csv", func(*spec.Review) {}, `format "csv" is not one of text, jsonl, aste, semeval, conll`},
	} {
		reviews := sample()
		c.spoil(&reviews[1])
		var out bytes.Buffer
		wantError(t, c.format.Write(&out, slices.Values(reviews)), c.want)
		if out.Len() > 0 {
			t.Errorf("%s: wrote %q", c.want, &out)
		}
	}
	wantError(t, spec.ASTE.Check(hotel()), `"café: busy" has no polarity`)
	if err := spec.CoNLL.Check(hotel()); err != nil {
		t.Error(err)
	}
}

func repeat(reviews []spec.Review, n int) iter.Seq[spec.Review] {
	return func(yield func(spec.Review) bool) {
		for id := range n {
			r := reviews[id%len(reviews)]
			if r.ID = id; !yield(r) {
				return
			}
		}
	}
}

func TestPhraseReachesBackToItsNegator(t *testing.T) {
	for text, want := range map[string]string{
		"The room was not clean.":                        "not clean",
		"The room WASN’T all that clean.":                "WASN’T all that clean",
		"The room did n't seem to be very clean .":       "did n't seem to be very clean",
		"Not a clean room.":                              "Not a clean",
		"The room was far from clean.":                   "far from clean",
		"We didn't find the room clean.":                 "clean",
		"No, a clean room it was not.":                   "clean",
		"Not that we had ever hoped to get a clean room": "clean",
	} {
		o := said("room", "clean", spec.Negative)
		o.Negated = true
		o = review(0, text, o).Opinions[0]
		if got := o.Phrase(text).Of(text); got != want {
			t.Errorf("%s: the phrase is %q, want %q", text, got, want)
		}
	}
}

// indirect has a pronoun, an implied feature, a shared feature, a shared word and a split phrase.
func indirect() spec.Review {
	price, bed := said("price", "overpriced", spec.Negative), said("bed", "soft", spec.Negative)
	price.Category, bed.Negated = "value", true
	r := review(0, "A clean and quiet room.|It was overpriced but cosy.|Great food and wine.|I never found the bed soft.",
		said("room", "clean", spec.Positive), said("room", "quiet", spec.Positive), price, said("room", "cosy", spec.Positive),
		said("food", "Great", spec.Positive), said("wine", "Great", spec.Positive), bed)
	r.Opinions[2].FeatureText, r.Opinions[2].FeatureSpan = "", spec.Span{}
	r.Opinions[6].PhraseSpan = spec.Span{Start: strings.Index(r.Text, "never"), End: len(r.Text) - 1}
	return r
}

func TestIndirectOpinions(t *testing.T) {
	for f, wants := range map[spec.Format][]string{
		spec.ASTE: {"A clean and quiet room .####[([4], [1], 'POS'), ([4], [3], 'POS')]\n" +
			"Great food and wine .####[([1], [0], 'POS'), ([3], [0], 'POS')]\n" +
			"I never found the bed soft .####[([4], [1, 2, 3, 4, 5], 'NEG')]\n"},
		spec.CoNLL: {"It O was O overpriced O but O cosy O", "never B-OP found I-OP the I-OP bed B-ASP soft B-OP"},
		spec.SemEval: {`cosy.</text> <aspectCategories> <aspectCategory category="value" polarity="negative"/>
			<aspectCategory category="room" polarity="positive"/> </aspectCategories>`},
		spec.JSONL: {`{"feature":"price","category":"value","adjective":"overpriced",`, `"feature_text":null,"feature_span":null,`},
	} {
		for _, want := range wants {
			if got := export(t, f, indirect()); !strings.Contains(unspaced(got), unspaced(want)) {
				t.Errorf("%s:\n%s\nlacks %s", f, got, want)
			}
		}
	}
}

func TestJSONLDoesNotAllocateForEachReview(t *testing.T) {
	reviews := []spec.Review{indirect(), review(0, "Not a clean room.", said("room", "clean", spec.Negative))}
	reviews[1].Opinions[0].Negated, reviews[1].Opinions[0].Confidence = true, 0.75
	if n := testing.AllocsPerRun(1, func() { _ = spec.JSONL.Write(io.Discard, repeat(reviews, 1000)) }); n > 100 {
		t.Errorf("%v allocations for 1000 reviews", n)
	}
}

func TestWriteStopsWhenTheWriterFails(t *testing.T) {
	closed, w := io.Pipe()
	_ = closed.Close()
	for _, f := range allFormats {
		if err := f.Write(w, repeat(sample(), 1<<30)); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: %v", f, err)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	reviews := []spec.Review{review(0, "We stayed for three nights in May.|Our room was rather small, but the staff were friendly.|We had a good breakfast.",
		said("room", "small", spec.Negative), said("staff", "friendly", spec.Positive), said("breakfast", "good", spec.Positive))}
	for _, f := range allFormats {
		b.Run(string(f), func(b *testing.B) {
			if err := f.Write(io.Discard, repeat(reviews, b.N)); err != nil {
				b.Fatal(err)
			}
		})
	}
}
