package morph_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/internal/testenv"
	"github.com/phraseloom/phraseloom/realize/morph"
)

// A token is an inflected word of a treebank, in lower case.
type token struct{ word, lemma, tag string }

// inflectedTokens returns the inflected words of ewt-dev that are all letters and that the
// treebank does not mark as typos or abbreviations.
func inflectedTokens(t *testing.T) []token {
	letters := regexp.MustCompile(`^[a-z]+$`)
	inflected := strings.Fields("NNS VBZ VBD VBN VBG JJR JJS RBR RBS")
	var tokens []token
	for line := range strings.Lines(testenv.SharedText(t, "data/conllu/ewt-dev.conllu.gz")) {
		f := strings.Split(line, "\t")
		if len(f) < 6 || !slices.Contains(inflected, f[4]) || strings.Contains(f[5], "Typo") || strings.Contains(f[5], "Abbr") {
			continue
		}
		if word := strings.ToLower(f[1]); letters.MatchString(word) && f[2] != "_" {
			tokens = append(tokens, token{word, strings.ToLower(f[2]), f[4]})
		}
	}
	return tokens
}

func checkShare(t *testing.T, what string, total int, wrong []string, floor float64) {
	t.Helper()
	share := 1 - float64(len(wrong))/float64(total)
	slices.Sort(wrong)
	t.Logf("%s: %.3f%% of %d; wrong: %s", what, 100*share, total, strings.Join(slices.Compact(wrong), ", "))
	if !(share >= floor) {
		t.Errorf("%s is below %g%%", what, 100*floor)
	}
}

func types(tokens []token) map[token]bool {
	set := map[token]bool{}
	for _, tok := range tokens {
		set[tok] = true
	}
	return set
}

func TestQualityInflect(t *testing.T) {
	types := types(inflectedTokens(t))
	var wrong []string
	for tok := range types {
		if got := morph.Inflect(tok.lemma, tok.tag); got != tok.word {
			wrong = append(wrong, tok.word+" as "+got)
		}
	}
	checkShare(t, "inflected types", len(types), wrong, 0.99)
}

func TestQualityLemma(t *testing.T) {
	tokens := inflectedTokens(t)
	var wrong []string
	for _, tok := range tokens {
		if got := morph.Lemma(tok.word, tok.tag); got != tok.lemma {
			wrong = append(wrong, tok.lemma+" as "+got)
		}
	}
	// The treebank takes "people", which is frequent, for a lemma.
	checkShare(t, "lemmas of inflected tokens", len(tokens), slices.Clone(wrong), 0.98)
	slices.Sort(wrong)
	checkShare(t, "lemmas of inflected types", len(types(tokens)), slices.Compact(wrong), 0.99)
}

func TestQualityArticle(t *testing.T) {
	right := map[string]bool{}
	entry := regexp.MustCompile(`(?m)^([a-z][^ (]*)(?:\(\d\))? (\S+)`)
	for _, m := range entry.FindAllStringSubmatch(testenv.SharedText(t, "data/lexicon/cmudict.dict.gz"), -1) {
		vowel := strings.ContainsAny(m[2], "012")
		right[m[1]] = right[m[1]] || vowel == (morph.Article(m[1]) == "an")
	}
	var wrong []string
	for word, ok := range right {
		if !ok {
			wrong = append(wrong, word)
		}
	}
	checkShare(t, "a/an", len(right), wrong, 0.999)
}
