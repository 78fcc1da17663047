package realize_test

import (
	"cmp"
	"os"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/testenv"
	"github.com/phraseloom/phraseloom/realize"
	"github.com/phraseloom/phraseloom/realize/morph"
)

// treebank returns the trees of a treebank, as a parser would give them.
func treebank(t testing.TB, name string) []*tree.Tree {
	t.Helper()
	name = cmp.Or(os.Getenv("TB"), name)
	published, err := tree.ReadAll(strings.NewReader(testenv.SharedText(t, "data/treebank/"+name+".ptb.gz")))
	if err != nil {
		t.Fatal(err)
	}
	var trees []*tree.Tree
	for _, p := range published {
		if normal := p.Normalize(tree.NormalizeOptions{}); normal != nil {
			trees = append(trees, normal)
		}
	}
	return trees
}

func isVerbOrNoun(tag string) bool {
	return strings.HasPrefix(tag, "VB") || strings.HasPrefix(tag, "NN")
}

// shareKept realizes each tree after change has seen its leaves, and returns the share of the
// counted leaves that come out as they were.
func shareKept(t *testing.T, name string, options realize.TreeOptions, counted func(tag string) bool, change func(*tree.Tree)) float64 {
	total, kept := 0, 0
	for _, root := range treebank(t, name) {
		var leaves []tree.Tree
		for _, leaf := range root.Leaves() {
			leaves = append(leaves, *leaf)
			change(leaf)
		}
		out, err := realize.Tree(root, options)
		if err != nil {
			t.Fatal(err)
		}
		for i, leaf := range leaves {
			if !counted(leaf.Label) {
				continue
			}
			total++
			if s := out.Spans[i]; strings.EqualFold(out.Text[s.Start:s.End], leaf.Word) {
				kept++
			} else if os.Getenv("TB") != "" {
				t.Logf("%s/%s: %s[%s]%s", leaf.Word, leaf.Label, out.Text[max(0, s.Start-45):s.Start], out.Text[s.Start:s.End], out.Text[s.End:min(len(out.Text), s.End+20)])
			}
		}
	}
	t.Logf("%d of %d words kept (%.2f%%)", kept, total, 100*float64(kept)/float64(total))
	return float64(kept) / float64(total)
}

func TestQualityRoundTrip(t *testing.T) {
	share := shareKept(t, "masc-dev", realize.TreeOptions{}, isVerbOrNoun, func(leaf *tree.Tree) {
		if isVerbOrNoun(leaf.Label) {
			leaf.Word = morph.Lemma(leaf.Word, leaf.Label)
		}
	})
	if !(share >= 0.98) {
		t.Error("fewer than 98% of verbs and nouns came back from their lemmas")
	}
}

func TestQualityRealTextIsKept(t *testing.T) {
	isWord := func(tag string) bool { return tag != "" && 'A' <= tag[0] && tag[0] <= 'Z' }
	for _, inflected := range []bool{false, true} {
		if share := shareKept(t, "masc-dev", realize.TreeOptions{Inflected: inflected}, isWord, func(*tree.Tree) {}); !(share >= 0.997) {
			t.Errorf("Inflected=%v: real text was changed too often", inflected)
		}
	}
}
