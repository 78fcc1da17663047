package markov

import (
	"bytes"
	"errors"
	"fmt"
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

func TestGuardSeesThroughMarkupAndScripts(t *testing.T) {
	for _, test := range []struct{ source, copied, fresh string }{
		{"She didn&rsquo;t see[12] the <i>old</i> ferry.", "I didn't see the old man", "I didn't see the man"},
		{"She did not see the old ferry.", "not s\u00adee _the_&nbsp;ｏｌ\u200bｄ", "see <b>the</b> old"},
		{"昨日は猫と公園に行きました。", "犬と公園に来た", "犬と公園へ来た"},
		{"他昨天去了北京大学", "我也去了北京", "我也去了北方"},
		{"ฉันชอบกินข้าวผัด", "เขาชอบกินปลา", "เขากินปลา"},
	} {
		if g := guardOf(3, test.source); g.Allows(test.copied) || !g.Allows(test.fresh) {
			t.Errorf("of %q, Allows is %v for %q and %v for %q", test.source, g.Allows(test.copied), test.copied, g.Allows(test.fresh), test.fresh)
		}
	}
}

func TestGuardFindsTheSentences(t *testing.T) {
	const source = "Good night. “Go home!” Mr. Lee\nsaid so. A title<br>The end\n猫が好き。犬も好き。\nไปไหน มาแล้ว\nlast line"
	for _, g := range []*Guard{must(NewGuard(6, strings.Lines(source))), guardOf(6, source)} {
		for _, text := range []string{"Good night.", "go home", "Mr. Lee said so.", "A title", "The end", "犬も好き。", "ไปไหน", "last line"} {
			if g.Allows(text) {
				t.Errorf("%q passes", text)
			}
		}
		for _, text := range []string{"night", "Go home now.", "Lee said", "犬も"} {
			if !g.Allows(text) {
				t.Errorf("%q is refused", text)
			}
		}
	}
}

func TestRunGuard(t *testing.T) {
	var file bytes.Buffer
	g := must(NewRunGuard(3, slices.Values([]string{"Great stay. We met", "at the front desk."})))
	for _, g := range []*Guard{g, must(LoadGuard(must(&file, g.Save(&file))))} {
		for text, want := range map[string]bool{
			"Great stay.": true, "We met at the bar": true, "great stay, we met": false, "Ask at the front desk": false,
		} {
			if g.Allows(text) != want {
				t.Errorf("Allows(%q) = %v", text, !want)
			}
		}
	}
}

// The file is of version 1, and allows runs of three words of the texts that it must refuse.
func TestVersion1GuardRefusesWhatItRefused(t *testing.T) {
	var file bytes.Buffer
	g := must(LoadGuardFile("testdata/guard-markup.model"))
	for _, g := range []*Guard{g, must(LoadGuard(must(&file, g.Save(&file))))} {
		for _, text := range []string{
			"She didn&rsquo;t see", "<i>old</i> ferry", "猫が好きです。", "Ｇｏ ｈｏｍｅ!", "dont go now", "the keeper&nbsp;lights the fire",
		} {
			if g.Allows(text) {
				t.Errorf("%q passes", text)
			}
		}
		if !g.Allows("the keeper lights a fire") {
			t.Error("a new sentence is refused")
		}
	}
}

func TestFilterPassesErrorsOn(t *testing.T) {
	failure := errors.New("used up")
	var got []string
	for sentence, err := range guardOf(6, "a b").Filter2(func(yield func(string, error) bool) {
		_ = yield("a b", nil) && yield("b a", nil) && yield("", failure)
	}) {
		got = append(got, fmt.Sprint(sentence, err))
	}
	if !slices.Equal(got, []string{"b a<nil>", "used up"}) {
		t.Errorf("Filter2 yields %q", got)
	}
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
