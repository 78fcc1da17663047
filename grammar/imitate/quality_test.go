package imitate_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/grammar/imitate"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/classify"
	"github.com/phraseloom/phraseloom/internal/testenv"
)

var books = []string{
	"carroll-alice.txt", "einstein-relativity.txt", "doyle-sherlock-holmes.txt.gz",
	"austen-pride-and-prejudice.txt.gz", "darwin-voyage-of-the-beagle.txt.gz", "kjv-selection.txt.gz",
}

// The classifier knows all six books; to save time, the three shortest are imitated.
func TestQualityOnBooks(t *testing.T) {
	var styles classify.Classifier
	for _, book := range books {
		styles.Add(book, classify.Words(testenv.SharedText(t, "data/books/"+book)))
	}
	for _, book := range books[:3] {
		source := testenv.SharedText(t, "data/books/"+book)
		m, flat, named, distinct := learn(source), flatten(source), 0, map[string]bool{}
		for _, s := range write(m, imitate.Request{MinWords: 8, MaxWords: 20}, 400) {
			if n := len(words(s)); n < 8 || n > 20 || copies(s, flat, 6) || strings.Count(s, "(") != strings.Count(s, ")") ||
				strings.Count(s, `"`)%2 != 0 || strings.Count(s, "“") != strings.Count(s, "”") {
				t.Errorf("%s: %q", book, s)
			}
			if distinct[flatten(s)] = true; styles.Classify(classify.Words(s)) == book {
				named++
			}
		}
		t.Logf("%s: of 400, %d are distinct and %d are told from the other books; %v", book, len(distinct), named, m.Report())
		if len(distinct) < 396 || named < 320 {
			t.Errorf("%s: want 396 distinct and 320 told", book)
		}
		if book == books[0] {
			checkRareWords(t, m, words(source))
		}
	}
}

// checkRareWords requires every twentieth of the words that occur once.
func checkRareWords(t *testing.T, m *imitate.Model, all []string) {
	counts, rare := map[string]int{}, 0
	for _, word := range all {
		counts[word]++
	}
	for _, word := range all {
		if counts[word] > 1 {
			continue
		}
		if rare++; rare%20 != 0 {
			continue
		}
		w, err := m.NewWriter(t.Context(), imitate.Request{Require: []string{word}, MinWords: 10, MaxWords: 12})
		if err != nil {
			t.Error(err)
		} else if s := draw(w, 1, 1)[0]; !slices.Contains(words(s), word) {
			t.Errorf("%q lacks %q", s, word)
		}
	}
}

func TestQualityFromATreebank(t *testing.T) {
	trees := must(tree.ReadAll(strings.NewReader(testenv.SharedText(t, "data/treebank/masc-dev.ptb.gz"))))
	for _, s := range write(must(imitate.FromTrees(trees)), imitate.Request{MinWords: 8, MaxWords: 20}, 400) {
		if n := len(words(s)); n < 8 || n > 20 || strings.ContainsAny(s, "*<{") || strings.Count(s, `"`)%2 != 0 {
			t.Errorf("got %q", s)
		}
	}
}
