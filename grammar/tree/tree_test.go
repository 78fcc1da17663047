package tree_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

func TestNormalize(t *testing.T) {
	for _, c := range []struct{ published, bare, tagged string }{
		{
			"( (S (NP-SBJ-1 (-NONE- *)) (CODE <TURN>) (VP=2 (VBZ-1 RSQUOs) (PP-LOC-PRD=3 (CD 9$$11))) (-LRB- -LRB-) (SU /)))",
			"(ROOT (S (VP (VBZ 's) (PP (CD 9/11))) (-LRB- -LRB-)))",
			"(ROOT (S (VP (VBZ 's) (PP-LOC-PRD (CD 9/11))) (-LRB- -LRB-)))",
		},
		{
			"( (IP-MAT (NP-SBJ *speaker*) (PP;* (N 会議) (P を)) (NP-OB1 *を*) (VB 開く)) (ID 2_diet;JP))",
			"(ROOT (IP (PP (N 会議) (P を)) (VB 開く)))",
			"(ROOT (IP-MAT (PP (N 会議) (P を)) (VB 開く)))",
		},
		{"(TOP (SYM *) (SYM $$))", "(ROOT (SYM *) (SYM $$))", "(ROOT (SYM *) (SYM $$))"},
		{"(NN word)", "(ROOT (NN word))", "(ROOT (NN word))"},
		{"( (CODE <begin>))", "<nil>", "<nil>"},
	} {
		tr := parse(t, c.published)
		got := []string{tr.Normalize(tree.NormalizeOptions{}).String(), tr.Normalize(tree.NormalizeOptions{KeepFunctionTags: true}).String(), tr.String()}
		if diff := cmp.Diff([]string{c.bare, c.tagged, c.published}, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestNormalizingTwiceChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		options := tree.NormalizeOptions{KeepFunctionTags: rapid.Bool().Draw(t, "keep")}
		tr := anyTree.Draw(t, "tree")
		if once := tr.Normalize(options); once != nil {
			if diff := cmp.Diff(once, once.Normalize(options)) + cmp.Diff(tr.Words(), once.Words()); diff != "" {
				t.Fatal(diff)
			}
		}
	})
}

func TestATreeWithoutWordsIsHarmless(t *testing.T) {
	none := parse(t, "( (CODE <TURN>))").Normalize(tree.NormalizeOptions{})
	var text strings.Builder
	err := tree.Write(&text, slices.Values([]*tree.Tree{none}))
	if label, _, _ := none.Parts(); err != nil || text.Len() > 0 || label != "" || none.Words() != nil || none.Normalize(tree.NormalizeOptions{}) != nil {
		t.Errorf("got %q, %v", &text, err)
	}
}

func TestCloneSharesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := anyTree.Draw(t, "tree")
		before, clone := tr.String(), tr.Clone()
		diff := cmp.Diff(tr, clone)
		for node := range clone.All() {
			node.Label = "changed"
		}
		if diff != "" || tr.String() != before {
			t.Fatalf("%s became %v\n%s", before, tr, diff)
		}
	})
}

func TestHeadLeaf(t *testing.T) {
	for text, want := range map[string]string{
		"(S (NP-SBJ (PRP it)) (VP (VBZ has) (VP (VBN closed))) (. .))":          "has",
		"(NP (NP (DT the) (NN hotel) (NN pool)) (PP (IN by) (NP (NN sea))))":    "pool",
		"(NP (NP (NNP Ann) (POS 's)) (NN room))":                                "room",
		"(NP (NNS cats) (, ,) (NNS dogs) (CC and) (NN fish))":                   "cats",
		"(NP (NN bed) (CC and) (NN bath) (NN linen))":                           "linen",
		"(NP (DT the) (JJS best) (. !))":                                        "best",
		"(ADJP (RB very) (JJ close) (PP (TO to) (NP (NN town))))":               "close",
		"(ADJP (JJ clean) (CC and) (JJ quiet))":                                 "clean",
		"(PP (RB right) (IN by) (NP (PRP it)))":                                 "by",
		"(SBAR (WHNP (-NONE- 0)) (S (NP (PRP we)) (VP^S (VBD^<liked> liked))))": "liked",
		"(IP-MAT (PP (N 会議) (P を)) (VB 開き) (AX ます) (PU 。))":                     "開き",
		"(UNKNOWN (A a) (B b) (. .))":                                           "b",
		"(X (, ,) (. .))":                                                       ",",
	} {
		if got := parse(t, text).HeadLeaf().Word; got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestClauses(t *testing.T) {
	words := func(t *tree.Tree) string {
		if t == nil {
			return ""
		}
		return strings.Join(t.Words(), " ")
	}
	for text, want := range map[string]string{ // subject|verb|indirect object|object|predicate
		"(S (NP (NN staff)) (VP (VBD gave) (NP (PRP us)) (NP (NNS maps)) (NP (NN today))))":                "[staff|gave|us|maps|]",
		"(S (NP (JJ last) (NN night)) (NP (PRP it)) (VP (MD must) (VP (VB be) (ADJP (JJ cold)))))":         "[it|be|||cold]",
		"(S (NP (PRP we)) (VP (VP (VBD spent) (NP (DT a) (NN week))) (CC and) (VP (VBD left))))":           "[we|spent||a week| we|left|||]",
		"(SQ (VBZ Is) (NP (PRP it)) (NP (DT a) (NN gem)) (. ?))":                                           "[it|Is|||a gem]",
		"(S (NP (PRP I)) (VP (VBD found) (S (NP (PRP it)) (ADJP (JJ clean)))))":                            "[I|found||| it||||clean]",
		"(S (S (VP (VBG swimming))) (VP (VBZ looks) (ADJP (JJ easy))))":                                    "[|swimming||| swimming|looks|||easy]",
		"(S (NP-SBJ (PRP we)) (NP-VOC (NN friend)) (VP (VBD went) (NP-DIR (NN home)) (NP-PRD (NNS men))))": "[we|went|||men]",
		"(IP-MAT (NP-SBJ (N 父)) (NP-OB2 (N 子)) (NP-OB1 (N 傘)) (VB 渡す))":                                    "[父|渡す|子|傘|]",
	} {
		var got []string
		for _, c := range parse(t, text).Clauses() {
			got = append(got, strings.Join([]string{words(c.Subject), words(c.Verb), words(c.IndirectObject), words(c.Object), words(c.Predicate)}, "|"))
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s:\n got %v\nwant %s", text, got, want)
		}
	}
}
