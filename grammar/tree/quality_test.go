package tree_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/testenv"
)

func readShared(t *testing.T, name string) ([]*tree.Tree, error) {
	return tree.ReadAll(strings.NewReader(testenv.SharedText(t, "data/"+name)))
}

func TestQualityTreebanksRead(t *testing.T) {
	for name, want := range map[string]int{
		"treebank/masc-train.ptb.gz":                  28860,
		"treebank/gum-train.ptb.gz":                   3601,
		"treebank/craft-sample.ptb.gz":                2351,
		"treebank/as-published/GUM_voyage_athens.ptb": 41,
		"treebank/as-published/craft-11597317.tree":   101,
		"treebank/as-published/masc-117CWL009.mrg":    13,
		"treebank/as-published/masc-sucker.mrg":       33,
		"japanese/keyaki-sample.psd.gz":               5347,
	} {
		trees, err := readShared(t, name)
		if err != nil || len(trees) != want {
			t.Errorf("%s: %d trees, %v; want %d", name, len(trees), err, want)
		}
	}
	_, err := readShared(t, "treebank/as-published/masc-ch5-malformed.mrg")
	if err == nil || !strings.HasPrefix(err.Error(), "line 297:") {
		t.Errorf("the malformed file gave %v, want an error on line 297", err)
	}
}

// TestQualityRoles compares the roles found on bare trees with the treebank's function tags.
func TestQualityRoles(t *testing.T) {
	trees, err := readShared(t, "treebank/masc-dev.ptb.gz")
	if err != nil {
		t.Fatal(err)
	}
	var found, wanted, right [tree.Predicate + 1]float64
	for _, published := range trees {
		tagged := published.Normalize(tree.NormalizeOptions{KeepFunctionTags: true})
		if tagged == nil {
			continue
		}
		bare := slices.Collect(tagged.Normalize(tree.NormalizeOptions{}).All())
		for i, phrase := range slices.Collect(tagged.All()) {
			for j, got := range bare[i].Roles() {
				want := annotatedRole(phrase, phrase.Children[j])
				if got == tree.IndirectObject {
					got = tree.Object
				}
				found[got]++
				wanted[want]++
				if got == want {
					right[got]++
				}
			}
		}
	}
	for role, floor := range map[tree.Role]float64{tree.Subject: 0.98, tree.Object: 0.97, tree.Predicate: 0.90} {
		f1 := 2 * right[role] / (found[role] + wanted[role])
		t.Logf("%v: F1 %.3f on %.0f", role, f1, wanted[role])
		if f1 < floor {
			t.Errorf("%v: F1 %.3f, want at least %.2f", role, f1, floor)
		}
	}
}

func annotatedRole(parent, child *tree.Tree) tree.Role {
	switch tags := child.FunctionTags(); {
	case slices.Contains(tags, "SBJ"):
		return tree.Subject
	case slices.Contains(tags, "PRD"):
		return tree.Predicate
	case parent.Category() == "VP" && child.Label == "NP":
		return tree.Object
	}
	return tree.NoRole
}
