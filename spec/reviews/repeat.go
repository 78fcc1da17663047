package reviews

// Phrases that are each sound can repeat one another. A reader notices that, so such a draft is refused.

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/morph"
)

var (
	lightWords    = english.NewList("reviews/light")
	circumstances = english.NewList("reviews/circumstance")
)

// A reach is how far a word must not come again.
type reach uint8

const (
	clauseLong   reach = iota // "I think I loved it"
	sentenceLong              // a noun of the spec
	reviewLong
)

// A notice is what is known of a word that a reader would notice twice.
type notice struct {
	reach        reach
	circumstance bool // it says who came, when or where
}

// noticesOf returns the notices of the picked fragments' words, and of the spec's nouns. The spec's
// opinion words have none.
func noticesOf(picked []pick, nouns, opinions []string) map[string]*notice {
	notices := map[string]*notice{}
	add := func(text string, r reach) {
		for word := range english.Words(text) {
			folded := english.Fold(word)
			if _, known := notices[folded]; !known && (r == clauseLong || !lightWords.Has(folded)) {
				isName := word != folded && word != strings.ToUpper(word)
				notices[folded] = &notice{r, r == reviewLong && (isName || circumstances.Has(morph.Lemma(folded, "NNS")) || folded == "nights")}
			}
		}
	}
	add("i for", clauseLong)
	contrast, addition := &notice{reach: sentenceLong}, &notice{reach: sentenceLong}
	for n, words := range map[*notice]string{notices["i"]: "we me us", contrast: "but though although while however", addition: "also too well"} {
		for word := range strings.FieldsSeq(words) {
			notices[word] = n
		}
	}
	for _, noun := range nouns {
		add(noun, sentenceLong)
	}
	for word := range english.Words(english.Fold(strings.Join(opinions, " "))) {
		if _, known := notices[word]; !known {
			notices[word] = nil
		}
	}
	for _, p := range picked {
		for _, leaf := range p.Leaves() {
			if leaf.Label != "" && !strings.HasPrefix(leaf.Word, "{") {
				add(leaf.Word, reviewLong)
			}
		}
	}
	return notices
}

// A memory holds the noticeable words of a review.
type memory struct {
	notices map[string]*notice
	seen    []*notice // of the kept sentences, and then of the last draft
	kept    int
}

// repeats reads a draft of the next sentence, and reports whether it repeats a word.
func (m *memory) repeats(draft string) (repeats bool) {
	m.seen = m.seen[:m.kept]
	from := [...]int{clauseLong: m.kept, sentenceLong: m.kept, reviewLong: 0}
	for word := range english.Words(draft) {
		if english.IsCapitalized(word) {
			word = strings.ToLower(word)
		}
		if word == "and" || word == "but" {
			from[clauseLong] = len(m.seen)
		}
		if n := m.notices[word]; n != nil {
			repeats, m.seen = repeats || slices.Contains(m.seen[from[n.reach]:], n), append(m.seen, n)
		}
	}
	return repeats
}

// keep makes the last draft a part of the review.
func (m *memory) keep() { m.kept = len(m.seen) }

// hasCircumstances reports whether the review has said who came, when or where.
func (m *memory) hasCircumstances() bool {
	return slices.ContainsFunc(m.seen[:m.kept], func(n *notice) bool { return n.circumstance })
}
