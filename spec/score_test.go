package spec_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/internal/testenv"
	"github.com/phraseloom/phraseloom/spec"
)

func scoreFiles(gold, predicted string) (*spec.Scores, error) {
	return spec.ScorePredictions(context.Background(), strings.NewReader(gold), strings.NewReader(predicted), spec.ScoreOptions{})
}

func counts(labelled, extracted, correct int) spec.Counts {
	return spec.Counts{Labelled: labelled, Extracted: extracted, Correct: correct}
}

func TestScoresWorkedOut(t *testing.T) {
	got, err := scoreFiles(saved(t, "reviews.jsonl"), saved(t, "predictions.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	const desk = "The front desk's staff were well trained but slow."
	want := &spec.Scores{
		Reviews: 4, Unanswered: 1, Overall: counts(5, 5, 2),
		ByFeature: []spec.Group{
			{Name: "bed", Counts: counts(1, 0, 0)}, {Name: "café", Counts: counts(1, 1, 0)}, {Name: "front desk", Counts: counts(2, 1, 1)},
			{Name: "room", Counts: counts(1, 2, 1)}, {Name: "(other)", Counts: counts(0, 1, 0)},
		},
		ByConstruction: []spec.Group{{Name: "attributive", Counts: counts(1, 0, 0)}, {Name: "predicative", Counts: counts(4, 5, 2)}},
		ByNegation:     []spec.Group{{Name: "affirmed", Counts: counts(4, 5, 2)}, {Name: "negated", Counts: counts(1, 0, 0)}},
		Misses: []spec.Miss{
			{
				Cause: spec.Missed, Construction: spec.Attributive, Count: 1, ReviewID: 1,
				Sentence: `We paid $1,200.50 for a "B&B" <with> a hard bed.`, Labelled: "bed: hard", Extracted: "",
			},
			{
				Cause: spec.Spurious, Construction: spec.Predicative, Count: 1, ReviewID: 0,
				Sentence: "Our bedrooms were tiny.", Labelled: "room: small", Extracted: "room: small",
			},
			{
				Cause: spec.WrongFeature, Construction: spec.Predicative, Count: 1, ReviewID: 3,
				Sentence: desk, Labelled: "front desk: well trained", Extracted: "staff: well trained",
			},
			{
				Cause: spec.WrongNegation, Construction: spec.Predicative, Negated: true, Count: 1, ReviewID: 1,
				Sentence: "The café wasn't clean...", Labelled: "café: not clean", Extracted: "café: clean",
			},
		},
	}
	if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(spec.Scores{}, "Distance", "Proportions")); diff != "" {
		t.Error(diff)
	}
	// Five labels have 0.2 each; one is found at 0.2, one at 0.4, and 0.4 goes to others.
	if math.Abs(got.Distance.Value-0.6) > 1e-9 {
		t.Errorf("distance %v, want 0.6", got.Distance)
	}
	room := spec.Proportion{Opinion: "room: small", Counts: counts(1, 2, 1), Specified: 0.2, Found: spec.Estimate{Value: 0.4, Low: 0.1176, High: 0.7693}}
	if diff := cmp.Diff(room, got.Proportions[4], cmpopts.EquateApprox(0, 1e-4)); diff != "" {
		t.Error(diff)
	}
	if got, want := counts(8, 4, 3).String(), "precision 0.750, recall 0.375, F1 0.500"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}

// replay extracts the given answers, one list a call.
func replay(answers [][]spec.Opinion) spec.ExtractorFunc {
	return func(string) []spec.Opinion {
		answer := answers[0]
		answers = answers[1:]
		return answer
	}
}

func TestScoringLaws(t *testing.T) {
	opinions := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) spec.Opinion {
		word := rapid.SampledFrom([]string{"a", "b", "c"})
		return spec.Opinion{Feature: word.Draw(t, "feature"), Adjective: word.Draw(t, "adjective"), Negated: rapid.Bool().Draw(t, "negated")}
	}), 0, 4)
	rapid.Check(t, func(t *rapid.T) {
		var gold, predicted []spec.Review
		var answers [][]spec.Opinion
		var want spec.Counts
		for id := range rapid.IntRange(1, 5).Draw(t, "reviews") {
			labels, answer := opinions.Draw(t, "labels"), opinions.Draw(t, "answer")
			gold, predicted = append(gold, spec.Review{ID: id, Opinions: labels}), append(predicted, spec.Review{ID: id, Opinions: answer})
			answers = append(answers, answer)
			left := slices.Clone(labels)
			for _, o := range answer {
				if i := slices.Index(left, o); i >= 0 {
					left = slices.Delete(left, i, i+1)
				}
			}
			want = counts(want.Labelled+len(labels), want.Extracted+len(answer), want.Correct+len(labels)-len(left))
		}
		got, err := spec.Score(context.Background(), replay(answers), slices.Values(gold), spec.ScoreOptions{})
		if err != nil || got.Overall != want {
			t.Fatalf("got %#v, %v; want %#v", got, err, want)
		}
		for _, groups := range [][]spec.Group{got.ByFeature, got.ByConstruction, got.ByNegation} {
			var sum spec.Counts
			for _, g := range groups {
				sum = counts(sum.Labelled+g.Labelled, sum.Extracted+g.Extracted, sum.Correct+g.Correct)
			}
			if sum != want {
				t.Fatalf("%#v do not sum to %#v", groups, want)
			}
		}
		if d := got.Distance; !slices.IsSorted([]float64{0, d.Low, d.Value, d.High, 1}) {
			t.Fatalf("distance %v", d)
		}
		shuffled := rapid.Permutation(predicted).Draw(t, "order")
		fromFiles, err := scoreFiles(export(t, spec.JSONL, gold...), export(t, spec.JSONL, shuffled...))
		if diff := cmp.Diff(got, fromFiles); err != nil || diff != "" {
			t.Fatal(err, diff)
		}
	})
}

