// Compose writes labelled sentences by the method of Démarchez and Labbé (2015), on the public API
// of all five packages. It learns from the model-written reviews below, or from a file of raw ones.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/phraseloom/phraseloom/casecheck/en"
	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/markov"
	"github.com/phraseloom/phraseloom/realize"
	"github.com/phraseloom/phraseloom/spec"
)

var reviews = `The lobby was very elegant. I thought the pool was really cold. Our balcony was so
pleasant. We felt that the garden was incredibly noisy. The sofa seemed quite comfortable. When we arrived,
the hallway was extremely dirty. Overall, the terrace is fairly quiet. My shower was surprisingly good.
To me the menu looked pretty dull. The view is truly lovely. We noticed that the carpet was very stained.`

var hotel = &spec.Spec{Reviews: 30, Features: []spec.Feature{
	{Name: "room", Probability: 1, Adjectives: []spec.Adjective{
		{Word: "small", Probability: 0.4, Polarity: spec.Negative}, {Word: "clean", Probability: 0.6, Polarity: spec.Positive}}},
	{Name: "bed", Probability: 0.5, Adjectives: []spec.Adjective{{Word: "comfortable", Probability: 1, Polarity: spec.Positive}}},
}}

func main() {
	if len(os.Args) > 1 {
		reviews = string(must(os.ReadFile(os.Args[1])))
	}
	// Learn a chain from all the sentences, and a grammar from those that state just one opinion.
	var words markov.Builder[string]
	var trees []*tree.Tree
	for _, sentence := range english.Parse(reviews) {
		words.Add(sentence.Words())
		if t := sentence.WithFunctionTags(); markSlots(syntax.Analyze(t)) {
			trees = append(trees, t)
		}
	}
	g := must(grammar.Induce(trees, grammar.Options{Thread: true, Annotator: syntax.Annotation{}}))

	// Draw trees around the planned words, fill the others, realize them, and refuse copies and case errors.
	generator := must(grammar.NewGenerator(context.Background(), g, grammar.GeneratorOptions{
		Filling:  grammar.FillWith(must(words.Build())),
		Realizer: realize.Realizer[*tree.Tree]{Inflected: true},
		Filters:  []grammar.Filter{must(markov.NewGuard(6, slices.Values([]string{reviews}))), en.Default()},
	}))
	for review, err := range must(spec.NewPlan(hotel, 1)).Reviews(generator) {
		for i, o := range must(review, err).Opinions {
			fmt.Printf("%s\t%s\t%v\n", review.Sentences[i].Of(review.Text), o, o.Polarity)
		}
	}
}

// markSlots puts slots for the noun and the adjective of a clause such as "the pool was cold". It
// reports whether the sentence has one, and says nothing else of its own.
func markSlots(s *syntax.Sentence) bool {
	for _, c := range s.Clauses() {
		if c.Subject == nil || !c.Subject.Head.Is("NN") || !c.Subject.Head.Before().Is("DT", "PRP$") ||
			!c.Predicate.Is("ADJP") || !c.Predicate.Head.Is("JJ") || !syntax.Judges(c.Predicate.Head.Word) {
			continue
		}
		noun, adjective := c.Subject.Head, c.Predicate.Head
		noun.Tree.Word, adjective.Tree.Word = grammar.Slot(spec.FeatureSlot), grammar.Slot(spec.OpinionSlot)
		return adjective.After().Word == "." && !slices.ContainsFunc(s.Leaves, func(leaf *syntax.Node) bool {
			isDegree := leaf.Is("RB") && leaf.After() == adjective
			saysMore := leaf.Is("NN", "NNS", "NNP", "CD", "JJ", "CC", "MD") || syntax.Judges(leaf.Word) && !isDegree
			return leaf != noun && leaf != adjective && saysMore || slices.Contains([]string{"not", "n't", "never", "no", "if"}, leaf.Word)
		})
	}
	return false
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}
