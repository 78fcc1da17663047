package markov

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

func guardOf(maxCopy int, sentences ...string) *Guard {
	return must(NewGuard(maxCopy, slices.Values(sentences)))
}

func TestGuardMatchesSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		maxCopy, corpus := rapid.IntRange(1, 5).Draw(t, "maxCopy"), corpora.Draw(t, "source")
		var sentences []string
		for _, s := range corpus {
			sentences = append(sentences, key(s))
		}
		var file bytes.Buffer
		g := must(LoadGuard(must(&file, guardOf(maxCopy, sentences...).Save(&file))))
		for _, words := range rapid.SliceOfN(rapid.SliceOfN(letter, 0, 8), 1, 20).Draw(t, "texts") {
			draft, fresh := g.Draft(), true
			for i, word := range words {
				fresh = fresh && (i < maxCopy || !strings.Contains(key(sentences), key(words[i-maxCopy:i+1])))
				if draft.Add(word) != fresh {
					t.Fatalf("Add at %q = %v", words[:i+1], !fresh)
				}
			}
			if want := fresh && !slices.Contains(sentences, key(words)); g.Allows(key(words)) != want || draft.Allowed() != want {
				t.Fatalf("Allows(%q) = %v", words, !want)
			}
		}
	})
}

func TestGuardSeesThroughSpelling(t *testing.T) {
	g := guardOf(3, "It's a well-known café, I think.", "“Go home!”", "ΟΔΟΣ number_9")
	var wg sync.WaitGroup
	for text, want := range map[string]bool{
		"so IT’S A well known fact":       false,
		"a well-known cafe\u0301":         false,
		"'a well' ... 'known' (café)":     false,
		"a well''known café":              false,
		"I think: go home, then":          false,
		"go home":                         false,
		"οδος number 9":                   false,
		"go home now":                     true,
		"it is a well-known bar, I think": true,
		"a wellknown café I think":        true,
		"...":                             true,
	} {
		wg.Go(func() {
			if g.Allows(text) != want {
				t.Errorf("Allows(%q) = %v", text, !want)
			}
		})
	}
	wg.Wait()
}

func TestGuardAtItsLongestRun(t *testing.T) {
	words := strings.Fields(fixture("harbour.txt"))
	g := guardOf(maxGuardRun, key(words))
	if !g.Allows("x "+key(words[5:5+maxGuardRun])) || g.Allows("x "+key(words[5:6+maxGuardRun])) {
		t.Error("the guard does not allow runs of just its limit")
	}
	for _, maxCopy := range []int{0, maxGuardRun + 1} {
		_, err := NewGuard(maxCopy, slices.Values(words))
		wantError(t, err, "1 to 31")
	}
}

func TestGuardUnion(t *testing.T) {
	g := must(guardOf(1, "a b").Union(guardOf(1, "c d")))
	if g.Allows("a b") || g.Allows("c d") || !g.Allows("b c") {
		t.Error("the union does not refuse just what either refuses")
	}
	_, err := g.Union(guardOf(2))
	wantError(t, err, "1 and 2")
}

func TestFilterGivesUp(t *testing.T) {
	var errs []error
	for _, err := range guardOf(6, "a b").Filter(Sentences(chainOf(2, splitLines("a b")), seeded(1))) {
		errs = append(errs, err)
	}
	if len(errs) != 1 || !errors.Is(errs[0], ErrOnlyCopies) {
		t.Errorf("Filter yields %v", errs)
	}
}
