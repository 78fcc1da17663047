package syntax

import (
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

func TestClauses(t *testing.T) {
	for penn, want := range map[string]string{
		"(SQ (VBD Was) (NP (PRP it)) (VP (VBN sold)))":                                     "it was sell passive",
		"(S (NP (PRP I)) (VP (VBD read) (CC and) (VBD wrote) (NP (NNS books))))":           "i read books; i write books",
		"(NP (NP (NN hat)) (SBAR (S (NP (PRP she)) (VP (MD may) (VP (VB buy))))))":         "she may buy gap",
		"(S (NP (PRP I)) (VP (VBD found) (S (NP (PRP it)) (ADJP (JJ dull)))))":             "i find; it dull",
		"(S (NP (PRP It)) (VP (VBZ is) (ADJP (RB closely) (VBN tied))))":                   "it be tied; it is tie passive",
		"(S (NP (PRP Thou)) (VP (VBP hast) (VP (VBN seen) (NP (PRP it)))))":                "you have see it",
		"(S (NP (PRP I)) (VP (VBD bought) (NP (PRP it)) (S (VP (TO to) (VP (VB wear))))))": "i buy it; to wear gap",
	} {
		parsed, err := tree.Parse(penn)
		if err != nil {
			t.Fatal(err)
		}
		parsed.Children = append(parsed.Children, tree.Phrase("NP")) // an empty phrase does no harm
		var got []string
		for _, c := range Analyze(parsed).Clauses() {
			var parts []string
			for _, n := range []*Node{c.Subject, c.Auxiliary, c.Verb, c.Object, c.Predicate} {
				if n != nil && n == c.Verb {
					parts = append(parts, n.Lemma)
				} else if n != nil {
					parts = append(parts, n.Head.Word)
				}
			}
			if c.Passive {
				parts = append(parts, "passive")
			}
			if c.Gap {
				parts = append(parts, "gap")
			}
			got = append(got, strings.Join(parts, " "))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s:\n got %q\nwant %s", penn, got, want)
		}
	}
}