func TestIntervalCoversTheTrueDistance(t *testing.T) {
	labels := [][]spec.Opinion{{said("room", "small", "")}, {said("room", "clean", "")}}
	corpus := []spec.Review{{Text: "small", Opinions: labels[0]}, {Text: "clean", Opinions: labels[1]}}
	random := rand.New(rand.NewPCG(1, 2))
	for _, recall := range [][2]float64{{0.6, 0.6}, {0.9, 0.3}} {
		truth, covered, width := recall[0]/(recall[0]+recall[1])-0.5, 0, 0.0
		const trials = 50
		for range trials {
			scores, err := spec.Score(t.Context(), spec.ExtractorFunc(func(text string) []spec.Opinion {
				if i := strings.Count(text, "clean"); random.Float64() < recall[i] {
					return labels[i]
				}
				return nil
			}), func(yield func(spec.Review) bool) {
				for range 1000 {
					if !yield(corpus[random.IntN(2)]) {
						return
					}
				}
			}, spec.ScoreOptions{})
			if err != nil {
				t.Fatal(err)
			}
			if d := scores.Distance; d.Low <= truth && truth <= d.High {
				covered++
			}
			width += (scores.Distance.High - scores.Distance.Low) / trials
		}
		if covered < trials*88/100 || width > 0.07 {
			t.Errorf("recall %v: %d of %d intervals cover %v, with a mean width of %.3f", recall, covered, trials, truth, width)
		}
	}
}

func TestPerfectAndSilentExtractors(t *testing.T) {
	gold := saved(t, "reviews.jsonl")
	if s, err := scoreFiles(gold, gold); err != nil || s.Overall.F1() != 1 || s.Distance != (spec.Estimate{High: 0.75}) || s.Misses != nil {
		t.Errorf("perfect: %+v, %v", s, err)
	}
	if s, err := scoreFiles(gold, `{"id":0,"opinions":null}`); err != nil || s.Overall.F1() != 0 || s.Distance.Value != 1 || s.Unanswered != 3 {
		t.Errorf("silent: %+v, %v", s, err)
	}
}

// bare keeps what is scored of opinions.
func bare(opinions []spec.Opinion) (kept []spec.Opinion) {
	for _, o := range opinions {
		kept = append(kept, spec.Opinion{Feature: o.Feature, Adjective: o.Adjective, Negated: o.Negated, Polarity: o.Polarity})
	}
	return kept
}

