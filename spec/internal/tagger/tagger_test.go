package tagger

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/internal/dataset"
)

func parsed(text string) english.Sentence { return english.Parse(text)[0] }

func TestOpinions(t *testing.T) {
	got := Default().Tag(parsed("Great hotel, but the front desk staff weren't very helpful.")).Opinions
	got = slices.DeleteFunc(got, func(o Opinion) bool { return o.Confidence < Threshold })
	for i := range got {
		got[i].Confidence = 0
	}
	want := []Opinion{
		{Target: Range{1, 2}, TargetKind: dataset.Product, Phrase: Range{0, 1}, Polarity: spec.Positive},
		{Target: Range{5, 8}, TargetKind: dataset.Aspect, Phrase: Range{9, 12}, Polarity: spec.Negative},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestOtherWaysOfJudging(t *testing.T) {
	if r := Default().Tag(parsed("We arrived on a Tuesday with our daughter.")); r.Neutral < 0.5 || slices.Max(r.Judging) > 0.3 {
		t.Errorf("a plain fact: %+v", r)
	}
	if r := Default().Tag(parsed("We will never come back.")); r.Neutral > 0.1 || r.Judging[3] < 0.5 {
		t.Errorf("an implied verdict: %+v", r)
	}
	if r := Default().Tag(parsed("I wish the pool were warmer.")); r.Unasserted[5] < 0.5 {
		t.Errorf("a wish: %+v", r)
	}
}

func TestNoWords(t *testing.T) {
	var s english.Sentence
	s.Tree = tree.Phrase(tree.Root)
	if r := Default().Tag(s); len(r.Opinions)+len(r.Judging) > 0 || r.Neutral < 0.9 {
		t.Errorf("got %+v", r)
	}
}

var anyWord = rapid.SampledFrom(strings.Fields("the room food staff was n't very good rude and but , - ( ! love works well if 12 é 😀 of"))

func TestResultsAreWellFormed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := parsed(strings.Join(rapid.SliceOfN(anyWord, 1, 200).Draw(t, "words"), " "))
		r, n := Default().Tag(s), len(s.Tokens)
		if len(r.Judging) != n || len(r.Unasserted) != n {
			t.Fatalf("%d tokens, but %+v", n, r)
		}
		for _, chance := range slices.Concat(r.Judging, r.Unasserted, []float32{r.Neutral}) {
			if !(0 <= chance && chance <= 1) {
				t.Fatalf("a chance of %v", chance)
			}
		}
		for i, o := range r.Opinions {
			if o.Phrase.Start >= o.Phrase.End || max(o.Phrase.End, o.Target.End) > n || o.Target.Overlaps(o.Phrase) ||
				(o.Target == Range{}) != (o.TargetKind == dataset.NoTarget) || o.Confidence < MinConfidence {
				t.Fatalf("%+v", o)
			}
			for _, earlier := range r.Opinions[:i] {
				if earlier.Phrase.Start > o.Phrase.Start || earlier.Phrase.Overlaps(o.Phrase) && earlier.excludes(o) {
					t.Fatalf("%+v comes before %+v", earlier, o)
				}
			}
		}
	})
}

// Every short range can be found, and from only one anchor.
func TestExtentsPartitionTheRanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := analyse(parsed(strings.Join(rapid.SliceOfN(anyWord, 1, 20).Draw(t, "words"), " ")).Tree)
		for start := range s.words {
			for end := start + 1; end <= min(start+maxExtent, len(s.words)); end++ {
				for anchor := range s.words {
					r := Range{start, end}
					if got := slices.Contains(s.extents(anchor), r); got != (anchor == s.anchor(r)) {
						t.Fatalf("%v among the extents of %d: %v", r, anchor, got)
					}
				}
			}
		}
	})
}

func TestConcurrentUse(t *testing.T) {
	s := parsed("The soup was cold and the waiter was rude.")
	want := Default().Tag(s)
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			if diff := cmp.Diff(want, Default().Tag(s)); diff != "" {
				t.Error(diff)
			}
		})
	}
	wg.Wait()
}

func TestFitFindsTheWeights(t *testing.T) {
	rng, want := rand.New(rand.NewPCG(1, 2)), regression{-1, 2, 0.5}
	var observations []observation
	for range 3000 {
		x := terms{1, rng.NormFloat64(), rng.NormFloat64()}
		observations = append(observations, observation{x, rng.Float32() < want.chance(x)})
	}
	for i, got := range fit(observations) {
		if math.Abs(got-want[i]) > 0.2 {
			t.Errorf("weight %d is %v, want %v", i, got, want[i])
		}
	}
}

func TestTrainingLearnsRepeatsAndSaves(t *testing.T) {
	reviews, err := dataset.Parse(strings.NewReader(strings.Repeat(
		"The beef soup was not good.\tbeef soup > not good -\nIt is lovely.\t_ > lovely +\nWe sat down.\t0\n", minSentences)))
	if err != nil {
		t.Fatal(err)
	}
	examples, err := Examples(t.Context(), reviews[0].Sentences)
	if err != nil {
		t.Fatal(err)
	}
	var files [2]string
	var trained *Tagger
	for i := range files {
		trained, err = Train(t.Context(), examples, examples, rand.New(rand.NewPCG(1, 2)), TrainOptions{Networks: 1, Epochs: 30})
		if err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(t.TempDir(), "tagger.model")
		if err := trained.SaveFile(path); err != nil {
			t.Fatal(err)
		}
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[i] = string(data)
	}
	if files[0] != files[1] {
		t.Error("the same seed gave another model")
	}
	loaded, err := Load(strings.NewReader(files[1]))
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range examples[:3] {
		got := loaded.Tag(e.Sentence)
		if diff := cmp.Diff(trained.Tag(e.Sentence), got); diff != "" {
			t.Errorf("loading changed the result:\n%s", diff)
		}
		for i := range got.Opinions {
			got.Opinions[i].Confidence = 0
		}
		if diff := cmp.Diff(e.Opinions, got.Opinions); diff != "" {
			t.Errorf("%v (-want +got):\n%s", e.Words(), diff)
		}
	}
}
