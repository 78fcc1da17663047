package spec_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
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

func readAll(text string) (reviews []spec.Review, err error) {
	for r, err := range spec.ReadJSONL(strings.NewReader(text)) {
		if err != nil {
			return nil, err
		}
		reviews = append(reviews, r)
	}
	return reviews, nil
}

func TestSavedExports(t *testing.T) {
	for _, f := range allFormats {
		if diff := cmp.Diff(saved(t, "reviews."+string(f)), export(t, f, sample()...)); diff != "" {
			t.Errorf("%s:\n%s", f, diff)
		}
	}
	file := saved(t, "reviews.jsonl")
	for _, text := range []string{file, "\uFEFF" + strings.ReplaceAll(file, "\n", "\r\n \r\n"), strings.TrimSpace(file)} {
		got, err := readAll(text)
		if diff := cmp.Diff(sample(), got); err != nil || diff != "" {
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
		r.Opinions[0].Polarity = ""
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

// readASTE makes a review of a line of an ASTE file.
func readASTE(line string) spec.Review {
	text, triplets, _ := strings.Cut(line, "####")
	r, tokens := spec.Review{Text: text}, strings.Split(text, " ")
	label := func(list string) (string, spec.Span) {
		indices := strings.Split(list, ", ")
		first, _ := strconv.Atoi(indices[0])
		words, end := strings.Join(tokens[first:first+len(indices)], " "), len(strings.Join(tokens[:first+len(indices)], " "))
		return words, spec.Span{Start: end - len(words), End: end}
	}
	for _, m := range asteTriplet.FindAllStringSubmatch(triplets, -1) {
		o := spec.Opinion{Polarity: map[string]spec.Polarity{"POS": spec.Positive, "NEG": spec.Negative, "NEU": spec.Neutral}[m[3]]}
		o.FeatureText, o.FeatureSpan = label(m[1])
		o.AdjectiveText, o.AdjectiveSpan = label(m[2])
		r.Opinions = append(r.Opinions, o)
	}
	return r
}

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
		for line := range strings.Lines(export(t, spec.ASTE, r)) {
			collect(&aste, readASTE(line))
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
			if lines++; normal(export(t, spec.ASTE, readASTE(line))) == normal(line) {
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