func TestPolarityIsScoredIfGiven(t *testing.T) {
	gold := saved(t, "reviews.jsonl")
	flipped := strings.NewReplacer(`"negative"`, `"Positive"`, `"positive"`, `"NEG"`).Replace(gold)
	s, err := scoreFiles(gold, flipped)
	if err != nil || s.Overall != counts(5, 5, 0) {
		t.Fatalf("every polarity wrong: %+v, %v", s, err)
	}
	if m := s.Misses[0]; m.Cause != spec.WrongPolarity || m.Labelled != "room: small (negative)" || m.Extracted != "room: small (positive)" {
		t.Errorf("the commonest miss is %+v", m)
	}
	none := strings.NewReplacer(`"negative"`, "null", `"positive"`, "null").Replace(gold)
	for _, files := range [][2]string{{gold, none}, {none, gold}} {
		if s, err := scoreFiles(files[0], files[1]); err != nil || s.Overall.F1() != 1 {
			t.Errorf("a polarity on one side only: %+v, %v", s, err)
		}
	}
	for polarity, want := range map[spec.Polarity]int{"": 1, spec.Negative: 1, "NEG": 1, spec.Neutral: 0} {
		s, err := spec.Score(t.Context(), replay([][]spec.Opinion{{said("room", "small", polarity)}}), repeat(sample(), 1), spec.ScoreOptions{})
		if err != nil || s.Overall.Correct != want {
			t.Errorf("%q: %+v, %v", polarity, s, err)
		}
	}
	_, err = spec.Score(t.Context(), replay([][]spec.Opinion{{said("room", "small", "bad")}}), repeat(sample(), 1), spec.ScoreOptions{})
	wantError(t, err, `review 0: "room: small": polarity "bad" is not one of`)
}

func TestApostrophesAndAccentsAreSpeltEitherWay(t *testing.T) {
	s, err := scoreFiles(`{"id":0,"text":"It's the chef's café.","opinions":[{"feature":"chef's café","adjective":"good"}]}`,
		`{"id":0,"text":"It’s the chef’s café.","opinions":[{"feature":"Chef’s cafe\u0301","adjective":"good"}]}`)
	if err != nil || s.Overall.F1() != 1 {
		t.Errorf("%+v, %v", s, err)
	}
}

func TestKeysOfPredictions(t *testing.T) {
	for keys, want := range map[string]string{
		`"score":0.9,"confidence":"high","related":true,"popularity":3,"pos":"ADJ","feature_span":"4-12"`: "",
		`"neg":0.2,"negative_score":1,"sentiment_score":-0.4,"label":"ROOMS","word":"negative"`:           "",
		`"Negated":false,"negation":"none","POLARITY":"neg","sentiment":"negative"`:                       "",

		`"negatd":true`:           `the key "negatd" would have no effect; rename it "negated"`,
		`"negtaed":true`:          `rename it "negated"`,
		`"negated ":true`:         `rename it "negated"`,
		`"isNegated":false`:       `rename it "negated"`,
		`"negation":1`:            `rename it "negated"`,
		`"polarty":"negative"`:    `rename it "polarity"`,
		`"sentiment":-1`:          `rename it "polarity"`,
		`"label":"NEG"`:           `rename it "polarity"`,
		`"polarity":"bad"`:        `polarity "bad" is not one of positive, negative, neutral`,
		`"polarity":-1`:           `polarity cannot be a JSON number`,
		`"adjective":" ","adj":1`: `needs "adjective"`,
	} {
		s, err := scoreFiles(saved(t, "reviews.jsonl"),
			`{"id":0,"text":" Our bedrooms  were tiny.","model":"m","opinions":[{"feature":"room","adjective":"small",`+keys+`}]}`)
		if want != "" {
			wantError(t, err, want)
		} else if err != nil || s.Overall.Correct != 1 {
			t.Errorf("%s: %+v, %v", keys, s, err)
		}
	}
}

