package markov

import (
	"context"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func TestShardsAndCompactionGiveTheSameChain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		order, first, second := orders.Draw(t, "order"), corpora.Draw(t, "first"), corpora.Draw(t, "second")
		want := saved(chainOf(order, slices.Concat(first, second, second)))
		setFor(t, &compactAt, rapid.SampledFrom([]int{1, 20, compactAt}).Draw(t, "compactAt"))

		shard := NewBuilder[string](order)
		for _, s := range second {
			shard.Add(s)
		}
		for name, addTwice := range map[string]func(*Builder[string]) error{
			"Merge":    func(b *Builder[string]) error { return errors.Join(b.Merge(shard), b.Merge(shard)) },
			"AddChain": func(b *Builder[string]) error { return b.AddChain(chainOf(order+1, second), 2) },
			"AddWeighted": func(b *Builder[string]) (err error) {
				for _, s := range second {
					err = errors.Join(err, b.AddWeighted(s, 0.5), b.AddWeighted([]string{"z"}, 0), b.AddWeighted(s, 1.5))
				}
				return err
			},
		} {
			b := NewBuilder[string](order)
			for _, s := range first {
				b.Add(s)
			}
			early := must(b.Build())
			if saved(must(must(b, addTwice(b)).Build())) != want || saved(early) != saved(chainOf(order, first)) {
				t.Fatalf("%s gives another chain", name)
			}
		}
	})
}

func TestLearnEqualsBuilder(t *testing.T) {
	word := rapid.OneOf(letter, rapid.StringMatching(`[ab]{7,14}`), rapid.StringMatching(`[!-~é日\x{200B}]{1,20}`))
	space, lineEnd := rapid.SampledFrom([]string{" ", "  ", "\t", "\u00A0", "\u3000"}), rapid.SampledFrom([]string{"\n", "\r\n", "\r", " \n\n"})
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		order, corpus := orders.Draw(t, "order"), rapid.SliceOfN(rapid.SliceOfN(word, 1, 9), 1, 9).Draw(t, "corpus")
		text := rapid.SampledFrom([]string{"", "\uFEFF", "\n "}).Draw(t, "opening")
		for i, s := range corpus {
			if i > 0 {
				text += lineEnd.Draw(t, "line end")
			}
			text += strings.Join(s, space.Draw(t, "space"))
		}
		want := saved(chainOf(order, corpus))
		setFor(t, &compactAt, rapid.SampledFrom([]int{1, compactAt}).Draw(t, "compactAt"))
		for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if saved(must(Learn(ctx, r, Options{Order: order}))) != want {
				t.Fatalf("Learn(%q) gives another chain", text)
			}
		}
	})
}

func TestLearnLargeText(t *testing.T) {
	var text strings.Builder
	for i, rng := 0, seeded(1); i < 3*blockSize; i++ {
		text.WriteString(strconv.FormatUint(rng.Uint64N(1+rng.Uint64N(20_000))<<(i%2*48), 10))
		text.WriteByte(" \n"[oneIf(i > 50_000 && rng.IntN(9) == 0)])
	}
	done := 0
	c := must(Learn(t.Context(), strings.NewReader(text.String()), Options{Order: 3, Progress: func(n, _ int) { done = n }}))
	if saved(c) != saved(chainOf(3, splitLines(text.String()))) || done != text.Len() {
		t.Errorf("Learn gives another chain, or read %d bytes of %d", done, text.Len())
	}
}

func TestTrainingRefusesBadInput(t *testing.T) {
	for text, want := range map[string]string{
		" \n\n":                            "nothing to learn",
		"a\nb\x00":                         "line 2: a NUL byte",
		"a\r\n\r\ncaf\xe9":                 "line 3: not UTF-8",
		"a\n" + strings.Repeat("b", 1<<16): "line 2: a word is longer",
		"a " + strings.Repeat("\xff", 20):  "line 1: not UTF-8",
	} {
		_, err := Learn(t.Context(), strings.NewReader(text), Options{})
		wantError(t, err, want)
	}
	_, err := Learn(t.Context(), iotest.TimeoutReader(strings.NewReader("a b\nc")), Options{})
	wantError(t, err, "timeout")
	ctx, cancel := context.WithCancel(t.Context())
	_, err = Learn(ctx, strings.NewReader(strings.Repeat("a b\n", 1<<16)), Options{Progress: func(int, int) { cancel() }})
	wantError(t, err, "canceled")

	var b Builder[string]
	_, err = b.Build()
	wantError(t, err, "nothing to learn")
	_, err = NewBuilder[string](1).Build()
	wantError(t, err, "order 1")
	wantError(t, b.AddWeighted(letters, math.NaN()), "weight NaN")
	wantError(t, b.AddChain(harbour(2), -1), "weight -1")
	wantError(t, b.Merge(NewBuilder[string](3)), "order 3")
	wantError(t, NewBuilder[string](3).AddChain(harbour(2), 1), "order 2")
	wantError(t, b.AddChain(must(ReadARPA(strings.NewReader(fixture("irstlm.arpa")))), 1), "no counts")
}

func TestStatesDoNotSpellTheSource(t *testing.T) {
	text := fixture("harbour.txt")
	reversed := splitLines(text)
	slices.Reverse(reversed)
	if saved(must(Learn(t.Context(), strings.NewReader(text), Options{}))) != saved(chainOf(2, reversed)) {
		t.Error("the file tells which sentence came first")
	}
	a, b := Tagged{"keeper", "NN"}, Tagged{"sleeps", "VBZ"}
	if saved(chainOf(2, [][]Tagged{{a}, {b}})) != saved(chainOf(2, [][]Tagged{{b}, {a}})) {
		t.Error("the file tells which pair came first")
	}
	if got := key(slices.Collect(must(readARPA(fixture("pruned.arpa"))).States())); strings.Contains(got, "it was very") {
		t.Errorf("an ARPA file's states are %q", got)
	}
}

func TestSortStatesKeepsTheModel(t *testing.T) {
	b := NewBuilder[string](3)
	b.SortStates(strings.Compare)
	must(0, b.AddChain(harbour(3), 1))
	sorted := must(b.Build())
	if diff := cmp.Diff(slices.Sorted(harbour(3).States()), slices.Collect(sorted.States())); diff != "" {
		t.Error(diff)
	}
	checkSameScores(t, harbour(3), sorted)
}

func TestNilIsAnError(t *testing.T) {
	var none *Chain[string]
	var noGuard *Guard
	c, rng := harbour(2), seeded(1)
	second := func(_ any, err error) error { return err }
	errs := []error{
		second(c.Fill(nil, []Slot[string]{{}})), second(c.Choose(nil, nil, nil)), second(none.Fill(rng, nil)),
		second(none.Choose(nil, rng, nil)), second(none.Weighted(nil, nil)), second(none.WithTemperature(1)),
		second(none.Constrain(t.Context(), wordConstraints{})), none.Save(io.Discard), none.WriteARPA(io.Discard),
		new(Builder[string]).Merge(nil), new(Builder[string]).AddChain(nil, 1), new(Builder[string]).AddChain(new(Chain[string]), 1),
		second(NewGuard(6, nil)), second(NewRunGuard(6, nil)), noGuard.Save(io.Discard),
	}
	for _, err := range guardOf(6).Filter(nil) {
		errs = append(errs, err)
	}
	for _, err := range errs {
		wantError(t, err, "nil")
	}
}

func FuzzLearn(f *testing.F) {
	f.Add(fixture("harbour.txt"))
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := Learn(t.Context(), strings.NewReader(text), Options{Order: 3}); err == nil {
			exercise(t, c)
		}
	})
}
