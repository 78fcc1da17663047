package tree_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

func ExampleRead() {
	treebank := strings.NewReader(`
		( (S (NP-SBJ-1 (DT The) (NN pool))
		     (VP (VBD was) (VP (VBN closed) (NP (-NONE- *-1))))
		     (SYM :-LRB-)))`)
	for t, err := range tree.Read(treebank) {
		if err != nil {
			log.Fatal(err)
		}
		t = t.Normalize(tree.NormalizeOptions{})
		fmt.Println(t)
		fmt.Println(t.Words())
	}
	// Output:
	// (ROOT (S (NP (DT The) (NN pool)) (VP (VBD was) (VP (VBN closed))) (SYM :-LRB-)))
	// [The pool was closed :(]
}

func ExampleTree_Clauses() {
	t, err := tree.Parse(`(S (NP (DT The) (NN hotel) (NN pool)) (VP (VBZ has) (VP (VBN been) (ADJP (RB very) (JJ cold)))))`)
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range t.Clauses() {
		fmt.Println(c.Subject.HeadLeaf().Word, c.Verb.Word, c.Predicate.HeadLeaf().Word)
	}
	// Output: pool been cold
}