func TestStressPairs(t *testing.T) {
	clean, notClean, rude := said("room", "clean", spec.Positive), said("room", "clean", spec.Negative), said("staff", "rude", spec.Negative)
	notClean.Negated = true
	original := review(7, "The room was clean.", clean)
	opposed := spec.Pair{Kind: spec.AddOpposing, Target: "room", Original: original, Changed: review(7, "The room was clean, the staff rude.", clean, rude)}
	pairs := []spec.Pair{{Kind: spec.Negate, Target: "room", Original: original, Changed: review(7, "The room was not clean.", notClean)}, opposed, opposed}
	answers := [][]spec.Opinion{
		{clean}, {clean},
		{clean}, {clean}, // missing the staff is no error about the target
		nil, {clean, said("room", "rude", "")},
	}
	got, err := spec.ScorePairs(t.Context(), replay(answers), slices.Values(pairs), spec.ScoreOptions{})
	if err != nil {
		t.Fatal(err)
	}
	want := []spec.Stress{{Kind: spec.AddOpposing, Pairs: 2, Original: 1, Changed: 1, Both: 1}, {Kind: spec.Negate, Pairs: 1, Original: 1}}
	if diff := cmp.Diff(want, got.Stress); diff != "" {
		t.Error(diff)
	}

	var file strings.Builder
	gold := saved(t, "pairs.jsonl")
	if err := spec.WritePairs(&file, slices.Values(pairs)); err != nil || file.String() != gold {
		t.Errorf("wrote %s, %v", &file, err)
	}
	predicted := ""
	for id, answer := range answers {
		predicted += export(t, spec.JSONL, spec.Review{ID: id, Opinions: bare(answer)})
	}
	if got, err = scoreFiles(gold, predicted); err != nil || !cmp.Equal(want, got.Stress) {
		t.Errorf("from files: %+v, %v", got, err)
	}
	lines := slices.Collect(strings.Lines(gold))
	for _, cut := range [][]string{lines[1:], lines[:1]} {
		_, err = scoreFiles(strings.Join(cut, ""), predicted)
		wantError(t, err, "is half of a stress pair")
	}
}

func TestBadPredictions(t *testing.T) {
	gold := saved(t, "reviews.jsonl")
	none := func(ids ...int) (lines string) {
		for _, id := range ids {
			lines += fmt.Sprintf(`{"id":%d,"opinions":[]}`+"\n", id)
		}
		return lines
	}
	for _, c := range []struct{ gold, predicted, want string }{
		{"", none(0), "gold: the file is empty"},
		{gold, "\n", "predictions: the file is empty"},
		{none(0), gold, `gold: line 1: "text" is missing`},
		{gold + gold, gold, "gold: line 5: id 0 appears twice"},
		{gold, none(0, 1, 2, 3, 1), "predictions: line 5: id 1 appears twice"},
		{gold, none(0, 1, 2, 3, 4), "predictions: line 5: no gold review has id 4"},
		{gold, none(0, 9, -1), "predictions: line 2: no gold review has id 9"},
		{gold, `{"id":2,"text":"We left on Monday.","opinions":[]}`, `predictions: line 1: the text of review 2 is "We left on Monday.", but in the gold`},
		{`{"id":0,"text":"","opinions":[{"feature":"room"}]}`, none(0), `gold: line 1: the label of "room" has no "adjective"`},
		{strings.Replace(saved(t, "pairs.jsonl"), `"target":"room"`, `"target":"rom"`, 1), none(0), `gold: line 1: the pair's target, "rom", is the feature of no label`},
		{gold, `{"id":0,"triples":[]}`, `predictions: line 1: "opinions" is missing`},
		{gold, `{"id":"r1","opinions":[]}`, `predictions: line 1: an id or offset must be a whole number`},
	} {
		_, err := scoreFiles(c.gold, c.predicted)
		wantError(t, err, c.want)
		if _, placed := errors.AsType[*phraseloom.InputError](err); placed != strings.Contains(c.want, "line ") {
			t.Errorf("%v: is an InputError: %v", err, placed)
		}
	}
}

type failing struct{ error }

func (f failing) Extract(context.Context, string) ([]spec.Opinion, error) { return nil, f.error }

