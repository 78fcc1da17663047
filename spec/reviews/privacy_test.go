package reviews

import (
	"fmt"
	"strings"
	"testing"
)

// contents returns every word that a model holds, and some of the reviews that it writes.
func contents(m *Model) string {
	var text strings.Builder
	for _, f := range m.own.Fragments {
		fmt.Fprintln(&text, f.Tree)
	}
	for _, n := range m.own.Nouns {
		fmt.Fprintln(&text, n.Spelling, n.SortedWords())
	}
	fmt.Fprintln(&text, m.own.Products, m.own.Contexts)
	s := must(m.Draft(20))
	s.Reviews = 2000
	return text.String() + corpusOf(m, s)
}

func TestPrivateWordsReachNoModel(t *testing.T) {
	const private = `(?i)jane|\bdoe\b|\broe\b|diabet|okafor|\bbill\b|\belm\b|555|example|knee|attack|chemo|zorblat`
	planted := testdata("personal.txt") + `
The staff were helpful with my diabetes. The bed was great for my bad knee. We stayed here for a week after my heart attack.
I stayed here for two nights during my chemo. We stayed for two nights with jane doe. I booked this salon with bill for a birthday.
The location was great for 12 Elm Street. The view from elm street was lovely. Dr. Okafor was wonderful. The okafor suite was lovely.
The staff were helpful on 555-0199. The service was quick at help@example.com. The zorblat was great. The room was zorblatty.
`
	var repeated strings.Builder
	for i := range 30 { // so many reviews make a word common, but not a name
		fmt.Fprintf(&repeated, "I stayed here for %d nights with Jane Doe. The staff were kind to Jane. We were in Jane Doe for a week. The Jane Doe was great.\n", i+2)
	}
	for name, m := range map[string]*Model{
		"planted":   must(learn(testdata("campsite.txt") + planted)),
		"repeated":  must(learn(repeated.String())),
		"labelled":  must(Learn(t.Context(), nil, LearnOptions{Labelled: aste("Jane was kind and the room was great for my diabetes .####[([0], [2], 'POS'), ([5], [7], 'POS')]")})),
		"version 1": must(LoadFile("testdata/personal-v1.model")),
	} {
		t.Run(name, func(t *testing.T) { checkText(t, contents(m), private, `room|staff`) })
	}
}

func TestWordsOfManyReviewsAreLearned(t *testing.T) {
	var corpus strings.Builder
	for i := range 10 {
		fmt.Fprintf(&corpus, "The zorblat was great. We stayed in Union Square for %d nights.\n", i+2)
	}
	m := must(learn(corpus.String()))
	s := must(m.Draft(1))
	s.Reviews = 500
	checkText(t, corpusOf(m, s), `union square`, `zorblat was great`, `in Union Square`)
}
