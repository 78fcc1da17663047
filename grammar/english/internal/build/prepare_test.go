package main

import (
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

func mustParse(t *testing.T, text string) *tree.Tree {
	t.Helper()
	parsed, err := tree.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestBracketsGoAroundWhatTheyEnclose(t *testing.T) {
	trees := prepare(mustParse(t, "( (S (NP (NN tea) (CODE -LRB-) (PRN (JJ green))) (CODE -RRB-) (VP (VBZ helps) (NP (-NONE- *)))))"))
	const want = "(ROOT (S (NP (NN tea) (PRN (-LRB- -LRB-) (JJ green) (-RRB- -RRB-))) (VP (VBZ helps))))"
	if len(trees) != 2 || trees[1].String() != want {
		t.Errorf("got %v, want the plain tree and %s", trees, want)
	}
}

func TestMarksAreStandardized(t *testing.T) {
	got := mustParse(t, `(S (" ") (VB Do) (RB n't) (, !) (" ") (, ;) (UH no))`)
	standardizeMarks(got.Leaves(), true)
	if want := "(S (`` “) (VB Do) (RB n’t) (. !) ('' ”) (: ;) (UH no))"; got.String() != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestExclusionFindsTestSentencesSplitOtherwise(t *testing.T) {
	var leaves []*tree.Tree
	for word := range strings.FieldsSeq("The well - known town grew fast after the war .") {
		leaves = append(leaves, tree.Leaf("X", word))
	}
	unseen := newExclusion([]*tree.Tree{tree.Phrase("S", leaves...)})
	for sentence, want := range map[string]bool{
		"Then : the well-known town grew fast after the war": true,
		"The town grew fast after the war .":                 false,
	} {
		if got := unseen.overlaps(strings.Fields(sentence)); got != want {
			t.Errorf("%q overlaps: %v, want %v", sentence, got, want)
		}
	}
}