func TestScoringStops(t *testing.T) {
	testenv.CheckLeaks(t)
	_, err := spec.Score(t.Context(), failing{errors.New("no model")}, slices.Values(sample()), spec.ScoreOptions{})
	wantError(t, err, "review 0: no model")
	_, err = spec.Score(t.Context(), failing{}, repeat(nil, 0), spec.ScoreOptions{})
	wantError(t, err, "no reviews")

	ctx, cancel := context.WithCancel(t.Context())
	_, err = spec.Score(ctx, failing{}, repeat(sample(), 1<<30), spec.ScoreOptions{Progress: func(int, int) { cancel() }})
	wantError(t, err, context.Canceled.Error())
	pair := spec.Pair{Kind: spec.Negate, Original: sample()[0], Changed: sample()[0]}
	_, err = spec.ScorePairs(ctx, failing{}, slices.Values([]spec.Pair{pair}), spec.ScoreOptions{})
	wantError(t, err, context.Canceled.Error())
	gold := saved(t, "reviews.jsonl")
	_, err = spec.ScorePredictions(ctx, strings.NewReader(gold), strings.NewReader(gold), spec.ScoreOptions{})
	wantError(t, err, context.Canceled.Error())
}

func TestCancellingEndsAReadThatWaits(t *testing.T) {
	gold := saved(t, "reviews.jsonl")
	for stalled := range 2 {
		ctx, cancel := context.WithCancel(t.Context())
		waiting, w := io.Pipe()
		go func() {
			_, _ = w.Write([]byte("\n")) // returns once the reading has begun
			cancel()
		}()
		files := []io.Reader{strings.NewReader(gold), strings.NewReader(gold)}
		files[stalled] = waiting
		if _, err := spec.ScorePredictions(ctx, files[0], files[1], spec.ScoreOptions{}); !errors.Is(err, context.Canceled) {
			t.Errorf("file %d: %v", stalled, err)
		}
		_ = w.Close()
	}
}

func TestNilArgumentsAreErrors(t *testing.T) {
	ctx, options, reviews, pairs := t.Context(), spec.ScoreOptions{}, slices.Values(sample()), slices.Values([]spec.Pair{{}})
	errorOf := func(_ any, err error) error { return err }
	var noSpec *spec.Spec
	errs := []error{
		errorOf(spec.Score(ctx, nil, reviews, options)), errorOf(spec.Score(ctx, spec.ExtractorFunc(nil), reviews, options)),
		errorOf(spec.Score(ctx, failing{}, nil, options)), errorOf(spec.ScorePairs(ctx, nil, pairs, options)),
		errorOf(spec.ScorePairs(ctx, failing{}, nil, options)), errorOf(spec.ScorePredictions(ctx, nil, nil, options)),
		errorOf(spec.Read(nil)), errorOf(spec.NewPlan(nil, 1)), noSpec.Validate(), noSpec.WriteYAML(io.Discard), hotel().WriteYAML(nil),
		spec.ASTE.Check(nil), spec.JSONL.Write(io.Discard, nil), spec.JSONL.Write(nil, reviews), spec.WritePairs(io.Discard, nil),
	}
	for _, err := range spec.JSONL.Read(nil) {
		errs = append(errs, err)
	}
	for _, err := range errs {
		wantError(t, err, "is nil")
	}
}

func FuzzScorePredictions(f *testing.F) {
	f.Add(saved(f, "reviews.jsonl"), saved(f, "predictions.jsonl"))
	f.Add(saved(f, "pairs.jsonl"), saved(f, "predictions.jsonl"))
	f.Fuzz(func(t *testing.T, gold, predicted string) {
		s, err := scoreFiles(gold, predicted)
		if err == nil && (s.Overall.Correct > min(s.Overall.Labelled, s.Overall.Extracted) || math.IsNaN(s.Distance.High)) {
			t.Fatalf("%+v", s)
		}
	})
}

func BenchmarkScorePredictions(b *testing.B) {
	file := export(b, spec.JSONL, slices.Collect(repeat(sample(), 10_000))...)
	b.SetBytes(int64(2 * len(file)))
	for b.Loop() {
		if _, err := scoreFiles(file, file); err != nil {
			b.Fatal(err)
		}
	}
}
