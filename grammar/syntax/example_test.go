package syntax_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

func ExampleSentence_Clauses() {
	t, err := tree.Parse(`(S (NP (PRP We)) (VP (VBD liked) (NP (NP (DT the) (NN room))
		(SBAR (WHNP (WDT that)) (S (VP (VBD had) (VP (VBN been) (VP (VBN booked)))))))))`)
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range syntax.Analyze(t).Clauses() {
		fmt.Println(c.Subject.Head.Word, c.Verb.Lemma, c.Passive)
	}
	// Output:
	// we like false
	// room book true
}

// A plain grammar of these trees would also give "he feed her cats" and "the lamp lit he".
func ExampleAnnotation() {
	trees, err := tree.ReadAll(strings.NewReader(`
		(S (NP (PRP He)) (VP (VBD lit) (NP (DT the) (NN lamp))) (. .))
		(S (NP (PRP She)) (VP (VBD fed) (NP (DT the) (NN cat))) (. .))
		(S (NP (PRP They)) (VP (VBP feed) (NP (PRP$ her) (NNS cats))) (. .))`))
	if err != nil {
		log.Fatal(err)
	}
	g, err := grammar.Induce(trees, grammar.Options{Annotator: syntax.Annotation{}})
	if err != nil {
		log.Fatal(err)
	}
	for t := range g.Enumerate() {
		fmt.Println(t.Words())
	}
	// Unordered output:
	// [he lit the lamp .]
	// [he fed the cat .]
	// [she lit the lamp .]
	// [she fed the cat .]
	// [they feed her cats .]
}

func ExampleJudges() {
	fmt.Println(syntax.Judges("Loved"), syntax.Judges("small"), syntax.Judges("table"))
	// Output: true true false
}
